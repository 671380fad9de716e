"""Saves: as editors leave them, damaged, and written under older rules."""

import json

import pytest
from msgspec import structs

import breakroom
from breakroom import BadSave, IllegalMove
from breakroom.engine import Restarted, saves
from breakroom.engine.match import runner_of
from breakroom.engine.offers import Decline, Offer, lots
from tests.engine import toy
from tests.engine.toy import Pick, Roll, Shout, Whisper, pick_all, words
from tests.staging import state_of


@pytest.fixture(scope="module")
def save():
    match, bot = breakroom.new("action-the-project", 3, 1), breakroom.bot("random", 1)
    for _ in range(45):
        match.play(match.waiting[0], bot.choose(match.seat(match.waiting[0])))
    return match.save()


def indented(save):
    return json.dumps(json.loads(save), indent=2, sort_keys=True)


@pytest.mark.parametrize(
    "rewrite",
    [
        pytest.param(bytes.decode, id="text"),
        pytest.param(bytearray, id="bytearray"),
        pytest.param(indented, id="re-indented"),
        pytest.param(lambda save: b"\xef\xbb\xbf" + save, id="BOM"),
        pytest.param(lambda save: "\ufeff" + save.decode(), id="BOM in text"),
        pytest.param(lambda save: indented(save).replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(lambda save: save.decode().encode("utf-16"), id="UTF-16"),
        pytest.param(lambda save: f"\ufeff{save.decode()}".encode("utf-16-be"), id="UTF-16 BE"),
    ],
)
def test_a_save_survives_an_editor(save, rewrite):
    assert breakroom.load(rewrite(save)).save() == save


def test_a_truncated_save_is_called_damaged(save):
    for length in range(0, len(save), 97):
        with pytest.raises(BadSave, match="not whole JSON"):
            breakroom.load(save[:length])


def test_a_changed_byte_never_goes_unnoticed(save):
    for at in range(0, len(save), 23):
        with pytest.raises(BadSave):
            breakroom.load(save[:at] + bytes([save[at] ^ 1]) + save[at + 1 :])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "JSON bytes, not NoneType"),
        ({"breakroom": "save"}, "JSON bytes, not dict"),
        (b"[]", "not a Breakroom save"),
        (b'{"name": "Ann"}', "not a Breakroom save"),
        (b"\x89PNG\r\n\x81", "not whole JSON"),
        ("\ud800", "not whole JSON"),
        pytest.param(b"[" * 100_000, "not whole JSON", id="deep"),
        (b'{"breakroom": "save"}', "None is not a format version"),
        (b'{"breakroom": "save", "format": "1"}', "'1' is not a format version"),
        (b'{"breakroom": "save", "format": 99}', "format 99, from a newer Breakroom"),
        (b'{"breakroom": "save", "format": 1}', "checksum"),
    ],
)
def test_other_things_are_refused_with_the_cause(data, cause):
    with pytest.raises(BadSave, match=cause):
        breakroom.load(data)


def test_an_oversized_save_is_refused(save, monkeypatch):
    monkeypatch.setattr(saves, "MAX_SAVE_BYTES", 1000)
    with pytest.raises(BadSave, match="limit of 1,000 bytes"):
        breakroom.load(save)


def altered(save, path, value):
    """The save with one value changed and a checksum to match, as a faulty writer would do."""
    body = place = json.loads(save)
    *parents, last = [int(key) if key.lstrip("-").isdigit() else key for key in path.split(".")]
    for key in parents:
        place = place[key]
    place[last] = value
    history = body.pop("history")
    del body["breakroom"], body["checksum"]
    return saves.pack(body, history)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("game", "chess", "'chess', a game that is not installed"),
        ("players", "3", "Expected `int`, got `str`"),
        ("players", 9, "2 to 6 players"),
        ("players", 4, "for 3 players, not 4"),
        ("players", 2, "for 3 players, not 2"),
        ("options.fate", "yes", "fate"),
        ("pack.projects", 7, "projects"),
        ("history", None, "Expected `object`"),
        ("history.asked", [1], "for 1 players, not 3"),
        ("history.checkpoint", None, "no checkpoint"),
        ("history.checkpoint.inputs", 9999, "outside its history"),
        ("history.checkpoint.events", -1, "outside its history"),
        ("history.checkpoint.state.round", "two", "round"),
        ("history.checkpoint.state.stack", [], "damaged"),
        ("history.inputs.0.move", {"type": "Fly"}, "Fly"),
        ("history.inputs.-1.seat", 7, "no seat 7"),
        ("history.events.0", 5, "Expected `array`"),
    ],
)
def test_wrong_contents_under_a_good_checksum_are_refused(save, path, value, cause):
    with pytest.raises(BadSave, match=cause):
        breakroom.load(altered(save, path, value))


