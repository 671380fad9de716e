"""Drawing, discarding and redealing."""

from breakroom.engine import Chance, Deck


def chance(key=0):
    return Chance(bytes([key]) * 16)


def test_a_shuffled_deck_holds_the_same_cards_in_another_order():
    deck = Deck.shuffled("abcdefgh", chance())
    assert deck.pile != sorted(deck.pile) == list("abcdefgh")


def test_discards_come_back_only_when_the_pile_is_empty():
    deck, dice = Deck(["a", "b"], list("cdefgh")), chance()
    assert [deck.draw(dice), deck.draw(dice), len(deck)] == ["b", "a", 6]
    rest = [deck.draw(dice) for _ in range(6)]
    assert sorted(rest) == list("cdefgh")
    assert rest != list("hgfedc")
    assert (deck.draw(dice), len(deck)) == (None, 0)


def test_cards_put_under_come_up_last_and_in_order():
    deck = Deck(["a"])
    deck.put_under("x")
    deck.put_under("y")
    drawn = [(deck.draw(chance()), deck.known_bottom) for _ in range(3)]
    assert drawn == [("a", 2), ("x", 1), ("y", 0)]


def test_a_redeal_keeps_what_was_seen_and_ignores_the_true_order():
    def redealt(pile, key):
        deck = Deck(list(pile), ["z"])
        deck.put_under("x")
        deck.redeal(chance(key))
        assert (deck.pile[0], sorted(deck.pile[1:]), deck.discards) == ("x", list("abcde"), ["z"])
        return deck.pile

    assert redealt("abcde", 1) == redealt("edcab", 1) != redealt("abcde", 2)
