"""Tabletop games about working life, on one engine."""

from typing import TYPE_CHECKING

from breakroom.bots import Bot, bot
from breakroom.catalog import load, new
from breakroom.engine import BadSave, IllegalMove, Match, Move, Result, Seat, to_data

if TYPE_CHECKING:

    def games() -> list[str]:
        """The ids of the installed games."""

else:
    from breakroom import games

__all__ = [
    "BadSave",
    "Bot",
    "IllegalMove",
    "Match",
    "Move",
    "Result",
    "Seat",
    "bot",
    "games",
    "load",
    "new",
    "to_data",
]
