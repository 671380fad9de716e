"""Careers that last from match to match. Every rule here is a pure function."""

from .character import LEVELS, Character, Level, Outcome
from .colleagues import colleagues
from .ladder import Need, needs, rank
from .reviews import Review, choose_title, review, start_again

__all__ = [
    "LEVELS",
    "Character",
    "Level",
    "Need",
    "Outcome",
    "Review",
    "choose_title",
    "colleagues",
    "needs",
    "rank",
    "review",
    "start_again",
]
