"""Makes tables: new ones, rematches and imported saves."""

import time
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import structs
from sqlalchemy import Connection

from breakroom import catalog
from breakroom.engine import AnyGame, Pack, to_data
from breakroom.engine.options import read_options
from breakroom.server import protocol, stored, tournament
from breakroom.server.hall import Hall
from breakroom.server.refusal import Refusal
from breakroom.server.room import Room
from breakroom.server.typed_text import bot_name, read_name
from breakroom.server.uploads import Imported
from breakroom.store import matches, packs, tables
from breakroom.store.tables import SeatRecord, TableRecord

ALL_BOTS_ROUND_LIMIT = 500
MOST_TABLES = 100


def find_game(game: str, status: int = 400) -> AnyGame:
    try:
        return catalog.find(game)
    except ValueError as error:
        raise Refusal(str(error), status) from None


async def preview(
    hall: Hall, host: str, game: AnyGame, options: dict[str, Any], upload: str | None
) -> protocol.Preview:
    """The pack and house rules that a table would have. Refuses options that do not suit them."""
    pack = await _pack(hall, host, game, upload)
    try:
        chosen = read_options(game, options)
        return protocol.Preview(game.layer(pack, chosen), tuple(game.house_rules(pack, chosen)))
    except ValueError as error:
        raise Refusal(str(error)) from None


async def _pack(hall: Hall, host: str, game: AnyGame, upload: str | None) -> Pack:
    if upload is None:
        return catalog.standard_pack(game)
    text = await hall.database.read(lambda source: packs.find_upload(source, upload, game.id, host))
    if text is None:
        raise Refusal(f"You have no such pack for {game.title}. Upload it again.", 404)
    return stored.shared_pack(game.id, text).pack


async def create(hall: Hall, host: str, request: protocol.NewTable) -> Room:
    game = find_game(request.game)
    try:
        game.check_players(len(request.seats))
        chosen = read_options(game, request.options)
        game.check_seating(len(request.seats), chosen)
    except ValueError as error:
        raise Refusal(str(error)) from None
    options = to_data(chosen)
    if all(seat.kind == "bot" for seat in request.seats):
        options["round_limit"] = options["round_limit"] or ALL_BOTS_ROUND_LIMIT
    record = TableRecord(
        tables.new_id(),
        game.id,
        host,
        options,
        _seats(host, request.seats),
        time.time(),
        hints=request.hints,
        turn_seconds=request.turn_seconds,
        seed=request.seed,
        pack=request.pack,
        house_rules=(await preview(hall, host, game, request.options, request.pack)).house_rules,
    )
    fair = request.seed is None and request.pack is None
    await tournament.check_table(hall.database, record, asked=request.options, fair=fair)
    if request.pack or record.house_rules:
        await _try_start(hall, game, record)
    await hall.database.write(lambda connection: _add(connection, record))
    hall.expect(record)
    return await hall.room(record.id)


async def _try_start(hall: Hall, game: AnyGame, record: TableRecord) -> None:
    """A custom pack may be too small for these seats, and that must not wait for the last one."""
    pack = await _pack(hall, record.host, game, record.pack)
    try:
        catalog.start(game, len(record.seats), None, record.options, pack)
    except ValueError as error:
        raise Refusal(str(error)) from None


def _seats(host: str, wanted: Sequence[protocol.NewSeat]) -> tuple[SeatRecord, ...]:
    names: dict[int, str] = {}
    for at, seat in enumerate(wanted):
        if seat.kind == "here":
            names[at] = read_name(seat.name, names.values())
    for at, seat in enumerate(wanted):
        if seat.kind == "bot":
            names[at] = bot_name(names.values())
    return tuple(
        SeatRecord(
            names.get(at, ""),
            owner=host if seat.kind == "here" else None,
            bot=seat.level if seat.kind == "bot" else None,
            character=seat.character,
        )
        for at, seat in enumerate(wanted)
    )


def _add(connection: Connection, record: TableRecord) -> None:
    if tables.count_held(connection, record.host) >= MOST_TABLES:
        raise Refusal(
            f"A profile can host at most {MOST_TABLES} unfinished or imported tables."
            " Close one first.",
            429,
        )
    tables.add_table(connection, record)


async def rematch(hall: Hall, room: Room) -> None:
    """Seat the same people at a new table, with new dice. Runs inside `Room.act`."""
    old = room.table.record
    if not old.ended:
        raise Refusal("A rematch has to wait until this game is over.", 409)
    if old.imported and old.pack:
        raise Refusal("This save has a pack of its own. Upload that pack for a new table.", 409)
    if old.rematch is None:
        seats = tuple(
            SeatRecord(s.name, s.owner, None if s.owner else s.bot, character=s.character)
            for s in old.seats
        )
        new = TableRecord(
            tables.new_id(),
            old.game,
            old.host,
            old.options,
            seats,
            time.time(),
            speed=old.speed,
            hints=old.hints,
            turn_seconds=old.turn_seconds,
            pack=old.pack,
            house_rules=old.house_rules,
        )
        await room.table.change(structs.replace(old, rematch=new.id), lambda to: _add(to, new))
        hall.expect(new)


async def adopt(hall: Hall, host: str, save: Imported) -> TableRecord:
    """A table for an imported save. Its reader knows every secret, so nobody else sits there."""
    seats: list[SeatRecord] = []
    for number, place in enumerate(save.places, 1):
        taken = [seat.name for seat in seats]
        try:
            name = read_name(place.name, taken)
        except Refusal:
            name = bot_name(taken) if place.name else read_name(f"Player {number}", ())
        try:
            seats.append(
                SeatRecord(
                    name, bot=msgspec.convert(place.player.partition(":")[0], protocol.Level)
                )
            )
        except msgspec.ValidationError:
            seats.append(SeatRecord(name, owner=host))
    header, step = save.header, matches.Step(None, save.part)
    record = TableRecord(
        tables.new_id(),
        header.game,
        host,
        header.options,
        tuple(seats),
        time.time(),
        stage="playing" if save.waiting else "over",
        waiting=save.waiting,
        winners=save.winners,
        pack=packs.id_of(header.pack) if save.custom else None,
        house_rules=save.house_rules,
        imported=True,
    )

    def add(connection: Connection) -> None:
        _add(connection, record)
        matches.set_header(connection, record.id, header)
        matches.add_step(connection, record.id, 0, step)

    await hall.database.write(add)
    return record
