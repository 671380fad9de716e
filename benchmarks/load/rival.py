"""boardgame.io, installed from npm and played over its own Socket.IO protocol."""

import json
import os
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection

from load.players import Tally, open_socket

PACKAGES = ("boardgame.io@0.50.2", "node-persist@3.1.3")
_EVENT = "42/race,"


def install(folder: Path) -> None:
    npm = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    subprocess.run([*npm, "--prefix", folder, *PACKAGES], check=True, stdout=sys.stderr)


@contextmanager
def serving(folder: Path) -> Iterator[tuple[int, int]]:
    """Its process id and port."""
    command = ["node", str(Path(__file__).with_name("rival.cjs")), str(folder / "matches")]
    settings = {"NODE_PATH": str(folder / "node_modules"), "NODE_ENV": "production"}
    with subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout is not None
            yield process.pid, int(process.stdout.readline())
        finally:
            process.kill()


async def _until(socket: ClientConnection, event: str) -> Any:
    while True:
        text = str(await socket.recv())
        if text == "2":
            await socket.send("3")
        elif text.startswith(f'{_EVENT}["{event}"'):
            return msgspec.json.decode(text.removeprefix(_EVENT))[2]


class Racers:
    def __init__(self, port: int, tally: Tally) -> None:
        self._port, self._tally = port, tally
        self._sockets: list[ClientConnection] = []

    async def sit_down(self) -> None:
        self.hang_up()
        self._match = secrets.token_hex(6)
        for player in "01":
            address = f"ws://127.0.0.1:{self._port}/socket.io/?EIO=4&transport=websocket"
            self._sockets.append(socket := await open_socket(address))
            await socket.recv()
            await socket.send("40/race,")
            await socket.recv()
            await socket.send(_EVENT + json.dumps(["sync", self._match, player, None, 2]))
            self._state = (await _until(socket, "sync"))["state"]

    def hang_up(self) -> None:
        while self._sockets:
            self._sockets.pop().transport.abort()

    async def move(self) -> None:
        if self._state["ctx"].get("gameover"):
            await self.sit_down()
        player, start = self._state["ctx"]["currentPlayer"], time.perf_counter()
        roll = {"type": "MAKE_MOVE", "payload": {"type": "roll", "args": [], "playerID": player}}
        update = ["update", roll, self._state["_stateID"], self._match, player]
        await self._sockets[int(player)].send(_EVENT + json.dumps(update))
        for socket in self._sockets:
            self._state = await _until(socket, "update")
        self._tally.delays.append(time.perf_counter() - start)
