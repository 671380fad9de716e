"""The REST routes, with their OpenAPI description drawn from the protocol's types."""

import logging
from functools import cache

from fastapi import FastAPI, Request, Response
from markdown_it import MarkdownIt
from msgspec import structs

from breakroom import catalog
from breakroom.engine.options import describe_options
from breakroom.games import installed
from breakroom.server import archive, characters, protocol, requests, setting_up
from breakroom.server.hall import Hall
from breakroom.server.protocol import GameInfo, TableInfo
from breakroom.server.refusal import Refusal
from breakroom.server.routes import Routes, body, reply, secret_of
from breakroom.server.watcher import table_info
from breakroom.store import tables
from breakroom.store.profiles import create_profile
from breakroom.store.tables import Stale, TableRecord


@cache
def game_info(game_id: str) -> GameInfo:
    game = catalog.find(game_id)
    return GameInfo(
        id=game.id,
        title=game.title,
        designer=game.designer,
        blurb=game.blurb,
        length=game.length,
        min_players=game.min_players,
        max_players=game.max_players,
        usual_players=game.usual_players,
        usual_options=dict(game.usual_options),
        typical_rounds=dict(game.typical_rounds),
        options=describe_options(game),
        orders=game.orders,
    )


@cache
def working_games() -> list[GameInfo]:
    """Loading a game stops every table for a moment, so this is first called before any opens."""
    working = []
    for game in sorted(installed()):
        try:
            catalog.standard_pack(catalog.find(game))
            working.append(game_info(game))
        except Exception as error:
            # Games can come from other packages, and a broken one must not close the lobby.
            logging.getLogger("breakroom").error("The game %s cannot be loaded: %r", game, error)
    return working


def add_api(app: FastAPI, hall: Hall, network: protocol.Network) -> None:
    routes = Routes(app, hall)
    route, profile_of = routes.route, routes.profile_of

    @route("GET", "/games", list[GameInfo])
    async def games() -> Response:
        """The installed games, with their options."""
        return reply(working_games())

    @route("GET", "/games/{game}/manual", protocol.Manual)
    async def manual(game: str) -> Response:
        """A game's manual."""
        text = catalog.manual(setting_up.find_game(game, 404))
        return reply(protocol.Manual(MarkdownIt("js-default").render(text)))

    @route("POST", "/games/{game}/preview", protocol.Preview, protocol.AskPreview, profile=True)
    async def preview(game: str, request: Request) -> Response:
        """The pack and house rules that a table with these options would have."""
        profile, asked = await profile_of(request), await body(request, protocol.AskPreview)
        rules = setting_up.find_game(game, 404)
        return reply(await setting_up.preview(hall, profile, rules, asked.options, asked.pack))

    @route("GET", "/network", protocol.Network)
    async def addresses() -> Response:
        """Where other devices can reach this server."""
        return reply(network)

    @route("POST", "/profiles", protocol.Profile, status=201)
    async def new_profile(request: Request) -> Response:
        """A new profile. Send its secret as a bearer token."""
        return reply(protocol.Profile(await create_profile(hall.database, secret_of(request))), 201)

    @route("GET", "/tables", list[TableInfo])
    async def my_tables(request: Request) -> Response:
        """The tables that this profile hosts or sits at."""
        profile = await profile_of(request)
        return reply([table_info(record, profile) for record in await hall.tables_of(profile)])

    @route("POST", "/tables", TableInfo, protocol.NewTable, 201)
    async def new_table(request: Request) -> Response:
        """A new table. Its match starts as soon as no seat is open."""
        profile = await profile_of(request)
        room = await setting_up.create(hall, profile, await body(request, protocol.NewTable))
        return reply(table_info(room.table.record, profile), 201)

    @route("GET", "/tables/{table}", TableInfo)
    async def one_table(table: str, request: Request) -> Response:
        """A table's seats, settings and house rules, for anyone who has its link."""
        profile = await profile_of(request)
        return reply(table_info(await hall.record(table), profile))

    @route("POST", "/tables/{table}/join", TableInfo, protocol.Join)
    async def join(table: str, request: Request) -> Response:
        """Take the first open seat."""
        profile, asked = await profile_of(request), await body(request, protocol.Join)
        room = await hall.room(table)
        await room.act(lambda: requests.join(room, hall.database, profile, asked))
        return reply(table_info(room.table.record, profile))

    @route("POST", "/tables/{table}/close", TableInfo)
    async def close(table: str, request: Request) -> Response:
        """End a table for good, with no result."""
        profile = await profile_of(request)
        try:
            room = await hall.room(table)
        except Refusal as refusal:
            if refusal.status != 409:
                raise
            return reply(table_info(await _close_unopened(hall, table, profile), profile))
        await room.act(lambda: requests.close(room, profile))
        return reply(table_info(room.table.record, profile))

    @route("GET", "/records", list[protocol.WinRecord], profile=True)
    async def records(request: Request) -> Response:
        """How many matches of each game this profile has finished, and won."""
        profile = await profile_of(request)
        wins = await hall.database.read(lambda source: tables.wins_of(source, profile))
        return reply([protocol.WinRecord(game, len(won), sum(won)) for game, won in wins.items()])

    archive.add_routes(routes)
    characters.add_routes(routes)
    routes.describe()


async def _close_unopened(hall: Hall, table: str, profile: str) -> TableRecord:
    """Nobody can be at a table that will not open, so any of its players may close it."""
    old = await hall.record(table)
    requests.check_player(old, profile, "close a table")
    new = structs.replace(requests.closed(old), version=old.version + 1)
    try:
        await hall.database.write(lambda to: tables.change_table(to, old, new), table)
    except Stale:
        return await _close_unopened(hall, table, profile)
    return new
