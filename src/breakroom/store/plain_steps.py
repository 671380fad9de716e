"""The write that nearly every move makes, and so the one that is worth making cheap."""

import sqlite3
from collections.abc import Sequence
from typing import Self

from sqlalchemy import Connection

from breakroom.store.database import as_json
from breakroom.store.matches import Step, add_steps
from breakroom.store.tables import TableRecord, change_rows
from breakroom.store.writer import Mergeable

_CHANGED = (
    "version",
    "updated_at",
    "clock_period",
    "clock_left",
    "stage",
    "waiting",
    "winners",
    "seen",
)
_COLUMNS = ("id", "was", *_CHANGED, "number", "key", "part")
_ROW = f"({', '.join('?' * len(_COLUMNS))})"

# Lets one statement change both tables. It belongs to the connection, and is not in the file.
_SHORTCUT = f"""
CREATE TEMP VIEW plain_steps AS SELECT {", ".join(f"NULL AS {name}" for name in _COLUMNS)};
CREATE TEMP TRIGGER plain_step INSTEAD OF INSERT ON plain_steps BEGIN
    UPDATE tables SET {", ".join(f"{name} = new.{name}" for name in _CHANGED)}
        WHERE id = new.id AND version = new.was;
    SELECT RAISE(ABORT, 'stale') WHERE changes() != 1;
    INSERT INTO steps (table_id, number, key, part) VALUES (new.id, new.number, new.key, new.part);
END;
"""


class PlainStep(Mergeable):
    """A step that changes no seat or setting, and brings no other write with it."""

    def __init__(self, old: TableRecord, new: TableRecord, number: int, step: Step) -> None:
        self._old, self._new, self._number, self._step = old, new, number, step

    @classmethod
    def together(cls, connection: Connection, writes: Sequence[Self]) -> None:
        change_rows(connection, [(write._old, write._new) for write in writes], _CHANGED)
        add_steps(connection, [(write._new.id, write._number, write._step) for write in writes])

    @classmethod
    def prepare(cls, sqlite: sqlite3.Connection) -> None:
        sqlite.executescript(_SHORTCUT)

    @classmethod
    def in_one_statement(cls, sqlite: sqlite3.Connection, writes: Sequence[Self]) -> None:
        values: list[object] = []
        for write in writes:
            old, new, step = write._old, write._new, write._step
            values += (old.id, old.version, new.version, new.updated_at)
            values += (new.clock_period, new.clock_left, new.stage)
            values += (as_json(new.waiting), as_json(new.winners), as_json(new.seen))
            values += (write._number, step.key, step.part)
        sqlite.execute(f"INSERT INTO plain_steps VALUES {', '.join([_ROW] * len(writes))}", values)
