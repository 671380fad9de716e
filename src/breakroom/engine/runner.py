"""Runs a game's flows: feeds them inputs, stacks side moves and takes checkpoints."""

from collections.abc import Sequence
from operator import add
from typing import Any

import msgspec
from msgspec import Struct, structs

from breakroom.engine.chance import Chance
from breakroom.engine.data import Ended, Move, Options, Pack, Result, SideMove, Undone
from breakroom.engine.errors import IllegalMove, Stuck
from breakroom.engine.game import AnyGame
from breakroom.engine.inputs import Checkpoint, Input, Played, Redeal, TookBack
from breakroom.engine.questions import Flow, Sealed
from breakroom.engine.trail import Trail
from breakroom.engine.world import PATIENCE, Entry, GameOver, World

ROUND_LIMIT_REASON = "the round limit was reached"

_encode = msgspec.msgpack.Encoder().encode


class Setup(Struct, frozen=True):
    """What never changes in a match."""

    game: AnyGame
    players: int
    options: Options
    pack: Pack
    key: bytes


class Runner:
    __slots__ = (
        "_flows",
        "_interrupted",
        "_progress",
        "_unkept",
        "asked",
        "checkpoint",
        "flows_begun",
        "game",
        "inputs",
        "listed",
        "listed_for",
        "redeals",
        "setup",
        "stride",
        "world",
    )

    def __init__(
        self, setup: Setup, checkpoint: Checkpoint, inputs: Trail[Input], events: Trail[Entry]
    ) -> None:
        """Play from the checkpoint to the first question, adding to `inputs` and `events`."""
        self.setup = setup
        self.game = setup.game
        self.redeals: tuple[Redeal, ...] = ()
        state = self.game.state_decoder.decode(checkpoint.state)
        self.checkpoint = checkpoint
        self.stride = self.game.stride
        # Inputs since the checkpoint.
        self._unkept = 0
        self.flows_begun = 0
        self.inputs = inputs
        # How many questions each seat has been asked. Only that seat's own questions move it.
        self.asked = list(checkpoint.asked)
        self.world: World[Any, Any, Any] = World(
            state, setup.options, setup.pack, setup.players, events
        )
        self._flows: list[Flow[None]] = []
        # Who was still to answer each question that a side move's flow interrupted.
        self._interrupted: list[tuple[int, ...]] = []
        # The round and the count of inputs when play was last seen to be getting somewhere.
        self._progress = (state.round, checkpoint.inputs)
        # One seat's legal answers, kept until the next input.
        self.listed_for: int | None = None
        self.listed: Sequence[Move] = ()
        if state.result is None:
            self._flows.append(self.game.flow(self.world))
            try:
                self._resume(None)
            except GameOver as over:
                self._end(over)
            except RecursionError:
                raise Stuck from None

    @classmethod
    def opening(cls, setup: Setup) -> "Runner":
        state = setup.game.setup(setup.players, setup.options, setup.pack, Chance(setup.key))
        return cls(setup, Checkpoint(_encode(state), 0, 0, (0,) * setup.players), Trail(), Trail())

    def copy(self) -> "Runner":
        twin = self.at(self.checkpoint, self.inputs.since(self.checkpoint.inputs))
        twin.inputs, twin.world.events = self.inputs.fork(), self.world.events.fork()
        return twin

    def at(self, checkpoint: Checkpoint, inputs: Sequence[Input]) -> "Runner":
        """This match as it was at one of its checkpoints, played on with these inputs."""
        events = self.world.events.fork(checkpoint.events)
        twin = Runner(self.setup, checkpoint, self.inputs.fork(checkpoint.inputs), events)
        if self.redeals:
            later = sum(type(done) is Redeal for done in self.inputs.since(checkpoint.inputs))
            twin.redeals = self.redeals[: len(self.redeals) - later]
        for done in inputs:
            twin.apply(done)
        return twin

    def count_from(self, asked: Sequence[int]) -> None:
        """Raise each seat's question id to at least this, since no id may be used twice."""
        lost = [max(was - now, 0) for was, now in zip(asked, self.asked, strict=True)]
        self.asked = list(map(add, self.asked, lost))
        shifted = tuple(map(add, self.checkpoint.asked, lost))
        self.checkpoint = structs.replace(self.checkpoint, asked=shifted)

    def moves(self, seat: int) -> Sequence[Move]:
        """The seat's legal answers. The sequence may be shared, so it is only to be read."""
        if seat != self.listed_for:
            world = self.world
            self.listed = world.questions[-1].moves(world, seat) if seat in world.waiting else ()
            self.listed_for = seat
        return self.listed

    def judge(self, seat: int, move: object) -> Played[Move]:
        """The input that this move makes, or IllegalMove. Changes nothing."""
        world = self.world
        if world.state.result is not None:
            raise IllegalMove("The match is over.")
        move = self._well_formed(move)
        if move in self.moves(seat):
            return Played(seat, move)
        if isinstance(move, SideMove):
            self.game.check_side(world, seat, move)
            return Played(seat, move, side=True)
        if seat not in world.waiting:
            raise IllegalMove("It is not your turn: the game is waiting for someone else.")
        world.questions[-1].check(world, seat, move)
        return Played(seat, move)

    def _well_formed(self, move: object) -> Move:
        # Structs do not check their fields when built, so `Bid("3")` gets as far as here.
        try:
            return self.game.move_decoder.decode(msgspec.json.encode(move))
        except (msgspec.MsgspecError, TypeError, ValueError, RecursionError) as error:
            raise IllegalMove(f"That is not a move in {self.game.title}: {error}") from None

    def apply(self, done: Input) -> None:
        """Carry out an input that has been judged. If that fails, the match is as it was."""
        world, checkpoint = self.world, self.checkpoint
        self.inputs.append(done)
        unkept = self._unkept = self._unkept + 1
        self.listed_for = None
        try:
            try:
                if type(done) is not Played or done.side:
                    self._intervene(done)
                elif unkept > PATIENCE:
                    raise Stuck
                elif not (question := world.questions.pop()).sealed:
                    self._resume(done.move)
                else:
                    assert isinstance(question, Sealed)
                    question.keep(world, done.seat, done.move)
                    if len(waiting := world.waiting) == 1:
                        self._resume(None)
                    else:
                        at = waiting.index(done.seat)
                        world.waiting = waiting[:at] + waiting[at + 1 :]
                        world.questions.append(question)
            except GameOver as over:
                self._end(over)
            except RecursionError:
                raise Stuck from None
        except Exception:
            before = self.at(checkpoint, self.inputs.since(checkpoint.inputs)[:-1])
            for name in self.__slots__:
                setattr(self, name, getattr(before, name))
            raise

    def _intervene(self, done: Input) -> None:
        world = self.world
        if isinstance(done, Redeal):
            self.redeals += (done,)
            world.chance.rekey(done.key)
            if world.state.result is None:
                self.game.redeal(world, done.seat)
        elif world.state.result is not None:
            raise IllegalMove("The match is over.")
        elif isinstance(done, Played):
            assert isinstance(done.move, SideMove)
            world.patience = PATIENCE
            self._interrupt(self.game.play_side(world, done.seat, done.move))
        elif isinstance(done, TookBack):
            world.emit(Undone(done.seat), None if done.public else (done.seat,))
        else:
            self._interrupt(self.game.time_up(world))

    def _interrupt(self, flow: Flow[None] | None) -> None:
        if flow is not None:
            self._interrupted.append(self.world.waiting)
            self._flows.append(flow)
            self._resume(None)

    def _resume(self, answer: Move | None) -> None:
        """Run on to the next question."""
        world, flows = self.world, self._flows
        while True:
            try:
                question: Any = flows[-1].send(answer)
            except StopIteration:
                flows.pop()
                answer = None
                if not flows:
                    self._next_flow()
                    continue
                still_to_answer = self._interrupted.pop()
                if isinstance(world.questions[-1], Sealed):
                    world.waiting = still_to_answer
                    for seat in still_to_answer:
                        self.asked[seat] += 1
                    return
                world.questions.pop()
            else:
                world.questions.append(question)
                if question.sealed:
                    world.waiting = question.seats
                    for seat in question.seats:
                        self.asked[seat] += 1
                else:
                    seat = question.seat
                    world.waiting = (seat,)
                    self.asked[seat] += 1
                return

    def _next_flow(self) -> None:
        world, limit = self.world, self.setup.options.round_limit
        now = world.state.round
        if limit is not None and now > limit:
            world.state.round = limit
            raise GameOver((), ROUND_LIMIT_REASON)
        if self._unkept >= self.stride:
            self._take_checkpoint()
        if (
            now != self._progress[0]
            and (made := self.checkpoint.inputs + self._unkept) != self._progress[1]
        ):
            self._progress, world.patience = (now, made), PATIENCE
        world.patience -= 1
        if world.patience < 0:
            raise Stuck
        self.flows_begun += 1
        self._flows.append(self.game.flow(world))

    def _end(self, over: GameOver) -> None:
        world = self.world
        self._flows, self._interrupted = [], []
        world.questions, world.waiting, world.state.offer = [], (), None
        world.state.result = Result(over.winners, tuple(self.game.scores(world)), over.reason)
        world.events.append((Ended(over.winners, over.reason), None))
        self._take_checkpoint()

    def _take_checkpoint(self) -> None:
        world, self._unkept = self.world, 0
        self.checkpoint = Checkpoint(
            _encode(world.state), len(self.inputs), len(world.events), tuple(self.asked)
        )
