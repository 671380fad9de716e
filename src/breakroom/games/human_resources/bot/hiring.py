"""What the bot would do with each manager."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from msgspec.structs import replace

from breakroom.engine import Move

from ..cards import COLOURS, Card, Colour
from ..floor import Floor, indices
from ..moves import Aim, Lay, Lift, Place, Slide, Swap
from ..patterns import completed
from ..rearranging import STEPS, destinations, movable, removable, slides, step, swaps
from .plans import Plan, best, could_score_with_two, first_of_two, plain_plans
from .position import Position, keep, likely, side, threats, time_left

# The steps of a manager's work, and the floor that they leave.
Change: TypeAlias = tuple[tuple[Move, ...], Floor]

# Hands are never refilled, so one card more or fewer lasts the game.
_EXTRA_CARD = 0.9
_UNSEEN_CARD = 0.8
_GOOD_DRAW = 0.6
# More than any one play scores.
_WIN = 1000.0
_WEIGHED = 3
_ORIGINS_TRIED = 8


def _targets(position: Position) -> tuple[list[int], int]:
    """For each colour, the cells where it would finish a project; and the cubicles to dislodge."""
    floor, wanted, keystones = position.floor, [0, 0], 0
    for _, lead in side(floor, position.projects):
        wanted = [wanted[0] | lead.recolour[0], wanted[1] | lead.recolour[1]]
        for need in lead.finishers:
            wanted[need & 1] |= 1 << (need >> 1)
    theirs = side(floor, position.rival_projects)
    # A single threat is blocked more cheaply with a cubicle.
    if threats(theirs, position.rival_backs)[1]:
        for _, lead in theirs:
            keystones |= lead.keystones
    return wanted, keystones


def moves(position: Position) -> Iterator[Change]:
    floor, cell = position.floor, position.floor.frame.cell
    wanted, keystones = _targets(position)
    wanted = [cells & floor.spots() for cells in wanted]
    if not (any(wanted) or keystones):
        return
    free = movable(floor)
    for cubicles, cells in zip((floor.dark, floor.light), wanted, strict=True):
        origins = indices(free & cubicles & keystones)
        if cells:
            origins += indices(free & cubicles & ~keystones)
        for origin in origins[:_ORIGINS_TRIED]:
            allowed = destinations(floor, 1 << origin)
            for at in indices(allowed & cells) or indices(allowed)[: keystones >> origin & 1]:
                yield (Lift(cell(origin)), Place(cell(at))), floor.moved(1 << origin, 1 << at)


def _misses(position: Position) -> tuple[int, int]:
    dark = light = 0
    for _, lead in side(position.floor, position.projects):
        dark, light = dark | lead.misses[0], light | lead.misses[1]
    return dark, light


def swappings(position: Position) -> Iterator[Change]:
    floor, (dark, light), (_, keystones) = position.floor, _misses(position), _targets(position)
    for pair in swaps(floor) if dark | light | keystones else ():
        after = floor.swapped(pair)
        helps = pair & (after.dark & dark | after.light & light)
        if pair & keystones or (helps and completed(position.projects, floor, after)):
            yield (Swap(*floor.frame.cells(pair)),), after


def shifts(position: Position) -> list[Change]:
    return _scoring_shifts(position.floor, position.projects, *_misses(position))


@lru_cache(maxsize=64)
def _scoring_shifts(
    floor: Floor, projects: tuple[Card, ...], dark: int, light: int
) -> list[Change]:
    frame = floor.frame
    found: list[Change] = []
    for direction in STEPS if dark | light else ():
        for group, far in slides(floor, direction, dark | light):
            after = floor.slid(group, step(frame, direction) * far)
            if (after.dark & dark or after.light & light) and completed(projects, floor, after):
                found.append(((Aim(direction), Slide(tuple(frame.cells(group)), far)), after))
    return found


def replacements(position: Position, card: Card) -> Iterator[Change]:
    floor, (wanted, keystones) = position.floor, _targets(position)
    unlike = floor.light if card.back == "dark" else floor.dark
    for at in indices((wanted[COLOURS.index(card.back)] | keystones) & unlike):
        yield (Lift(floor.frame.cell(at)),), floor.laid(1 << at, card.back)


def exchanges(position: Position, manager: Card | None) -> Iterator[Change]:
    cards = sorted(position.others(manager), key=position.cost, reverse=True)
    for card in {card.back: card for card in cards}.values():
        for steps, after in replacements(position, card):
            yield (Lay(card.id), *steps), after


def removals(position: Position) -> Iterator[Change]:
    floor = position.floor
    free, theirs, ours = removable(floor), 0, 0
    for _, lead in side(floor, position.rival_projects):
        theirs |= lead.keystones
    for _, lead in side(floor, position.projects):
        ours |= lead.keystones
    for at in indices(free & theirs) or indices(free & ~ours or free)[:1]:
        yield (Lift(floor.frame.cell(at)),), floor.without(1 << at)


def weigh(position: Position, changes: Iterable[Change], manager: Card | None) -> Iterator[Plan]:
    """The few changes that score most, each with the threats that it leaves."""
    floor, scoring = position.floor, []
    for steps, after in changes:
        done = completed(position.projects, floor, after)
        points = sum(card.points for card in position.projects if card.id in done)
        if position.backed():
            gifts = completed(position.rival_projects, floor, after)
            points -= max(
                (c.points - 1 for c in position.rival_projects if c.id in gifts), default=0
            )
        scoring.append((points, done, steps, after))
    scoring.sort(key=lambda change: -change[0])
    for points, done, steps, after in scoring[:_WEIGHED]:
        left = tuple(card for card in position.projects if card.id not in done)
        later = replace(position, floor=after.reframed(), projects=left)
        yield Plan(points + later.standing(manager), steps)


def pressure(position: Position, project: Card, backs: Collection[Colour]) -> float:
    """What an open project is worth to a player with these backs."""
    first, second = threats(side(position.floor, [project]), backs)
    return likely(position.floor, project, position.deck) + (first + second) / 2


def hire(position: Position, manager: Card) -> float | None:
    """What the manager's best use is worth, less the card; None if it has no use now."""
    power, later = manager.power, time_left(position.deck)
    if power == "play_two":
        rest = replace(position, hand=position.others(manager))
        if not rest.hand or not could_score_with_two(rest):
            return None
        plans = first_of_two(rest) if rest.hand[1:] else plain_plans(rest)
        return (
            best(plans).worth
            - _EXTRA_CARD * later * 2
            - keep(position.floor, manager, position.deck)
        )
    if power == "draw_extra" and position.deck == 2 and position.lead > 0:
        return _WIN
    gained = power in ("draw_extra", "take_discard", "remove")
    worth = _gain(position, manager)
    if worth is None:
        return None
    return worth + _EXTRA_CARD * later * gained - position.cost(manager, gained)


