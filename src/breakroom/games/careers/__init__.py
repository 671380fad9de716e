"""Careers Hi-Tech, by Donald Bacon."""

from breakroom.engine import Lot
from breakroom.engine.offers import Accept, Decline, Offer

from .game import Careers
from .moves import (
    Bargain,
    Bump,
    Buy,
    Claim,
    DeclareBankruptcy,
    Discard,
    Enter,
    Gamble,
    Graduate,
    MoveOn,
    Pass,
    Pay,
    PlayExperience,
    PlayOpportunity,
    Plead,
    Repay,
    Resign,
    Retire,
    SellPolicy,
    SetFormula,
    Stab,
    Stay,
    TakeShortcut,
    Throw,
)

GAME = Careers()

__all__ = [
    "GAME",
    "Accept",
    "Bargain",
    "Bump",
    "Buy",
    "Claim",
    "DeclareBankruptcy",
    "Decline",
    "Discard",
    "Enter",
    "Gamble",
    "Graduate",
    "Lot",
    "MoveOn",
    "Offer",
    "Pass",
    "Pay",
    "PlayExperience",
    "PlayOpportunity",
    "Plead",
    "Repay",
    "Resign",
    "Retire",
    "SellPolicy",
    "SetFormula",
    "Stab",
    "Stay",
    "TakeShortcut",
    "Throw",
]
