"""The two errors of the public contract, and the one that finds fault with a pack."""


class IllegalMove(ValueError):
    """The rules forbid this move. The message says which rule; the match is unchanged."""


class BadSave(ValueError):
    """The save is damaged, or was written by a newer Breakroom."""


class PackFault(ValueError):
    """`where` leads from the pack to the faulty value, by field and index: ("cards", 3, "cost")."""

    def __init__(self, message: str, where: tuple[str | int, ...] = ()) -> None:
        super().__init__(message)
        self.where = where
