"""A pack as it is read: numbered and explained."""

from functools import cached_property
from sys import intern

from msgspec.structs import force_setattr as fill

from breakroom.engine import Item

from . import checks, explain
from .board import Board
from .effects import DeckName
from .moves import PlayOpportunity
from .spots import Jump, Spot, Table, jumps, spots


class Pack(Board, frozen=True):
    def __post_init__(self) -> None:
        _number(self)
        # A faulty pack cannot be explained. `check_pack` reports why.
        if not any(checks.faults(self)):
            _explain(self)

    @cached_property
    def spots(self) -> dict[str, Spot]:
        return spots(self)

    @cached_property
    def jumps(self) -> dict[str, tuple[Jump, ...]]:
        return {card.id: jumps(self, card) for card in self.opportunity}

    @cached_property
    def jump_of(self) -> dict[PlayOpportunity, Jump]:
        return {jump.move: jump for each in self.jumps.values() for jump in each}

    @cached_property
    def card_items(self) -> Table[tuple[DeckName, bool, int], tuple[Item, ...]]:
        """What may be asked of a hand, by its deck, the rule for backward cards, and its size."""
        return Table(lambda key: _card_items(self, *key))


def _card_items(board: Board, deck: DeckName, backward: bool, size: int) -> tuple[Item, ...]:
    group = f"{deck.capitalize()} cards"
    named = [
        Item(card.id, board.card_name(card.id), min(card.count, size), group=group)
        for card in board.cards_in_play(deck, backward)
    ]
    return (Item(deck, f"{deck.capitalize()} card, at random", size, group=group), *named)


def _number(board: Board) -> None:
    for at, square in enumerate(board.border):
        fill(square, "id", intern(str(at)))
    for path in board.paths:
        for at, square in enumerate(path.squares, 1):
            fill(square, "id", intern(f"{path.id}-{at}"))
        for at, square in enumerate(path.shortcut.squares if path.shortcut else (), 1):
            fill(square, "id", intern(f"{path.id}-s{at}"))


def _explain(board: Board) -> None:
    for square in board.squares.values():
        fill(square, "kind", explain.kind_of(board, square))
        summary, explanation = explain.square_words(board, square)
        fill(square, "summary", summary)
        fill(square, "explanation", explanation)
    for card in board.opportunity:
        fill(card, "explanation", explain.opportunity_words(board, card.action))
    for other in board.experience:
        fill(other, "explanation", explain.experience_words(other))
