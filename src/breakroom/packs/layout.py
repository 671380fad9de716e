"""Lays a deck out as columns, from its type.

A nested table gives a column for each field. A choice of tables, such as a card's action, gives a
column that names the choice and one for each field of any choice. A list of tables, such as a
card's effects, takes a row for each entry.

A game may add a module `sheets` with any of these:
    DECKS       the pack's fields that are exported as CSV; by default, all that fit in columns
    WORKED_OUT  the fields that the game fills in, which get no column
    IDS         the columns whose text is read in lower case
    NOTES       what each column means, by deck, where its `Meta` has no description
    SHORTHANDS  by the key typed, the field that it stands for and three of its entries' fields
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from msgspec import NODEFAULT
from msgspec import inspect as kinds
from msgspec.inspect import Type

from breakroom.engine import AnyGame
from breakroom.games import companion

from .faults import Where
from .shapes import bare, description, fields_of, inner, structs

# The column that holds the key of a deck that is a dict.
KEY = "id"


@dataclass(frozen=True)
class Column:
    name: str
    # The fields that lead to it from the card, with no index for the repeated list.
    path: tuple[str, ...]
    shape: Type
    note: str = ""
    default: Any = NODEFAULT
    required: bool = False
    repeated: bool = False
    lower_case: bool = False
    # If only some choices use it: the path of the column that chooses, and those choices.
    chooser: tuple[str, ...] = ()
    users: tuple[str, ...] = ()

    def where(self, entry: int) -> Where:
        return (self.path[0], entry, *self.path[1:]) if self.repeated else self.path


@dataclass(frozen=True)
class Layout:
    field: str
    columns: tuple[Column, ...]
    keyed: bool
    exported: bool

    @property
    def file(self) -> str:
        return f"{self.field}.csv"

    @property
    def repeated(self) -> str | None:
        """The field of a card that takes a row for each entry."""
        return next((column.path[0] for column in self.columns if column.repeated), None)


class _TooNested(Exception):
    pass


def hints_of(game: AnyGame) -> dict[str, Any]:
    module = companion(game.id, "sheets")
    return vars(module) if module else {}


@cache
def layouts(game: AnyGame) -> dict[str, Layout]:
    """Each field of the game's pack that a sheet can hold."""
    hints, found = hints_of(game), {}
    for name, field in fields_of(game).items():
        if (card := inner(field.type)) is None or len(structs(card)) != 1:
            continue
        try:
            columns = _merged(_columns(Column("", (), card, required=True)))
        except _TooNested:
            continue
        if keyed := isinstance(deck := bare(field.type), kinds.DictType):
            columns.insert(0, Column(KEY, (), deck.key_type, required=True))
        notes, ids = hints.get("NOTES", {}).get(name, {}), hints.get("IDS", ())
        kept = tuple(
            replace(each, note=notes.get(each.name, each.note), lower_case=each.name in ids)
            for each in columns
            if each.name not in hints.get("WORKED_OUT", ())
        )
        found[name] = Layout(name, kept, keyed, name in hints.get("DECKS", (name,)))
    return found


def _columns(at: Column) -> Iterator[Column]:
    item = inner(at.shape)
    if item is not None and _holds_tables(item):
        if len(at.path) != 1 or not structs(item) or isinstance(bare(at.shape), kinds.DictType):
            raise _TooNested
        at = replace(at, name=at.name.removesuffix("s"), shape=item, repeated=True)
    if not (variants := structs(at.shape)):
        yield at
        return
    if len(variants) > 1:
        tags = kinds.LiteralType(tuple(str(each.tag) for each in variants))
        chooser = (*at.path, str(variants[0].tag_field))
        yield replace(at, path=chooser, shape=tags)
        at = replace(at, chooser=chooser, required=False)
    for variant in variants:
        for field in variant.fields:
            yield from _columns(
                replace(
                    at,
                    name=field.encode_name,
                    path=(*at.path, field.encode_name),
                    shape=field.type,
                    note=description(field.type),
                    default=field.default,
                    required=at.required and field.required,
                    users=(str(variant.tag),) if len(variants) > 1 else at.users,
                )
            )


def _holds_tables(shape: Type) -> bool:
    return bool(structs(shape)) or ((item := inner(shape)) is not None and _holds_tables(item))


def _merged(columns: Iterator[Column]) -> list[Column]:
    """Choices share a column for a field that they share. Other namesakes get a prefix."""
    merged: dict[tuple[str, ...], Column] = {}
    for column in columns:
        if twin := merged.get(column.path):
            default = twin.default if twin.default == column.default else NODEFAULT
            column = replace(twin, users=twin.users + column.users, default=default)
        merged[column.path] = column
    if len({column.path[0] for column in merged.values() if column.repeated}) > 1:
        raise _TooNested
    names = Counter(column.name for column in merged.values())
    return [
        replace(column, name="_".join(path)) if names[column.name] > 1 else column
        for path, column in merged.items()
    ]
