"""How a game's moves and views become numbers. Each game's `encoding.py` says so with these."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from msgspec import Struct

from breakroom.engine.data import Move


class Word(Struct, frozen=True):
    """One of these words. `by` names the field that holds it, if the value is a record."""

    words: Sequence[str]
    by: str | None = None


class Row(Struct, frozen=True):
    """A sequence in order, with room for `most` items. Undeclared ones have room for the seats."""

    most: int
    item: Word | None = None


class Bag(Struct, frozen=True):
    """How many there are of each word, and which comes last. `count` names a field of counts."""

    words: Sequence[str]
    by: str | None = None
    count: str | None = None


class Keys(Struct, frozen=True):
    """A mapping from these words."""

    words: Sequence[str]


class Skip(Struct, frozen=True):
    """Wording, or a preview that follows from the rest."""


Layout: TypeAlias = Word | Row | Bag | Keys | Skip


class Encoding(Struct, frozen=True):
    # Each of these is an action of its own. A move without fields need not be listed.
    moves: Sequence[Move]
    # Actions for "the first, second... listed move of this type that has no action of its own".
    slots: Mapping[type[Move], int]
    # By "Class.field", or by "Class" for a record wherever it is.
    layouts: Mapping[str, Layout]
    # Given the world, a function that turns a listed move into the one that stands for it.
    standing_for: Callable[[Any], Callable[[Move], Move]] | None = None
    # The shape of a picture that is added to the observation, and its ones, given the view.
    picture: tuple[tuple[int, ...], Callable[[Any], Sequence[int]]] | None = None
