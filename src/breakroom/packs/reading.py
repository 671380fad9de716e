"""Puts a pack together from its files."""

import tomllib
from typing import Any

import msgspec

from breakroom.engine import AnyGame, Pack

from .files import Source, decode, suffix


def read(game: AnyGame, source: Source) -> Pack:
    data: dict[str, Any] = {}
    for name, raw in source.read(f for f in source.files if suffix(f) == ".toml").items():
        try:
            part = tomllib.loads(decode(raw))
        except (ValueError, RecursionError) as error:
            source.refuse(str(error), name)
        if repeated := sorted(part.keys() & data.keys()):
            source.refuse(f"sets {repeated[0]!r}, which another file of the pack sets", name)
        data |= part
    if not data:
        source.refuse("it has no .toml file with anything in it")
    try:
        pack: Pack = msgspec.convert(data, game.pack_type)
        game.check_pack(pack)
    except ValueError as error:
        source.refuse(str(error))
    except ExceptionGroup as group:
        source.refuse("; ".join(map(str, group.exceptions)))
    return pack
