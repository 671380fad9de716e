"""Holds a pack's values to its types. Unlike msgspec, it goes on past the first fault."""

import re
from collections.abc import Iterable, Sized
from decimal import Decimal
from math import isfinite
from typing import Any

from msgspec import inspect as kinds
from msgspec.inspect import Type

from breakroom.engine.text import listing

from . import cells, limits
from .faults import Where, advice, shown
from .shapes import LISTS, bare, choices, fold, optional, structs, wanted

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Tidier:
    """Turns what people typed into the values that the types call for, and notes each fault."""

    def __init__(self) -> None:
        self.faults: list[tuple[Where, str]] = []

    def tidy(self, value: Any, shape: Type, where: Where) -> Any:
        if len(self.faults) > limits.FAULTS or (value is None and optional(shape)):
            return value
        try:
            return self._tidy(value, bare(shape), where)
        except ValueError as error:
            self.faults.append((where, str(error)))
            return None

    def _tidy(self, value: Any, shape: Type, where: Where) -> Any:
        if isinstance(value, str):
            _check_text(value)
        if variants := structs(shape):
            return self._struct(value, variants, where)
        if isinstance(shape, (*LISTS, kinds.TupleType)):
            return self._list(value, shape, where)
        if isinstance(shape, kinds.DictType):
            return self._dict(value, shape, where)
        if isinstance(shape, kinds.UnionType):
            for member in shape.types:
                attempt = Tidier()
                tidied = attempt.tidy(value, member, where)
                if not attempt.faults:
                    return tidied
            raise _unfit(value, shape)
        return _scalar(value, shape)

    def _struct(self, value: Any, variants: list[kinds.StructType], where: Where) -> Any:
        if not isinstance(value, dict):
            raise ValueError(f"needs a table, like {{ name = value }}, not {shown(value)}")
        shape, tag_field = variants[0], variants[0].tag_field
        tidied: dict[str, Any] = {}
        if tag_field:
            tags = {each.tag: each for each in variants}
            typed = next((v for k, v in value.items() if fold(k) == fold(tag_field)), None)
            if typed is None and len(tags) > 1:
                fault = f"is missing. It takes {listing(map(str, tags), 'or')}"
                return self.faults.append(((*where, tag_field), fault))
            try:
                shape = shape if typed is None else tags[_pick(typed, tags)]
            except ValueError as error:
                return self.faults.append(((*where, tag_field), str(error)))
            tidied[tag_field] = shape.tag
        fields = {field.encode_name: field for field in shape.fields}
        names = {fold(name): name for name in fields}
        for key, each in value.items():
            name = key if key in fields else names.get(fold(key))
            if name in tidied:
                self.faults.append(((*where, key), "is set twice. Remove one"))
            elif name is not None:
                tidied[name] = self.tidy(each, fields[name].type, (*where, name))
            elif shape.forbid_unknown_fields and fold(key) != fold(tag_field):
                fault = f"is not a known field. {advice(key, fields, 'fields')}"
                self.faults.append(((*where, key), fault))
        for name, field in fields.items():
            if field.required and name not in tidied:
                self.faults.append(((*where, name), f"is missing. It takes {wanted(field.type)}"))
        return tidied

    def _list(self, value: Any, shape: Any, where: Where) -> list[Any]:
        fixed = isinstance(shape, kinds.TupleType)
        item = shape.item_types[0] if fixed else shape.item_type
        if isinstance(value, str) and not structs(item):
            value = cells.read_list(value, item)
        if not isinstance(value, list):
            raise _unfit(value, shape)
        items = shape.item_types if fixed else [item] * len(value)
        _check_count(value, *((len(items),) * 2 if fixed else (shape.min_length, shape.max_length)))
        return [self.tidy(each, items[at], (*where, at)) for at, each in enumerate(value)]

    def _dict(self, value: Any, shape: kinds.DictType, where: Where) -> dict[Any, Any]:
        if isinstance(value, str) and not structs(shape.value_type):
            pairs = cells.read_pairs(value, shape.value_type)
        elif isinstance(value, dict):
            pairs = list(value.items())
        else:
            raise _unfit(value, shape)
        _check_count(pairs, shape.min_length, shape.max_length)
        tidied = {}
        for typed, each in pairs:
            key = self.tidy(typed, shape.key_type, (*where, typed))
            if key in tidied:
                self.faults.append(((*where, typed), f"has {shown(key)} twice. Remove one"))
            tidied[key] = self.tidy(each, shape.value_type, (*where, typed))
        return tidied


