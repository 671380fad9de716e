"""A match as data: a header that never changes, and parts of history that only ever add up.

A save file is the header with one part. The server stores a part for each input.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec import Struct, structs

from breakroom.engine.data import Pack, Restarted, to_data
from breakroom.engine.errors import BadSave, IllegalMove
from breakroom.engine.game import AnyGame, union
from breakroom.engine.inputs import Checkpoint, Input, Played, Redeal, TimeUp, TookBack
from breakroom.engine.match import Match, runner_of
from breakroom.engine.runner import Runner, Setup
from breakroom.engine.text import decode_text
from breakroom.engine.trail import Trail
from breakroom.engine.world import Entry

# Format 2 only adds to format 1, so one reader serves both.
FORMAT = 2
MAX_SAVE_BYTES = 100_000_000


class Header(Struct, frozen=True):
    format: int
    game: str
    players: int
    options: Any
    pack: Any
    key: bytes


class StoredCheckpoint(Struct, frozen=True):
    state: Any
    inputs: int
    events: int
    asked: tuple[int, ...]


class Part(Struct, frozen=True, omit_defaults=True):
    inputs: list[Any]
    events: list[Any]
    asked: tuple[int, ...]
    # Left out while an earlier part's checkpoint is still the last one.
    checkpoint: StoredCheckpoint | None
    # After an undo: how many of the earlier inputs and events still stand.
    rewind: tuple[int, int] | None = None


class Mark(Struct, frozen=True):
    """How much of a match has been written down."""

    inputs: int = 0
    events: int = 0
    checkpoint: Checkpoint | None = None
    # True if more was written, and has been undone.
    rewound: bool = False


class History(Struct, frozen=True):
    """A stored match with its types restored, and whatever was undone left out."""

    setup: Setup
    checkpoints: list[StoredCheckpoint]
    inputs: list[Input]
    events: list[Entry]

    def checkpoint(self, stored: StoredCheckpoint) -> Checkpoint:
        state = msgspec.msgpack.encode(_typed(stored.state, self.setup.game.state_type))
        return Checkpoint(state, stored.inputs, stored.events, stored.asked)


def mark_of(match: Match) -> Mark:
    runner = runner_of(match)
    return Mark(len(runner.inputs), len(runner.world.events), runner.checkpoint)


def header_of(match: Match, write_pack: Callable[[Pack], Any] = to_data) -> Header:
    setup = runner_of(match).setup
    options, components = to_data(setup.options), write_pack(setup.pack)
    return Header(FORMAT, setup.game.id, setup.players, options, components, setup.key)


def part_json(match: Match, since: Mark | None = None) -> bytes:
    """All that has happened since the mark, as the JSON of a Part."""
    runner, since = runner_of(match), since or Mark()
    last, stored = runner.checkpoint, None
    if last != since.checkpoint:
        state = runner.game.state_decoder.decode(last.state)
        stored = StoredCheckpoint(state, last.inputs, last.events, last.asked)
    inputs, events = runner.inputs.since(since.inputs), runner.world.events.since(since.events)
    rewind = (since.inputs, since.events) if since.rewound else None
    return msgspec.json.encode(Part(inputs, events, tuple(runner.asked), stored, rewind))


def part_of(match: Match, since: Mark | None = None) -> Part:
    return msgspec.json.decode(part_json(match, since), type=Part)


def present_of(match: Match) -> Part:
    """The match without its history before the last checkpoint: all that a bot's worker needs."""
    last = runner_of(match).checkpoint
    part = part_of(match, Mark(last.inputs, last.events))
    assert part.checkpoint is not None
    return structs.replace(part, checkpoint=structs.replace(part.checkpoint, inputs=0, events=0))


def pack(header: Header, part: Part, notes: Mapping[str, Any] | None = None) -> bytes:
    """A save file. `notes` is what its writer keeps beside the match, such as who sits where."""
    body = to_data(header) | {"history": to_data(part)}
    if notes:
        body["notes"] = to_data(notes)
    return msgspec.json.encode({"breakroom": "save", **body, "checksum": _checksum(body)})


def unpack(data: bytes | str) -> tuple[Header, Part]:
    return unpack_with_notes(data)[:2]


def unpack_with_notes(data: bytes | str) -> tuple[Header, Part, dict[str, Any]]:
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise BadSave(f"A save is JSON bytes, not {type(data).__name__}.")
    if len(data) > MAX_SAVE_BYTES:
        raise BadSave(f"This is over the limit of {MAX_SAVE_BYTES:,} bytes for a save.")
    try:
        text = data.lstrip("\ufeff") if isinstance(data, str) else decode_text(bytes(data))
        body = msgspec.json.decode(text)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise BadSave(f"This save is damaged: it is not whole JSON ({error}).") from None
    if not isinstance(body, dict) or body.pop("breakroom", None) != "save":
        raise BadSave("This is not a Breakroom save.")
    _check_format(body.get("format"))
    try:
        if body.pop("checksum", None) != _checksum(body):
            raise BadSave("This save is damaged: its contents do not match its checksum.")
        notes = msgspec.convert(body.get("notes", {}), dict[str, Any])
        return msgspec.convert(body, Header), msgspec.convert(body.get("history"), Part), notes
    except (msgspec.ValidationError, RecursionError) as error:
        raise BadSave(f"This save is damaged: {error}.") from None


