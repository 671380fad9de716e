"""The REST routes for whole matches and files: replays, saves and packs. Workers do the work."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import Request, Response
from msgspec import Raw
from sqlalchemy import Connection

from breakroom.engine import BadSave
from breakroom.packs.limits import ZIP_BYTES
from breakroom.server import protocol, replays, setting_up, uploads
from breakroom.server.refusal import FAULT, Refusal
from breakroom.server.replays import Reading, Stored
from breakroom.server.requests import check_owner, check_seat
from breakroom.server.routes import Routes, reply, upload
from breakroom.server.uploads import PERSON, Notes, Place, Seating
from breakroom.server.watcher import table_info
from breakroom.server.workers import Lane, Overran
from breakroom.store import matches, packs
from breakroom.store.tables import TableRecord

T = TypeVar("T")

MOST_UPLOADS_WAITING = 8


async def _work(lane: Lane, work: Callable[..., T], *arguments: Any) -> T:
    try:
        return await lane.run(work, *arguments)
    except replays.Forgotten:
        raise
    except ValueError as error:
        raise Refusal(str(error)) from None
    except Overran as error:
        raise Refusal(f"That could not be read: {error}.") from None
    except Exception:
        logging.getLogger("breakroom").exception("A worker failed in %s", work.__name__)
        raise Refusal(FAULT, 500) from None


def _stored(source: Connection, table: str) -> Stored:
    try:
        header = matches.header_of(source, table)
    except BadSave as error:
        raise Refusal(str(error), 409) from None
    if header is None:
        raise Refusal("This table's game has not started.", 409)
    return Stored(header, [step.part for step in matches.steps_of(source, table)])


def _reading(record: TableRecord, profile: str, seat: int | None) -> Reading:
    if seat is not None:
        check_seat(record, seat)
        if not record.ended:
            check_owner(record, profile, seat)
    names = tuple(seat.name for seat in record.seats)
    return Reading(record.id, record.version, names, seat, record.ended)


def add_routes(routes: Routes) -> None:
    route, hall, database, workers = routes.route, routes.hall, routes.database, routes.hall.workers

    async def replayed(work: Callable[..., T], reading: Reading, detail: object) -> T:
        try:
            return await _work(workers.replays, work, reading, detail, None)
        except replays.Forgotten:
            match = await database.read(lambda source: _stored(source, reading.table))
            return await _work(workers.replays, work, reading, detail, match)

    async def read_upload(read: Callable[..., T], *arguments: Any) -> T:
        # Each is held in memory as it waits.
        if workers.uploads.waiting >= MOST_UPLOADS_WAITING:
            raise Refusal("The server is busy reading other uploads. Try again in a minute.", 429)
        return await _work(workers.uploads, read, *arguments)

    @route("GET", "/tables/{table}/replay", protocol.ReplayInfo)
    async def replay(table: str, request: Request, seat: int | None = None) -> Response:
        """The match as one seat of yours knew it; once it has ended, with nothing hidden."""
        profile, record = await routes.profile_of(request), await hall.record(table)
        reading, info = _reading(record, profile, seat), table_info(record, profile)
        return reply(Raw(await replayed(replays.outline, reading, info)))

    @route("GET", "/tables/{table}/replay/{step}", protocol.Position)
    async def replay_step(
        table: str, step: int, request: Request, seat: int | None = None
    ) -> Response:
        """The position after one step of that replay."""
        reading = _reading(await hall.record(table), await routes.profile_of(request), seat)
        position = await replayed(replays.position, reading, step)
        if position is None:
            raise Refusal(f"This replay has no step {step}.", 404)
        return reply(Raw(position))

    @route("GET", "/tables/{table}/save", bytes)
    async def download(table: str, request: Request) -> Response:
        """The save file of a table that has ended."""
        await routes.profile_of(request)
        record = await hall.record(table)
        if not record.ended:
            raise Refusal("A save holds every secret, so it has to wait for the end.", 409)
        places = [Place(PERSON if s.owner else s.bot or PERSON, s.name) for s in record.seats]
        match = await database.read(lambda source: _stored(source, table))
        response = reply(
            Raw(await _work(workers.replays, replays.save_file, Notes(Seating(places)), match))
        )
        # Only part of the id, since the whole is the table's invitation.
        name = f"{record.game}-{record.id[:4]}.save.json"
        response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
        return response

    @route("POST", "/imports", protocol.TableInfo, bytes, 201, profile=True)
    async def import_save(request: Request) -> Response:
        """A table of your own that holds a saved match, to replay or to finish."""
        profile = await routes.profile_of(request)
        data = await upload(request, "An imported save", uploads.MAX_SAVE_BYTES)
        save = await read_upload(uploads.read_save, data)
        return reply(table_info(await setting_up.adopt(hall, profile, save), profile), 201)

    @route("POST", "/games/{game}/packs", protocol.UploadedPack, bytes, 201, profile=True)
    async def upload_pack(game: str, request: Request) -> Response:
        """Check a zipped pack, and keep it for your new tables."""
        profile, rules = await routes.profile_of(request), setting_up.find_game(game, 404)
        data = await upload(request, "A pack's zip", ZIP_BYTES)
        text, pack = (
            await read_upload(uploads.read_pack, game, data),
            packs.new_upload_id(),
        )
        await database.write(lambda to: packs.add_upload(to, pack, rules.id, profile, text))
        return reply(protocol.UploadedPack(pack), 201)
