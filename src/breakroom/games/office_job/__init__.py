"""Office Job, whose author is unknown."""

from .game import OfficeJob
from .moves import Cancel, Delegate, EndTurn, Keep, Perk, Play, Swap

GAME = OfficeJob()

__all__ = ["GAME", "Cancel", "Delegate", "EndTurn", "Keep", "Perk", "Play", "Swap"]
