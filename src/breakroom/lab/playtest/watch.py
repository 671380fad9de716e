"""Plays one match and notes what the report needs."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from breakroom.engine import Match, Result, World
from breakroom.engine.match import runner_of
from breakroom.engine.measures import AnyMeasures, Kind, Reading, won
from breakroom.engine.runner import ROUND_LIMIT_REASON
from breakroom.lab.matches import Plan, decisions, play_match, started
from breakroom.lab.playtest import general
from breakroom.lab.playtest.sums import Notes, note

# Players whose prospects lie between the same two of these are in a like position.
BANDS = (0.02, 0.06, 0.12, 0.2, 0.3, 0.4, 0.5, 0.62, 0.75, 0.9)
PHASES = 3


class Summary(NamedTuple):
    """A match as a row of the CSV. Seats are in turn order, and winners are places in it from 1."""

    seed: int
    bots: tuple[str, ...]
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    rounds: int
    decisions: int
    lead_changes: int
    ending: str


class Record(NamedTuple):
    summary: Summary
    notes: Notes

    def __reduce__(self) -> tuple[Any, ...]:
        # Most keys and values recur in a batch of matches, and pickle sends one object only once.
        keys, values = list(map(_shared, self.notes)), list(map(_shared, self.notes.values()))
        return _received, (self.summary, keys, values)


@lru_cache(maxsize=2**15)
def _shared(value: Hashable) -> Hashable:
    return value


def _received(summary: Summary, keys: list[Any], values: list[Any]) -> Record:
    return Record(summary, dict(zip(keys, values, strict=True)))


@dataclass(slots=True)
class _Turn:
    """How things stood at the first decision of a flow, and whether its player had a choice."""

    events: int
    round: int
    seat: int
    prospects: Sequence[float]
    scores: Sequence[int]
    chose: bool = False


class _Watcher:
    def __init__(self, match: Match, measures: AnyMeasures) -> None:
        self._runner, self._measures = runner_of(match), measures
        self._checkpoint: object = None
        self.turns: list[_Turn] = []
        self.held: set[tuple[int, Kind, str]] = set()
        self.decisions = self.choices = 0

    def before_decision(self) -> None:
        runner = self._runner
        world, game = runner.world, runner.game
        seat = world.waiting[0]
        if runner.checkpoint is not self._checkpoint:
            self._checkpoint = runner.checkpoint
            standing = tuple(game.prospects(world)), tuple(game.scores(world))
            self.turns.append(_Turn(len(world.events), world.state.round, seat, *standing))
            self.held.update((seat, *part) for part in self._measures.holdings(world, seat))
        choice = len(runner.moves(seat)) > 1
        self.decisions += 1
        self.choices += choice
        self.turns[-1].chose |= choice and seat == self.turns[-1].seat


def watch(plan: Plan, number: int) -> Record:
    measures = general.measures_of(plan.game)
    with started(plan, number) as match:
        watcher = _Watcher(match, measures)
        for _ in decisions(plan, number, match):
            watcher.before_decision()
    world, result = runner_of(match).world, match.result
    assert result is not None
    log = [event for event, _ in world.events.since(0)]
    # Each round's first turn, when everyone has had as many.
    rounds = [*{turn.round: turn for turn in reversed(watcher.turns)}.values()][::-1]
    leaders = [seat for turn in rounds if (seat := _alone_at(max, turn)) is not None]
    leaders += result.winners if len(result.winners) == 1 else ()
    order = world.clockwise(world.state.first)
    levels = [plan.levels[(seat - number) % match.players] for seat in range(match.players)]
    summary = Summary(
        seed=plan.match_seed(number),
        bots=tuple(levels[seat] for seat in order),
        winners=tuple(sorted(order.index(seat) + 1 for seat in result.winners)),
        scores=tuple(result.scores[seat] for seat in order),
        rounds=world.state.round,
        decisions=watcher.decisions,
        lead_changes=sum(a != b for a, b in pairwise(leaders)),
        ending=result.reason,
    )
    notes: Notes = {}
    for measure, label, amount, out_of in (
        *_basics(summary, watcher, result, order),
        *_race(rounds, result, match.players),
        *measures.readings(world, log),
    ):
        if result.winners or measure.unit != "wins":
            note(notes, measure.title, label, amount, out_of)
    _note_uses(notes, world, measures, watcher, levels)
    return Record(summary, notes)


def challenge(plan: Plan, number: int, notes: Notes) -> None:
    """Note how the plan's first bot fares in one match."""
    outcome = play_match(plan, number)
    if outcome.bots:
        note(notes, general.LADDER.title, plan.levels[0], (0 in outcome.bots) / len(outcome.bots))


