"""Reads the saves and packs that people upload. Runs in a worker, which is ended if it hangs."""

from random import Random

import msgspec
from msgspec import Struct

from breakroom import catalog
from breakroom.engine import BadSave, Match, prompts, saves
from breakroom.engine.match import runner_of
from breakroom.packs.trial import try_out
from breakroom.server import stored

MAX_SAVE_BYTES = 20_000_000
MAX_PACK_BYTES = 2_000_000
TRIAL_DECISIONS = 200
# Who holds a seat in a save's notes, unless it is a bot's level.
PERSON = "me"


class Place(Struct):
    player: str
    name: str


class Seating(Struct):
    places: list[Place]


class Notes(Struct):
    """The notes that the terminal keeps in a save, so that either can resume the other's."""

    terminal: Seating


class Imported(Struct):
    header: saves.Header
    part: str
    places: list[Place]
    waiting: tuple[int, ...]
    winners: tuple[int, ...]
    # Whether its pack differs from the game's own.
    custom: bool
    house_rules: tuple[str, ...]


def read_pack(game_id: str, data: bytes) -> str:
    """A zip's pack as JSON, or a ValueError that lists its faults."""
    game = catalog.find(game_id)
    try:
        pack = catalog.read_pack_zip(game, data)
        try_out(game, pack)
    except ValueError as error:
        # A plain one, which is sure to survive the trip between processes.
        raise ValueError(str(error)) from None
    return msgspec.json.encode(pack).decode()


def read_save(data: bytes) -> Imported:
    header, part, notes = saves.unpack_with_notes(data)
    match = catalog.restore(header, part)
    try:
        places = msgspec.convert(notes, Notes).terminal.places
    except msgspec.ValidationError:
        places = []
    if len(places) != match.players:
        places = [Place(PERSON, f"Player {seat + 1}") for seat in range(match.players)]
    setup = runner_of(match).setup
    game, standard = setup.game, catalog.standard_pack(setup.game)
    header = stored.header_of(match)
    if len(header.pack) > MAX_PACK_BYTES:
        raise BadSave(f"An imported save's pack can be at most {MAX_PACK_BYTES:,} bytes.")
    try:
        _show(match)
        _play_on(match.copy())
    except Exception as error:
        raise BadSave(f"This save is damaged: its match cannot be played ({error!r}).") from None
    try:
        custom = setup.pack != game.layer(standard, setup.options)
    except ValueError:
        custom = True
    return Imported(
        header,
        saves.part_json(match).decode(),
        places,
        match.waiting,
        match.result.winners if match.result else (),
        custom,
        () if custom else tuple(game.house_rules(standard, setup.options)),
    )


def _play_on(match: Match) -> None:
    """Rules that would hang on this save should do so here, and not where the tables are."""
    rng = Random(0)
    for _ in range(TRIAL_DECISIONS):
        if match.waiting:
            match.play(match.waiting[0], rng.choice(match.moves(match.waiting[0])))


def _show(match: Match) -> None:
    """Do all that the server will do to show the match, where failing harms nobody."""
    names, runner = [str(seat) for seat in range(match.players)], runner_of(match)
    voice = prompts.voice_of(match, names)
    prompts.worded([event for event, _ in runner.world.events.since(0)], voice)
    prompts.status(match, names)
    match.view(None)
    for seat in range(match.players):
        match.view(seat)
        prompts.prompt(match, seat, names)
        prompts.side_forms(match, seat, names)
    if match.result:
        runner.game.scorecard(runner.world, voice)
