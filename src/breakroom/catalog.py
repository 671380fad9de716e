"""Finds installed games, reads their packs and manuals, and starts or loads their matches."""

import os
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from breakroom.engine import AnyGame, BadSave, Match, Pack, saves
from breakroom.engine.options import read_options
from breakroom.engine.text import did_you_mean
from breakroom.games import installed
from breakroom.packs import limits, reading
from breakroom.packs.export import standard_source
from breakroom.packs.files import open_path, open_zip

MAX_PACK_FILE_BYTES = limits.FILE_BYTES


def find(game_id: str) -> AnyGame:
    """The rules of an installed game."""
    known = installed()
    if not isinstance(game_id, str) or game_id not in known:
        raise ValueError(
            f"Unknown game {game_id!r}.{did_you_mean(game_id, known)}"
            f" The games are: {', '.join(sorted(known))}."
        )
    return _import(game_id)


@cache
def _import(game_id: str) -> AnyGame:
    game: AnyGame = installed()[game_id].load()
    return game


def _folder(game: AnyGame) -> Traversable:
    return files(installed()[game.id].module)


def manual(game: AnyGame) -> str:
    """The game's manual, as Markdown."""
    return (_folder(game) / "manual.md").read_text(encoding="utf-8")


@cache
def standard_pack(game: AnyGame) -> Pack:
    """The board and cards that come with the game."""
    return reading.read(game, standard_source(game))


def read_pack(game: AnyGame, path: str | os.PathLike[str]) -> Pack:
    """The pack in a folder or a zip. A ValueError lists its faults."""
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"The pack must be the path of a folder or a zip, not {path!r}.")
    return reading.read(game, open_path(Path(path)))


def read_pack_zip(game: AnyGame, data: bytes) -> Pack:
    """The pack in an uploaded zip. A ValueError lists its faults."""
    return reading.read(game, open_zip(data))


def start(
    game: AnyGame,
    players: int,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    pack: Pack | None = None,
) -> Match:
    """Start a match with a pack that has been read, or with the standard one."""
    game.check_players(players)
    if seed is not None and not hasattr(seed, "__index__"):
        raise ValueError(f"The seed must be a whole number or None, not {seed!r}.")
    components = standard_pack(game) if pack is None else pack
    return Match.start(game, players, read_options(game, options), components, seed)


def new(
    game: str,
    players: int,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    pack: str | os.PathLike[str] | None = None,
) -> Match:
    """Start a match. `pack` is a folder or a zip whose files replace the board and cards."""
    rules = find(game)
    return start(rules, players, seed, options, None if pack is None else read_pack(rules, pack))


def load(data: bytes | str) -> Match:
    """Resume the match that `Match.save` wrote."""
    return restore(*saves.unpack(data))


def restore(header: saves.Header, *parts: saves.Part) -> Match:
    """Resume a match from its header and the parts of its history."""
    try:
        game = find(header.game)
    except ValueError:
        raise BadSave(f"This save is of {header.game!r}, a game that is not installed.") from None
    return saves.restore(game, header, parts)
