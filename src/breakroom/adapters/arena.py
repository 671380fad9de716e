"""What both adapters share: a game with its seats, options and pack fixed, and its numbering."""

import os
from collections.abc import Mapping

from breakroom import catalog
from breakroom.adapters.actions import Actions
from breakroom.adapters.observations import Observations
from breakroom.engine import Match, Voice
from breakroom.engine.match import runner_of
from breakroom.games import companion

ROUND_LIMIT = 100


class Arena:
    def __init__(
        self,
        game: str,
        players: int | None,
        options: Mapping[str, object] | None,
        pack: str | os.PathLike[str] | None,
    ) -> None:
        self.rules = catalog.find(game)
        self.players = self.rules.usual_players if players is None else players
        self._options = {"round_limit": ROUND_LIMIT, **(options or {})}
        self._pack = None if pack is None else catalog.read_pack(self.rules, pack)
        setup = runner_of(self.start(0)).setup
        self.round_limit = setup.options.round_limit
        if self.rules.timed(setup.options):
            raise ValueError("An environment has no real clock. Give the game a length in rounds.")
        if (module := companion(game, "encoding")) is None:
            raise ValueError(f"{self.rules.title} has no encoding.py, which the adapters need.")
        encoding = module.encoding(setup.pack, setup.options, self.players)
        self.actions = Actions(self.rules, encoding)
        self.observations = Observations(self.rules, self.players, encoding)

    def start(self, seed: int) -> Match:
        return catalog.start(self.rules, self.players, seed, self._options, self._pack)

    def returns(self, match: Match | None) -> list[float]:
        """Each seat's share of the win less its fair share, so that they add up to 0."""
        winners = match.result.winners if match and match.result else ()
        if not winners:
            return [0.0] * self.players
        return [(seat in winners) / len(winners) - 1 / self.players for seat in range(self.players)]

    def text(self, match: Match, seat: int | None) -> str:
        """The position as the terminal would list it."""
        lines = []
        for panel in self.rules.sketch(match.view(seat), Voice(runner_of(match).setup.pack)):
            rows = ("  ".join(row) for row in (panel.columns, *panel.rows))
            lines += [panel.title, *rows, panel.note]
        return "\n".join(line for line in lines if line)
