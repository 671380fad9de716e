"""The `normal` bot, and the estimate of who is winning."""

from .answers import ranked
from .prospects import prospects

__all__ = ["prospects", "ranked"]
