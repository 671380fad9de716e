"""A bot's or a hint's decision. Runs in a worker, which is sent the current turn only."""

from typing import Any

from breakroom.bots import bot
from breakroom.engine import to_data
from breakroom.engine.saves import Header, Part
from breakroom.server import stored


def choose(header: Header, present: Part, seat: int, level: str) -> Any:
    """The move, as data."""
    return to_data(bot(level).choose(stored.restore(header, [present]).seat(seat)))
