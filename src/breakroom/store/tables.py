"""Reads and writes a table's settings and seats."""

import re
import secrets
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct, structs
from sqlalchemy import Connection, RowMapping, bindparam, func, insert, select, union, update

from breakroom.store.channel import CHANGES, notify
from breakroom.store.schema import seats, tables

Stage: TypeAlias = Literal["gathering", "playing", "over", "closed"]
Speed: TypeAlias = Literal["slow", "normal", "fast", "instant"]

MOST_TABLES_LISTED = 100
# A table's id is its invitation, so it must be unguessable. No letter looks like a digit.
_ID_LETTERS, _ID_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 12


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

    @property
    def ended(self) -> bool:
        return self.stage in ("over", "closed")

    @property
    def players(self) -> set[str]:
        """The profiles of the host and of all who have a seat."""
        return {self.host, *(seat.owner for seat in self.seats if seat.owner)}

    def with_seat(self, seat: int, **changes: Any) -> "TableRecord":
        changed = structs.replace(self.seats[seat], **changes)
        return structs.replace(self, seats=(*self.seats[:seat], changed, *self.seats[seat + 1 :]))


class Stale(Exception):
    """Another server has changed the table since this one read it."""


_RECORD = [column for column in tables.c if column.name != "header"]
_NAMES = [str(column.name) for column in _RECORD]
# Building a statement takes longer than running it.
_CHANGE = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.version == bindparam("was")
)
_ADD_TABLE, _ADD_SEATS = insert(tables), insert(seats)
_COUNT_HELD = select(func.count()).where(
    tables.c.host == bindparam("host"),
    tables.c.stage != "closed",
    (tables.c.stage != "over") | tables.c.imported,
)


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def is_id(text: str) -> bool:
    return re.fullmatch(f"[{_ID_LETTERS}]{{{_ID_LENGTH}}}", text) is not None


def add_table(connection: Connection, table: TableRecord) -> None:
    connection.execute(_ADD_TABLE, {name: getattr(table, name) for name in _NAMES})
    rows = [
        structs.asdict(seat) | {"table_id": table.id, "seat": number}
        for number, seat in enumerate(table.seats)
    ]
    connection.execute(_ADD_SEATS, rows)


def change_table(connection: Connection, old: TableRecord, new: TableRecord) -> None:
    """Begins every write to a table, with a higher `version`: this is what orders them."""
    changed = [name for name in _NAMES if getattr(new, name) != getattr(old, name)]
    change_rows(connection, [(old, new)], changed)
    for number, seat in enumerate(new.seats):
        if seat != old.seats[number]:
            this_seat = (seats.c.table_id == new.id) & (seats.c.seat == number)
            connection.execute(update(seats).where(this_seat), structs.asdict(seat))


def change_rows(
    connection: Connection, changes: Sequence[tuple[TableRecord, TableRecord]], names: Sequence[str]
) -> None:
    """Bring these columns of each table from its old record to its new."""
    rows = [
        {name: getattr(new, name) for name in names} | {"table": old.id, "was": old.version}
        for old, new in changes
    ]
    if connection.execute(_CHANGE, rows).rowcount != len(rows):
        raise Stale
    if connection.dialect.name == "postgresql":
        notify(connection, CHANGES, (f"{new.id} {new.version}" for _, new in changes))


def fields_of(row: RowMapping) -> dict[str, Any]:
    # Column names are a subclass of str, which msgspec does not take for keys.
    return {str(name): value for name, value in row.items()}


def _records(connection: Connection, rows: Sequence[RowMapping]) -> list[TableRecord]:
    query = select(seats).where(seats.c.table_id.in_([row["id"] for row in rows]))
    seated = defaultdict(list)
    for seat in connection.execute(query.order_by(seats.c.seat)).mappings():
        seated[seat["table_id"]].append(fields_of(seat))
    found = [fields_of(row) | {"seats": seated[row["id"]]} for row in rows]
    return msgspec.convert(found, list[TableRecord])


def find_table(connection: Connection, table: str) -> TableRecord | None:
    rows = connection.execute(select(*_RECORD).where(tables.c.id == table)).mappings().all()
    return next(iter(_records(connection, rows)), None)


def tables_of(connection: Connection, profile: str) -> list[TableRecord]:
    """The tables that the profile hosts or sits at: unfinished ones first, then the latest."""
    theirs = union(
        select(seats.c.table_id).where(seats.c.owner == profile),
        select(tables.c.id).where(tables.c.host == profile).correlate(None),
    )
    query = (
        select(*_RECORD)
        .where(tables.c.id.in_(theirs), tables.c.stage != "closed")
        .order_by(tables.c.stage == "over", tables.c.updated_at.desc())
        .limit(MOST_TABLES_LISTED)
    )
    return _records(connection, connection.execute(query).mappings().all())


def count_held(connection: Connection, host: str) -> int:
    """How many unfinished or imported tables the profile hosts and has not closed."""
    return connection.scalar(_COUNT_HELD, {"host": host}) or 0


def wins_of(connection: Connection, profile: str) -> dict[str, list[bool]]:
    """By game, whether the profile won each match that it finished here with one seat."""
    query = (
        select(tables.c.id, tables.c.game, tables.c.winners, seats.c.seat)
        .join_from(seats, tables)
        .where(seats.c.owner == profile, tables.c.stage == "over", ~tables.c.imported)
    )
    sittings = defaultdict(list)
    for table, game, winners, seat in connection.execute(query):
        sittings[game, table].append(seat in winners)
    wins: dict[str, list[bool]] = defaultdict(list)
    for (game, _), won in sorted(sittings.items()):
        if len(won) == 1:
            wins[game] += won
    return wins
