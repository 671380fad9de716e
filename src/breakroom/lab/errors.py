"""What can stop a run, besides bad input."""

from importlib.util import find_spec


class WorkersLost(ValueError):
    """The run cannot go on, but the matches that were handed back are sound."""


def require_extra(extra: str, purpose: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise ValueError(
            f"{purpose} needs Breakroom's `{extra}` extra, which is not installed."
            f' In a checkout, install it with: pip install ".[{extra}]"'
        )
