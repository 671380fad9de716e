"""The write that nearly every move makes, and so the one that is worth making cheap."""

import sqlite3
from collections.abc import Sequence
from typing import Self

from sqlalchemy import Connection, insert

from breakroom.store.database import as_json
from breakroom.store.matches import Step
from breakroom.store.schema import steps
from breakroom.store.tables import Stale, TableRecord, change_rows
from breakroom.store.writer import Mergeable

_CHANGED = ("version", "updated_at", "clock_period", "clock_left", "waiting", "seen")
_SET = ", ".join(f"{name} = new.column{at}" for at, name in enumerate(_CHANGED, 3))
_ADD = insert(steps)
_HAS_UPDATE_FROM = sqlite3.sqlite_version_info >= (3, 33)


class PlainStep(Mergeable):
    """A step that changes no seat or setting, and neither starts nor ends the match."""

    def __init__(self, old: TableRecord, new: TableRecord, number: int, step: Step) -> None:
        self._old, self._new = old, new
        self._row = {"table_id": new.id, "number": number, "key": step.key, "part": step.part}

    @classmethod
    def together(cls, connection: Connection, writes: Sequence[Self]) -> None:
        if connection.dialect.name == "sqlite" and _HAS_UPDATE_FROM:
            cls._in_two_statements(connection, writes)
        else:
            change_rows(connection, [(write._old, write._new) for write in writes], _CHANGED)
            connection.execute(_ADD, [write._row for write in writes])

    @classmethod
    def _in_two_statements(cls, connection: Connection, writes: Sequence[Self]) -> None:
        # After each statement the writer waits its turn to run Python, which under load is long.
        changes: list[object] = []
        for write in writes:
            old, new = write._old, write._new
            changes += (old.id, old.version, new.version, new.updated_at)
            changes += (new.clock_period, new.clock_left, as_json(new.waiting), as_json(new.seen))
        changed = connection.exec_driver_sql(
            f"UPDATE tables SET {_SET} FROM ({_values(len(writes), 8)}) AS new"
            " WHERE id = new.column1 AND version = new.column2",
            tuple(changes),
        )
        if changed.rowcount != len(writes):
            raise Stale
        connection.exec_driver_sql(
            f"INSERT INTO steps (table_id, number, key, part) {_values(len(writes), 4)}",
            tuple(value for write in writes for value in write._row.values()),
        )


def _values(rows: int, columns: int) -> str:
    return "VALUES " + ", ".join([f"({', '.join('?' * columns)})"] * rows)