def _checksum(body: dict[str, Any]) -> str:
    # Taken over the values, so that an editor may re-indent the file.
    return blake2b(json.dumps(body, sort_keys=True).encode(), digest_size=8).hexdigest()


def _check_format(found: object) -> None:
    if type(found) is int and found > FORMAT:
        raise BadSave(
            f"This save is in format {found}, from a newer Breakroom; this one reads up to"
            f" format {FORMAT}. Upgrade Breakroom to open it."
        )
    if type(found) is not int or found < 1:
        raise BadSave(f"This save is damaged: {found!r} is not a format version.")


def restore(game: AnyGame, header: Header, parts: Sequence[Part]) -> Match:
    """Resume from the last checkpoint. If its inputs no longer give its events, restart there."""
    history = read(game, header, parts)
    inputs, events, asked = history.inputs, history.events, parts[-1].asked
    with _damage():
        checkpoint = history.checkpoint(history.checkpoints[-1])
        runner = _resumed(history, checkpoint)
        if not _replays(history, runner):
            # A checkpoint may be several turns old, and only the turn that differs is to be lost.
            runner = _resumed(history, checkpoint)
            runner.stride = 0
            _replays(history, runner)
            events.append((Restarted(), None))
            checkpoint = Checkpoint(runner.checkpoint.state, len(inputs), len(events), asked)
            runner = Runner(history.setup, checkpoint, Trail(inputs), Trail(events))
        else:
            # New rules may tell the same story with fewer questions.
            runner.count_from(asked)
    runner.redeals = tuple(done for done in inputs if isinstance(done, Redeal))
    return Match(runner)


@contextmanager
def _damage() -> Iterator[None]:
    """Rules may trip in any way over a state that was edited by hand."""
    try:
        yield
    except (
        msgspec.MsgspecError,
        ValueError,
        LookupError,
        ArithmeticError,
        AssertionError,
    ) as error:
        raise BadSave(f"This save is damaged: {str(error) or 'its state is impossible'}.") from None


def read(game: AnyGame, header: Header, parts: Sequence[Part]) -> History:
    _check_format(header.format)
    with _damage():
        game.check_players(header.players)
        options = _typed(header.options, game.options_type)
        setup = Setup(
            game, header.players, options, _typed(header.pack, game.pack_type), header.key
        )
        checkpoints, inputs, events = _standing(parts)
        if not checkpoints:
            raise ValueError("it has no checkpoint")
        last = checkpoints[-1]
        for asked in (last.asked, parts[-1].asked):
            if len(asked) != header.players:
                raise ValueError(f"its history is for {len(asked)} players, not {header.players}")
        if not (0 <= last.inputs <= len(inputs) and 0 <= last.events <= len(events)):
            raise ValueError("its checkpoint lies outside its history")
        input_list, entry_list = _history_types(game)
        return History(setup, checkpoints, _typed(inputs, input_list), _typed(events, entry_list))


def _standing(parts: Sequence[Part]) -> tuple[list[StoredCheckpoint], list[Any], list[Any]]:
    checkpoints: list[StoredCheckpoint] = []
    inputs: list[Any] = []
    events: list[Any] = []
    for part in parts:
        if part.rewind:
            del inputs[part.rewind[0] :], events[part.rewind[1] :]
            while checkpoints and checkpoints[-1].inputs > len(inputs):
                checkpoints.pop()
        inputs += part.inputs
        events += part.events
        if part.checkpoint:
            checkpoints.append(part.checkpoint)
    return checkpoints, inputs, events


@cache
def _history_types(game: AnyGame) -> tuple[Any, Any]:
    played: Any = Played
    lists: Any = list
    pairs: Any = tuple
    any_input = played[union(game.move_types)] | TimeUp | Redeal | TookBack
    return lists[any_input], lists[pairs[union(game.event_types), tuple[int, ...] | None]]


def _typed(data: object, kind: Any) -> Any:
    return msgspec.convert(data, kind, str_keys=True)


def reapply(runner: Runner, done: Input) -> None:
    """Apply a stored input, which today's rules may refuse."""
    if not isinstance(done, TimeUp) and not 0 <= done.seat < runner.setup.players:
        raise ValueError(f"there is no seat {done.seat}")
    runner.apply(runner.judge(done.seat, done.move) if isinstance(done, Played) else done)


def _resumed(history: History, checkpoint: Checkpoint) -> Runner:
    inputs, events = history.inputs[: checkpoint.inputs], history.events[: checkpoint.events]
    return Runner(history.setup, checkpoint, Trail(inputs), Trail(events))


def _replays(history: History, runner: Runner) -> bool:
    """Whether the stored inputs give the stored events. If not, leaves the last good checkpoint."""
    good = runner.checkpoint
    try:
        for done in history.inputs[good.inputs :]:
            reapply(runner, done)
            kept = runner.checkpoint
            told = runner.world.events.since(good.events)[: kept.events - good.events]
            if told != history.events[good.events : kept.events]:
                break
            good = kept
        else:
            if runner.world.events.since(good.events) == history.events[good.events :]:
                return True
    except IllegalMove:
        pass
    runner.checkpoint = good
    return False
