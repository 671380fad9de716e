"""Starts or resumes a match. Everything that can be refused is refused before play begins."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from breakroom import catalog
from breakroom.bots import is_guest
from breakroom.engine import AnyGame, BadSave, Match, saves, to_data
from breakroom.engine.match import runner_of
from breakroom.engine.options import read_options
from breakroom.games import installed
from breakroom.terminal import files
from breakroom.terminal.host import Host
from breakroom.terminal.screen import Screen
from breakroom.terminal.sitting import ME, Notes, Sitting, read_notes, read_places

# Options are read once the game is known, which for a resumed match is after the save is.
OptionReader = Callable[[AnyGame], Mapping[str, object]]


def play(
    game: str | None,
    seats: Sequence[str] | None = None,
    seed: int | None = None,
    options: OptionReader = lambda game: {},
    save: Path | None = None,
    resume: Path | None = None,
    screen: Screen | None = None,
    pack: Path | None = None,
) -> None:
    """Play in the terminal. ValueError for bad input; Ctrl-C is raised once the game is kept."""
    if resume is not None:
        if pack is not None:
            raise ValueError("A saved match keeps the pack that it began with. Leave out --pack.")
        sitting = _resume(resume, game, seats, options)
    elif game is not None:
        rules = catalog.find(game)
        places = read_places(seats or _me_and_bots(rules.usual_players))
        match = catalog.new(game, len(places), seed, options(rules), pack)
        sitting = Sitting(match, Notes(places))
    else:
        games = ", ".join(sorted(installed()))
        raise ValueError(f"Name a game to play, or a save with --resume. The games are: {games}.")
    setup = runner_of(sitting.match).setup
    if not sitting.people and setup.game.timed(setup.options):
        raise ValueError("A match against a real clock needs a person: put me in --seats.")
    path = save or (None if sitting.match.result else resume)
    if path is not None:
        files.claim(path, sitting.save(), resume)
    Host(screen or Screen(), sitting, path, seed).run()


def _me_and_bots(players: int) -> list[str]:
    return [ME] + ["normal"] * (players - 1)


def _resume(
    path: Path, game: str | None, seats: Sequence[str] | None, options: OptionReader
) -> Sitting:
    try:
        header, part, written = saves.unpack_with_notes(files.read(path))
        match = catalog.restore(header, part)
        notes = read_notes(written, match.players)
    except BadSave as error:
        raise BadSave(f"Cannot resume {path}. {error}") from None
    if game is not None and catalog.find(game).id != header.game:
        raise ValueError(f"{path} is a save of {header.game}, not of {game}.")
    _check_same_options(match, options)
    notes = notes or Notes(read_places(_me_and_bots(match.players)))
    if seats:
        if len(seats) != match.players:
            raise ValueError(f"{path} has {match.players} players, but --seats lists {len(seats)}.")
        notes.places = read_places(seats)
    elif any(is_guest(place.player) for place in notes.places):
        raise ValueError(
            f"{path} seats a bot from outside Breakroom, and a save never loads code. Give --seats."
        )
    return Sitting(match, notes)


def _check_same_options(match: Match, options: OptionReader) -> None:
    setup = runner_of(match).setup
    given = options(setup.game)
    if given and read_options(setup.game, to_data(setup.options) | dict(given)) != setup.options:
        raise ValueError("A saved match keeps the options that it began with. Leave out --option.")
