"""Matches as the database holds them and workers are sent them: JSON, with shared packs."""

from collections.abc import Iterable
from functools import lru_cache

import msgspec
from msgspec import Struct, structs

from breakroom import catalog
from breakroom.engine import BadSave, Match, Pack, saves
from breakroom.engine.saves import Header, Part


class SharedPack(Struct, frozen=True):
    pack: Pack
    json: str


@lru_cache(maxsize=64)
def shared_pack(game: str, json: str) -> SharedPack:
    """One copy of a pack, for all the tables that have it."""
    try:
        data = msgspec.json.decode(json)
        pack = msgspec.convert(data, catalog.find(game).pack_type, str_keys=True)
    except msgspec.DecodeError as error:
        raise BadSave(f"This save is damaged: {error}.") from None
    # Written out again, so that an old pack reaches the client with the fields added since.
    return SharedPack(pack, msgspec.json.encode(pack).decode())


def header_of(match: Match) -> Header:
    """The match's header, with its pack as JSON text."""
    return saves.header_of(match, lambda pack: msgspec.json.encode(pack).decode())


def typed(header: Header) -> Header:
    return structs.replace(header, pack=shared_pack(header.game, header.pack).pack)


def read_parts(texts: Iterable[str]) -> list[Part]:
    try:
        return [msgspec.json.decode(text, type=Part) for text in texts]
    except msgspec.DecodeError as error:
        raise BadSave(f"This save is damaged: {error}.") from None


def restore(header: Header, parts: Iterable[Part]) -> Match:
    return catalog.restore(typed(header), *parts)


def extent(parts: Iterable[Part]) -> saves.Mark:
    """How many inputs and events these parts hold, less those that were undone."""
    inputs = events = 0
    for part in parts:
        inputs, events = part.rewind or (inputs, events)
        inputs, events = inputs + len(part.inputs), events + len(part.events)
    return saves.Mark(inputs, events)
