"""A stored match, step by step: as one seat knew it, or with nothing hidden."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from breakroom.engine.data import Event
from breakroom.engine.inputs import Checkpoint
from breakroom.engine.match import Match
from breakroom.engine.runner import Runner
from breakroom.engine.saves import History, reapply
from breakroom.engine.trail import Trail


class Moment(Struct, frozen=True):
    # How many events of the replay's log have happened.
    events: int
    round: int


class Lap(Struct, frozen=True):
    """Each seat's `race_measure` as a round began, or at the last moment."""

    moment: int
    round: int
    values: tuple[float, ...]


class Replay:
    """A moment is an input that the reader saw something of, so their number betrays nothing.

    The log is what was stored. Positions are played again, and where corrected rules no longer
    give the stored events, the replay jumps to the next stored checkpoint.
    """

    def __init__(self, history: History, seat: int | None, everything: bool = False) -> None:
        self._history, self._seat, self._everything = history, seat, everything
        self._places: list[tuple[Checkpoint, int]] = []
        self.log: list[Event] = []
        self.moments: list[Moment] = []
        self.race: list[Lap] = []
        told = 0
        for runner in self._positions():
            news = history.events[told : len(runner.world.events)]
            told += len(news)
            seen = [event for event, to in news if everything or to is None or seat in to]
            if seen or not self.moments:
                self.log += seen
                self._note(runner)
        if self.race and self.race[-1].moment < len(self.moments) - 1:
            self._lap(self.at(len(self.moments) - 1), self.moments[-1].round)

    def at(self, moment: int) -> Match:
        """The whole match at that moment, secrets included: hand out only its views."""
        checkpoint, inputs = self._places[moment]
        runner = self._from(checkpoint)
        for done in self._history.inputs[checkpoint.inputs : inputs]:
            runner.apply(done)
        return Match(runner)

    def _note(self, runner: Runner) -> None:
        now = runner.world.state.round
        fresh = not self.moments or self.moments[-1].round != now
        self.moments.append(Moment(len(self.log), now))
        self._places.append((runner.checkpoint, len(runner.inputs)))
        if fresh:
            self._lap(Match(runner), now)

    def _lap(self, match: Match, now: int) -> None:
        race = self._history.setup.game.race
        values: Sequence[float] = race(match.view(self._seat))
        if values and self._everything:
            values = [race(match.view(seat))[seat] for seat in range(match.players)]
        if values:
            self.race.append(Lap(len(self.moments) - 1, now, tuple(values)))

    def _from(self, checkpoint: Checkpoint) -> Runner:
        history = self._history
        inputs, events = Trail(history.inputs), Trail(history.events)
        return Runner(
            history.setup,
            checkpoint,
            inputs.fork(checkpoint.inputs),
            events.fork(checkpoint.events),
        )

    def _positions(self) -> Iterator[Runner]:
        history = self._history
        runner, later = Runner.opening(history.setup), iter(history.checkpoints)
        # Two set-ups can begin with the same events, so a stored opening is the better witness.
        if history.checkpoints[0].inputs == 0:
            runner = self._from(history.checkpoint(next(later)))
        checked, reached = 0, -1
        while True:
            events = runner.world.events.since(checked)
            if events == history.events[checked : checked + len(events)]:
                yield runner
                checked, reached = checked + len(events), len(runner.inputs)
                if reached == len(history.inputs) and checked == len(history.events):
                    return
                try:
                    reapply(runner, history.inputs[reached])
                    continue
                except (ValueError, IndexError):
                    pass
            stored = next((s for s in later if s.inputs > reached or s.events > checked), None)
            if stored is None:
                return
            runner, checked = self._from(history.checkpoint(stored)), stored.events
