"""Interruptions: held off while a match changes, and raised when a clock runs out."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread

# Ctrl-C, `kill`, and the terminal's window closing.
_STOPS = ("SIGINT", "SIGTERM", "SIGHUP")


class OutOfTime(BaseException):
    """The clock ran out. Like Ctrl-C, it passes through a bot's own `except Exception`."""


@contextmanager
def _handling(names: tuple[str, ...], handler: Callable[..., None]) -> Iterator[None]:
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = [signal.signal(number, handler) for number in numbers]
    try:
        yield
    finally:
        for number, earlier in zip(numbers, before, strict=True):
            signal.signal(number, earlier)


@contextmanager
def stoppable() -> Iterator[None]:
    """Treat every request to stop as Ctrl-C."""
    with _handling(_STOPS, signal.default_int_handler):
        yield


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Put Ctrl-C off until the block is done, so that no move is half made or half saved."""
    heard: list[object] = []
    with _handling(_STOPS, lambda *details: heard.append(details)):
        yield
    if heard:
        raise KeyboardInterrupt


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    """Raise OutOfTime in the block. On Windows or off the main thread, it runs to its end."""
    if seconds is None or not hasattr(signal, "setitimer") or current_thread() is not main_thread():
        yield
        return

    def ring(*_: object) -> None:
        raise OutOfTime

    with _handling(("SIGALRM",), ring):
        try:
            signal.setitimer(signal.ITIMER_REAL, max(seconds, 0.001))
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
