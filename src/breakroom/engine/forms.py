"""Moves with blanks to fill in. The terminal and the browser both draw these."""

from msgspec import Struct

from breakroom.engine.data import Move


class Number(Struct, frozen=True, tag=True):
    """A whole number in a range."""

    name: str
    label: str
    low: int
    high: int
    step: int = 1


class Choice(Struct, frozen=True, tag=True):
    """One of a few values, each with its label."""

    name: str
    label: str
    choices: tuple[tuple[int | str, str], ...]


class Item(Struct, frozen=True):
    id: str
    label: str
    most: int
    step: int = 1
    group: str = ""
    # The sign written before an amount, if the item is money.
    currency: str = ""


class Goods(Struct, frozen=True, tag=True):
    """A tuple of lots, picked from `items`."""

    name: str
    label: str
    items: tuple[Item, ...]


class Form(Struct, frozen=True):
    """`move` holds the starting values; each field is named for the attribute that it sets."""

    label: str
    move: Move
    fields: tuple[Number | Choice | Goods, ...] = ()
