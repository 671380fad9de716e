"""Taking moves back: as far as the last roll, draw, reveal or other player's move."""

from msgspec import Struct

from breakroom.engine.errors import IllegalMove
from breakroom.engine.inputs import Checkpoint, Input, Played, TookBack
from breakroom.engine.match import Match, runner_of, take_over
from breakroom.engine.runner import Runner
from breakroom.engine.saves import Mark, reapply


class Step(Struct, frozen=True):
    """One input, and where the match stood before it."""

    done: Input
    before: Mark
    # The seats that could tell that it happened; None is everyone.
    witnesses: frozenset[int] | None
    # True if nothing before it can be undone by those who witnessed it, its own player included.
    final: bool


class Journal:
    """Applies a match's inputs, and remembers enough about the latest to take them back.

    A match that was loaded can be taken back no further than the start of its turn.
    """

    def __init__(self, match: Match) -> None:
        self.match = match
        self._steps: list[Step] = []
        runner = runner_of(match)
        again = runner.at(runner.checkpoint, ())
        for done in runner.inputs.since(runner.checkpoint.inputs):
            self._steps = _after(self._steps, _take_step(again, done))
        self._previous: tuple[list[Step], Runner | Mark] = (self._steps, runner)

    def apply(self, done: Input) -> None:
        """Carry out an input that has been judged. If that fails, the match is as it was."""
        step = _take_step(runner_of(self.match), done)
        self._previous = (self._steps, step.before)
        self._steps = _after(self._steps, step)

    def play(self, seat: int, move: object) -> None:
        self.apply(runner_of(self.match).judge(seat, move))

    def rollback(self) -> None:
        """Leave no trace of the last `apply` or `undo`, which could not be stored."""
        self._steps, back = self._previous
        runner = _rebuild(runner_of(self.match), back) if isinstance(back, Mark) else back
        take_over(self.match, runner)
        self._previous = (self._steps, runner)

    def can_undo(self, seat: int) -> bool:
        return self._latest(seat) is not None

    def undo(self, seat: int) -> Mark:
        """Take back the seat's latest move. Returns how much of the history still stands."""
        at = self._latest(seat)
        if at is None:
            raise IllegalMove(
                "There is no move of yours to take back. Undo stops at the last roll, draw,"
                " reveal or other player's move."
            )
        old, undone, steps = runner_of(self.match), self._steps[at], self._steps[:at]
        runner = _rebuild(old, undone.before)
        for kept in self._steps[at + 1 :]:
            try:
                steps.append(_take_step(runner, kept.done, stored=True))
            except IllegalMove:
                # It rested on the undone move. To refuse the undo would reveal it.
                continue
        steps.append(_take_step(runner, TookBack(seat, public=undone.witnesses is None)))
        # A seat whose sealed question stood all along keeps its id, so an answer under way counts.
        runner.count_from(
            [
                was + (other in runner.world.waiting and (other == seat or now < was))
                for other, (was, now) in enumerate(zip(old.asked, runner.asked, strict=True))
            ]
        )
        take_over(self.match, runner)
        self._previous, self._steps = (self._steps, old), steps
        return Mark(undone.before.inputs, undone.before.events, rewound=True)

    def _latest(self, seat: int) -> int | None:
        """Which step the seat would undo. Those that it could not witness make no difference."""
        for at in reversed(range(len(self._steps))):
            step = self._steps[at]
            if isinstance(step.done, TookBack) or seat not in (step.witnesses or {seat}):
                continue
            mine = isinstance(step.done, Played) and step.done.seat == seat
            return at if mine and not step.final else None
        return None


def _take_step(runner: Runner, done: Input, stored: bool = False) -> Step:
    world = runner.world
    before = Mark(len(runner.inputs), len(world.events), runner.checkpoint)
    dice = (world.chance.count, len(world.chance.script))
    question, waiting = world.question, world.waiting
    if stored:
        reapply(runner, done)
    else:
        runner.apply(done)
    if not isinstance(done, Played):
        return Step(done, before, None, final=True)
    entries = world.events.since(before.events)
    told = {seat for _, audience in entries for seat in audience or ()} | {done.seat}
    public = (
        not done.side
        or world.question is not question
        or any(audience is None for _, audience in entries)
    )
    unsealed = not done.side and len(getattr(question, "seats", ())) > 1 and len(waiting) == 1
    final = (
        unsealed
        or dice != (world.chance.count, len(world.chance.script))
        or any(event.reveals for event, _ in entries)
        or world.state.result is not None
        # Whoever was given something in secret may have used it in secret.
        or (not public and len(told) > 1)
    )
    return Step(done, before, None if public else frozenset(told), final)


def _after(steps: list[Step], step: Step) -> list[Step]:
    """The steps still worth keeping: none from before another player's public move."""
    if step.witnesses is None and not isinstance(step.done, TookBack):
        if step.final or not isinstance(step.done, Played):
            return []
        movers = (old.done for old in steps if old.witnesses is None)
        if any(isinstance(done, Played) and done.seat != step.done.seat for done in movers):
            return [step]
    return [*steps, step]


def _rebuild(runner: Runner, mark: Mark) -> Runner:
    checkpoint: Checkpoint | None = mark.checkpoint
    assert checkpoint is not None
    return runner.at(
        checkpoint, runner.inputs.since(checkpoint.inputs)[: mark.inputs - checkpoint.inputs]
    )
