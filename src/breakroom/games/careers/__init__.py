"""Careers Hi-Tech, by Donald Bacon."""

from breakroom.engine import Lot
from breakroom.engine.offers import Accept, Decline, Offer

from .badges import Badge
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
    LayOff,
    MoveOn,
    Pass,
    Pay,
    PlayExperience,
    PlayOpportunity,
    Plead,
    Reorganise,
    Repay,
    ReportTo,
    Resign,
    Retire,
    SellPolicy,
    SetFormula,
    Stab,
    Stay,
    TakeShortcut,
    Throw,
    UsePass,
)
from .outcome import outcomes

GAME = Careers()

__all__ = [
    "GAME",
    "Accept",
    "Badge",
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
    "LayOff",
    "Lot",
    "MoveOn",
    "Offer",
    "Pass",
    "Pay",
    "PlayExperience",
    "PlayOpportunity",
    "Plead",
    "Reorganise",
    "Repay",
    "ReportTo",
    "Resign",
    "Retire",
    "SellPolicy",
    "SetFormula",
    "Stab",
    "Stay",
    "TakeShortcut",
    "Throw",
    "UsePass",
    "outcomes",
]
