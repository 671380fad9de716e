"""The one error that reaches people."""


class Refusal(Exception):
    """A request that is turned down, with the reason to show and the HTTP status to use."""

    def __init__(self, reason: str, status: int = 400) -> None:
        super().__init__(reason)
        self.status = status
