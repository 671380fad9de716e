"""Replays and save files of stored matches. Runs in a worker, since it plays whole matches."""

from bisect import bisect_right
from collections import OrderedDict

import msgspec
from msgspec import Struct

from breakroom import catalog
from breakroom.engine import prompts, saves
from breakroom.engine.replay import Replay
from breakroom.server import stored
from breakroom.server.protocol import ReplayInfo, ReplayStep, TableInfo
from breakroom.server.sights import Sights
from breakroom.server.uploads import Notes

MOST_REMEMBERED = 8


class Stored(Struct, frozen=True):
    header: saves.Header
    parts: list[str]


class Reading(Struct, frozen=True):
    """Which replay is wanted: of what table at what version, and through whose eyes."""

    table: str
    version: int
    names: tuple[str, ...]
    seat: int | None
    revealed: bool


class Forgotten(Exception):
    """The worker does not have this replay. Ask again, with the match."""


_remembered: OrderedDict[Reading, Replay] = OrderedDict()


def _replay(reading: Reading, match: Stored | None) -> Replay:
    if reading not in _remembered:
        if match is None:
            raise Forgotten
        game, header = catalog.find(match.header.game), stored.typed(match.header)
        history = saves.read(game, header, stored.read_parts(match.parts))
        _remembered[reading] = Replay(history, reading.seat, everything=reading.revealed)
        if len(_remembered) > MOST_REMEMBERED:
            _remembered.popitem(last=False)
    _remembered.move_to_end(reading)
    return _remembered[reading]


def outline(reading: Reading, table: TableInfo, match: Stored | None) -> bytes:
    """The JSON of a ReplayInfo."""
    replay = _replay(reading, match)
    voice = prompts.voice_of(replay.at(0), reading.names)
    starts, races = [lap.moment for lap in replay.race], [[], *(lap.values for lap in replay.race)]
    steps = [
        ReplayStep(moment.events, moment.round, list(races[bisect_right(starts, at)]))
        for at, moment in enumerate(replay.moments)
    ]
    measure, lines = catalog.find(table.game).race_measure, prompts.worded(replay.log, voice)
    info = ReplayInfo(table, reading.seat, reading.revealed, voice.pack, measure, lines, steps)
    return msgspec.json.encode(info)


def position(reading: Reading, step: int, match: Stored | None) -> bytes | None:
    """The JSON of a Position; None if there is no such step."""
    replay = _replay(reading, match)
    if not 0 <= step < len(replay.moments):
        return None
    return msgspec.json.encode(Sights(replay.at(step), reading.names).of(reading.seat, False))


def save_file(notes: Notes, match: Stored) -> bytes:
    whole = stored.restore(match.header, stored.read_parts(match.parts))
    return saves.pack(saves.header_of(whole), saves.part_of(whole), msgspec.to_builtins(notes))
