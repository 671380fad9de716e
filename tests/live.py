"""A real Breakroom server in its own process, and a client that speaks its protocol."""

import asyncio
import json
import re
import secrets
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
from websockets.sync.client import connect

from breakroom.engine import saves
from breakroom.server import stored
from breakroom.store import matches, tables
from breakroom.store.database import Database
from breakroom.store.profiles import find_profile

COMMAND = (sys.executable, "-m", "breakroom")
PATIENCE = 60
BOT, FRIEND = {"kind": "bot"}, {"kind": "friend"}


def here(name):
    return {"kind": "here", "name": name}


class Server:
    def __init__(self, folder, command=COMMAND, database=None, flags=()):
        self.flags = flags
        self.folder, self.command, self.port = folder, command, 0
        self.database = database or folder / "breakroom.db"
        self.errors = folder / "errors.txt"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.errors.read_text(), self.errors.read_text()

    def take_errors(self):
        """What has been logged so far, which is then no longer held against the server."""
        logged = self.errors.read_text()
        self.errors.write_text("")
        return logged

    def start(self):
        flags = ["--no-browser", "--port", str(self.port), "--database", str(self.database)]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*self.command, *flags, *self.flags],
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        greeting = self.process.stdout.readline()
        assert "Breakroom is open at" in greeting, self.errors.read_text()
        self.url, port = re.search(r"(http://\S+:(\d+))", greeting).groups()
        self.port = int(port)
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        assert self.http.get("/healthz").status_code == 200

    def stop(self, how=signal.SIGINT):
        self.http.close()
        self.process.send_signal(how)
        self.process.wait(PATIENCE)
        self.process.stdout.close()

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def crash_and_restart(self):
        self.stop(signal.SIGKILL)
        self.start()


class Person:
    """A profile, with at most one open socket."""

    def __init__(self, server, secret=None):
        self.server, self.socket = server, None
        self.secret = secret or server.http.post("/api/profiles").json()["secret"]

    def rest(self, method, path, **request):
        headers = {"Authorization": f"Bearer {self.secret}"}
        return self.server.http.request(method, f"/api{path}", headers=headers, **request)

    def create(self, seats, game="action-the-project", options=None, **settings):
        body = {"game": game, "seats": seats, "options": options or {}} | settings
        response = self.rest("POST", "/tables", json=body)
        assert response.status_code == 201, response.text
        return response.json()["id"]

    def join(self, table, name):
        return self.rest("POST", f"/tables/{table}/join", json={"name": name})

    def open(self, table, seat):
        """Connect, and return the first update or the refusal."""
        self.close()
        address = f"ws://127.0.0.1:{self.server.port}/api/tables/{table}/socket"
        self.socket = connect(address, proxy=None, max_size=None, max_queue=None).__enter__()
        self.seat, self.heard, self.lines, self.chat = seat, [], [], []
        self.socket.send(json.dumps({"type": "hello", "secret": self.secret, "seat": seat}))
        while (news := self.receive())["type"] == "welcome":
            pass
        return news

    def close(self):
        if self.socket:
            self.socket.close()

    def receive(self):
        news = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(news)
        if news["type"] == "update":
            self.table, self.position = news["table"], news["position"]
            self.lines = ([] if news["fresh"] else self.lines) + news["lines"]
            self.chat = ([] if news["fresh"] else self.chat) + news["chat"]
        return news

    def until(self, ready):
        while not ready(self):
            self.receive()

    def post(self, kind, key=None, **fields):
        key = key or secrets.token_hex(8)
        self.socket.send(json.dumps({"type": kind, "key": key, **fields}))
        return key

    def outcome(self, key):
        """None once the request is acknowledged, or why it was refused."""
        while (news := self.receive()).get("key", "") != key or news["type"] == "hint":
            pass
        return news.get("error")

    def send(self, kind, key=None, **fields):
        return self.outcome(self.post(kind, key, **fields))

    def catch_up(self):
        """Read all that the server has sent so far."""
        assert self.send("ping") is None

    @property
    def prompt(self):
        return self.position and self.position["prompt"]

    def play(self, move, key=None):
        question = self.prompt["id"] if self.prompt else None
        return self.send("play", key, seat=self.seat, move=move, question=question)

    def answer(self, at=0):
        assert self.play(self.prompt["answers"][at]["move"]) is None


def play_until(people, done):
    """Give everyone's first answer until `done()`. For tables with no bots."""
    while True:
        for person in people:
            person.catch_up()
        if done():
            return
        next(person for person in people if person.prompt).answer()


def plant(server, match, names, speed="normal"):
    """Store a match as a table. Returns its id and each seat's secret, which is None for a bot.

    A name that starts with "bot:" seats a normal bot under the rest of the name.
    """
    keys = [None if name.startswith("bot:") else Person(server).secret for name in names]
    table, header = tables.new_id(), stored.header_of(match)
    step = matches.Step(None, saves.part_json(match).decode())

    async def store(database):
        owners = [key and await find_profile(database, key) for key in keys]
        seats = tuple(
            tables.SeatRecord(name.removeprefix("bot:"), owner, None if owner else "normal")
            for name, owner in zip(names, owners, strict=True)
        )
        host, stage = next(filter(None, owners)), "over" if match.result else "playing"
        record = tables.TableRecord(
            table,
            header.game,
            host,
            header.options,
            seats,
            time.time(),
            stage,
            speed,
            match.waiting,
            match.result.winners if match.result else (),
        )
        await database.write(lambda connection: tables.add_table(connection, record))
        await database.write(lambda connection: matches.set_header(connection, table, header))
        await database.write(lambda to: matches.add_step(to, table, 0, step))
        database.close()

    # In a thread of its own, since Playwright keeps an event loop in this one.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, store(Database(str(server.database)))).result()
    return table, keys
