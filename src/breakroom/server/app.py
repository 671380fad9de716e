"""The web application: the API, the socket and the client's files."""

import logging
import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from breakroom.server.api import add_api
from breakroom.server.connection import converse
from breakroom.server.guard import Guard
from breakroom.server.hall import Hall
from breakroom.server.protocol import Network, Problem
from breakroom.server.refusal import FAULT, Refusal
from breakroom.server.routes import reply
from breakroom.store.database import Database, cause_of

_SOCKET = re.compile("/api/tables/([^/]+)/socket")


def find_client() -> Path:
    folder = Path(os.environ.get("BREAKROOM_CLIENT") or Path(__file__).with_name("client"))
    if not (folder / "index.html").is_file():
        raise ValueError(f"The browser client is missing from {folder}. In a checkout, run ./play.")
    return folder


def create_app(database: Database, client: Path, network: Network) -> ASGIApp:
    hall = Hall(database)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with hall.running():
            yield
        database.close()

    # The interactive documentation pages would load scripts from another site.
    app = FastAPI(
        title="Breakroom",
        version=version("breakroom"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.add_middleware(GZipMiddleware, compresslevel=5)

    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> Response:
        return reply(Problem(str(refusal)), refusal.status)

    @app.exception_handler(SQLAlchemyError)
    async def unstored(_: Request, error: SQLAlchemyError) -> Response:
        logging.getLogger("breakroom").error("The database failed: %s", cause_of(error))
        return reply(Problem(str(Refusal.unstored(cause_of(error)))), 503)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        return reply(Problem(f"That {fault['loc'][-1]} is malformed: {fault['msg']}."), 400)

    @app.exception_handler(ClientDisconnect)
    async def gone(_: Request, error: ClientDisconnect) -> Response:
        return reply(Problem("The request broke off."), 400)

    @app.exception_handler(Exception)
    async def fault(_: Request, error: Exception) -> Response:
        return reply(Problem(FAULT), 500)

    @app.exception_handler(HTTPException)
    async def no_route(_: Request, error: HTTPException) -> Response:
        return reply(Problem(f"{error.detail}."), error.status_code)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    async def page(_: Request) -> Response:
        return FileResponse(client / "index.html", headers={"Cache-Control": "no-cache"})

    for path in ("/", "/t/{table}", "/t/{table}/replay", "/me", "/g/{page:path}"):
        app.add_route(path, page, include_in_schema=False)
    app.mount("/assets", StaticFiles(directory=client / "assets"))
    add_api(app, hall, network)

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        # Sockets go round the framework, whose layers every message would have to pass through.
        if scope["type"] == "websocket" and (found := _SOCKET.fullmatch(scope["path"])):
            await converse(hall, WebSocket(scope, receive, send), found[1])
        else:
            await app(scope, receive, send)

    return Guard(dispatch, network.origins)
