"""Reads as much of a table as a server lacks. Runs in a thread, as a long match is slow."""

from msgspec import Struct
from sqlalchemy import Connection

from breakroom.engine.saves import Header, Mark
from breakroom.engine.undo import Journal
from breakroom.server import stored
from breakroom.store import matches, tables
from breakroom.store.matches import Message, Step
from breakroom.store.tables import TableRecord


class News(Struct, frozen=True):
    record: TableRecord
    steps: list[Step]
    messages: list[Message]
    # If the steps are the whole match: its header, the match itself, and how much they hold.
    restored: tuple[Header, Journal, Mark] | None


def read_news(source: Connection, table: str, known_steps: int, known_messages: int) -> News:
    record = tables.find_table(source, table)
    assert record is not None
    steps, restored = matches.steps_of(source, table, known_steps), None
    if known_steps == 0 and (header := matches.header_of(source, table)):
        parts = stored.read_parts(step.part for step in steps)
        restored = header, Journal(stored.restore(header, parts)), stored.extent(parts)
    return News(record, steps, matches.messages_of(source, table, known_messages), restored)
