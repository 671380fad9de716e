"""Plays a few short matches with a pack, to find what its checks cannot: crashes and loops."""

from collections.abc import Iterator
from itertools import count
from random import Random
from time import thread_time
from typing import NamedTuple

import msgspec

from breakroom.engine import AnyGame, Match, Pack, Stuck, prompts
from breakroom.engine.match import runner_of
from breakroom.engine.options import describe_options, read_options

from . import limits
from .faults import BadPack, Fault, Place

# Counted in decisions, so that a pack gets the same trial on every machine.
DECISIONS = 1500
# The round under way is then played out, to see that it ends.
_LONGEST_ROUND = 5000
_SHOWN_EVERY = 25


class Trial(NamedTuple):
    players: int
    options: dict[str, object]
    # The share of decisions made at random. The game's own bot makes the rest.
    whim: float


def trials(game: AnyGame) -> Iterator[Trial]:
    """The least and the most players, and then all the switches that go together."""
    for players in (game.min_players, game.max_players):
        yield Trial(players, dict(game.usual_options), 0.0)
        yield Trial(players, {}, 0.5)
    switches: dict[str, object] = {}
    for info in describe_options(game):
        if info.kind == "switch" and not info.default and _allowed(game, switches, info.name):
            switches[info.name] = True
    if switches:
        yield Trial(game.usual_players, switches, 0.2)


def _allowed(game: AnyGame, switches: dict[str, object], name: str) -> bool:
    try:
        return not game.timed(read_options(game, {**switches, name: True}))
    except ValueError:
        return False


def try_out(game: AnyGame, pack: Pack, name: str = "The pack", seed: int = 0) -> int:
    """Raises BadPack if a match breaks. Returns the number of matches played."""
    planned, deadline = list(trials(game)), thread_time() + limits.TRIAL_SECONDS
    for number, trial in enumerate(planned):
        try:
            _play(game, pack, trial, seed + number, deadline)
        except Exception as error:
            cause = str(error) if isinstance(error, ValueError) else repr(error)
            flags = "".join(f", {key}={value}".lower() for key, value in trial.options.items())
            fault = f"a trial match ({trial.players} players{flags}) broke down: {cause}"
            if not isinstance(error, ValueError):
                fault = f"{fault.rstrip('.')}. Undo your changes one at a time to find the cause"
            raise BadPack(name, [Fault(Place(), fault)]) from error
    return len(planned)


def _play(game: AnyGame, pack: Pack, trial: Trial, seed: int, deadline: float) -> None:
    match = Match.start(game, trial.players, read_options(game, trial.options), pack, seed)
    rng, names = Random(seed), [f"Seat {seat}" for seat in range(trial.players)]
    last_round = None
    for decision in count():
        now = runner_of(match).world.state.round
        if decision <= DECISIONS:
            last_round = now
        if match.result or now != last_round:
            break
        if decision > DECISIONS + _LONGEST_ROUND:
            raise Stuck
        if thread_time() > deadline:
            raise ValueError(
                f"play is so slow that it passed the limit of {limits.TRIAL_SECONDS} seconds."
                " Look for very large amounts or very long lists of effects"
            )
        seat = match.waiting[0]
        if not (moves := match.moves(seat)):
            raise ValueError("a player was left with no move")
        if decision % _SHOWN_EVERY == 0:
            _show(match, seat, names)
        whim = rng.random() < trial.whim
        match.play(seat, rng.choice(moves) if whim else game.advise(match.seat(seat), rng))
    _show(match, 0, names)
    prompts.lines(match, 0, names)


def _show(match: Match, seat: int, names: list[str]) -> None:
    """Builds what a person would be shown, since wording draws on the pack too."""
    view = match.view(seat)
    msgspec.json.encode((view, prompts.prompt(match, seat, names), prompts.status(match, names)))
    runner_of(match).game.sketch(view, prompts.voice_of(match, names))
