"""Where Careers characters meet tables: sitting down, the line-up, and the review at the end.

A table at which any seat names a character is a tournament table. A client names characters by
id alone, and their levels are read from the database when the match starts.
"""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection

from breakroom.engine import Match
from breakroom.games.careers import GAME, career
from breakroom.games.careers.outcome import outcomes
from breakroom.server.refusal import Refusal
from breakroom.store import characters
from breakroom.store.characters import CharacterRecord
from breakroom.store.database import Database, Write
from breakroom.store.tables import SeatRecord, TableRecord


def _named(table: TableRecord) -> dict[int, str]:
    return {at: seat.character for at, seat in enumerate(table.seats) if seat.character is not None}


async def check_table(
    database: Database, table: TableRecord, asked: Mapping[str, Any], fair: bool
) -> None:
    """Refuse a new table that is not `fair`, or whose `asked` options would set a level."""
    if table.game == GAME.id and asked.get("characters"):
        raise Refusal(
            "The server fills in the option 'characters'. Give a seat the id of your character."
        )
    named = _named(table)
    if named and table.game != GAME.id:
        raise Refusal(f"Characters play only {GAME.title}.")
    if named and not fair:
        raise Refusal(
            "Characters cannot play at a table with a chosen seed, an uploaded pack or an imported"
            " save."
        )
    for seat in named:
        await _check_seat(database, table, table.seats[seat])


async def check_join(database: Database, old: TableRecord, new: TableRecord) -> None:
    for seat in _named(new).keys() - _named(old).keys():
        if not _named(old):
            raise Refusal("This is not a tournament table, so join it without a character.")
        await _check_seat(database, new, new.seats[seat])


async def _check_seat(database: Database, table: TableRecord, seat: SeatRecord) -> None:
    if seat.owner is None:
        raise Refusal("Only a seat of your own takes a character. Bots are given theirs.")
    mine = await database.read(lambda source: characters.characters_of(source, seat.owner or ""))
    character = next((each.character for each in mine if each.id == seat.character), None)
    if character is None:
        raise Refusal("You have no such character.", 403)
    if character.retired:
        raise Refusal(f"{character.name} has retired with the Golden Parachute.", 409)
    if sum(other.character == seat.character for other in table.seats) > 1:
        raise Refusal(f"{character.name} can take only one seat at a table.", 409)


async def line_up(database: Database, table: TableRecord) -> tuple[TableRecord, dict[str, Any]]:
    """The table as its match starts, and the options to start it with."""
    named = _named(table)
    if not named:
        return table, table.options
    found = await database.read(
        lambda source: {seat: _at_work(source, character) for seat, character in named.items()}
    )
    people: dict[int, career.Character] = {}
    seated: set[str] = set()
    for seat, record in found.items():
        # An old seat can lead to a successor that already has another.
        if record is None or record.id in seated:
            table = table.with_seat(seat, character=None)
        else:
            table, people[seat] = table.with_seat(seat, character=record.id), record.character
            seated.add(record.id)
    if not people:
        return table, table.options
    # Bots and guests go by their seats' names, which may also be some character's.
    bots = [at for at, seat in enumerate(table.seats) if seat.owner is None]
    hired = career.colleagues([*people.values()], [""] * len(bots))
    cast, first = people | dict(zip(bots, hired, strict=True)), people[min(people)]
    guest = career.Character("", first.specialty, first.side_interest)
    badges = [cast.get(at, guest).badge() for at in range(len(table.seats))]
    return table, table.options | {"characters": badges}


def _at_work(connection: Connection, character: str) -> CharacterRecord | None:
    """The character or its successor, if one works still. A rematch may follow a parachute."""
    record = characters.find_characters(connection, [character]).get(character)
    if record and record.successor:
        return _at_work(connection, record.successor)
    return None if record is None or record.character.retired else record


def settlement(table: TableRecord, match: Match) -> Write | None:
    """The reviews of a finished match, to be committed together with its last step."""
    named = _named(table)
    if not named or match.result is None:
        return None
    ends = outcomes(match)
    seats = {seat: (character, ends[seat]) for seat, character in named.items()}
    return lambda connection: characters.settle(connection, table.id, seats)
