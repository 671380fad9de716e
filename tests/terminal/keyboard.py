"""A screen whose replies come from a test."""

from io import StringIO

from rich.console import Console

from breakroom.terminal.screen import Screen


class Keyboard:
    """Types the replies, then ends the input. A function is called for its reply."""

    def __init__(self, replies=(), terminal=False):
        self._replies, self._out, self._seen = iter(replies), StringIO(), 0
        console = Console(
            file=self._out,
            width=80,
            height=24,
            force_terminal=terminal,
            color_system=None,
            _environ={"TERM": "xterm"},
        )
        self.screen = Screen(console, self._read)

    @property
    def text(self):
        return self._out.getvalue()

    def _read(self):
        reply = next(self._replies, None)
        if reply is None:
            raise EOFError
        fresh, self._seen = self.text[self._seen :], len(self.text)
        return reply(fresh) if callable(reply) else reply
