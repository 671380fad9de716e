"""The two errors of the public contract, and those that a faulty pack can cause."""


class IllegalMove(ValueError):
    """The rules forbid this move. The message says which rule; the match is unchanged."""


class BadSave(ValueError):
    """The save is damaged, or was written by a newer Breakroom."""


class Stuck(ValueError):
    """The rules ran on without end. The match is as it was before the move."""

    def __init__(self, message: str = "") -> None:
        super().__init__(
            message
            or "Play goes round in a loop that never ends. Look in the pack for squares or cards"
            " that keep leading to one another."
        )


class PackFault(ValueError):
    """`where` leads from the pack to the faulty value, by field and index: ("cards", 3, "cost")."""

    def __init__(self, message: str, where: tuple[str | int, ...] = ()) -> None:
        super().__init__(message)
        self.where = where
