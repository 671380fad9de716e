"""Questions about a pack's types, which drive its reading, its export and its notes."""

import re
import unicodedata
from functools import cache
from typing import Any

from msgspec import inspect as kinds
from msgspec.inspect import Type

from breakroom.engine import AnyGame
from breakroom.engine.text import listing

LISTS = (kinds.VarTupleType, kinds.ListType, kinds.FrozenSetType, kinds.SetType)


def fold(word: object) -> str:
    """A name without the letter case and spacing that people vary: 'Rare Metal' is rare_metal."""
    plain = unicodedata.normalize("NFKC", str(word)).strip().casefold()
    return re.sub(r"(?<=[^\W_])[\s_-]+(?=[^\W_])", "", plain)


@cache
def fields_of(game: AnyGame) -> dict[str, kinds.Field]:
    shape = kinds.type_info(game.pack_type)
    assert isinstance(shape, kinds.StructType)
    return {field.encode_name: field for field in shape.fields}


def alternatives(shape: Type) -> list[Type]:
    if isinstance(shape, kinds.Metadata):
        return alternatives(shape.type)
    if isinstance(shape, kinds.UnionType):
        return [each for member in shape.types for each in alternatives(member)]
    return [shape]


def optional(shape: Type) -> bool:
    return any(isinstance(each, kinds.NoneType) for each in alternatives(shape))


def bare(shape: Type) -> Type:
    """The type without its notes, and without None."""
    rest = [each for each in alternatives(shape) if not isinstance(each, kinds.NoneType)]
    return rest[0] if len(rest) == 1 else kinds.UnionType(tuple(rest))


def structs(shape: Type) -> list[kinds.StructType]:
    """The one kind of table that is wanted, or the several that `type` picks from."""
    return [each for each in alternatives(shape) if isinstance(each, kinds.StructType)]


def inner(shape: Type) -> Type | None:
    """What a list or a dict holds."""
    shape = bare(shape)
    if isinstance(shape, kinds.TupleType):
        return next(iter(shape.item_types), None)
    if isinstance(shape, kinds.DictType):
        return shape.value_type
    return shape.item_type if isinstance(shape, LISTS) else None


def choices(shape: Type) -> list[Any]:
    if isinstance(shape, kinds.EnumType):
        return [member.value for member in shape.cls]
    return list(shape.values) if isinstance(shape, kinds.LiteralType) else []


def description(shape: Type) -> str:
    if isinstance(shape, kinds.UnionType):
        return next(filter(None, map(description, shape.types)), "")
    notes = shape.extra_json_schema if isinstance(shape, kinds.Metadata) else None
    return str((notes or {}).get("description", ""))


def span(least: float | None, most: float | None) -> str:
    """'from 1 to 100', 'of 1 or more', or nothing."""
    if least is not None and most is not None:
        return f"from {least:,} to {most:,}"
    if least is not None:
        return f"of {least:,} or more"
    return "" if most is None else f"of {most:,} or less"


def wanted(shape: Type) -> str:
    """What to type: 'a whole number from 1 to 100'."""
    match shape := bare(shape):
        case kinds.BoolType():
            return "yes or no"
        case kinds.IntType() | kinds.FloatType():
            noun = "a whole number" if isinstance(shape, kinds.IntType) else "a number"
            step = f", in steps of {shape.multiple_of:,}" if shape.multiple_of else ""
            return f"{noun} {span(shape.ge, shape.le)}".strip() + step
        case kinds.LiteralType() | kinds.EnumType():
            return listing(map(str, choices(shape)), "or")
        case kinds.StrType():
            return "text"
        case kinds.UnionType() if variants := structs(shape):
            return listing((str(variant.tag) for variant in variants), "or")
        case kinds.UnionType():
            return ", or ".join(map(wanted, shape.types))
        case kinds.DictType() if not structs(shape.value_type):
            return f"a value for any of {wanted(shape.key_type)}"
        case kinds.DictType():
            return "a table"
    if (item := inner(shape)) is not None:
        return "a list of tables" if structs(item) else f"a list, each {wanted(item)}"
    return "a table" if structs(shape) else "a value"
