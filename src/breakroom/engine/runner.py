"""Runs a game's flows: feeds them inputs, stacks side moves and takes checkpoints."""

from typing import Any

import msgspec
from msgspec import Struct

from breakroom.engine.data import Ended, Move, Options, Pack, Result, SideMove
from breakroom.engine.errors import IllegalMove
from breakroom.engine.game import AnyGame
from breakroom.engine.inputs import Checkpoint, Input, Played, Redeal
from breakroom.engine.questions import Flow, Sealed
from breakroom.engine.trail import Trail
from breakroom.engine.world import Entry, GameOver, World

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
    def __init__(
        self, setup: Setup, checkpoint: Checkpoint, inputs: Trail[Input], events: Trail[Entry]
    ) -> None:
        """Play from the checkpoint to the first question, adding to `inputs` and `events`."""
        self.setup = setup
        self.game = setup.game
        self.checkpoint = checkpoint
        self.inputs = inputs
        # How many questions each seat has been asked. Only that seat's own questions move it.
        self.asked = list(checkpoint.asked)
        self.redeals: tuple[Redeal, ...] = ()
        state = self.game.state_decoder.decode(checkpoint.state)
        self.world: World[Any, Any, Any] = World(state, setup.options, setup.pack, setup.players)
        self.world.events = events
        self._flows: list[Flow[None]] = []
        # Who was still to answer each question that a side move's flow interrupted.
        self._interrupted: list[tuple[int, ...]] = []
        self._moves: dict[int, tuple[Move, ...]] = {}
        if state.result is None:
            self._flows.append(self.game.flow(self.world))
            try:
                self._resume(None)
            except GameOver as over:
                self._end(over)

    def copy(self) -> "Runner":
        twin = Runner(self.setup, self.checkpoint, Trail(), Trail())
        for done in self.inputs.since(self.checkpoint.inputs):
            twin.apply(done)
        twin.inputs, twin.world.events = self.inputs.fork(), self.world.events.fork()
        twin.redeals = self.redeals
        return twin

    def moves(self, seat: int) -> tuple[Move, ...]:
        """The seat's legal answers, worked out once between two inputs."""
        moves = self._moves.get(seat)
        if moves is None:
            world = self.world
            moves = tuple(world.questions[-1].moves(world, seat)) if seat in world.waiting else ()
            self._moves[seat] = moves
        return moves

    def judge(self, seat: int, move: object) -> Played[Move]:
        """The input that this move makes, or IllegalMove. Changes nothing."""
        world = self.world
        if world.state.result is not None:
            raise IllegalMove("The match is over.")
        listed = self.moves(seat)
        for legal in listed:
            if legal is move:
                return Played(seat, legal)
        move = self._well_formed(move)
        if move in listed:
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
        """Carry out an input that has been judged. Only the clock can still be refused."""
        world = self.world
        try:
            if isinstance(done, Played):
                self.inputs.append(done)
                if done.side:
                    assert isinstance(done.move, SideMove)
                    self._interrupt(self.game.play_side(world, done.seat, done.move))
                else:
                    self._answer(done.seat, done.move)
            elif isinstance(done, Redeal):
                self.inputs.append(done)
                self.redeals += (done,)
                world.chance.rekey(done.key)
                if world.state.result is None:
                    self.game.redeal(world, done.seat)
            else:
                self._time_up(done)
        except GameOver as over:
            self._end(over)
        finally:
            self._moves = {}

    def _time_up(self, done: Input) -> None:
        if self.world.state.result is not None:
            raise IllegalMove("The match is over.")
        try:
            flow = self.game.time_up(self.world)
        except GameOver:
            self.inputs.append(done)
            raise
        self.inputs.append(done)
        self._interrupt(flow)

    def _answer(self, seat: int, move: Move) -> None:
        world = self.world
        question = world.questions[-1]
        if isinstance(question, Sealed):
            question.keep(world, seat, move)
            world.waiting = tuple([other for other in world.waiting if other != seat])
            if not world.waiting:
                world.questions.pop()
                self._resume(None)
        else:
            world.questions.pop()
            self._resume(move)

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
                question = flows[-1].send(answer)
            except StopIteration:
                flows.pop()
                answer = None
                if not flows:
                    self._next_flow()
                    continue
                still_to_answer = self._interrupted.pop()
                if isinstance(world.questions[-1], Sealed):
                    self._wait_for(still_to_answer)
                    return
                world.questions.pop()
            else:
                world.questions.append(question)
                self._wait_for(question.seats if isinstance(question, Sealed) else (question.seat,))
                return

    def _wait_for(self, seats: tuple[int, ...]) -> None:
        self.world.waiting = seats
        for seat in seats:
            self.asked[seat] += 1

    def _next_flow(self) -> None:
        limit = self.setup.options.round_limit
        if limit is not None and self.world.state.round > limit:
            self.world.state.round = limit
            raise GameOver((), ROUND_LIMIT_REASON)
        self._take_checkpoint()
        self._flows.append(self.game.flow(self.world))

    def _end(self, over: GameOver) -> None:
        world = self.world
        self._flows, self._interrupted = [], []
        world.questions, world.waiting, world.state.offer = [], (), None
        world.state.result = Result(over.winners, tuple(self.game.scores(world)), over.reason)
        world.emit(Ended(over.winners, over.reason))
        self._take_checkpoint()

    def _take_checkpoint(self) -> None:
        world = self.world
        self.checkpoint = Checkpoint(
            _encode(world.state), len(self.inputs), len(world.events), tuple(self.asked)
        )
