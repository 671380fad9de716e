"""One WebSocket: a hello, then requests in and news out."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from fastapi import WebSocket, WebSocketDisconnect
from sqlalchemy.exc import SQLAlchemyError

from breakroom.engine import prompts, saves
from breakroom.engine.match import runner_of
from breakroom.server import protocol, requests, setting_up
from breakroom.server.api import game_info
from breakroom.server.hall import Hall
from breakroom.server.outbox import outbox_of
from breakroom.server.protocol import (
    Ack,
    AnyRequest,
    Hello,
    Refused,
    Welcome,
    decode,
    decode_request,
)
from breakroom.server.refusal import FAULT, Refusal
from breakroom.server.room import Room
from breakroom.server.watcher import Watcher
from breakroom.store.database import cause_of

logger = logging.getLogger("breakroom")

HELLO_SECONDS = 20
REQUESTS_A_SECOND, BURST = 100, 200
# A refused hello closes the socket with this plus the HTTP status.
CLOSE_REFUSED = 4000
CLOSE_TRY_AGAIN = 1013

_CHANGES: dict[type, Callable[[Room, Watcher, Any], Awaitable[None]]] = {
    protocol.Watch: requests.watch,
    protocol.Play: requests.play,
    protocol.Undo: requests.undo,
    protocol.Say: requests.say,
    protocol.SetOrder: requests.set_order,
    protocol.SetSpeed: requests.set_speed,
    protocol.SetSettings: requests.set_settings,
    protocol.SetBot: requests.set_bot,
}


async def converse(hall: Hall, socket: WebSocket, table: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello: Hello = decode(await asyncio.wait_for(_receive(socket), HELLO_SECONDS), Hello)
            room = await hall.room(table)
            profile = None if hello.secret is None else await hall.profile(hello.secret)
            watcher = Watcher(profile, outbox_of(socket.scope))
            if hello.seat is not None:
                requests.check_owner(room.table.record, watcher.profile, hello.seat)
            watcher.watch(hello.seat)
            watcher.send(Welcome(game_info(room.table.record.game)))
            await room.enter(watcher)
        except TimeoutError:
            await socket.close()
        except SQLAlchemyError as error:
            logger.error("The database failed: %s", cause_of(error))
            await socket.close(CLOSE_TRY_AGAIN)
        except Refusal as refusal:
            await socket.send_text(msgspec.json.encode(Refused(None, str(refusal))).decode())
            passing = refusal.status == 503
            await socket.close(CLOSE_TRY_AGAIN if passing else CLOSE_REFUSED + refusal.status)
        else:
            await Conversation(hall, room, socket, watcher).hold()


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


class Conversation:
    def __init__(self, hall: Hall, room: Room, socket: WebSocket, watcher: Watcher) -> None:
        self._hall, self._room, self._socket, self._watcher = hall, room, socket, watcher
        self._hinting: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None

    async def hold(self) -> None:
        self._watcher.outbox.open(self._drop)
        try:
            await self._take_requests()
        finally:
            self._watcher.outbox.close()
            for task in (self._hinting, self._closing):
                if task:
                    task.cancel()
            await self._room.leave(self._watcher)

    def _drop(self) -> None:
        """Ask a reader that has fallen too far behind to connect afresh."""

        async def close() -> None:
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._socket.close(CLOSE_TRY_AGAIN)

        self._closing = asyncio.create_task(close())

    async def _take_requests(self) -> None:
        caught_up_at = 0.0
        while True:
            raw, now = await _receive(self._socket), time.monotonic()
            # A flood is slowed rather than refused, so that nothing is lost.
            caught_up_at = max(caught_up_at, now) + 1 / REQUESTS_A_SECOND
            if (ahead := caught_up_at - now - BURST / REQUESTS_A_SECOND) > 0:
                await asyncio.sleep(ahead)
            try:
                request: AnyRequest = decode_request(raw)
            except Refusal as refusal:
                self._watcher.send(Refused(_key_in(raw), str(refusal)))
                continue
            if not isinstance(request, protocol.AskHint):
                await self._answer(request)
            elif self._hinting and not self._hinting.done():
                self._watcher.send(Refused(request.key, "A hint is on its way already."))
            else:
                # Apart, so that a move need not wait for a hint.
                self._hinting = asyncio.create_task(self._answer(request))

    async def _answer(self, request: AnyRequest) -> None:
        try:
            await self._carry_out(request)
        except Refusal as refusal:
            self._watcher.send(Refused(request.key, str(refusal)))
        except SQLAlchemyError as error:
            logger.error("The database failed: %s", cause_of(error))
            self._watcher.send(Refused(request.key, str(Refusal.unstored(cause_of(error)))))
        except Exception:
            logger.exception("A request failed at table %s", self._room.table.record.id)
            self._watcher.send(Refused(request.key, FAULT))
        else:
            self._watcher.send(Ack(request.key))
        # Now, and not behind the other tables' moves that are waiting.
        for watcher in self._room.watchers:
            watcher.outbox.flush()

    async def _carry_out(self, request: AnyRequest) -> None:
        room, watcher = self._room, self._watcher
        if change := _CHANGES.get(type(request)):
            await room.act(partial(change, room, watcher, request))
        elif isinstance(request, protocol.AskHint):
            watcher.send(await self._hint(request))
        elif isinstance(request, protocol.Rematch):
            requests.check_player(room.table.record, watcher.profile, "call a rematch")
            await room.act(partial(setting_up.rematch, self._hall, room))
            await self._hall.room(room.table.record.rematch or "")

    async def _hint(self, request: protocol.AskHint) -> protocol.Hint:
        room, table, seat = self._room, self._room.table, request.seat
        async with room.lock:
            requests.check_owner(table.record, self._watcher.profile, seat)
            if not table.record.hints:
                raise Refusal("This table does not allow hints.", 403)
            match = requests.at_the_wheel(room, seat).match
            if seat not in match.waiting:
                raise Refusal("A hint has to wait until it is your turn.", 409)
            present, question = saves.present_of(match), runner_of(match).asked[seat]
            voice = prompts.voice_of(match, table.names)
        chosen = await room.deputies.ask(seat, "expert", present)
        move = table.game.move_decoder.decode(msgspec.json.encode(chosen))
        return protocol.Hint(request.key, seat, question, move, move.tell(voice))
