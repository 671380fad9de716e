"""Reads and writes what happens at a table: its match and its chat. Rows only ever add up."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct, structs
from sqlalchemy import Connection, bindparam, insert, select, update

from breakroom.engine import BadSave
from breakroom.engine.saves import Header
from breakroom.store import packs
from breakroom.store.database import as_json
from breakroom.store.schema import messages, steps, tables
from breakroom.store.tables import fields_of

_SET_HEADER = update(tables).where(tables.c.id == bindparam("table"))
_ADD_STEP = insert(steps)


class Message(Struct, frozen=True):
    key: str
    seat: int
    recipient: int | None
    text: str


class Step(Struct, frozen=True):
    # The key of the request that made it, if a person did.
    key: str | None
    # The JSON of a save's Part.
    part: str


def set_header(connection: Connection, table: str, header: Header) -> None:
    """The header's pack is JSON text. It is stored apart, since most matches have the same."""
    slim = structs.replace(header, pack=packs.keep(connection, header.game, header.pack))
    connection.execute(_SET_HEADER, {"table": table, "header": as_json(slim)})


def header_of(connection: Connection, table: str) -> Header | None:
    """The header, with its pack as JSON text; None until the match starts."""
    stored = connection.scalar(select(tables.c.header).where(tables.c.id == table))
    if stored is None:
        return None
    try:
        header = msgspec.json.decode(stored, type=Header)
    except msgspec.DecodeError as error:
        raise BadSave(f"This save is damaged: {error}.") from None
    apart = isinstance(header.pack, str)
    pack = packs.find(connection, header.pack) if apart else as_json(header.pack)
    if pack is None:
        raise BadSave("This save is damaged: its pack is missing.")
    return structs.replace(header, pack=pack)


def add_step(connection: Connection, table: str, number: int, step: Step) -> None:
    add_steps(connection, [(table, number, step)])


def add_steps(connection: Connection, numbered: Iterable[tuple[str, int, Step]]) -> None:
    rows = [
        structs.asdict(step) | {"table_id": table, "number": number}
        for table, number, step in numbered
    ]
    connection.execute(_ADD_STEP, rows)


def steps_of(connection: Connection, table: str, first: int = 0) -> list[Step]:
    query = select(steps.c.key, steps.c.part).where(
        steps.c.table_id == table, steps.c.number >= first
    )
    return [Step(*row) for row in connection.execute(query.order_by(steps.c.number))]


def add_message(connection: Connection, table: str, number: int, message: Message) -> None:
    row = structs.asdict(message) | {"table_id": table, "number": number}
    connection.execute(insert(messages), row)


def messages_of(connection: Connection, table: str, first: int = 0) -> list[Message]:
    query = select(messages).where(messages.c.table_id == table, messages.c.number >= first)
    said = connection.execute(query.order_by(messages.c.number)).mappings()
    return [msgspec.convert(fields_of(message), Message) for message in said]
