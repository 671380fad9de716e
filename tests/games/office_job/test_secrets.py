from random import Random

import breakroom
from breakroom.games.office_job import Delegate, Swap
from tests.games.office_job import kit
from tests.games.office_job.table import ANN, BO, CY, EMAIL, JOB, KEYNOTE, SHIP, hand, office, turn
from tests.staging import state_of, story, world_of

PRINTER, STAPLER = "Browse the Printer Tray", "Borrow the Stapler"


def dreams(match, seat):
    return [state_of(match.imagine(seat, seed)) for seed in range(25)]


def peeked():
    match = office(hands={ANN: [PRINTER], BO: [STAPLER], CY: [SHIP, EMAIL]})
    turn(match, ANN, PRINTER, CY)
    return match


def test_a_draw_is_told_only_to_the_player_who_drew():
    match = office(decks={ANN: [SHIP, JOB]})
    assert [SHIP in story(match, seat) for seat in (ANN, BO, None)] == [True, False, False]
    assert SHIP not in match.view(BO).faces


def test_a_peek_shows_a_hand_to_one_player_who_then_imagines_it_as_it_is():
    match = peeked()
    assert [match.view(seat).players[CY].known for seat in (ANN, BO, None)] == [
        (EMAIL, SHIP),
        (),
        (),
    ]
    assert [SHIP in story(match, seat) for seat in (ANN, BO, None)] == [True, False, False]
    assert all(sorted(dream.players[CY].hand) == [EMAIL, SHIP] for dream in dreams(match, ANN))
    assert any(SHIP not in dream.players[CY].hand for dream in dreams(match, BO))


def test_a_delegated_peek_is_the_delegates():
    match = office((6, 0, 0), {ANN: [PRINTER], CY: [SHIP]})
    match.play(ANN, Delegate(PRINTER, BO, CY))
    assert [match.view(seat).players[CY].known for seat in (ANN, BO)] == [(), (SHIP,)]


def test_a_peeked_card_is_forgotten_once_played():
    match = peeked()
    turn(match, BO)
    turn(match, CY, SHIP)
    assert match.view(ANN).players[CY].known == (EMAIL,)


def test_an_onlooker_cannot_tell_which_card_was_taken():
    match = peeked()
    turn(match, BO, STAPLER, CY)
    taken = hand(match, BO)[-1]
    assert match.view(CY).players[BO].known == (taken,)
    assert [player.known for player in match.view(ANN).players] == [(), (), ()]
    assert [f"It is “{taken}”" in story(match, seat) for seat in (ANN, BO, CY)] == [
        False,
        True,
        True,
    ]


def test_a_card_seen_going_on_the_pile_and_then_under_a_deck_is_imagined_there():
    decks = {ANN: [KEYNOTE, JOB, JOB], BO: [JOB, JOB]}
    match = office((0, 0), {BO: ["Move the Deadline"]}, decks, [ANN])
    assert {dream.pile[-1] for dream in dreams(match, BO)} == {KEYNOTE}
    turn(match, ANN)
    turn(match, BO, "Move the Deadline")
    assert {dream.players[BO].deck[0] for dream in dreams(match, ANN)} == {KEYNOTE}
    for seat in (ANN, BO, ANN):
        turn(match, seat)
    assert match.view(ANN).players[BO].known == (KEYNOTE,)


def test_a_rebuilt_pile_is_imagined_from_the_cards_that_went_into_it():
    match = office(
        hands={ANN: ["Fire Drill"]},
        decks={ANN: [JOB, SHIP, JOB], BO: [SHIP] * 3, CY: [SHIP, JOB]},
        pile=[],
    )
    turn(match, ANN, "Fire Drill")
    match.play(BO, Swap())
    assert {tuple(dream.pile) for dream in dreams(match, CY)} == {(SHIP,) * 3}


def test_what_each_seat_knows_stays_true_in_a_deck_full_of_snooping(tmp_path):
    phrases = [
        "peek",
        "take 2",
        "fetch",
        "all draw 1",
        "stock 1",
        "others discard 1",
        "extra; cancel",
    ]
    rows = [f'{{ name = "{phrase}", count = 10, effects = "{phrase}" }}' for phrase in phrases]
    rows.append('{ name = "Skill", count = 12, kind = "c-suite skill", effects = "gain 6" }')
    (tmp_path / "cards.toml").write_text(f"cards = [{', '.join(rows)}]")
    rng = Random(1)
    for seed in range(8):
        match = breakroom.new("office-job", 5, seed, pack=tmp_path)
        cards = kit.cards(world_of(match))
        while match.result is None:
            seat = rng.randrange(5)
            dream = match.imagine(seat, seed)
            assert (dream.view(seat), dream.view(None)) == (match.view(seat), match.view(None))
            for world in map(world_of, (match, dream)):
                kit.audit(world)
                assert kit.cards(world) == cards
            match.play(match.waiting[0], rng.choice(match.moves(match.waiting[0])))


def test_a_peeked_card_is_still_known_after_its_twin_is_drawn_and_swapped():
    match = office((0, 0), {ANN: [PRINTER], BO: [SHIP]}, {BO: [SHIP, JOB]})
    turn(match, ANN, PRINTER, BO)
    match.play(BO, Swap())
    assert match.view(ANN).players[BO].known == (SHIP,)


def test_a_pile_searched_in_vain_is_imagined_without_a_skill():
    match = office((0, 0), {ANN: ["Call a Headhunter"]}, {BO: [JOB, JOB, KEYNOTE]})
    turn(match, ANN, "Call a Headhunter")
    assert not any(KEYNOTE in dream.pile for dream in dreams(match, BO))
