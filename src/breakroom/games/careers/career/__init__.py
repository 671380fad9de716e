"""Careers that last from match to match. Every rule here is a pure function."""

from .character import LEVELS, Character, Level, Outcome

__all__ = ["LEVELS", "Character", "Level", "Outcome"]
