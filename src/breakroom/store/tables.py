"""Reads and writes a table: its seats, its match and its chat."""

from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct, structs
from sqlalchemy import Connection, RowMapping, insert, select, update

from breakroom.engine import BadSave
from breakroom.engine.saves import Header, Part
from breakroom.store.schema import messages, seats, steps, tables

Stage: TypeAlias = Literal["gathering", "playing", "over", "closed"]
Speed: TypeAlias = Literal["slow", "normal", "fast", "instant"]

MOST_TABLES_LISTED = 100


class SeatRecord(Struct, frozen=True):
    """With neither owner nor bot the seat is open. With both, the bot is standing in."""

    name: str = ""
    owner: str | None = None
    bot: str | None = None
    standing_order: str | None = None
    # The one round for which the standing order holds, if it lapses.
    order_round: int | None = None
    character: str | None = None

    @property
    def open(self) -> bool:
        return self.owner is None and self.bot is None


class TableRecord(Struct, frozen=True):
    id: str
    game: str
    host: str
    options: dict[str, Any]
    seats: tuple[SeatRecord, ...]
    updated_at: float
    stage: Stage = "gathering"
    speed: Speed = "normal"
    # Copied from the match, so that listing tables loads none.
    waiting: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    clock_period: int | None = None
    clock_left: float | None = None
    rematch: str | None = None
    # Counts the changes, so that of two servers with the same idea of a table only one changes it.
    version: int = 0
    hints: bool = False
    turn_seconds: int | None = None
    seed: int | None = None
    # The id of a custom pack.
    pack: str | None = None
    house_rules: tuple[str, ...] = ()
    imported: bool = False
    # For each seat, how long the whole log was when its owner last looked.
    seen: tuple[int, ...] = ()

    def with_seat(self, seat: int, **changes: Any) -> "TableRecord":
        changed = structs.replace(self.seats[seat], **changes)
        return structs.replace(self, seats=(*self.seats[:seat], changed, *self.seats[seat + 1 :]))


class Message(Struct, frozen=True):
    key: str
    seat: int
    recipient: int | None
    text: str


class History(Struct, frozen=True):
    header: Header | None
    parts: list[Part]
    keys: set[str]
    messages: list[Message]


_RECORD = [column for column in tables.c if column.name != "header"]


def _row(table: TableRecord) -> dict[str, Any]:
    return {column.name: getattr(table, column.name) for column in _RECORD}


def add_table(connection: Connection, table: TableRecord) -> None:
    connection.execute(insert(tables), _row(table))
    for number, seat in enumerate(table.seats):
        row = structs.asdict(seat) | {"table_id": table.id, "seat": number}
        connection.execute(insert(seats), row)


def change_table(connection: Connection, old: TableRecord, new: TableRecord) -> None:
    if _row(new) != _row(old):
        connection.execute(update(tables).where(tables.c.id == new.id), _row(new))
    for number, seat in enumerate(new.seats):
        if seat != old.seats[number]:
            this_seat = (seats.c.table_id == new.id) & (seats.c.seat == number)
            connection.execute(update(seats).where(this_seat), structs.asdict(seat))


def set_header(connection: Connection, table: str, header: Header) -> None:
    connection.execute(update(tables).where(tables.c.id == table), {"header": _json(header)})


def add_step(connection: Connection, table: str, number: int, key: str | None, part: Part) -> None:
    row = {"table_id": table, "number": number, "key": key, "part": _json(part)}
    connection.execute(insert(steps), row)


def add_message(connection: Connection, table: str, number: int, message: Message) -> None:
    row = structs.asdict(message) | {"table_id": table, "number": number}
    connection.execute(insert(messages), row)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _fields(row: RowMapping) -> dict[str, Any]:
    # Column names are a subclass of str, which msgspec does not take for keys.
    return {str(name): value for name, value in row.items()}


def _record(connection: Connection, row: RowMapping) -> TableRecord:
    query = select(seats).where(seats.c.table_id == row["id"]).order_by(seats.c.seat)
    seated = [_fields(seat) for seat in connection.execute(query).mappings()]
    return msgspec.convert(_fields(row) | {"seats": seated}, TableRecord)


def find_table(connection: Connection, table: str) -> TableRecord | None:
    row = connection.execute(select(*_RECORD).where(tables.c.id == table)).mappings().first()
    return None if row is None else _record(connection, row)


def tables_of(connection: Connection, profile: str) -> list[TableRecord]:
    """The tables that the profile hosts or sits at: unfinished ones first, then the latest."""
    seated = select(seats.c.table_id).where(seats.c.owner == profile)
    query = (
        select(*_RECORD)
        .where(tables.c.id.in_(seated) | (tables.c.host == profile))
        .order_by(tables.c.stage == "over", tables.c.updated_at.desc())
        .limit(MOST_TABLES_LISTED)
    )
    return [_record(connection, row) for row in connection.execute(query).mappings().all()]


def history_of(connection: Connection, table: str) -> History:
    header = connection.scalar(select(tables.c.header).where(tables.c.id == table))
    played = connection.execute(
        select(steps.c.key, steps.c.part).where(steps.c.table_id == table).order_by(steps.c.number)
    ).all()
    said = connection.execute(
        select(messages).where(messages.c.table_id == table).order_by(messages.c.number)
    ).mappings()
    try:
        return History(
            None if header is None else msgspec.json.decode(header, type=Header),
            [msgspec.json.decode(step.part, type=Part) for step in played],
            {step.key for step in played if step.key},
            [msgspec.convert(_fields(message), Message) for message in said],
        )
    except msgspec.DecodeError as error:
        raise BadSave(f"This save is damaged: {error}.") from None
