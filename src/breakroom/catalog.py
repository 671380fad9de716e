"""Finds installed games, reads their packs and manuals, and starts or loads their matches."""

import os
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

import msgspec

from breakroom.engine import AnyGame, BadSave, Match, Pack, saves
from breakroom.engine.options import read_options
from breakroom.engine.text import decode_text, did_you_mean
from breakroom.games import installed

MAX_PACK_FILE_BYTES = 1_000_000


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
    return _read_pack(game, _folder(game) / "pack")


def _read_pack(game: AnyGame, folder: Traversable) -> Pack:
    if not folder.is_dir():
        raise ValueError(f"The pack {folder} is not a folder.")
    data: dict[str, Any] = {}
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if file.name.startswith(".") or not file.name.lower().endswith(".toml"):
            continue
        part = _read_toml(file)
        if repeated := sorted(part.keys() & data.keys()):
            raise ValueError(f"{file} sets {repeated[0]!r}, which another file of the pack sets.")
        data |= part
    if not data:
        raise ValueError(f"The pack {folder} has no .toml file with anything in it.")
    try:
        pack: Pack = msgspec.convert(data, game.pack_type)
        game.check_pack(pack)
    except (msgspec.ValidationError, ValueError) as error:
        raise ValueError(f"The pack {folder} does not suit {game.title}: {error}") from None
    return pack


def _read_toml(file: Traversable) -> dict[str, Any]:
    try:
        with file.open("rb") as stream:
            raw = stream.read(MAX_PACK_FILE_BYTES + 1)
        if len(raw) > MAX_PACK_FILE_BYTES:
            raise ValueError(f"it is over the limit of {MAX_PACK_FILE_BYTES:,} bytes")
        return tomllib.loads(decode_text(raw))
    except (OSError, ValueError, RecursionError) as error:
        raise ValueError(f"Cannot read {file}: {error}") from None


def new(
    game: str,
    players: int,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    pack: str | os.PathLike[str] | None = None,
) -> Match:
    """Start a match. `pack` is a folder of TOML files that replaces the board and cards."""
    rules = find(game)
    rules.check_players(players)
    if seed is not None and not hasattr(seed, "__index__"):
        raise ValueError(f"The seed must be a whole number or None, not {seed!r}.")
    if pack is not None and not isinstance(pack, str | os.PathLike):
        raise ValueError(f"The pack must be the path of a folder, not {pack!r}.")
    components = standard_pack(rules) if pack is None else _read_pack(rules, Path(pack))
    return Match.start(rules, players, read_options(rules, options), components, seed)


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