def _basics(
    summary: Summary, watcher: _Watcher, result: Result, order: Sequence[int]
) -> Iterator[Reading]:
    for at, seat in enumerate(order):
        yield Reading(general.SEATS, general.place(at), won(result, seat))
    yield Reading(general.LENGTH, general.ROUNDS, summary.rounds)
    yield Reading(general.LENGTH, general.DECISIONS, summary.decisions)
    cut_off = result.reason == ROUND_LIMIT_REASON
    yield Reading(general.UNSETTLED, general.CUT_OFF, cut_off)
    yield Reading(general.UNSETTLED, general.NO_WINNER, not (cut_off or result.winners))
    yield Reading(general.UNSETTLED, general.SHARED, len(result.winners) > 1)
    yield Reading(general.ENDINGS, result.reason[:1].upper() + result.reason[1:], 1)
    yield Reading(general.LEAD_CHANGES, general.CHANGES, summary.lead_changes)
    turns = watcher.turns
    yield Reading(general.CHOICE, general.TURNS, sum(turn.chose for turn in turns), len(turns))
    yield Reading(general.CHOICE, general.ASKED, watcher.choices, watcher.decisions)


def _race(rounds: Sequence[_Turn], result: Result, players: int) -> Iterator[Reading]:
    if not (rounds and result.winners):
        return
    for stage, share in general.STAGES.items():
        if (leader := _alone_at(max, rounds[int(share * len(rounds))])) is not None:
            yield Reading(general.LEADER, stage, won(result, leader))
    halfway = rounds[len(rounds) // 2]
    best = max(halfway.prospects)
    behind = sum(won(result, seat) for seat in result.winners if halfway.prospects[seat] < best)
    yield Reading(general.COMEBACKS, general.BEHIND, behind)
    if players > 2:
        last = _alone_at(min, halfway)
        yield Reading(general.COMEBACKS, general.LAST, 0 if last is None else won(result, last))


def _alone_at(extreme: Any, turn: _Turn) -> int | None:
    mark = extreme(turn.prospects)
    return turn.prospects.index(mark) if turn.prospects.count(mark) == 1 else None


def _note_uses(
    notes: Notes,
    world: World[Any, Any, Any],
    measures: AnyMeasures,
    watcher: _Watcher,
    levels: Sequence[str],
) -> None:
    result, turns = world.state.result, watcher.turns
    starts, users = [turn.events for turn in turns], set()
    for at, (event, _) in enumerate(world.events.since(0)):
        for seat, kind, part in measures.uses(world, event):
            users.add((seat, kind, part))
            note(notes, ("uses", kind.title), part, 1)
            notes[("appears", kind.title), part] = (1, 1)
            if result.winners and turns:
                turn = max(bisect_right(starts, at) - 1, 0)
                phase, share = PHASES * turn // len(turns), won(result, seat)
                position = (levels[seat], phase, *_standing(turns[turn], seat))
                note(notes, ("fares", kind.title), part, share)
                note(notes, ("fares from", kind.title, *position), part, share)
    # A part that was used in the turn that it came counts as held.
    for holding in watcher.held | users:
        _, kind, part = holding
        note(notes, ("taken up", kind.title), part, holding in users)
    for _, kind, _ in watcher.held:
        notes["is held", kind.title] = (1, 1)


def _standing(turn: _Turn, seat: int) -> tuple[int, bool]:
    """The band of the seat's prospects, and whether it is clear ahead on score."""
    score = turn.scores[seat]
    ahead = score == max(turn.scores) and turn.scores.count(score) == 1
    return bisect_left(BANDS, turn.prospects[seat]), ahead
