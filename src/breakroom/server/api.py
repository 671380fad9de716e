"""The REST routes, with their OpenAPI description drawn from the protocol's types."""

import logging
from functools import cache

from fastapi import FastAPI, Request, Response
from markdown_it import MarkdownIt

from breakroom import catalog
from breakroom.engine.options import describe_options
from breakroom.games import installed
from breakroom.server import protocol
from breakroom.server.hall import Hall
from breakroom.server.protocol import GameInfo, TableInfo
from breakroom.server.refusal import Refusal
from breakroom.server.routes import Routes, body, reply, secret_of
from breakroom.server.watcher import table_info
from breakroom.store.profiles import create_profile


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
def _working_games() -> list[GameInfo]:
    working = []
    for game in sorted(installed()):
        try:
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
        return reply(_working_games())

    @route("GET", "/games/{game}/manual", protocol.Manual)
    async def manual(game: str) -> Response:
        """A game's manual."""
        try:
            text = catalog.manual(catalog.find(game))
        except ValueError as error:
            raise Refusal(str(error), 404) from None
        return reply(protocol.Manual(MarkdownIt("js-default").render(text)))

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
        room = await hall.create(profile, await body(request, protocol.NewTable))
        return reply(table_info(room.table.record, profile), 201)

    @route("POST", "/tables/{table}/join", TableInfo, protocol.Join)
    async def join(table: str, request: Request) -> Response:
        """Take the first open seat."""
        profile, room = await profile_of(request), await hall.room(table)
        await room.join(profile, (await body(request, protocol.Join)).name)
        return reply(table_info(room.table.record, profile))

    routes.describe()