def _scalar(value: Any, shape: Type) -> Any:
    match shape:
        case kinds.BoolType():
            switch = cells.read_switch(value) if isinstance(value, str) else value
            if not isinstance(switch, bool):
                raise _unfit(value, shape)
            return switch
        case kinds.IntType() | kinds.FloatType():
            return _number(value, shape)
        case kinds.LiteralType() | kinds.EnumType():
            known = choices(shape)
            if all(type(each) is int for each in known):
                if (number := _decimal(value)) is None or number not in known:
                    raise _unfit(value, shape)
                return int(number)
            return _pick(value, known)
        case kinds.StrType():
            return _text(value, shape)
    return value


def _unfit(value: object, shape: Type) -> ValueError:
    return ValueError(f"takes {wanted(shape)}, not {shown(value)}")


def _pick(value: Any, known: Iterable[Any]) -> Any:
    if isinstance(value, str):
        for spelling in (str, fold):
            typed = spelling(value)
            if found := [each for each in known if spelling(each) == typed]:
                return found[0]
    elif type(value) is int and value in known:
        return value
    hint = advice(value if isinstance(value, str) else "", known)
    raise ValueError(f"{shown(value)} is not a choice here. {hint}")


def _decimal(value: Any) -> Decimal | None:
    if isinstance(value, str):
        return cells.read_number(value)
    if type(value) is int:
        # Converting a number of a million digits would take minutes.
        return Decimal(max(-(10**30), min(value, 10**30)))
    return Decimal(str(value)) if type(value) is float and isfinite(value) else None


def _number(value: Any, shape: kinds.IntType | kinds.FloatType) -> float:
    whole, exact = isinstance(shape, kinds.IntType), _decimal(value)
    if exact is None or (whole and exact != int(exact)):
        raise _unfit(value, shape)
    number = int(exact) if whole else float(exact)
    if (
        (shape.ge is not None and number < shape.ge)
        or (shape.le is not None and number > shape.le)
        or (shape.multiple_of and number % shape.multiple_of)
    ):
        raise _unfit(value, shape)
    if abs(number) > limits.NUMBER:
        raise ValueError(f"{shown(value)} is over the limit of {limits.NUMBER:,} for a number")
    return number


def _check_text(text: str) -> None:
    if len(text) > limits.TEXT:
        raise ValueError(f"has {len(text):,} characters, over the limit of {limits.TEXT:,}")
    if found := _CONTROL.search(text):
        raise ValueError(f"holds the control character {found[0]!r}. Type it again")


def _text(value: Any, shape: kinds.StrType) -> str:
    if not isinstance(value, str):
        raise ValueError(f"takes text, not {shown(value)}. Put it in quotation marks")
    if len(value) < (shape.min_length or 0):
        needed = f"needs {shape.min_length} characters or more"
        raise ValueError(needed if value else "cannot be blank. Type something")
    if shape.max_length is not None and len(value) > shape.max_length:
        raise ValueError(f"has {len(value):,} characters. Shorten it to {shape.max_length:,}")
    if shape.pattern is None:
        return value
    for spelling in (value, value.lower(), value.upper()):
        if re.search(shape.pattern, spelling):
            return spelling
    slug = re.sub(r"[\W_]+", "-", value.lower()).strip("-")
    fix = f"Try {shown(slug)}" if re.search(shape.pattern, slug) else f"It must fit {shape.pattern}"
    raise ValueError(f"{shown(value)} is not allowed here. {fix}")


def _check_count(entries: Sized, least: int | None, most: int | None) -> None:
    most = min(limits.ROWS, limits.ROWS if most is None else most)
    if len(entries) < (least or 0):
        raise ValueError(f"needs {least} or more entries, and has {len(entries)}. Add some")
    if len(entries) > most:
        raise ValueError(f"has {len(entries):,} entries, over the limit of {most:,}. Remove some")
