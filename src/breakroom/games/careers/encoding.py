"""Careers as numbers, for the research adapters."""

from itertools import combinations_with_replacement
from typing import get_args

from breakroom.engine import Move
from breakroom.engine.encoding import Bag, Encoding, Keys, Row, Skip, Word

from . import moves
from .board import Way
from .edition import Pack
from .effects import ITEMS
from .options import Options

# Purchases of up to this many have an action each.
EXACT_PURCHASES = 10


def _card_plays(board: Pack) -> list[Move]:
    plays: list[Move] = []
    ways: tuple[Way, ...] = get_args(Way)
    for card in board.experience:
        for dice in card.wild or (0,):
            throws = combinations_with_replacement(range(1, 7), dice)
            plays += [moves.PlayExperience(card.id, faces, way) for faces in throws for way in ways]
    return [*plays, *board.jump_of]


def encoding(board: Pack, options: Options, players: int) -> Encoding:
    cards, paths = list(board.deck_of), list(board.path_named)
    programmes = [programme.id for programme in board.programmes]
    shops = [square.id for square in board.border if square.kind == "shop"]
    lots = Bag([*ITEMS, *cards], by="item", count="count")
    aimed = (moves.Stab, moves.Bump, moves.Bargain, moves.ReportTo, moves.LayOff)
    return Encoding(
        moves=[
            *_card_plays(board),
            *(moves.Buy(shop, count) for shop in shops for count in range(1, EXACT_PURCHASES + 1)),
            *map(moves.Graduate, programmes),
            *map(moves.Discard, cards),
            *(moves.Claim(renew=False), moves.Claim(renew=True)),
            *(kind(seat) for kind in aimed for seat in range(players)),
        ],
        slots={
            moves.SetFormula: 8,
            moves.Enter: 1,
            moves.Pay: players,
            moves.Buy: 8,
            moves.Plead: 8,
            moves.Repay: players,
        },
        layouts={
            "View.dice": Row(2),
            "View.checkpoints": Row(4),
            "View.opportunity": Bag(list(board.opportunities), by="card", count="count"),
            "View.experience": Bag(list(board.experiences), by="card", count="count"),
            "View.fees": Keys(paths),
            "Sheet.square": Word(list(board.squares)),
            "Sheet.degrees": Keys(programmes),
            "Sheet.trips": Keys(paths),
            "Sheet.known_cards": Bag(cards),
            "Pile.top_discard": Word(cards),
            "Terms.give": lots,
            "Terms.take": lots,
            "View.staff": Row(players) if options.characters else Skip(),
            "Colleague.level_name": Skip(),
            "Colleague.company": Word(paths),
            "Badge.specialty": Word(programmes),
            "Badge.side_interest": Word(programmes),
            "Badge.name": Skip(),
            "Badge.title": Skip(),
            "ThrowForAmount.amounts": Row(11),
            "ThrowForAmount.times_a_die": Row(11),
            "Shopping.square": Word(shops),
        },
    )
