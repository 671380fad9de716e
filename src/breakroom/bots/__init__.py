"""Players that work for any game."""

import re
from operator import index

from breakroom.bots.guests import Guarded, load_guest
from breakroom.bots.search import ExpertPlayer
from breakroom.bots.simple import Bot, EasyPlayer, NormalPlayer, RandomPlayer
from breakroom.engine.text import did_you_mean

__all__ = ["LEVELS", "Bot", "bot"]

LEVELS = ("random", "easy", "normal", "expert")
MAX_PLAYOUTS = 1_000_000


def bot(level: str, seed: int | None = None) -> Bot:
    """One of the `LEVELS`, `expert:N` for at most N playouts a decision, or `module:Class`."""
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
        case str() if is_guest(level):
            return Guarded(load_guest(level, seed), level)
    raise ValueError(
        f"Unknown bot level {level!r}.{did_you_mean(level, LEVELS)}"
        f" The levels are: {', '.join(LEVELS)} and expert:N; your own bot is module:Class."
    )


def guarded(level: str, seed: int | None = None) -> Bot:
    """A bot that cannot stop a game. Only `expert:N` may take as long as it likes."""
    made = bot(level, seed)
    if isinstance(made, Guarded):
        return made
    return Guarded(made, level, None) if ":" in level else Guarded(made, level)


def is_guest(level: str) -> bool:
    """Whether the level names code to import, which only a program or a command line may do."""
    module, _, name = level.partition(":")
    named = all(part.isidentifier() for part in (*module.split("."), name))
    return named and module.lower() not in (*LEVELS, "me")


def _playouts(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,7}", text) or not 1 <= int(text) <= MAX_PLAYOUTS:
        raise ValueError(
            f"In expert:N, N is a number of playouts from 1 to {MAX_PLAYOUTS:,}, not {text!r}."
        )
    return int(text)
