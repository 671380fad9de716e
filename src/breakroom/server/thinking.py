"""A bot's or a hint's decision. Runs in a worker, which is sent the current turn only."""

from hashlib import blake2b
from typing import Any

from breakroom.bots import bot
from breakroom.engine import to_data
from breakroom.engine.saves import Header, Part
from breakroom.server import stored


def choose(header: Header, present: Part, seat: int, level: str) -> Any:
    """The move, as data."""
    player = bot(level, _seed(header, present, seat))
    return to_data(player.choose(stored.restore(header, [present]).seat(seat)))


def _seed(header: Header, present: Part, seat: int) -> int:
    """As secret as the dice, and fixed when they are. No other seat's timing changes it."""
    # A side move leaves the question open, and must not be chosen again for ever.
    made = sum(done.get("seat") == seat for done in present.inputs)
    decision = f"bot {seat} {present.asked[seat]} {made}".encode()
    return int.from_bytes(blake2b(header.key + decision, digest_size=8).digest())
