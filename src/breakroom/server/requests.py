"""Who may do what at a table. Each of these runs inside `Room.act`."""

import time

from msgspec import structs

from breakroom.engine import IllegalMove
from breakroom.engine.match import runner_of
from breakroom.engine.undo import Journal
from breakroom.server import protocol, tournament
from breakroom.server.refusal import Refusal
from breakroom.server.room import Room
from breakroom.server.typed_text import bot_name, read_chat, read_name
from breakroom.server.watcher import Watcher, presides
from breakroom.store.database import Database
from breakroom.store.matches import Message
from breakroom.store.tables import TableRecord

MOST_MESSAGES = 10_000


async def join(room: Room, database: Database, profile: str, request: protocol.Join) -> None:
    record, name = room.table.record, read_name(request.name, ())
    if any(seat.owner == profile and seat.name == name for seat in record.seats):
        return
    _check_open(record)
    seat = next((at for at, seat in enumerate(record.seats) if seat.open), None)
    if seat is None:
        raise Refusal("Every seat at this table is taken. You can still watch.", 409)
    name = read_name(name, room.table.names)
    joined = record.with_seat(seat, name=name, owner=profile, character=request.character)
    await tournament.check_join(database, record, joined)
    await room.table.change(joined)


def closed(record: TableRecord) -> TableRecord:
    """A result that was played for stays on its players' records."""
    if record.stage == "closed" or (record.stage == "over" and not record.imported):
        return record
    return structs.replace(record, stage="closed", waiting=(), updated_at=time.time())


async def close(room: Room, profile: str) -> None:
    if not presides(room.table.record, profile, room.scene):
        raise Refusal("Only the host can close a table, or a player while the host is away.", 403)
    await room.table.change(closed(room.table.record))


async def watch(room: Room, watcher: Watcher, request: protocol.Watch) -> None:
    if request.seat is not None:
        check_owner(room.table.record, watcher.profile, request.seat)
    if watcher.seat not in (None, request.seat):
        await room.note_place()
    watcher.watch(request.seat, request.whole_log)


async def play(room: Room, watcher: Watcher, request: protocol.Play) -> None:
    seat = request.seat
    if (key := _new_key(room, watcher, seat, request)) is None:
        return
    runner = runner_of(at_the_wheel(room, seat).match)
    current = request.question == runner.asked[seat]
    stale = "That question is no longer open. Here is how things stand now."
    try:
        done = runner.judge(seat, request.move)
    except IllegalMove as error:
        late = not current and request.question is not None and seat in runner.world.waiting
        raise Refusal(stale if late else str(error)) from None
    if not done.side:
        if request.question is None:
            raise Refusal("An answer must name the id of its question.")
        if not current:
            raise Refusal(stale)
        room.deputies.answered_by_hand(seat)
    await room.advance(done, key)


async def undo(room: Room, watcher: Watcher, request: protocol.Undo) -> None:
    if (key := _new_key(room, watcher, request.seat, request)) is None:
        return
    at_the_wheel(room, request.seat)
    try:
        await room.table.undo(request.seat, key, room.timer.stamp(room.table.record))
    except IllegalMove as error:
        raise Refusal(str(error), 409) from None


async def say(room: Room, watcher: Watcher, request: protocol.Say) -> None:
    seat, table = request.seat, room.table
    if (key := _new_key(room, watcher, seat, request)) is None:
        return
    if request.to is not None:
        check_seat(table.record, request.to)
        if request.to == seat or table.record.seats[request.to].owner is None:
            raise Refusal("A whisper goes to another person at the table.")
    if sum(message.seat == seat for message in table.messages) >= MOST_MESSAGES:
        raise Refusal(f"A seat can send at most {MOST_MESSAGES:,} messages at one table.")
    await table.say(Message(key, seat, request.to, read_chat(request.text)))


async def set_order(room: Room, watcher: Watcher, request: protocol.SetOrder) -> None:
    table, seat = room.table, request.seat
    check_owner(table.record, watcher.profile, seat)
    order = next((order for order in table.game.orders if order.id == request.order), None)
    if order is None and request.order is not None:
        raise Refusal(f"{table.game.title} has no standing order {request.order!r}.")
    now = runner_of(table.playing().match).world.state.round
    until = now if order and order.one_round else None
    await table.change(
        table.record.with_seat(seat, standing_order=request.order, order_round=until)
    )


async def set_speed(room: Room, watcher: Watcher, request: protocol.SetSpeed) -> None:
    check_player(room.table.record, watcher.profile, "change the speed")
    await room.table.change(structs.replace(room.table.record, speed=request.speed))


async def set_settings(room: Room, watcher: Watcher, request: protocol.SetSettings) -> None:
    record = room.table.record
    if watcher.profile != record.host:
        raise Refusal("Only the host can change the table's settings.", 403)
    _check_open(record)
    if request.turn_seconds != record.turn_seconds:
        record = structs.replace(record, turn_seconds=request.turn_seconds, updated_at=time.time())
    await room.table.change(structs.replace(record, hints=request.hints))


async def set_bot(room: Room, watcher: Watcher, request: protocol.SetBot) -> None:
    record, number = room.table.record, request.seat
    check_seat(record, number)
    _check_open(record)
    seat, presiding = record.seats[number], presides(record, watcher.profile, room.scene)
    who = "Only the host, or a player while the host is away, can"
    if seat.owner is None:
        if presiding and request.level and seat.bot == request.level:
            return
        if not (presiding and seat.open and request.level):
            raise Refusal(f"{who} seat a bot, and only in an open seat.", 403)
    elif seat.owner != watcher.profile and not (presiding and number in room.scene.away):
        raise Refusal(f"{who} call in a bot, and only for a player who is away.", 403)
    if seat.bot and not request.level and number in record.waiting:
        # The turn timer starts again for whoever takes a seat back.
        record = structs.replace(record, updated_at=time.time())
    name = seat.name or bot_name(room.table.names)
    await room.table.change(record.with_seat(number, name=name, bot=request.level))


def _new_key(room: Room, watcher: Watcher, seat: int, request: protocol.Request) -> str | None:
    """The key under which to store the owner's request; None if it has taken effect already."""
    check_owner(room.table.record, watcher.profile, seat)
    key = f"{seat}:{request.key}"
    return None if key in room.table.keys else key


def at_the_wheel(room: Room, seat: int) -> Journal:
    record = room.table.record
    if record.seats[seat].bot and record.stage == "playing":
        raise Refusal("A bot is playing for you. Take your seat back first.")
    return room.table.playing()


def _check_open(record: TableRecord) -> None:
    if record.stage == "closed":
        raise Refusal("This table has been closed.", 409)


def check_player(record: TableRecord, profile: str | None, to_do: str) -> None:
    if profile not in record.players:
        raise Refusal(f"Only the players can {to_do}.", 403)


def check_seat(record: TableRecord, seat: int) -> None:
    if not 0 <= seat < len(record.seats):
        raise Refusal(f"This table has no seat {seat}.")


def check_owner(record: TableRecord, profile: str | None, seat: int) -> None:
    check_seat(record, seat)
    if profile is None or record.seats[seat].owner != profile:
        raise Refusal("That is not your seat.", 403)
