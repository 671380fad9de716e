"""Lays a view and the open question out as a vector of fixed length, guided by their types."""

from collections.abc import Callable, Mapping, Sequence
from math import prod
from typing import Any, TypeAlias

import numpy as np
from msgspec import inspect
from numpy.typing import NDArray

from breakroom.engine import AnyGame, Match
from breakroom.engine.encoding import Bag, Encoding, Keys, Layout, Row, Skip, Word
from breakroom.engine.game import union
from breakroom.engine.match import runner_of
from breakroom.packs.shapes import alternatives

Vector: TypeAlias = NDArray[np.float32]
# Writes a value into a vector of zeros, from an offset on.
Writer: TypeAlias = Callable[[Any, Vector, int], None]
Part: TypeAlias = tuple[int, Writer]

# In a longer row a choice is one number, counted from 1, where otherwise it is one-hot.
LONGEST_ONE_HOT_ROW = 8


class Observations:
    def __init__(self, game: AnyGame, players: int, encoding: Encoding) -> None:
        self._players, self._layouts, self._picture = players, encoding.layouts, encoding.picture
        view = inspect.type_info(game.view_type)
        assert isinstance(view, inspect.StructType)
        self._fields = {field.name: self._field(view, field, False) for field in view.fields}
        self._question = self._part(inspect.type_info(union(game.question_types)), None, False)
        sizes = {name: size for name, (size, _) in self._fields.items() if size}
        sizes |= {"question": self._question[0], "waiting": players}
        if self._picture:
            sizes["picture"] = prod(self._picture[0])
        # Where each of the view's fields lies in the vector.
        self.slices: dict[str, slice] = {}
        self.size = 0
        for name, size in sizes.items():
            self.slices[name] = slice(self.size, self.size + size)
            self.size += size

    def observe(self, match: Match, seat: int) -> Vector:
        runner = runner_of(match)
        view = runner.game.glance(runner.world, seat)
        return self.encode(view, runner.world.question, match.waiting)

    def encode(self, view: Any, question: Any, waiting: Sequence[int]) -> Vector:
        out, slices = np.zeros(self.size, np.float32), self.slices
        for name, (size, write) in self._fields.items():
            if size:
                write(getattr(view, name), out, slices[name].start)
        if question is not None:
            self._question[1](question, out, slices["question"].start)
        out[slices["waiting"]][list(waiting)] = 1
        if self._picture:
            out[slices["picture"]][list(self._picture[1](view))] = 1
        return out

    def _field(self, owner: inspect.StructType, field: inspect.Field, compact: bool) -> Part:
        names = [f"{kind.__name__}.{field.name}" for kind in owner.cls.__mro__]
        layout = next((self._layouts[name] for name in names if name in self._layouts), None)
        try:
            return self._part(field.type, layout, compact)
        except LookupError:
            raise ValueError(f"The game's encoding has no layout for {names[0]}.") from None

    def _part(self, kind: inspect.Type, layout: Layout | None, compact: bool) -> Part:
        if isinstance(layout, Skip):
            return 0, lambda value, out, at: None
        kinds = [each for each in alternatives(kind) if not isinstance(each, inspect.NoneType)]
        if len(kinds) < len(alternatives(kind)):
            return _optional(self._part(inspect.UnionType(tuple(kinds)), layout, compact))
        if all(isinstance(each, inspect.LiteralType) for each in kinds):
            return _word(Word(_values(kinds)), compact)
        if len(kinds) > 1:
            return _either({each.cls: self._part(each, None, compact) for each in _structs(kinds)})
        match kinds[0], layout:
            case _, Word() as word:
                return _word(word, compact)
            case _, Bag() as bag:
                return _bag(bag)
            case inspect.IntType() | inspect.BoolType() | inspect.FloatType(), None:
                return 1, _number
            case inspect.StructType() as struct, None:
                if known := self._layouts.get(struct.cls.__name__):
                    return self._part(struct, known, compact)
                return _record({f.name: self._field(struct, f, compact) for f in struct.fields})
            case inspect.TupleType(item_types=items), None:
                return _together([self._part(item, None, compact) for item in items])
            case inspect.CollectionType(item_type=item), Row() | None:
                row = layout if isinstance(layout, Row) else Row(self._players)
                compact |= row.most > LONGEST_ONE_HOT_ROW
                return _row(row.most, self._part(item, row.item, compact))
            case inspect.DictType(key_type=key, value_type=value), Keys() | None:
                keys = layout.words if isinstance(layout, Keys) else _values(alternatives(key))
                return _mapping(keys, _optional(self._part(value, None, compact)))
        raise LookupError


