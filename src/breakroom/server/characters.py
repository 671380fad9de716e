"""The routes for Careers characters. None of them takes a level or points from a client."""

from collections.abc import Callable

from fastapi import Request, Response
from msgspec.structs import replace
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from breakroom.games.careers import career
from breakroom.games.careers.career import Character
from breakroom.games.careers.career.character import FIELDS
from breakroom.games.careers.career.ladder import LADDER, PARACHUTE_POINTS, goal
from breakroom.server.career_protocol import (
    Career,
    CareerRules,
    Entry,
    NewCharacter,
    SeatReview,
    Sheet,
    Standings,
    Titles,
)
from breakroom.server.refusal import Refusal
from breakroom.server.routes import Routes, body, reply, secret_of
from breakroom.server.typed_text import likeness, read_name, tidy
from breakroom.store import characters
from breakroom.store.characters import CharacterRecord, ReviewRecord

MOST_CHARACTERS = 20
MAX_TITLE = 40
MOST_REVIEWS_LISTED = 500
MOST_STANDINGS = 100


def add_routes(routes: Routes) -> None:
    route, database = routes.route, routes.database

    async def visitor(request: Request) -> str | None:
        return await routes.profile_of(request) if secret_of(request) else None

    async def amend(
        request: Request, character: str, change: Callable[[Connection, CharacterRecord], None]
    ) -> None:
        """Change one's own character, in turn with any match that ends meanwhile."""
        profile = await routes.profile_of(request)

        def write(connection: Connection) -> None:
            record = _find(connection, character, lock=True)
            if record.owner != profile:
                raise Refusal("That is not your character.", 403)
            try:
                change(connection, record)
            except ValueError as error:
                raise Refusal(str(error), 409) from None

        await database.write(write)

    async def own_sheet(character: str, status: int = 200) -> Response:
        record = await database.read(lambda source: _find(source, character))
        return reply(_sheet(record, record.owner), status)

    @route("GET", "/career-rules", CareerRules)
    async def career_rules() -> Response:
        """The programmes that a character can choose, and what each level takes."""
        fields, ladder = [*FIELDS.values()], [*LADDER.values()]
        return reply(CareerRules(fields, ladder, PARACHUTE_POINTS))

    @route("GET", "/characters", list[Sheet], profile=True)
    async def my_characters(request: Request) -> Response:
        """This profile's characters."""
        profile = await routes.profile_of(request)
        mine = await database.read(lambda source: characters.characters_of(source, profile))
        return reply([_sheet(record, profile) for record in mine])

    @route("POST", "/characters", Sheet, NewCharacter, 201, profile=True)
    async def new_character(request: Request) -> Response:
        """A character at Entry Level, under a name that is unique on this server."""
        profile, asked = await routes.profile_of(request), await body(request, NewCharacter)
        name, title = read_name(asked.name, ()), _read_title(asked.title)
        try:
            character = Character(name, asked.specialty, asked.side_interest, title)
        except ValueError as error:
            raise Refusal(str(error)) from None
        record = CharacterRecord(characters.new_id(), profile, character)

        def write(connection: Connection) -> None:
            _check_room(connection, profile)
            characters.add_character(connection, record, likeness(name))

        try:
            await database.write(write)
        except IntegrityError:
            raise Refusal(
                f"A character is already called {name}. Pick another name.", 409
            ) from None
        return reply(_sheet(record, profile), 201)

    @route("GET", "/characters/{character}", Career)
    async def career_page(character: str, request: Request) -> Response:
        """Anyone's character, with its history."""
        profile = await visitor(request)

        def read(source: Connection) -> Career:
            sheet = _sheet(_find(source, character), profile)
            history = characters.reviews_of(source, character, MOST_REVIEWS_LISTED)
            return Career(sheet, [_entry(each, sheet.mine) for each in history])

        return reply(await database.read(read))

    @route("POST", "/characters/{character}/titles", Sheet, Titles, profile=True)
    async def choose_titles(character: str, request: Request) -> Response:
        """Change the job title or, at the C-Level, the title as chief."""
        asked = await body(request, Titles)

        def retitle(connection: Connection, record: CharacterRecord) -> None:
            changed = record.character
            if asked.title is not None:
                changed = replace(changed, title=_read_title(asked.title))
            if asked.chief_title is not None:
                changed = career.choose_title(changed, _read_title(asked.chief_title))
            characters.change_character(connection, replace(record, character=changed))

        await amend(request, character, retitle)
        return await own_sheet(character)

    @route("POST", "/characters/{character}/restart", Sheet, status=201, profile=True)
    async def start_again(character: str, request: Request) -> Response:
        """After the Golden Parachute, a successor at Entry Level. The old record is kept."""
        successor = characters.new_id()

        def restart(connection: Connection, record: CharacterRecord) -> None:
            if record.successor:
                raise Refusal(f"{record.character.name} has started again already.", 409)
            new = CharacterRecord(successor, record.owner, career.start_again(record.character))
            _check_room(connection, record.owner)
            characters.add_successor(connection, record.id, new)

        await amend(request, character, restart)
        return await own_sheet(successor, 201)

    @route("POST", "/characters/{character}/discard", list[Sheet], profile=True)
    async def discard(character: str, request: Request) -> Response:
        """Remove a character that has never played. Gives those left."""

        def remove(connection: Connection, record: CharacterRecord) -> None:
            if record.character.matches:
                raise Refusal(f"{record.character.name} has a career, which stays on record.", 409)
            characters.remove_character(connection, record.id)

        await amend(request, character, remove)
        return await my_characters(request)

    @route("GET", "/standings", Standings)
    async def standings(request: Request) -> Response:
        """This server's leading characters, by level and then lifetime points."""
        profile = await visitor(request)

        def leaders(source: Connection, retired: bool) -> list[Sheet]:
            best = characters.standings(source, retired, MOST_STANDINGS)
            return [_sheet(record, profile) for record in best]

        return reply(await database.read(lambda s: Standings(leaders(s, False), leaders(s, True))))

    @route("GET", "/tables/{table}/reviews", list[SeatReview])
    async def reviews(table: str, request: Request) -> Response:
        """The performance reviews that followed a tournament match."""
        profile = await visitor(request)

        def read(source: Connection) -> list[SeatReview]:
            held = characters.reviews_at(source, _storable(table))
            return [
                SeatReview(
                    each.seat, _entry(each, True), _sheet(_find(source, each.character_id), profile)
                )
                for each in held
            ]

        return reply(await database.read(read))


