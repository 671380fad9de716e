"""What a bot is handed. It guards against accidents, not malice."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from breakroom.engine.data import Event, Move
from breakroom.engine.inputs import Played
from breakroom.engine.questions import Question, Sealed

if TYPE_CHECKING:
    from breakroom.engine.game import AnyGame
    from breakroom.engine.match import Match


class Seat:
    """One seat's knowledge of a match, with the rules, pack and options that everyone knows."""

    __slots__ = ("_match", "game", "number", "options", "pack")

    def __init__(self, match: Match, number: int) -> None:
        setup = match._runner.setup
        self._match = match
        self.number = number
        self.game: AnyGame = setup.game
        self.pack: Any = setup.pack
        self.options: Any = setup.options

    def view(self) -> Any:
        return self._match.view(self.number)

    def glance(self) -> Any:
        """The view, less any previews that are slow to work out."""
        return self.game.glance(self._match._runner.world, self.number)

    def log(self) -> list[Event]:
        return self._match.log(self.number)

    def question(self) -> Question | Sealed | None:
        """What the seat is being asked, if anything."""
        world = self._match._runner.world
        return world.question if self.number in world.waiting else None

    def moves(self) -> list[Move]:
        return self._match.moves(self.number)

    def side_moves(self) -> list[Move]:
        return self._match.side_moves(self.number)

    def judge(self, move: object) -> Played[Move]:
        """IllegalMove, with the rule that forbids it, unless the seat could play this now."""
        return self._match._runner.judge(self.number, move)

    def imagine(self, seed: int | None = None) -> Match:
        return self._match.imagine(self.number, seed)
