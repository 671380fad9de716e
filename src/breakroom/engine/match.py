"""A match, as programs use it."""

from __future__ import annotations

from collections.abc import Mapping
from operator import index
from typing import Any

from breakroom.engine.chance import make_key
from breakroom.engine.data import Event, Move, Options, Pack, Result
from breakroom.engine.errors import IllegalMove
from breakroom.engine.game import AnyGame
from breakroom.engine.inputs import Played, Redeal, TimeUp
from breakroom.engine.runner import Runner, Setup
from breakroom.engine.seat import Seat


class Match:
    """One game being played. Get one from `breakroom.new` or `breakroom.load`."""

    __slots__ = ("_runner",)

    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    @classmethod
    def start(
        cls, game: AnyGame, players: int, options: Options, pack: Pack, seed: int | None
    ) -> Match:
        game.check_seating(players, options)
        layered = game.layer(pack, options)
        return cls(Runner.opening(Setup(game, players, options, layered, make_key(seed))))

    def __repr__(self) -> str:
        standing = self.result or f"waiting for {list(self.waiting)}"
        return f"<Match of {self._runner.game.id}, {self.players} players, {standing}>"

    @property
    def players(self) -> int:
        return self._runner.setup.players

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that owe an answer; empty only when the match is over."""
        return self._runner.world.waiting

    @property
    def result(self) -> Result | None:
        result: Result | None = self._runner.world.state.result
        return result

    def moves(self, seat: int) -> list[Move]:
        """The seat's legal answers, in a fixed order; empty if it is not waited for."""
        runner = self._runner
        world = runner.world
        if type(seat) is not int or seat not in world.waiting or seat is runner.listed_for:
            return [*runner.moves(self._seated(seat))]
        # What `runner.moves` would do, less a call on the busiest path there is.
        listed = runner.listed = world.questions[-1].moves(world, seat)
        runner.listed_for = seat
        return [*listed]

    def side_moves(self, seat: int) -> list[Move]:
        """A ready example of each kind of side move that is open to the seat."""
        seat, runner = self._seated(seat), self._runner
        return [] if self.result else list(runner.game.side_moves(runner.world, seat))

    def play(self, seat: int, move: Move | Mapping[str, Any]) -> None:
        """Apply a move or side move, or its `to_data` form. IllegalMove changes nothing."""
        runner = self._runner
        # The very object that `moves` has just handed out needs no judging.
        if seat is runner.listed_for is not None:
            for legal in runner.listed:
                if legal is move:
                    return runner.apply(Played(seat, legal))
        return runner.apply(runner.judge(self._seated(seat, IllegalMove), move))

    def time_up(self) -> None:
        """Tell a timed game that its clock has run out. IllegalMove if it has none."""
        self._runner.apply(TimeUp())

    def view(self, seat: int | None) -> Any:
        """What the seat sees now, as the game's `View`. None is a spectator."""
        runner = self._runner
        return runner.game.view(runner.world, None if seat is None else self._seated(seat))

    def log(self, seat: int | None) -> list[Event]:
        """The events that the seat has seen. None is a spectator."""
        return seen_since(self, None if seat is None else self._seated(seat), 0)

    def seat(self, seat: int) -> Seat:
        """One seat's window on the match, for a bot."""
        return Seat(self, self._seated(seat))

    def copy(self) -> Match:
        """An independent twin, with the same dice to come."""
        return Match(self._runner.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Match:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        from breakroom.engine import saves

        return saves.restore, (self._runner.game, saves.header_of(self), [saves.part_of(self)])

    def imagine(self, seat: int, seed: int | None = None) -> Match:
        """A twin that looks the same to the seat, with all that it cannot know redealt."""
        twin = self._runner.copy()
        twin.apply(Redeal(self._seated(seat), make_key(seed, "imagine"), len(twin.world.events)))
        return Match(twin)

    def save(self) -> bytes:
        """The whole match, secrets included, as JSON."""
        from breakroom.engine import saves

        return saves.pack(saves.header_of(self), saves.part_of(self))

    def _seated(self, seat: int, error: type[ValueError] = ValueError) -> int:
        players = self._runner.setup.players
        if type(seat) is int and 0 <= seat < players:
            return seat
        if hasattr(seat, "__index__") and not isinstance(seat, bool) and 0 <= seat < players:
            return index(seat)
        raise error(f"There is no seat {seat!r}: the seats are 0 to {players - 1}.")


def runner_of(match: Match) -> Runner:
    """The inside of a match, for Breakroom's own layers. Not part of the public contract."""
    return match._runner


def take_over(match: Match, runner: Runner) -> None:
    """Put another inside into a match that others already hold."""
    match._runner = runner


def seen_since(match: Match, seat: int | None, start: int) -> list[Event]:
    """What the seat saw of the whole log from index `start`, a number that is itself secret."""
    runner = match._runner
    return [
        event
        for at, (event, audience) in enumerate(runner.world.events.since(start), start)
        if audience is None
        or (
            seat in audience
            and all(at >= redeal.events or redeal.seat in audience for redeal in runner.redeals)
        )
    ]
