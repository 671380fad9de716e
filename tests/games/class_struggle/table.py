"""Stages positions of Class Struggle. Ann (seat 0) is about to roll."""

from collections import Counter

import pytest

from breakroom import IllegalMove, catalog
from breakroom.games.class_struggle import GAME, Lot
from tests.staging import stage, state_of, world_of

PACK = catalog.standard_pack(GAME)
ANN, BO, CY, DI = range(4)
# Estates that reach each class, one for each seat, away from the squares that the tests use.
MIDDLE = ["L2 L3 L4", "L22 L23 L24", "L32 L33 L34", "L25 L26 L27"]
UPPER = [
    "L2 L3 L4 L5 M1 M2",
    "L22 L23 L24 L28 M17 M18",
    "L32 L33 L34 L35 M29 M30",
    "L25 L26 L27 L37 M21 M22",
]


def lots(*squares, **cards):
    return (*map(Lot, squares), *(Lot(item, count) for item, count in cards.items()))


def player(on=None, owns="", iou=None, kept=(), **hand):
    return {"on": on, "owns": owns.split(), "iou": iou, "kept": list(kept), "hand": hand}


def table(*seats, dice=(), top=(), protections=(), options=None, players=3, seed=1):
    """Seats left out are Lower, with nothing, each on a square of its own."""
    seats = [*seats, *[player()] * (players - len(seats))]

    def arrange(state):
        state.active = state.first = ANN
        for seat, given in enumerate(seats):
            someone = state.players[seat]
            state.owners |= dict.fromkeys(given["owns"], seat)
            someone.rank, someone.iou = PACK.rank(given["owns"]), given["iou"]
            ring = PACK.rings[someone.rank]
            someone.square = given["on"] or ring[-seat].id
            someone.kept = list(given["kept"])
            for count in (someone.hand, someone.at_least, someone.at_most):
                count.update(given["hand"])
        state.protections = list(protections)
        for card in [*protections, *top, *(card for given in seats for card in given["kept"])]:
            state.decks[PACK.cards[card].deck].pile.remove(card)
        for card in reversed(top):
            state.decks[PACK.cards[card].deck].pile.append(card)

    return stage("class-struggle", len(seats), arrange, dice=dice, options=options, seed=seed)


def landing(square, ann, *others, dice=(), pause=False, **rest):
    """The match just after Ann has rolled 1 + 1 to this square."""
    site = PACK.sites[square]
    start = PACK.rings[site.ring][site.index - 2].id
    match = table(ann | {"on": start}, *others, dice=(1, 1, *dice), **rest)
    match.play(ANN, {"type": "Roll", "pause": pause})
    return match


def hand(match, seat=ANN):
    return {resource: n for resource, n in state_of(match).players[seat].hand.items() if n}


def place(match, seat=ANN):
    return state_of(match).players[seat].rank, state_of(match).players[seat].square


def owned(match, seat=ANN):
    return set(state_of(match).squares(seat))


def asked(match):
    """The open question's name, and who must answer."""
    return type(world_of(match).question).__name__, *match.waiting


def turn_is_over(match):
    return asked(match) == ("StartTurn", BO)


def logged(match, name, seat=None):
    return [event for event in match.log(seat) if type(event).__name__ == name]


def refused(match, seat, move, why):
    with pytest.raises(IllegalMove, match=why):
        match.play(seat, move)


def holdings_by_the_log(match, seat):
    total = Counter()
    for event in match.log(seat):
        for change in getattr(event, "changes", ()):
            if change.seat == seat:
                total.update({lot.item: lot.count for lot in change.gained})
                total.subtract({lot.item: lot.count for lot in change.lost})
    return {item: count for item, count in total.items() if count}
