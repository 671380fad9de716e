"""The bots. `normal` prices every choice in Basics; `expert` also haggles and looks ahead."""

from .choices import advise, slips
from .expert import candidates, play_on
from .prospects import prospects

__all__ = ["advise", "candidates", "play_on", "prospects", "slips"]
