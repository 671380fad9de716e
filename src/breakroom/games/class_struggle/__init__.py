"""Class Struggle, by Adrian Nagy."""

from breakroom.engine import Lot
from breakroom.engine.offers import Accept, Counter, Decline, Offer

from .game import ClassStruggle
from .moves import (
    Attack,
    Bid,
    Borrow,
    Buy,
    EndTurn,
    Exchange,
    GoBankrupt,
    Liquidate,
    NamePrice,
    OfferSquare,
    Pass,
    Pay,
    PlayCard,
    Produce,
    PutUp,
    Resolve,
    Rob,
    Roll,
    Sell,
    SellTo,
    Stake,
    Take,
    Vote,
    Work,
)

GAME = ClassStruggle()

__all__ = [
    "GAME",
    "Accept",
    "Attack",
    "Bid",
    "Borrow",
    "Buy",
    "Counter",
    "Decline",
    "EndTurn",
    "Exchange",
    "GoBankrupt",
    "Liquidate",
    "Lot",
    "NamePrice",
    "Offer",
    "OfferSquare",
    "Pass",
    "Pay",
    "PlayCard",
    "Produce",
    "PutUp",
    "Resolve",
    "Rob",
    "Roll",
    "Sell",
    "SellTo",
    "Stake",
    "Take",
    "Vote",
    "Work",
]
