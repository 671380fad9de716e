"""The engines that `engine.py` measures, each played at random through its public interface."""

import gc
import sys
from collections.abc import Callable, Iterator
from random import Random
from types import FunctionType, ModuleType
from typing import Any

import catanatron
import pyspiel
from msgspec import Struct, structs

import breakroom
from breakroom import catalog
from breakroom.engine import Game, Pack
from breakroom.engine.trail import Trail
from breakroom.lab.matches import ROUND_LIMIT

SEATS = 4


class Subject:
    name: str
    copy: Callable[[Any], object]
    imagine: Callable[[Any], object] | None = None

    def play(self, seed: int, decisions: int = sys.maxsize) -> tuple[Any, int]:
        """Set up a match and play it to its end or for so many decisions. Returns how many."""
        raise NotImplementedError

    def memory(self, match: Any) -> int | None:
        """Bytes of the objects that the match holds, less its log and what all matches share."""
        return sum(map(sys.getsizeof, _held_by(match)))


def _held_by(root: object) -> Iterator[object]:
    seen, waiting = set(), [root]
    while waiting:
        thing = waiting.pop()
        shared = isinstance(thing, type | ModuleType | FunctionType | Game | Pack | Trail)
        if id(thing) not in seen and not shared:
            seen.add(id(thing))
            waiting += gc.get_referents(thing)
            # The collector cannot see into those declared with `gc=False`.
            waiting += structs.astuple(thing) if isinstance(thing, Struct) else ()
            yield thing


class Ours(Subject):
    def __init__(self, game: str, **options: int | None) -> None:
        self._game, self._options = game, {"round_limit": ROUND_LIMIT, **options}
        self._players = min(SEATS, catalog.find(game).max_players)
        self.name = f"{game}, {options['points']:,} points" if "points" in options else game
        self.copy = breakroom.Match.copy
        self.imagine = lambda match: match.imagine(match.waiting[0], 0)

    def play(self, seed: int, decisions: int = sys.maxsize) -> tuple[Any, int]:
        match = breakroom.new(self._game, self._players, seed, self._options)
        choice = Random(seed).choice
        for made in range(decisions):
            if not (waiting := match.waiting):
                return match, made
            match.play(waiting[0], choice(match.moves(waiting[0])))
        return match, decisions


class Catanatron(Subject):
    name = "Catanatron"

    def __init__(self) -> None:
        self.copy = catanatron.Game.copy

    def play(self, seed: int, decisions: int = sys.maxsize) -> tuple[Any, int]:
        # It takes a seed of 0 for none.
        game = catanatron.Game(list(map(catanatron.RandomPlayer, catanatron.Color)), seed + 1)
        limit = catanatron.game.TURNS_LIMIT
        for made in range(decisions):
            if game.winning_color() is not None or game.state.num_turns >= limit:
                return game, made
            game.play_tick()
        return game, decisions

    def memory(self, match: Any) -> int | None:
        twin = match.copy()
        twin.state.actions = []
        return super().memory(twin)


class OpenSpiel(Subject):
    def __init__(self, game: str) -> None:
        self._game, self.name = pyspiel.load_game(game), f"OpenSpiel {game}"
        self.copy = lambda state: state.clone()

    def play(self, seed: int, decisions: int = sys.maxsize) -> tuple[Any, int]:
        state, rng, made = self._game.new_initial_state(), Random(seed), 0
        while made < decisions and not state.is_terminal():
            if state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(outcomes, odds)[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                made += 1
        return state, made

    def memory(self, match: Any) -> int | None:
        return None
