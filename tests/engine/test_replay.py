from breakroom.engine import saves
from breakroom.engine.replay import Replay
from tests.engine.toy import TOY, Pick, Roll, Said, Toy, Whisper, new, words


def stored(rounds=3, whisper=False):
    match = new()
    parts, mark = [saves.part_of(match)], saves.mark_of(match)
    a_round = [(0, Pick(1)), *[(1, Whisper(2))] * whisper, (1, Pick(2)), (2, Pick(1)), (0, Roll())]
    for seat, move in a_round * rounds:
        match.play(seat, move)
        parts.append(saves.part_of(match, mark))
        mark = saves.mark_of(match)
    return match, parts


def replay_of(match, parts, seat, everything=False, game=TOY):
    return Replay(saves.read(game, saves.header_of(match), parts), seat, everything)


def test_a_replay_runs_from_the_opening_to_the_present():
    match, _ = stored()
    replay = replay_of(match, [saves.part_of(match)], 0)
    assert [moment.round for moment in replay.moments] == [1, 1, 2, 2, 3, 3, 4]
    assert replay.log == match.log(0)
    assert words(replay.at(0)) == ["round 1"]
    for at, moment in enumerate(replay.moments):
        assert replay.at(at).log(0) == replay.log[: moment.events]


def test_what_a_seat_did_not_see_adds_no_moment_until_everything_is_shown():
    plain, whispered = stored(), stored(whisper=True)
    assert replay_of(*whispered, 0).moments == replay_of(*plain, 0).moments
    assert Said("psst") not in replay_of(*whispered, 0).log
    assert replay_of(*whispered, 0, everything=True).log.count(Said("psst")) == 3


class Corrected(Toy):
    def roll(self, world):
        if world.state.round == 2:
            world.emit(Said("a new rule"))
        yield from super().roll(world)


def test_under_corrected_rules_the_stored_log_is_shown_and_the_changed_turn_is_jumped():
    match, parts = stored()
    replay = replay_of(match, parts, 0, game=Corrected())
    assert replay.log == match.log(0)
    assert [moment.round for moment in replay.moments] == [1, 1, 2, 3, 3, 4]