def second_round():
    match = toy.new()
    pick_all(match)
    match.play(0, Roll())
    match.play(1, Offer(2, lots({"tea": 1})))
    match.play(2, Decline())
    match.play(1, Whisper(2))
    match.play(0, Shout())
    match.play(0, Pick(2))
    return match


class NoShouting(toy.Toy):
    def check_side(self, world, seat, move):
        if isinstance(move, Shout):
            raise IllegalMove("No shouting.")


class Louder(toy.Toy):
    def _shout(self, world):
        world.emit(toy.Said("HEY"))
        yield from ()


@pytest.mark.parametrize("rules", [NoShouting(), Louder()], ids=["refused", "other events"])
def test_a_turn_that_no_longer_replays_restarts_with_a_notice(rules):
    old = second_round()
    match = toy.load(old.save(), rules)
    for seat in (None, 1):
        assert words(match, seat) == [*words(old, seat), Restarted(), "round 2"]
    assert (match.waiting, state_of(match).picks) == ((0, 1, 2), [None] * 3)
    assert runner_of(match).asked == [count + 1 for count in runner_of(old).asked]

    match.play(1, Pick(1))
    for twin in (match.copy(), toy.load(match.save(), rules)):
        assert twin.save() == match.save()


def test_a_rule_change_leaves_finished_turns_as_they_were_told():
    old = second_round()
    pick_all(old)
    old.play(0, Roll())
    assert toy.load(old.save(), NoShouting()).save() == old.save()


def test_question_counts_never_rewind_when_new_rules_ask_less():
    class Quiet(toy.Toy):
        def play_side(self, world, seat, move):
            world.emit(toy.Said("hey"))

    old = toy.new()
    old.play(0, Shout())
    match = toy.load(old.save(), Quiet())
    assert min(runner_of(match).asked) >= max(runner_of(old).asked) == 2
    assert runner_of(match.copy()).asked == runner_of(match).asked


def test_an_imagined_match_saves_and_loads_without_remembering_secrets():
    dream = second_round().imagine(0, 5)
    for _ in range(2):
        loaded = toy.load(dream.save())
        assert loaded.save() == dream.save()
        assert state_of(loaded) == state_of(dream)
        assert "psst" not in words(loaded, 1)
        pick_all(dream)
        dream.play(0, Roll())


def test_parts_written_input_by_input_add_up_to_the_match():
    match = toy.new()
    parts = [saves.part_of(match)]
    for seat, move in [(0, Pick(1)), (1, Pick(2)), (2, Pick(1)), (0, Roll()), (1, Shout())]:
        mark = saves.mark_of(match)
        match.play(seat, move)
        parts.append(saves.part_of(match, mark))
        assert saves.restore(toy.TOY, saves.header_of(match), parts).save() == match.save()
    assert [bool(part.checkpoint) for part in parts] == [True, False, False, False, True, False]


def test_the_present_is_the_same_position_without_earlier_turns():
    match = second_round()
    present = saves.restore(toy.TOY, saves.header_of(match), [saves.present_of(match)])
    assert (state_of(present), present.waiting) == (state_of(match), match.waiting)
    assert words(present) == ["round 2", "1 offers", "2 declines", "hey"]


def test_a_stored_match_in_a_newer_format_is_refused():
    match = toy.new()
    header = structs.replace(saves.header_of(match), format=saves.FORMAT + 1)
    with pytest.raises(BadSave, match="Upgrade Breakroom"):
        saves.restore(toy.TOY, header, [saves.part_of(match)])


def test_a_rule_fix_loses_only_its_own_turn_however_old_the_checkpoint():
    class Sparing(toy.Toy):
        stride = 100

    class Corrected(Sparing):
        def roll(self, world):
            if world.state.round == 3:
                world.emit(toy.Said("a new rule"))
            yield from super().roll(world)

    match = toy.new(Sparing())
    for _ in range(2):
        toy.pick_all(match)
        match.play(0, toy.Roll())
    toy.pick_all(match)
    assert runner_of(match).checkpoint.inputs == 0
    resumed = toy.load(match.save(), Corrected())
    assert toy.words(resumed) == [*toy.words(match), Restarted(), "round 3"]
    assert resumed.waiting == (0, 1, 2)
