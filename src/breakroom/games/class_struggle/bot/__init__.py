"""The `normal` bot. It prices every choice in Basics, and takes the best."""

from .choices import advise, slips

__all__ = ["advise", "slips"]
