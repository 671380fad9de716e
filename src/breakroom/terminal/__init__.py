"""Playing in a terminal."""

from breakroom.terminal.start import play

__all__ = ["play"]
