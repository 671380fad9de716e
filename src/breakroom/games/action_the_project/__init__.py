"""Action the Project!, by Curufea."""

from .game import ActionTheProject
from .moves import (
    Bid,
    BuyPrestige,
    DeclareTrial,
    Give,
    LeaveIt,
    Overrule,
    Pass,
    Place,
    Redraw,
    WorkOvertime,
)

GAME = ActionTheProject()

__all__ = [
    "GAME",
    "Bid",
    "BuyPrestige",
    "DeclareTrial",
    "Give",
    "LeaveIt",
    "Overrule",
    "Pass",
    "Place",
    "Redraw",
    "WorkOvertime",
]
