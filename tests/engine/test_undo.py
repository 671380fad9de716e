import pytest

from breakroom import IllegalMove
from breakroom.engine import Lot, offers, saves
from breakroom.engine.data import Undone
from breakroom.engine.match import runner_of
from breakroom.engine.undo import Journal
from tests.engine.toy import TOY, Pick, Roll, Shout, Whisper, load, new, words
from tests.staging import state_of

TEA_FOR_JAM = offers.Offer(1, (Lot("tea"),), (Lot("jam"),))


def played(*moves):
    journal = Journal(new())
    for seat, move in moves:
        journal.play(seat, move)
    return journal


def who_can_undo(journal):
    return [seat for seat in range(3) if journal.can_undo(seat)]


def test_a_move_is_taken_back_and_everyone_is_told():
    journal = played((0, Pick(2)))
    journal.undo(0)
    assert journal.match.waiting == (0, 1, 2)
    assert journal.match.view(0).pick is None
    assert words(journal.match) == ["round 1", Undone(0)]
    assert who_can_undo(journal) == []


def test_several_moves_go_back_one_at_a_time():
    journal = played((0, Pick(2)), (0, Shout()), (0, TEA_FOR_JAM))
    journal.undo(0)
    assert (state_of(journal.match).offer, journal.match.waiting) == (None, (1, 2))
    journal.undo(0)
    assert "hey" not in words(journal.match)
    journal.undo(0)
    assert journal.match.waiting == (0, 1, 2)


def test_undo_stops_at_another_players_move():
    journal = played((0, Pick(2)), (1, Pick(1)))
    assert who_can_undo(journal) == [1]
    with pytest.raises(IllegalMove, match="no move of yours"):
        journal.undo(0)


def test_undo_stops_where_sealed_answers_are_shown_and_at_a_roll():
    journal = played((1, Pick(1)), (2, Pick(1)), (0, Pick(1)))
    assert who_can_undo(journal) == []
    journal.play(0, Shout())
    journal.play(0, Roll())
    assert who_can_undo(journal) == []


def test_an_unseen_side_move_neither_stops_an_undo_nor_is_lost():
    plain, whispered = played((0, Pick(2))), played((0, Pick(2)), (1, Whisper(2)))
    assert who_can_undo(whispered) == who_can_undo(plain) == [0]
    plain.undo(0)
    whispered.undo(0)
    assert whispered.match.log(0) == plain.match.log(0)
    assert runner_of(whispered.match).asked == runner_of(plain.match).asked
    assert words(whispered.match, 2) == ["round 1", "psst", Undone(0)]


def test_a_side_move_that_the_seat_saw_stops_its_undo():
    assert who_can_undo(played((0, Pick(2)), (1, Whisper(0)))) == []


def test_undoing_what_nobody_else_saw_tells_nobody_else():
    journal = played((1, Whisper(1)))
    journal.undo(1)
    assert words(journal.match, 1) == ["round 1", Undone(1)]
    assert words(journal.match, 0) == words(journal.match) == ["round 1"]


def test_no_question_id_is_used_twice_and_a_standing_one_is_kept():
    journal = played((0, Pick(2)))
    journal.undo(0)
    assert runner_of(journal.match).asked == [2, 1, 1]
    assert runner_of(journal.match.copy()).asked == [2, 1, 1]
    assert runner_of(load(journal.match.save())).asked == [2, 1, 1]


def test_parts_that_only_add_up_hold_an_undo():
    journal = played()
    match = journal.match
    parts, mark = [saves.part_of(match)], saves.mark_of(match)
    for act in (
        lambda: journal.play(0, Pick(2)),
        lambda: journal.play(1, Whisper(2)),
        lambda: journal.undo(0),
        lambda: journal.play(0, Pick(1)),
    ):
        parts.append(saves.part_of(match, act() or mark))
        mark = saves.mark_of(match)
        assert saves.restore(TOY, saves.header_of(match), parts).save() == match.save()


def test_a_loaded_match_can_still_take_back_its_last_move():
    journal = Journal(load(played((0, Pick(2))).match.save()))
    journal.undo(0)
    assert journal.match.waiting == (0, 1, 2)


@pytest.mark.parametrize("act", [lambda j: j.play(1, Pick(1)), lambda j: j.undo(0)])
def test_a_rollback_leaves_no_trace(act):
    journal = played((0, Pick(2)))
    before = journal.match.save()
    act(journal)
    journal.rollback()
    assert journal.match.save() == before
    assert who_can_undo(journal) == [0]
