"""One match of a simulation. It depends on the plan and its number alone."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache

import msgspec
from msgspec import Struct

from breakroom import catalog
from breakroom.bots import bot
from breakroom.engine import Match, Pack
from breakroom.engine.match import runner_of

ROUND_LIMIT = 500
MAX_GAMES = 10_000_000
# Leaves room for every match of a run, so that runs with neighbouring seeds share none.
_SEEDS_PER_RUN = 2**32


class Plan(Struct, frozen=True):
    game: str
    levels: tuple[str, ...]
    games: int
    seed: int
    options: dict[str, object]
    # As JSON, so that workers need no shared folder, and an edit in mid-run changes nothing.
    pack: bytes | None = None

    def match_seed(self, number: int) -> int:
        return self.seed * _SEEDS_PER_RUN + number

    def start(self, number: int) -> Match:
        pack = None if self.pack is None else _decoded(self.game, self.pack)
        rules, seed = catalog.find(self.game), self.match_seed(number)
        return catalog.start(rules, len(self.levels), seed, self.options, pack)


@lru_cache(maxsize=4)
def _decoded(game: str, pack: bytes) -> Pack:
    decoded: Pack = msgspec.json.decode(pack, type=catalog.find(game).pack_type)
    return decoded


class Outcome(Struct, frozen=True):
    # The winners twice over: by their place in the plan's levels, and in turn order.
    bots: tuple[int, ...]
    seats: tuple[int, ...]
    rounds: int
    reason: str


def plan(
    game: str,
    levels: Sequence[str],
    games: int,
    seed: int,
    options: Mapping[str, object] | None = None,
    pack: str | os.PathLike[str] | None = None,
) -> Plan:
    """A checked plan, or a ValueError that names what is wrong with it."""
    if not 1 <= games <= MAX_GAMES:
        raise ValueError(f"The number of games must be from 1 to {MAX_GAMES:,}, not {games:,}.")
    for level in levels:
        bot(level)
    settings = {"round_limit": ROUND_LIMIT, **(options or {})}
    data = (
        None if pack is None else msgspec.json.encode(catalog.read_pack(catalog.find(game), pack))
    )
    made = Plan(game, tuple(levels), games, seed, settings, data)
    _refuse_a_clock(made.start(0))
    return made


def decisions(plan: Plan, number: int, match: Match) -> Iterator[None]:
    """Play on, pausing before each decision. Every bot sits `number` seats further round."""
    players = match.players
    seats = [match.seat(seat) for seat in range(players)]
    bots = [
        bot(plan.levels[(seat - number) % players], plan.match_seed(number) * players + seat)
        for seat in range(players)
    ]
    while match.waiting:
        yield
        seat = match.waiting[0]
        match.play(seat, bots[seat].choose(seats[seat]))


@contextmanager
def started(plan: Plan, number: int) -> Iterator[Match]:
    """A match whose failure, as when its rules loop, names the seed that repeats it."""
    try:
        yield plan.start(number)
    except ValueError as error:
        raise ValueError(
            f"Match {number:,}, with seed {plan.match_seed(number)}, cannot be played: {error}"
        ) from error


def play_match(plan: Plan, number: int) -> Outcome:
    with started(plan, number) as match:
        for _ in decisions(plan, number, match):
            pass
    assert match.result is not None
    state, winners, players = runner_of(match).world.state, match.result.winners, match.players
    return Outcome(
        bots=tuple((seat - number) % players for seat in winners),
        seats=tuple((seat - state.first) % players for seat in winners),
        rounds=state.round,
        reason=match.result.reason,
    )


def _refuse_a_clock(match: Match) -> None:
    runner = runner_of(match)
    if runner.game.timed(runner.setup.options):
        raise ValueError(
            f"With these options {runner.game.title} is played against a real clock, which cannot"
            " be simulated. Leave out the option that sets the clock, or give a length in rounds."
        )
