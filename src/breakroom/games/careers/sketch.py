"""The position and the final scores as text."""

from collections.abc import Iterable

from breakroom.engine import Panel, Voice
from breakroom.engine.text import counted

from . import ending
from .board import Board, Way
from .moves import badge_words, formula_words, lots_words
from .previews import HeldCard
from .state import World
from .view import Colleague, Sheet, View

_WAYS: dict[Way, str] = {"ahead": "Ahead", "enter": "Inside", "shortcut": "By the shortcut"}


def sketch(view: View, voice: Voice) -> list[Panel]:
    columns = ("Player", "Square", "Cash", "Salary", "♥", "★", "Opp", "Exp", "Record")
    rows = tuple(_row(sheet, seat, voice) for seat, sheet in enumerate(view.players))
    panels = [
        Panel(f"Careers {voice.pack.title}", (), tuple(_facts(view, voice))),
        Panel("Players", columns, rows),
    ]
    if view.staff:
        staff = tuple(_post(each, seat, voice) for seat, each in enumerate(view.staff))
        note = "You may bump a peer or a superior, and backstab a peer or a subordinate."
        panels.append(Panel("Characters", ("Player", "Post", "Boss", "Peers", "Left"), staff, note))
    if view.seat is not None and view.turn is not None:
        board, square = voice.pack, view.players[view.seat].square
        panels += [_road(board, square, way) for way in _WAYS if board.leads(square, way)]
        if cards := view.opportunity + view.experience:
            hand = tuple(_card(board, held) for held in cards)
            panels.append(Panel("Your cards", ("Card", "What it does"), hand))
    return panels


def _facts(view: View, voice: Voice) -> Iterable[tuple[str, str]]:
    board = voice.pack
    yield "Round", str(view.round)
    if view.timing and view.timing.rounds_left is not None:
        yield "Rounds left", str(view.timing.rounds_left)
    if view.timing and view.timing.overtime:
        yield f"Overtime {view.timing.overtime}", voice.names(view.timing.contenders)
    me = None if view.seat is None else view.players[view.seat]
    if me and me.formula and me.lacking:
        yield "Your formula", formula_words(board, me.formula)
        yield "You lack", formula_words(board, me.lacking)
    for mark in view.checkpoints:
        yield f"Checkpoint {mark.points}", "open" if mark.seat is None else voice.name(mark.seat)
    if offer := view.offer:
        terms = f"{lots_words(board, offer.give)} for {lots_words(board, offer.take)}"
        yield "Offer", f"{voice.name(offer.by)} to {voice.name(offer.to)}: {terms}"


def _row(sheet: Sheet, seat: int, voice: Voice) -> tuple[str, ...]:
    board = voice.pack
    record = [f"{board.programme_name(each)} ×{count}" for each, count in sheet.degrees.items()]
    record += [f"{board.path_named[each].name} ×{count}" for each, count in sheet.trips.items()]
    record += [f"owes {voice.name(loan.lender)} {board.money(loan.amount)}" for loan in sheet.loans]
    marks = {
        board.amount("policy", sheet.policies): sheet.policies,
        board.pharmacist: sheet.pharmacist,
        "may retire": sheet.may_retire,
        "double ♥": sheet.double_happiness,
        "misses a turn": sheet.loses_turn,
    }
    record += [mark for mark, applies in marks.items() if applies]
    counts = (sheet.happiness, sheet.fame, sheet.opportunity_cards, sheet.experience_cards)
    where = board.name(sheet.square) + ", held" * sheet.held
    money = (board.money(sheet.cash), board.money(sheet.salary))
    return (voice.name(seat), where, *money, *map(str, counts), ", ".join(record))


def _post(colleague: Colleague, seat: int, voice: Voice) -> tuple[str, ...]:
    powers = {"layoff": colleague.layoffs, "reorg": colleague.reorgs, "pass": colleague.passes}
    return (
        voice.name(seat),
        ", ".join(filter(None, [colleague.badge.name, badge_words(voice.pack, colleague.badge)])),
        "" if colleague.boss is None else voice.name(colleague.boss),
        ", ".join(map(voice.name, colleague.peers)),
        ", ".join(counted(left, power) for power, left in powers.items() if left),
    )


def _road(board: Board, start: str, way: Way) -> Panel:
    squares = board.route(start, 6 * board.dice(start, way), way).squares
    rows = tuple(
        (str(steps), board.name(square), board.squares[square].summary)
        for steps, square in enumerate(squares, 1)
    )
    return Panel(_WAYS[way], ("Steps", "Square", "Effect"), rows)


def _card(board: Board, held: HeldCard) -> tuple[str, str]:
    card, words = board.card(held.card), []
    if len(held.previews) == 1 and (preview := held.previews[0]).lands:
        words = [f"To {board.name(preview.lands)}.", preview.note]
    label = card.label + (f" ×{held.count}" if held.count > 1 else "")
    return label, " ".join(filter(None, [card.explanation, *words, held.blocked]))


def scorecard(world: World, voice: Voice) -> Panel:
    board = world.pack
    rows = tuple(
        (
            voice.name(seat),
            board.money(player.cash - sum(player.loans)),
            str(player.happiness),
            str(player.fame),
            *([formula_words(board, player.formula)] if player.formula else []),
            str(ending.score(player)),
        )
        for seat, player in enumerate(world.state.players)
    )
    columns = ("Player", "Cash after loans", "Happiness", "Fame")
    if world.options.timed:
        note = "A point for each Happiness, each Fame and each whole thousand of cash."
        note += " Only the tied leaders could win in overtime." * bool(world.state.overtime)
        return Panel("Final score sheets", (*columns, "Points"), rows, note)
    note = "Each part counts only up to what the formula asks for."
    return Panel("Final score sheets", (*columns, "Formula", "Points"), rows, note)
