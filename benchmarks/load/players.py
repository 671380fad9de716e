"""People at a table, each on a WebSocket, who answer at random and resend as a browser does."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any

import msgspec
from msgspec import Raw, Struct
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from load.seeding import Seeded


class _Choice(Struct):
    move: Raw


class _Prompt(Struct):
    id: int
    answers: list[_Choice]


class _Position(Struct):
    prompt: _Prompt | None
    side_forms: list[_Choice]


class _Table(Struct):
    stage: str
    updated_at: float
    rematch: str | None


class _News(Struct):
    """As little of a message as it takes to play, so that the driver stays light."""

    type: str
    key: str | None = None
    table: _Table | None = None
    position: _Position | None = None


_decode = msgspec.json.Decoder(_News).decode
_keys = map(str, count())


class Tally:
    def __init__(self) -> None:
        # Seconds from sending a move until it is acknowledged and every other seat has its update.
        self.delays: list[float] = []
        self.acknowledged: dict[str, set[str]] = defaultdict(set)
        self.refused: set[str] = set()


async def open_socket(address: str) -> ClientConnection:
    return await connect(
        address, proxy=None, compression=None, ping_interval=None, max_size=None, open_timeout=None
    )


class _Seat:
    table: _Table
    position: _Position

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket

    async def send(self, message: dict[str, Any]) -> None:
        await self.socket.send(msgspec.json.encode(message), text=True)

    async def hear(self) -> _News:
        news = _decode(await self.socket.recv(decode=False))
        if news.table and news.position:
            self.table, self.position = news.table, news.position
        return news

    async def ask(self, request: dict[str, Any]) -> bool:
        """Whether the request was acknowledged."""
        await self.send(request)
        while (news := await self.hear()).key != request["key"]:
            pass
        return news.type == "ack"


class Players:
    def __init__(self, seeded: Seeded, port: int, tally: Tally, side_moves: float = 0.0) -> None:
        self._table, self._secrets, self._port = seeded.id, seeded.secrets, port
        self._tally, self._side_moves, self._rng = tally, side_moves, Random(seeded.id)
        self._seats: list[_Seat] = []
        self._unanswered: dict[str, Any] | None = None

    async def sit_down(self) -> None:
        self.hang_up()
        for number, secret in enumerate(self._secrets):
            seat = _Seat(
                await open_socket(f"ws://127.0.0.1:{self._port}/api/tables/{self._table}/socket")
            )
            self._seats.append(seat)
            await seat.send({"type": "hello", "secret": secret, "seat": number})
            while (await seat.hear()).position is None:
                pass

    def hang_up(self) -> None:
        while self._seats:
            self._seats.pop().socket.transport.abort()

    async def move(self) -> None:
        """Make one move, at a rematch if this match is over."""
        if self._unanswered is None:
            if self._seats[0].table.stage == "over":
                await self._seats[0].ask({"type": "rematch", "key": next(_keys)})
                self._table = self._seats[0].table.rematch or ""
                await self.sit_down()
            self._unanswered = self._choose()
        request, start = self._unanswered, time.perf_counter()
        mover = self._seats[request["seat"]]
        made = await mover.ask(request)
        self._unanswered = None
        (self._tally.acknowledged[self._table] if made else self._tally.refused).add(request["key"])
        for seat in self._seats:
            # Every move that the others can see changes this time.
            while seat.table.updated_at < mover.table.updated_at:
                await seat.hear()
        if made:
            self._tally.delays.append(time.perf_counter() - start)

    def _choose(self) -> dict[str, Any]:
        rng, request = self._rng, {"type": "play", "key": next(_keys)}
        number = rng.choice([at for at, seat in enumerate(self._seats) if seat.position.prompt])
        position = self._seats[number].position
        assert position.prompt is not None
        aside = position.side_forms and rng.random() < self._side_moves
        move = rng.choice(position.side_forms if aside else position.prompt.answers).move
        return request | {"seat": number, "move": move, "question": position.prompt.id}

    async def play_through_crashes(self) -> None:
        """Runs until it is cancelled."""
        while True:
            with suppress(OSError, WebSocketException):
                await self.sit_down()
                while True:
                    await self.move()
            await asyncio.sleep(0.2)
