"""The two errors of the public contract."""


class IllegalMove(ValueError):
    """The rules forbid this move. The message says which rule; the match is unchanged."""


class BadSave(ValueError):
    """The save is damaged, or was written by a newer Breakroom."""
