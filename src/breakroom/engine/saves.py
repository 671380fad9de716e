"""A match as data: a header that never changes, and parts of history that only ever add up.

A save file is the header with one part. The server stores a part for each input.
"""

import json
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from operator import add
from typing import Any

import msgspec
from msgspec import Struct, structs

from breakroom.engine.data import Restarted, to_data
from breakroom.engine.errors import BadSave, IllegalMove
from breakroom.engine.game import AnyGame, union
from breakroom.engine.inputs import Checkpoint, Input, Played, Redeal, TimeUp
from breakroom.engine.match import Match, runner_of
from breakroom.engine.runner import Runner, Setup
from breakroom.engine.text import decode_text
from breakroom.engine.trail import Trail
from breakroom.engine.world import Entry

FORMAT = 1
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


class Part(Struct, frozen=True):
    inputs: list[Any]
    events: list[Any]
    asked: tuple[int, ...]
    # Left out while an earlier part's checkpoint is still the last one.
    checkpoint: StoredCheckpoint | None


class Mark(Struct, frozen=True):
    """How much of a match has been written down."""

    inputs: int = 0
    events: int = 0
    checkpoint: Checkpoint | None = None


def mark_of(match: Match) -> Mark:
    runner = runner_of(match)
    return Mark(len(runner.inputs), len(runner.world.events), runner.checkpoint)


def header_of(match: Match) -> Header:
    setup = runner_of(match).setup
    options, components = to_data(setup.options), to_data(setup.pack)
    return Header(FORMAT, setup.game.id, setup.players, options, components, setup.key)


def part_of(match: Match, since: Mark | None = None) -> Part:
    """All that has happened since the mark."""
    runner, since = runner_of(match), since or Mark()
    last, stored = runner.checkpoint, None
    if last != since.checkpoint:
        state = to_data(runner.game.state_decoder.decode(last.state))
        stored = StoredCheckpoint(state, last.inputs, last.events, last.asked)
    inputs, events = runner.inputs.since(since.inputs), runner.world.events.since(since.events)
    return Part(to_data(inputs), to_data(events), tuple(runner.asked), stored)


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
    if found != FORMAT:
        raise BadSave(f"This save is damaged: {found!r} is not a format version.")


def restore(game: AnyGame, header: Header, parts: Sequence[Part]) -> Match:
    """Resume from the last checkpoint. If its inputs no longer give its events, restart there."""
    _check_format(header.format)
    try:
        setup, checkpoint, inputs, events = _read(game, header, parts)
        runner = _replay(setup, checkpoint, inputs, events)
        if runner is None:
            events.append((Restarted(), None))
            checkpoint = Checkpoint(checkpoint.state, len(inputs), len(events), parts[-1].asked)
            runner = Runner(setup, checkpoint, Trail(inputs), Trail(events))
        else:
            _keep_counting(runner, parts[-1].asked)
    except (msgspec.MsgspecError, ValueError, LookupError) as error:
        raise BadSave(f"This save is damaged: {error}.") from None
    runner.redeals = tuple(done for done in inputs if isinstance(done, Redeal))
    return Match(runner)


def _keep_counting(runner: Runner, stored: tuple[int, ...]) -> None:
    """New rules may tell the same story with fewer questions, but no id may be used twice."""
    lost = [max(was - now, 0) for was, now in zip(stored, runner.asked, strict=True)]
    runner.asked = list(map(add, runner.asked, lost))
    asked = tuple(map(add, runner.checkpoint.asked, lost))
    runner.checkpoint = structs.replace(runner.checkpoint, asked=asked)


def _read(
    game: AnyGame, header: Header, parts: Sequence[Part]
) -> tuple[Setup, Checkpoint, list[Input], list[Entry]]:
    game.check_players(header.players)
    options = _typed(header.options, game.options_type)
    setup = Setup(game, header.players, options, _typed(header.pack, game.pack_type), header.key)
    stored = _last_checkpoint(parts, header.players)
    state = msgspec.msgpack.encode(_typed(stored.state, game.state_type))
    generic: Any = Played
    any_input, any_event = (
        generic[union(game.move_types)] | TimeUp | Redeal,
        union(game.event_types),
    )
    entry = tuple[any_event, tuple[int, ...] | None]  # type: ignore[valid-type]
    return (
        setup,
        Checkpoint(state, stored.inputs, stored.events, stored.asked),
        _typed([done for part in parts for done in part.inputs], list[any_input]),  # type: ignore[valid-type]
        _typed([event for part in parts for event in part.events], list[entry]),
    )


def _last_checkpoint(parts: Sequence[Part], players: int) -> StoredCheckpoint:
    stored = next((part.checkpoint for part in reversed(parts) if part.checkpoint), None)
    if stored is None:
        raise ValueError("it has no checkpoint")
    for asked in (stored.asked, parts[-1].asked):
        if len(asked) != players:
            raise ValueError(f"its history is for {len(asked)} players, not {players}")
    inputs, events = sum(len(p.inputs) for p in parts), sum(len(p.events) for p in parts)
    if not (0 <= stored.inputs <= inputs and 0 <= stored.events <= events):
        raise ValueError("its checkpoint lies outside its history")
    return stored


def _typed(data: object, kind: Any) -> Any:
    return msgspec.convert(data, kind, str_keys=True)


def _replay(
    setup: Setup, checkpoint: Checkpoint, inputs: list[Input], events: list[Entry]
) -> Runner | None:
    past_inputs, past_events = inputs[: checkpoint.inputs], events[: checkpoint.events]
    runner = Runner(setup, checkpoint, Trail(past_inputs), Trail(past_events))
    try:
        for done in inputs[checkpoint.inputs :]:
            if not isinstance(done, TimeUp) and not 0 <= done.seat < setup.players:
                raise ValueError(f"there is no seat {done.seat}")
            runner.apply(runner.judge(done.seat, done.move) if isinstance(done, Played) else done)
    except IllegalMove:
        return None
    replayed = runner.world.events.since(checkpoint.events)
    return runner if to_data(replayed) == to_data(events[checkpoint.events :]) else None
