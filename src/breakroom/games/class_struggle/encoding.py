"""Class Struggle as numbers, for the research adapters."""

from typing import get_args

from breakroom.engine import Lot
from breakroom.engine.encoding import Bag, Encoding, Keys, Row, Skip, Word

from . import moves
from .board import Kind
from .components import Pack
from .resources import ADVANCED, BASICS, INTERMEDIATES, RANKS, RESOURCES
from .state import Options


def encoding(pack: Pack, options: Options, players: int) -> Encoding:
    squares, industries, cards = list(pack.sites), list(pack.industries), list(pack.cards)
    lots = Bag([*RESOURCES, *industries], by="item", count="count")
    at_a_square = (moves.Work, moves.Buy, moves.Produce, moves.Sell, moves.PutUp)
    of_one_kind = (moves.Pay, moves.Take, moves.Stake)
    goals = Row(len(pack.victories))
    return Encoding(
        moves=[
            moves.Roll(),
            *(kind(square) for kind in at_a_square for square in industries),
            *map(moves.Resolve, get_args(Kind)),
            *(
                moves.Exchange(give, get, rate)
                for rate in sorted(set(pack.market_rates.values()))
                for give in BASICS
                for get in BASICS
                if get != give
            ),
            *map(moves.Liquidate, (*INTERMEDIATES, *ADVANCED)),
            *(
                kind((Lot(resource, count),))
                for kind in of_one_kind
                for resource in RESOURCES
                for count in (1, 2, 4)
            ),
            *(moves.Borrow(resource, waive) for resource in BASICS for waive in (False, True)),
            *map(moves.Attack, RANKS),
            *map(moves.Rob, range(players)),
            *map(moves.PlayCard, cards),
            *(moves.Vote(yes=True), moves.Vote(yes=False)),
        ],
        # A bid's slots are raises of 1, 2 and 3.
        slots={moves.Pay: 40, moves.Take: 12, moves.Bid: 3},
        layouts={
            "View.dice": Row(2),
            "View.owners": Keys(industries),
            "View.targets": goals,
            "View.protections": Bag(cards),
            "View.uses": Row(6),
            "View.card": Word(cards),
            "PlayerView.square": Word(squares),
            "PlayerView.squares": Bag(industries),
            "PlayerView.missing": goals,
            "PlayerView.kept": Bag(cards),
            "Target.name": Skip(),
            "Use.square": Word(squares),
            # The mask says which uses are open, and the pack what each costs and gives.
            **dict.fromkeys(("Use.move", "Use.cost", "Use.gain", "Use.blocked"), Skip()),
            "Use.missing": Bag(RESOURCES, by="item", count="count"),
            "Auction.square": Word(industries),
            "VoteView.card": Word(cards),
            "Terms.give": lots,
            "Terms.take": lots,
            "Tender.square": Word(industries),
            "Quote.cards": Bag(RESOURCES, by="item", count="count"),
            "ChooseEnemy.enemies": Row(2),
            "Ballot.card": Word(cards),
            "SpendCard.card": Word(cards),
            "ShedTrap.square": Word(industries),
        },
    )
