"""The keyed counter. The fixed values pin it, since saves depend on its never changing."""

from collections import Counter

from breakroom.engine.chance import Chance, make_key


def test_a_seed_gives_known_keys():
    # The first is what `printf match:7 | b2sum -l 128` prints.
    assert make_key(7).hex() == "2b28b4dff272f255002a888ba43c0fb9"
    assert make_key(7, "imagine").hex() == "4b36d039357d4ae2208df03c9a8e0fc5"


def test_a_key_gives_known_dice_and_shuffles():
    chance, cards = Chance(make_key(7)), list(range(8))
    assert chance.dice(10) == (2, 2, 5, 5, 5, 5, 3, 3, 1, 6)
    chance.shuffle(cards)
    assert cards == [6, 2, 1, 5, 3, 7, 0, 4]
    assert chance.below(10**9) == 294218122


def test_no_seed_gives_a_fresh_128_bit_key():
    keys = {make_key(None) for _ in range(20)}
    assert [len(key) for key in keys] == [16] * 20


def test_the_key_and_the_count_are_all_its_memory():
    assert Chance(make_key(7), count=6).dice(4) == (3, 3, 1, 6)


def test_faces_picks_and_orders_are_equally_likely():
    chance = Chance(make_key(1))

    def order():
        cards = [1, 2, 3]
        chance.shuffle(cards)
        return tuple(cards)

    for draw in (chance.die, order, lambda: chance.pick("abcdef"), lambda: chance.card(6)):
        counts = Counter(draw() for _ in range(12_000))
        assert len(counts) == 6
        # Chi-squared with five degrees of freedom, at one in a thousand.
        assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 20.5


def test_a_script_comes_first_and_uses_up_no_chance():
    chance = Chance(make_key(7), script=[6, 0])
    assert (chance.die(), chance.card(9), chance.dice(3)) == (6, 0, (2, 2, 5))


def test_rekeying_forgets_the_count_and_the_script():
    chance = Chance(make_key(1), count=9, script=[6])
    chance.rekey(make_key(7))
    assert chance == Chance(make_key(7))
