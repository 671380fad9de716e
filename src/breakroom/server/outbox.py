"""News on its way to one WebSocket.

Through ASGI, each message would wake a task and make a system call of its own, at a tenth of what
a move costs. So news goes straight to the transport, and Uvicorn does the rest of the protocol.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

MOST_UNSENT_BYTES = 2_000_000


def _text_header(length: int) -> bytes:
    """What comes before a whole text message from a server (RFC 6455, section 5.2)."""
    if length < 126:
        return b"\x81" + length.to_bytes(1)
    if length < 2**16:
        return b"\x81\x7e" + length.to_bytes(2)
    return b"\x81\x7f" + length.to_bytes(8)


class Outbox:
    """Holds its messages until it is opened, and while its reader is behind."""

    def __init__(self, transport: asyncio.WriteTransport) -> None:
        self._transport = transport
        self._on_drop: Callable[[], object] | None = None
        self._pieces: list[bytes] = []
        self._unsent = 0
        self._paused = self._closed = False

    def open(self, on_drop: Callable[[], object]) -> None:
        """Start sending. `on_drop` is called if the reader falls too far behind."""
        self._on_drop = on_drop
        self.flush()

    def put(self, text: bytes) -> None:
        """Never waits. What is put in one turn of the event loop leaves in one write."""
        if self._closed:
            return
        if self._unsent > MOST_UNSENT_BYTES and self._on_drop:
            self._on_drop()
            self.close()
            return
        if not self._pieces:
            asyncio.get_running_loop().call_soon(self.flush)
        self._pieces += _text_header(length := len(text)), text
        # One long message, such as a whole log, does not show that its reader is slow.
        self._unsent += min(length, MOST_UNSENT_BYTES // 2)

    def close(self) -> None:
        self._closed, self._on_drop, self._pieces = True, None, []

    def pause(self) -> None:
        self._paused = True

    def resume(self) -> None:
        self._paused = False
        self.flush()

    def flush(self) -> None:
        if self._pieces and self._on_drop and not self._paused:
            frames, self._pieces, self._unsent = b"".join(self._pieces), [], 0
            if not self._transport.is_closing():
                self._transport.write(frames)


class Socket(WebSocketsSansIOProtocol):
    """Uvicorn's WebSocket, with an outbox in its scope."""

    def __init__(self, *, app_state: dict[str, Any], **others: Any) -> None:
        self._scope_state = dict(app_state)
        super().__init__(app_state=self._scope_state, **others)

    def connection_made(self, transport: Any) -> None:
        self._scope_state["outbox"] = self._outbox = Outbox(transport)
        super().connection_made(transport)

    def pause_writing(self) -> None:
        self._outbox.pause()
        super().pause_writing()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._outbox.resume()


def outbox_of(scope: Scope) -> Outbox:
    outbox: Outbox = scope["state"]["outbox"]
    return outbox
