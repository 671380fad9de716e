"""Makes the changes of a custom board, and says each in a sentence."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count, zip_longest
from typing import Any, NoReturn

import msgspec
from msgspec.structs import replace

from breakroom.engine.text import counted, did_you_mean, listing

from .. import effects as fx
from ..board import Board, ExperienceCard, OpportunityCard, Path, Square
from ..changes import (
    AddedExperience,
    AddedOpportunity,
    CustomBoard,
    Occupation,
    RandomSquare,
    Wording,
)
from ..checks import astray
from ..explain import opportunity_words
from . import renaming
from .renaming import Module

_WILD: dict[str, tuple[fx.Throwing, ...]] = {"?": (1,), "??": (2,), "???": (1, 2)}
_DICE: dict[str, fx.Throwing] = {"?": 1, "??": 2}
_PLAIN_LABELS: dict[type, str] = {
    fx.Gain: "Good news",
    fx.Draw: "Lesson",
    fx.Favors: "Favors",
    fx.Backstab: "Office politics",
    fx.LoseTurn: "Delay",
    fx.ThrowAgain: "Head start",
}


class Example(Module, frozen=True, kw_only=True):
    replaces: str


@cache
def examples() -> dict[str, Example]:
    return renaming.read_layer(dict[str, Example], "occupations.toml")


def _refuse(fault: str) -> NoReturn:
    raise ValueError(f"Option 'board': {fault}{'.' * (not fault.endswith('?'))}")


def apply(board: Board, changes: CustomBoard) -> tuple[Board, list[str]]:
    _check_texts(msgspec.to_builtins(changes))
    swaps = [examples()[each] if isinstance(each, str) else each for each in changes.occupations]
    _once((swap.replaces for swap in swaps), "is replaced twice")
    _once((each.square for each in changes.random_squares), "is made random twice")
    told = []
    for swap in swaps:
        board, sentence = _swap(board, swap)
        told.append(sentence)
    if college := changes.college.strip():
        board, sentence = _rename_college(board, college)
        told.append(sentence)
    for opportunity in changes.opportunity:
        board, sentence = _add_opportunity(board, opportunity)
        told.append(sentence)
    for experience in changes.experience:
        board, sentence = _add_experience(board, experience)
        told.append(sentence)
    for square in changes.random_squares:
        board, sentence = _make_random(board, square)
        told.append(sentence)
    return board, told


def _check_texts(data: Any) -> None:
    if isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            _check_texts(part)
    elif isinstance(data, str) and fx.CONTROL.search(data):
        _refuse(f"{data!r} holds a line break or another control character")


def _once(names: Iterable[str], fault: str) -> None:
    seen = set()
    for name in names:
        if name in seen:
            _refuse(f"{name!r} {fault}")
        seen.add(name)


# Occupations and the college


def _swap(board: Board, swap: Example | Occupation) -> tuple[Board, str]:
    companies = {path.id: path for path in board.paths if not path.university}
    if (path := companies.get(swap.replaces)) is None:
        _refuse(
            f"there is no occupation {swap.replaces!r} to replace."
            f"{did_you_mean(swap.replaces, companies)} Use one of: {', '.join(companies)}"
        )
    size, given = len(path.all_squares), len(swap.squares)
    if given > size or (isinstance(swap, Example) and given != size):
        _refuse(f"{swap.name} has {given} squares, and {path.name} has room for {size}")
    if isinstance(swap, Example):
        changed = renaming.install(board, path, swap)
    elif name := swap.name.strip():
        module = Module(name, (), programme=swap.programme.strip(), icon="briefcase")
        pairs = zip_longest(path.all_squares, swap.squares)
        changed = renaming.install(board, path, module, [_or_plain(*pair) for pair in pairs])
    else:
        _refuse(f"the occupation that replaces {path.name} needs a name")
    new = changed.path_named[path.id]
    sentence = f"{new.name} replaces {path.name}, with the same fee and values."
    if path.programme and swap.programme.strip():
        sentence += f" Its degree is {changed.programme_name(path.programme)}."
    return _rename_cards(changed, new), sentence


def _or_plain(square: Square, words: Wording | None) -> Wording:
    plain = _PLAIN_LABELS.get(type(square.effects[-1]), "Setback") if square.effects else "Fork"
    words = words or Wording()
    return Wording(words.label.strip() or plain, words.text.strip())


def _rename_cards(board: Board, path: Path) -> Board:
    entrance = board.border[path.entrance]
    return renaming.relabel_cards(
        board,
        lambda card: entrance.text if renaming.leads_to(board, card.action) is entrance else None,
    )


def _rename_college(board: Board, name: str) -> tuple[Board, str]:
    if (path := next((path for path in board.paths if path.university), None)) is None:
        _refuse("this pack has no college to rename")
    was = board.border[path.entrance].label
    board = renaming.with_path(board, replace(path, name=name))
    board = renaming.with_entrance(board, path, Wording(name, "Your alma mater awaits."))
    return _rename_cards(board, path), f"{name} takes the place of {was}."


# Cards


def _free_id(board: Board) -> str:
    return next(card for n in count(1) if (card := f"added-{n}") not in board.deck_of)


def _add_opportunity(board: Board, added: AddedOpportunity) -> tuple[Board, str]:
    if fault := astray(board, added.action):
        _refuse(f"an added Opportunity card {fault}")
    cards, label = list(board.opportunity), added.label.strip()
    twin = next((c for c in cards if c.action == added.action and label in ("", c.label)), None)
    if twin:
        label = twin.label
        cards[cards.index(twin)] = replace(twin, count=twin.count + added.count)
    else:
        label = label or _unused_label(board, added.action)
        if any(card.label == label for card in (*cards, *board.experience)):
            _refuse(f"there is a card {label!r} already, and it may not be changed. Rename yours")
        card = OpportunityCard(
            id=_free_id(board), label=label, count=added.count, text=added.text, action=added.action
        )
        cards.append(card)
    what = board.amount("opportunity", added.count)
    sentence = f"Added: {what} “{label}”. {opportunity_words(board, added.action)}"
    return replace(board, opportunity=tuple(cards)), sentence


def _unused_label(board: Board, action: fx.Action) -> str:
    label = renaming.card_label(board, action)
    square = renaming.leads_to(board, action)
    # Several border squares share a name.
    taken = square and any(card.label == label for card in board.opportunity)
    return f"{label} ({square.id})" if square and taken else label


def _add_experience(board: Board, added: AddedExperience) -> tuple[Board, str]:
    if added.value == 0:
        _refuse("an Experience card cannot be 0. Use a number up to 12, or ?, ?? or ???")
    steps, wild = (0, _WILD[added.value]) if isinstance(added.value, str) else (added.value, ())
    cards, label = list(board.experience), str(added.value).replace("-", "−")
    twin = next((c for c in cards if (c.steps, c.wild, c.two_way) == (steps, wild, False)), None)
    if twin:
        cards[cards.index(twin)] = replace(twin, count=twin.count + added.count)
    else:
        card = ExperienceCard(
            id=_free_id(board), label=label, count=added.count, steps=steps, wild=wild
        )
        cards.append(card)
    sentence = f"Added: {board.amount('experience', added.count)} “{label}”."
    return replace(board, experience=tuple(cards)), sentence


# Random point squares


def _make_random(board: Board, change: RandomSquare) -> tuple[Board, str]:
    if (path := board.path_of.get(change.square)) is None:
        _refuse(
            f"{change.square!r} is not a square of a path."
            f"{did_you_mean(change.square, board.path_of)}"
            " Give the path's id and the square's number, as in 'fmc-4'"
        )
    square, name = board.squares[change.square], board.name(change.square)
    marks = {"happiness": change.happiness, "fame": change.fame}
    dice = {what: _DICE[mark] for what, mark in marks.items() if mark}
    if not dice:
        _refuse(f"say whether the happiness or the fame of {name} is '?' or '??'")
    for what in dice:
        if not any(isinstance(e, fx.Gain) and getattr(e, what) for e in square.effects):
            _refuse(f"{name} gives no {what.capitalize()}, so there is none to throw for")
    thrown = replace(square, effects=tuple(_thrown(square, dice)))
    squares = [thrown if each is square else each for each in path.all_squares]
    throws = listing(f"{counted(n, 'die', 'dice')} of {w.capitalize()}" for w, n in dice.items())
    sentence = f"{name} gives {throws}, in place of the printed points."
    return renaming.with_path(board, renaming.with_squares(path, squares)), sentence


def _thrown(square: Square, dice: dict[str, fx.Throwing]) -> Iterator[fx.Effect]:
    for effect in square.effects:
        if not isinstance(effect, fx.Gain):
            yield effect
            continue
        for what, amount in effect.parts:
            part: dict[str, Any] = {what: 1 if what in dice else amount}
            yield fx.Gain(**part, dice=dice.get(what, effect.dice))