def _gain(position: Position, manager: Card) -> float | None:
    floor, deck, theirs = position.floor, position.deck, position.rival_projects
    changes: Iterable[Change]
    match manager.power:
        case "draw_extra":
            return position.standing(manager) + _UNSEEN_CARD * time_left(deck)
        case "operations":
            return position.standing(manager) + _GOOD_DRAW * time_left(deck)
        case "take_discard" if position.discards:
            taken = max(keep(floor, card, deck) for card in position.discards)
            return position.standing(manager) + taken
        case "pick_up" if theirs:
            lost = min(theirs, key=lambda card: pressure(position, card, position.rival_backs))
            after = replace(position, rival_projects=tuple(c for c in theirs if c is not lost))
            return (
                after.standing(manager)
                - _EXTRA_CARD * time_left(deck)
                + likely(floor, lost, deck) / 2
            )
        case "acquisitions" if theirs:
            won = max(theirs, key=lambda card: pressure(position, card, COLOURS))
            left = tuple(card for card in theirs if card is not won)
            after = replace(position, projects=(*position.projects, won), rival_projects=left)
            return after.standing(manager) + 2 * likely(floor, won, deck) - manager.points
        case "move":
            changes = moves(position)
        case "swap":
            changes = swappings(position)
        case "shift":
            changes = shifts(position)
        case "remove":
            plans = weigh(position, removals(position), manager)
            gain = max((plan.worth for plan in plans), default=None)
            return None if gain is None else gain + _UNSEEN_CARD * time_left(deck)
        case "exchange":
            changes = exchanges(position, manager)
        case _:
            return None
    return max((plan.worth for plan in weigh(position, changes, manager)), default=None)
