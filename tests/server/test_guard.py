"""Which sites may use the server, and how much of it one client can take."""

import asyncio
import gc
import json
import socket
import weakref
from contextlib import AsyncExitStack

import pytest
from fastapi import Response
from websockets.asyncio.client import connect as connecting
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from breakroom.server import protocol, setting_up
from breakroom.server.guard import Guard, read_origin
from breakroom.server.hall import Hall
from breakroom.server.outbox import Outbox
from breakroom.server.watcher import Watcher
from breakroom.store.database import Database
from breakroom.store.profiles import create_profile
from tests.live import BOT, FRIEND, PATIENCE, Server, here

HTTPS = {"X-Forwarded-Proto": "https"}


def admits(server, host, origin, more=None):
    """Whether a request and a socket with these headers get in. Both go to the test's server."""
    host, origin = (text and text.replace("PORT", str(server.port)) for text in (host, origin))
    headers = {"Host": host} | ({"Origin": origin} if origin else {}) | (more or {})
    by_http = server.http.post("/api/profiles", headers=headers).status_code
    with socket.create_connection(("127.0.0.1", server.port)) as wire:
        address = f"ws://{host}/api/tables/none/socket"
        try:
            with connect(address, sock=wire, origin=origin, additional_headers=more):
                by_socket = 101
        except InvalidStatus as refusal:
            by_socket = refusal.response.status_code
    assert (by_http, by_socket) in ((201, 101), (403, 403))
    return by_http == 201


@pytest.mark.parametrize(
    "host",
    ["localhost:PORT", "192.168.1.20:PORT", "[fd00::7]:PORT", "attic:PORT", "attic.local:PORT"],
)
def test_a_home_network_needs_no_setting_up(server, host):
    assert admits(server, host, f"http://{host}")
    assert admits(server, host, None)


@pytest.mark.parametrize(
    "origin",
    ["https://other.example", "null", "http://localhost:1", "http://localhost:PORT.example"],
)
def test_another_sites_page_is_refused(server, origin):
    assert not admits(server, "localhost:PORT", origin)


def test_a_public_name_pointed_at_the_server_is_refused(server):
    for more in (None, HTTPS):
        assert not admits(server, "other.example:PORT", "http://other.example:PORT", more)
    response = server.http.get("/", headers={"Host": "other.example"})
    assert "--origin http://other.example" in response.json()["error"]


def test_a_tls_proxy_works_but_not_for_other_sites(server):
    assert admits(server, "games.example", "https://games.example", HTTPS)
    assert not admits(server, "games.example", "https://other.example", HTTPS)


@pytest.mark.usefixtures("client_built")
def test_a_named_origin_is_let_in_and_used_for_invitations(tmp_path):
    with Server(tmp_path, flags=["--origin", "HTTPS://Games.Example:443/"]) as server:
        assert admits(server, "games.example", "https://games.example")
        assert admits(server, "127.0.0.1:PORT", "https://games.example")
        assert not admits(server, "other.example", "https://other.example")
        assert server.http.get("/api/network").json() == {"origins": ["https://games.example"]}


@pytest.mark.parametrize("typed", ["games.example", "https://games.example/play", "ftp://x", ""])
def test_a_malformed_origin_is_named(typed):
    with pytest.raises(ValueError, match="An origin is like"):
        read_origin(typed)


@pytest.mark.parametrize("path", ["/", "/t/x", "/api/games", "/nowhere"])
def test_every_response_forbids_inline_and_foreign_code(server, path):
    headers = server.http.get(path).headers
    policy = headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert not any(loose in policy for loose in ("unsafe", "*", "http", "ws:"))
    assert headers["x-content-type-options"] == "nosniff"


