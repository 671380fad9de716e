"""Human Resources, by Nat Levan."""

from .game import HumanResources
from .moves import (
    Aim,
    Arrange,
    GoHome,
    Hire,
    Lay,
    Lift,
    Meet,
    Open,
    Place,
    Slide,
    Swap,
    Take,
    WorkOvertime,
)

GAME = HumanResources()

__all__ = [
    "GAME",
    "Aim",
    "Arrange",
    "GoHome",
    "Hire",
    "Lay",
    "Lift",
    "Meet",
    "Open",
    "Place",
    "Slide",
    "Swap",
    "Take",
    "WorkOvertime",
]
