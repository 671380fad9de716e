"""The `normal` bot, and the estimate of who is winning."""

from .answers import advise
from .prospects import prospects

__all__ = ["advise", "prospects"]
