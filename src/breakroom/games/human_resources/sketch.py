"""The office, the cards and the final scores as text."""

from collections.abc import Sequence

from breakroom.engine import Panel, Voice

from .cards import COLOURS, Card
from .floor import Cell, Floor
from .patterns import completed
from .scoring import standing
from .state import World
from .view import View

_TILES = {"D": "██", "L": "░░", ".": "  "}


def sketch(view: View, voice: Voice) -> list[Panel]:
    panels = [_table(view, voice)]
    for seat, player in enumerate(view.players):
        if player.projects:
            panels.append(_cards(f"{voice.name(seat)}’s open projects", player.projects))
    if view.hand:
        panels.append(_cards("Your hand", view.hand))
    if view.peeked:
        panels.append(_cards("The deck, from the top", view.peeked))
    # A step on the floor retitles the office, so that it is drawn again, next to the choices.
    if view.seat == view.turn and (card := view.held or view.hired):
        return [*panels, _office(view, f"The office (row, column), for {card.id}")]
    return [_office(view, "The office (row, column)"), *panels]


def _office(view: View, title: str) -> Panel:
    floor = Floor.of(view.dark, view.light)
    marks: dict[Cell, str] = dict.fromkeys(view.dark, _TILES["D"])
    marks |= dict.fromkeys(view.light, _TILES["L"])
    projects = () if view.seat is None else view.players[view.seat].projects
    for cell in floor.frame.cells(floor.spots()):
        laid = {colour: floor.laid(floor.frame.bit(cell), colour) for colour in COLOURS}
        scoring = [colour[0] for colour in COLOURS if completed(projects, floor, laid[colour])]
        marks[cell] = "".join(scoring).ljust(2, "!") if scoring else " ·"
    rows, columns = (range(min(line), max(line) + 1) for line in zip(*marks, strict=True))
    # One cell a row, since the padding between a table's columns would pull the patterns apart.
    lines = [("", "".join(f"{column:>3}" for column in columns))]
    lines += [
        (f"{row:>2}", "".join(marks.get((row, column), "").rjust(3) for column in columns))
        for row in rows
    ]
    note = "██ dark, ░░ light, · free. A dark cubicle scores at d, a light one at l."
    return Panel(title, (), tuple(lines), note)


def _table(view: View, voice: Voice) -> Panel:
    facts = [("Deck", f"{view.deck}, {view.top} on top" if view.top else "empty")]
    for seat, player in enumerate(view.players):
        backs = " ".join(_TILES[back[0].upper()] for back in player.backs)
        scored = " + ".join(str(card.points) for card in player.scored)
        total = f"{scored} = {player.score}" if len(player.scored) > 1 else str(player.score)
        facts += [(voice.name(seat), f"scored {total}"), ("", f"holds {backs or 'nothing'}")]
    if view.hired:
        facts.append(("Manager", view.hired.id))
    facts += [("" if at else "Discards", card.id) for at, card in enumerate(view.discards)]
    note = "The project patterns are reconstructed." if voice.pack.reconstructed else ""
    return Panel("On the table", (), tuple(facts), note)


def _cards(title: str, cards: Sequence[Card]) -> Panel:
    rows = []
    for card in cards:
        drawing = [" ".join(_TILES[mark] for mark in row) for row in card.pattern.split("/")]
        worth = f"{card.kind}, {card.points}" if card.points else card.kind
        face = "\n".join(drawing) if card.pattern else card.text
        gap = "" if card is cards[-1] or not card.pattern else "\n"
        rows.append((card.id, worth, face + gap))
    return Panel(title, (), tuple(rows))


def scorecard(world: World, voice: Voice) -> Panel:
    rows = []
    for seat, player in enumerate(world.state.players):
        scored = [world.pack.cards[card] for card in player.scored]
        projects = [card for card in scored if card.pattern]
        others = [card for card in scored if not card.pattern]
        rows.append(
            (voice.name(seat), _sum(projects), _sum(others), *map(str, standing(world, seat)))
        )
    others_title = "Quotas and promos" if world.options.promos else "Quotas"
    columns = ("Player", "Projects", others_title, "Points", "Cards", "Best card")
    note = "Most points wins. Ties go to the most scored cards, then to the best single card."
    return Panel("Year-end bonuses", columns, tuple(rows), note)


def _sum(cards: Sequence[Card]) -> str:
    return " + ".join(str(card.points) for card in cards) or "0"
