"""Gives squares, paths and cards new words, and leaves what they do alone."""

import tomllib
from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from .. import effects as fx
from ..board import Board, Colour, OpportunityCard, Path, Square
from ..changes import Wording

T = TypeVar("T")


class Module(fx.Part, frozen=True):
    """A path's words, as a layer's file has them. Each of `squares` is 'Label | text'."""

    name: str
    squares: tuple[str, ...]
    # The entrance's text, and its label where that is not the name.
    sign: str = ""
    entrance: str = ""
    programme: str = ""
    colour: Colour = ""
    icon: str = ""


def read_layer(kind: type[T], *file: str) -> T:
    text = files(__package__).joinpath(*file).read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), kind)


def wording(line: str) -> Wording:
    label, _, text = line.partition("|")
    return Wording(label.strip(), text.strip())


def reworded(square: Square, words: Wording) -> Square:
    return replace(square, label=words.label, text=words.text)


def with_path(board: Board, path: Path) -> Board:
    return replace(board, paths=tuple(path if old.id == path.id else old for old in board.paths))


def with_squares(path: Path, squares: Sequence[Square]) -> Path:
    """The path with other squares in the places of `all_squares`."""
    main, cut = len(path.squares), path.shortcut
    shortcut = replace(cut, squares=tuple(squares[main:])) if cut else None
    return replace(path, squares=tuple(squares[:main]), shortcut=shortcut)


def with_entrance(board: Board, path: Path, words: Wording) -> Board:
    border = list(board.border)
    border[path.entrance] = reworded(border[path.entrance], words)
    return replace(board, border=tuple(border))


def install(
    board: Board, path: Path, module: Module, squares: Sequence[Wording] | None = None
) -> Board:
    """The board with this path, its entrance and its programme in the module's words."""
    words = map(wording, module.squares) if squares is None else squares
    path = with_squares(
        path, [reworded(*pair) for pair in zip(path.all_squares, words, strict=True)]
    )
    path = replace(path, name=module.name, colour=module.colour or path.colour, icon=module.icon)
    programmes = tuple(
        replace(each, name=module.programme or each.name) if each.id == path.programme else each
        for each in board.programmes
    )
    board = with_path(replace(board, programmes=programmes), path)
    return with_entrance(board, path, Wording(module.entrance or module.name, module.sign))


def card_label(board: Board, action: fx.Action) -> str:
    match action:
        case fx.Join():
            path = board.path_named[action.path] if action.path else None
            name = path.name if path else f"Golden: any {board.words.company}"
            terms = ", expenses paid" * action.expenses_paid
            terms += ", double Happiness" * action.double_happiness
            if terms or path is None:
                return name + terms
            return f"{'Go to' if path.university else board.words.join} {name}"
        case fx.GoTo(square=int(square)):
            return f"Go to {board.border[square].label}"
        case fx.GoTo():
            return "Golden: any border square"
        case fx.Nearest():
            return "Travel" if action.kind == "station" else "Opportunity Knocks"
        case fx.Favors():
            return f"Collect {action.deck.capitalize()}"
        case fx.GetOut():
            return f"Get out of {board.place_name(action.place)}"
    return "Extra Turn"


def leads_to(board: Board, action: fx.Action) -> Square | None:
    """The one border square that a card names, if it names one."""
    if isinstance(action, fx.Join) and action.path:
        return board.border[board.path_named[action.path].entrance]
    if isinstance(action, fx.GoTo) and action.square is not None:
        return board.border[action.square]
    return None


def relabel_cards(board: Board, text_of: Callable[[OpportunityCard], str | None]) -> Board:
    """Name afresh each Opportunity card for which there is a text."""
    cards = list(board.opportunity)
    for at, card in enumerate(cards):
        if (text := text_of(card)) is not None:
            label = card_label(board, card.action)
            # A pack may hold two cards that do the same.
            taken = any(other.label == label for other in cards)
            cards[at] = replace(card, label=card.label if taken else label, text=text)
    return replace(board, opportunity=tuple(cards))