def _storable(typed: str) -> str:
    """An id from a path. PostgreSQL refuses to compare some characters, and no id has those."""
    return typed if typed.isascii() and typed.isalnum() else ""


def _find(connection: Connection, character: str, lock: bool = False) -> CharacterRecord:
    if found := characters.find_characters(connection, [_storable(character)], lock):
        return found[character]
    raise Refusal("There is no such character. Check that the link is whole.", 404)


def _check_room(connection: Connection, profile: str) -> None:
    if characters.count_working(connection, profile) >= MOST_CHARACTERS:
        raise Refusal(f"A profile can have at most {MOST_CHARACTERS} characters at work.", 409)


def _read_title(typed: str) -> str:
    title = tidy(typed)
    if len(title) > MAX_TITLE:
        raise Refusal(f"A title can have at most {MAX_TITLE} characters; that has {len(title)}.")
    return title


def _sheet(record: CharacterRecord, profile: str | None) -> Sheet:
    character = record.character
    return Sheet(
        id=record.id,
        mine=record.owner == profile,
        character=character,
        rank=career.rank(character),
        goal=goal(character),
        needs=career.needs(character),
        successor=record.successor,
    )


def _entry(record: ReviewRecord, with_table: bool) -> Entry:
    review = record.review
    return Entry(
        table=record.table if with_table else None,
        at=record.created_at,
        verdict=review.verdict,
        reasons=review.reasons,
        outcome=review.outcome,
        pass_mark=review.pass_mark,
        rank=career.rank(review.after),
        lifetime_points=review.after.lifetime.points,
    )