def _values(kinds: Sequence[inspect.Type]) -> list[Any]:
    literals = [kind for kind in kinds if isinstance(kind, inspect.LiteralType)]
    if not literals:
        raise LookupError
    return [value for kind in literals for value in kind.values]


def _structs(kinds: Sequence[inspect.Type]) -> list[inspect.StructType]:
    return [kind for kind in kinds if isinstance(kind, inspect.StructType)]


def _number(value: float, out: Vector, at: int) -> None:
    if value:
        out[at] = value


def _optional(part: Part) -> Part:
    size, inner = part

    def write(value: Any, out: Vector, at: int) -> None:
        if value is not None:
            out[at] = 1
            inner(value, out, at + 1)

    return size + 1, write


def _word(word: Word, compact: bool) -> Part:
    places = {each: place for place, each in enumerate(dict.fromkeys(word.words))}

    def write(value: Any, out: Vector, at: int) -> None:
        place = places[getattr(value, word.by) if word.by else value]
        if compact:
            out[at] = place + 1
        else:
            out[at + place] = 1

    return 1 if compact else len(places), write


def _bag(bag: Bag) -> Part:
    places = {each: place for place, each in enumerate(dict.fromkeys(bag.words))}

    def write(values: Sequence[Any], out: Vector, at: int) -> None:
        for value in values:
            place = places[getattr(value, bag.by) if bag.by else value]
            out[at + place] += getattr(value, bag.count) if bag.count else 1
            out[at + len(places)] = place + 1

    return len(places) + 1, write


def _offsets(parts: Mapping[Any, Part]) -> tuple[int, dict[Any, tuple[int, Writer]]]:
    total, placed = 0, {}
    for key, (size, write) in parts.items():
        placed[key] = (total, write)
        total += size
    return total, placed


def _record(fields: Mapping[str, Part]) -> Part:
    size, placed = _offsets({name: part for name, part in fields.items() if part[0]})

    def write(value: Any, out: Vector, at: int) -> None:
        for name, (offset, inner) in placed.items():
            inner(getattr(value, name), out, at + offset)

    return size, write


def _together(parts: Sequence[Part]) -> Part:
    size, placed = _offsets(dict(enumerate(parts)))

    def write(values: Sequence[Any], out: Vector, at: int) -> None:
        for value, (offset, inner) in zip(values, placed.values(), strict=True):
            inner(value, out, at + offset)

    return size, write


def _either(parts: Mapping[type, Part]) -> Part:
    size, placed = _offsets({kind: _optional(part) for kind, part in parts.items()})

    def write(value: Any, out: Vector, at: int) -> None:
        offset, inner = placed[type(value)]
        inner(value, out, at + offset)

    return size, write


def _row(most: int, item: Part) -> Part:
    size, inner = item

    def write(values: Sequence[Any], out: Vector, at: int) -> None:
        if len(values) > most:
            raise ValueError(f"The game's encoding has room for {most} items, not for {values}.")
        out[at] = len(values)
        for place, value in enumerate(values):
            inner(value, out, at + 1 + place * size)

    return 1 + most * size, write


def _mapping(keys: Sequence[Any], item: Part) -> Part:
    size, inner = item
    places = {key: place for place, key in enumerate(dict.fromkeys(keys))}

    def write(values: Mapping[Any, Any], out: Vector, at: int) -> None:
        for key, value in values.items():
            inner(value, out, at + places[key] * size)

    return len(places) * size, write