def test_one_address_that_floods_is_refused_but_no_other_nor_this_machine():
    guard = Guard(Response(), ())

    async def statuses(address, count):
        heard, headers = [], [(b"host", b"attic")]
        scope = {"type": "http", "scheme": "http", "path": "/api/games", "headers": headers}

        async def hear(message):
            heard.append(message.get("status"))

        for _ in range(count):
            await guard(scope | {"client": (address, 1)}, None, hear)
        return list(filter(None, heard))

    assert asyncio.run(statuses("192.0.2.1", 2_000)).index(429) >= 300
    assert asyncio.run(statuses("192.0.2.2", 1)) == [200]
    assert set(asyncio.run(statuses("127.0.0.1", 2_000))) == {200}


def test_a_profile_opens_a_table_in_at_most_twenty_windows(person):
    ann = person()
    table = ann.create([here("Ann"), here("Bo")])
    opened = [person(secret=ann.secret).open(table, 0) for _ in range(21)]
    assert [news["type"] for news in opened] == ["update"] * 20 + ["refused"]


def test_a_table_takes_at_most_two_hundred_spectators(server, person):
    ann = person()
    table = ann.create([here("Ann"), here("Bo")])

    async def crowd():
        address = f"ws://127.0.0.1:{server.port}/api/tables/{table}/socket"
        async with AsyncExitStack() as sockets:
            for count in range(201):
                watching = await sockets.enter_async_context(
                    connecting(address, proxy=None, max_queue=None)
                )
                await watching.send('{"type": "hello"}')
                if "at most 200 spectators" in await watching.recv():
                    return count, ann.open(table, 0)["spectators"]
        return None

    assert asyncio.run(crowd()) == (200, 200)


def test_a_reader_that_falls_behind_is_dropped_while_its_table_plays_on(server, person):
    ann, bo = person(), person()
    table = ann.create([here("Ann"), FRIEND], "careers")
    bo.join(table, "Bo")
    ann.open(table, 0)
    for _ in range(150):
        ann.send("say", seat=0, text="\N{COFFIN}" * 500)
    with socket.socket() as wire:
        wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        wire.connect(("127.0.0.1", server.port))
        address = f"ws://127.0.0.1:{server.port}/api/tables/{table}/socket"
        with connect(address, sock=wire, max_queue=1, ping_interval=None) as slow:
            slow.send(json.dumps({"type": "hello", "secret": bo.secret}))
            ann.until(lambda ann: not ann.table["seats"][1]["away"])
            # Each brings the whole chat again, 45 MB in all.
            for number in range(190):
                slow.send(json.dumps({"type": "watch", "key": f"k{number}", "seat": None}))
            slow.send(json.dumps({"type": "say", "key": "last", "seat": 1, "text": "Sorry"}))
            # Either all were taken, or Bo was dropped before the last.
            ann.until(lambda ann: ann.chat[-1]["seat"] == 1 or ann.table["seats"][1]["away"])
            ann.answer()
            with pytest.raises(ConnectionClosed) as dropped:
                list(iter(lambda: slow.recv(PATIENCE), None))
    assert dropped.value.rcvd.code == 1013


def test_an_idle_table_leaves_memory_and_a_watched_one_stays(tmp_path):
    async def visit(hall):
        host = await hall.profile(await create_profile(hall.database, ""))
        request = protocol.decode(
            json.dumps({"game": "careers", "seats": [here("Ann"), BOT]}).encode(), protocol.NewTable
        )
        watched = await setting_up.create(hall, host, request)
        await watched.enter(Watcher(host, Outbox(asyncio.WriteTransport())))
        idle = await setting_up.create(hall, host, request)
        return watched, idle.table.record.id, weakref.ref(idle)

    async def wait():
        hall = Hall(database, idle_seconds=0.5)
        async with hall.running(), asyncio.timeout(PATIENCE):
            watched, table, idle = await visit(hall)
            while idle():
                await asyncio.sleep(0.3)
            assert table not in hall.rooms
            assert (await hall.room(table)).table.match.waiting == (0,)
            assert await hall.room(watched.table.record.id) is watched

    database = Database(str(tmp_path / "db"))
    # As in the server, which makes a full collection only now and then.
    gc.disable()
    try:
        asyncio.run(wait())
    finally:
        gc.enable()
        database.close()
