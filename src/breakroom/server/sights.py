"""What each seat sees of one moment of a match, worked out once however many are looking."""

from collections.abc import Sequence
from typing import Any

import msgspec

from breakroom.engine import Event, Match, prompts
from breakroom.engine.match import runner_of
from breakroom.server.protocol import Position


def encoded(value: object) -> Any:
    """Stands for the value in a message, and is quick to compare and to send again."""
    return msgspec.Raw(msgspec.json.encode(value))


class Sights:
    def __init__(self, match: Match, names: Sequence[str]) -> None:
        self._match, self._names = match, names
        self._status = prompts.status(match, names)
        self._seen: dict[tuple[int | None, bool], Position] = {}
        self._worded: tuple[list[Event], Any] = ([], [])

    def of(self, seat: int | None, acting: bool) -> Position:
        """The seat's position, with its question and side moves if it is `acting`."""
        if (seat, acting) not in self._seen:
            self._seen[seat, acting] = self._look(seat, acting)
        return self._seen[seat, acting]

    def lines(self, events: list[Event]) -> Any:
        """The events in words. Most seats are told the same ones."""
        if events != self._worded[0]:
            lines = prompts.worded(events, prompts.voice_of(self._match, self._names))
            self._worded = events, encoded(lines)
        return self._worded[1]

    def _look(self, seat: int | None, acting: bool) -> Position:
        match, names, runner = self._match, self._names, runner_of(self._match)
        prompt, side_forms, scorecard = None, [], None
        if acting and seat is not None:
            prompt = prompts.prompt(match, seat, names)
            side_forms = prompts.side_forms(match, seat, names)
        if match.result:
            scorecard = runner.game.scorecard(runner.world, prompts.voice_of(match, names))
        return Position(
            view=encoded(match.view(seat)),
            status=self._status,
            prompt=encoded(prompt),
            side_forms=encoded(side_forms),
            order=None,
            ordered=False,
            clock=None,
            result=match.result,
            scorecard=scorecard,
        )
