"""Makes Careers characters, and seats them at tables that end within a turn or so."""

import secrets

from msgspec.structs import replace
from sqlalchemy import create_engine

from breakroom.store import characters
from tests.live import BOT, here

# Everyone starts with more cash than this formula asks for.
QUICK = {
    "points": 1,
    "formula": "common",
    "common_cash": 1,
    "common_happiness": 0,
    "common_fame": 0,
}
# All that Senior takes but the points.
QUALIFIED = {"degrees": {"law": 1, "business": 1}, "trips": {"lister": 2, "facebook": 2}}


def ask_for(person, name=None, **more):
    asked = {"specialty": "law", "side_interest": "business", **more}
    name = secrets.token_hex(6) if name is None else name
    return person.rest("POST", "/characters", json={"name": name, **asked})


def hire(person, name=None, **more):
    response = ask_for(person, name, **more)
    assert response.status_code == 201, response.text
    return response.json()["id"]


def playing(character, name="Ann"):
    return here(name) | {"character": character}


def career_of(person, character):
    return person.rest("GET", f"/characters/{character}").json()


def engine_of(server):
    place = str(server.database)
    url = place.replace("postgresql:", "postgresql+psycopg:") if "://" in place else None
    return create_engine(url or f"sqlite:///{place}")


def groom(server, character, **changes):
    """Give a character a past, as no route can."""
    engine = engine_of(server)
    with engine.begin() as connection:
        record = characters.find_characters(connection, [character])[character]
        groomed = replace(record, character=replace(record.character, **changes))
        characters.change_character(connection, groomed)
    engine.dispose()


def play_out(person, table):
    """Play seat 0 against bots, to the end."""
    person.open(table, 0)
    assert person.send("speed", speed="instant") is None
    while True:
        person.until(lambda me: me.prompt or me.position["result"])
        if person.position["result"]:
            return
        person.answer()
        person.catch_up()


def play_one(person, character):
    table = person.create([playing(character), BOT], "careers", QUICK)
    play_out(person, table)
    return table
