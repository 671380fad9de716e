"""Players that work for any game."""

import re
from operator import index
from typing import Protocol

from breakroom.bots.search import ExpertPlayer
from breakroom.bots.simple import EasyPlayer, NormalPlayer, RandomPlayer
from breakroom.engine import Move, Seat
from breakroom.engine.text import did_you_mean

__all__ = ["LEVELS", "Bot", "bot"]

LEVELS = ("random", "easy", "normal", "expert")
MAX_PLAYOUTS = 1_000_000


class Bot(Protocol):
    def choose(self, seat: Seat) -> Move:
        """A move or side move for a seat that is being waited for."""


def bot(level: str, seed: int | None = None) -> Bot:
    """A bot of one of the `LEVELS`, or `expert:N` for at most N playouts a decision."""
    if seed is not None:
        if not hasattr(seed, "__index__"):
            raise ValueError(f"A bot's seed must be a whole number or None, not {seed!r}.")
        seed = index(seed)
    match level:
        case "random":
            return RandomPlayer(seed)
        case "easy":
            return EasyPlayer(seed)
        case "normal":
            return NormalPlayer(seed)
        case "expert":
            return ExpertPlayer(seed, None)
        case str() if level.startswith("expert:"):
            return ExpertPlayer(seed, _playouts(level.removeprefix("expert:")))
    raise ValueError(
        f"Unknown bot level {level!r}.{did_you_mean(level, LEVELS)}"
        f" The levels are: {', '.join(LEVELS)} and expert:N."
    )


def _playouts(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,7}", text) or not 1 <= int(text) <= MAX_PLAYOUTS:
        raise ValueError(
            f"In expert:N, N is a number of playouts from 1 to {MAX_PLAYOUTS:,}, not {text!r}."
        )
    return int(text)
