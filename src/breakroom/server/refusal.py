"""The one error that reaches people."""

FAULT = "The server hit a fault and could not do that."


class Refusal(Exception):
    """A request that is turned down, with the reason to show and the HTTP status to use."""

    def __init__(self, reason: str, status: int = 400) -> None:
        super().__init__(reason)
        self.status = status

    @classmethod
    def unstored(cls, cause: str) -> "Refusal":
        """For a write that failed. The database's own words are for the log, not for players."""
        why = "its database failed"
        if "full" in cause or "No space" in cause:
            why = "its database's disk is full"
        elif "I/O error" in cause:
            why = "its database's disk is full or failing"
        elif "locked" in cause or "lock timeout" in cause:
            why = "another program has locked its database"
        return cls(f"The server could not save that, so it did not happen: {why}.", 503)
