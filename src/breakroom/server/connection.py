"""One WebSocket: a hello, then requests in and news out."""

import asyncio
import logging
import time
from contextlib import suppress

import msgspec
from fastapi import WebSocket, WebSocketDisconnect

from breakroom.server import protocol
from breakroom.server.api import game_info
from breakroom.server.hall import Hall
from breakroom.server.protocol import Ack, AnyRequest, Hello, Refused, Welcome, decode
from breakroom.server.refusal import Refusal
from breakroom.server.room import Room
from breakroom.server.watcher import Watcher

logger = logging.getLogger("breakroom")

HELLO_SECONDS = 20
REQUESTS_A_SECOND, BURST = 100, 200
# A refused hello closes the socket with this plus the HTTP status.
CLOSE_REFUSED = 4000


async def converse(hall: Hall, socket: WebSocket, table: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello: Hello = decode(await asyncio.wait_for(_receive(socket), HELLO_SECONDS), Hello)
            room = await hall.room(table)
            watcher = Watcher(None if hello.secret is None else await hall.profile(hello.secret))
            watcher.send(Welcome(game_info(room.table.record.game)))
            await room.enter(watcher, hello.seat)
        except TimeoutError:
            await socket.close()
        except Refusal as refusal:
            await socket.send_text(msgspec.json.encode(Refused(None, str(refusal))).decode())
            await socket.close(CLOSE_REFUSED + refusal.status)
        else:
            sender = asyncio.create_task(_send_news(socket, watcher))
            try:
                await _take_requests(hall, room, socket, watcher)
            finally:
                sender.cancel()
                await room.leave(watcher)


async def _receive(socket: WebSocket) -> bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return frame.get("bytes") or (frame.get("text") or "").encode()


class _Keyed(msgspec.Struct):
    key: str


def _key_in(raw: bytes) -> str | None:
    """The key of a malformed request, if it has one, so that its refusal can name it."""
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        return msgspec.json.decode(raw, type=_Keyed).key
    return None


async def _send_news(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while (news := await watcher.outbox.get()) is not None:
            await socket.send_text(news)
        await socket.close(1013)


async def _take_requests(hall: Hall, room: Room, socket: WebSocket, watcher: Watcher) -> None:
    caught_up_at = 0.0
    while True:
        raw = await _receive(socket)
        # A flood is slowed rather than refused, so that nothing is lost.
        caught_up_at = max(caught_up_at, time.monotonic()) + 1 / REQUESTS_A_SECOND
        await asyncio.sleep(caught_up_at - time.monotonic() - BURST / REQUESTS_A_SECOND)
        try:
            request: AnyRequest = decode(raw, AnyRequest)
            if not isinstance(request, protocol.Ping):
                async with room.lock:
                    await _carry_out(hall, room, watcher, request)
                    room.publish()
            watcher.send(Ack(request.key))
        except Refusal as refusal:
            watcher.send(Refused(_key_in(raw), str(refusal)))
        except Exception:
            logger.exception("A request failed at table %s", room.table.record.id)
            watcher.send(Refused(_key_in(raw), "The server hit a fault and could not do that."))


async def _carry_out(hall: Hall, room: Room, watcher: Watcher, request: AnyRequest) -> None:
    match request:
        case protocol.Watch():
            room.watch(watcher, request.seat, request.whole_log)
        case protocol.Play():
            await room.play(watcher, request)
        case protocol.Say():
            await room.say(watcher, request)
        case protocol.SetOrder():
            await room.set_order(watcher, request)
        case protocol.SetSpeed():
            await room.set_speed(watcher, request)
        case protocol.SetBot():
            await room.set_bot(watcher, request)
        case protocol.Rematch():
            room.check_player(watcher, "call a rematch")
            await hall.rematch(room)
