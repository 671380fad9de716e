"""Bots from other people's code, and the guard that keeps any bot from stopping a game."""

import inspect
import logging
from functools import cache
from importlib import import_module
from typing import Any

from breakroom.bots.signals import OutOfTime, time_limit
from breakroom.bots.simple import Bot
from breakroom.engine import IllegalMove, Move, Seat
from breakroom.engine.offers import Decline

PATIENCE_SECONDS = 10.0
# A bot that only ever makes side moves would never answer its question.
MOST_SIDE_MOVES = 100


def load_guest(name: str, seed: int | None) -> Bot:
    """An instance of `module:Class`, which is given `seed` if it takes one."""
    module, _, attribute = name.partition(":")
    try:
        kind: Any = getattr(import_module(module), attribute)
        made: Bot = kind(seed=seed) if "seed" in inspect.signature(kind).parameters else kind()
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise ValueError(f"The bot {name} cannot be loaded ({cause}).") from None
    if not callable(getattr(made, "choose", None)):
        raise ValueError(f"The bot {name} has no method choose(seat).")
    return made


def stand_in(seat: Seat) -> Move:
    """A legal move that gives nothing away, for a bot that did not produce one."""
    moves = seat.moves()
    return Decline() if Decline() in moves else moves[0]


class Guarded:
    """Plays a legal move in place of a bot that raises, overruns or chooses an illegal one."""

    def __init__(self, bot: Bot, name: str, seconds: float | None = PATIENCE_SECONDS) -> None:
        self._bot, self._name, self._seconds = bot, name, seconds
        self._side_moves = 0

    def choose(self, seat: Seat) -> Move:
        try:
            with time_limit(self._seconds):
                chosen = self._bot.choose(seat)
            done = seat.judge(chosen)
            self._side_moves = self._side_moves + 1 if done.side else 0
            if self._side_moves <= MOST_SIDE_MOVES:
                return done.move
            fault = f"made over {MOST_SIDE_MOVES} side moves in a row"
        except OutOfTime:
            fault = f"took over {self._seconds:g} seconds"
        except IllegalMove as error:
            fault = f"chose an illegal move ({error})"
        except Exception as error:
            fault = f"failed ({type(error).__name__}: {error})"
        self._side_moves = 0
        _report(self._name, fault)
        return stand_in(seat)


@cache
def _report(name: str, fault: str) -> None:
    """Once for each fault, so that a long simulation does not flood the screen."""
    logging.getLogger("breakroom").error(
        "The bot %s %s. A legal move was played for it.", name, fault
    )
