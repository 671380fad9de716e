"""Importing this registers every game with OpenSpiel, as `breakroom_<game>`."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec
import numpy as np
import pyspiel

from breakroom import catalog
from breakroom.adapters.arena import ROUND_LIMIT, Arena
from breakroom.engine import AnyGame, Match
from breakroom.engine.match import runner_of
from breakroom.engine.options import describe_options
from breakroom.games import companion, installed

__all__: list[str] = []

# The opening chance nodes each pick one byte of the seed, and all later luck follows from it.
SEED_BYTES = 4
_BYTES = [(byte, 1 / 256) for byte in range(256)]
# Far more than a seat makes in a round. OpenSpiel wants a bound on a game's length.
_DECISIONS_A_TURN = 500


def _parameters(rules: AnyGame) -> dict[str, Any]:
    """OpenSpiel has no None, so 0 leaves a number unset, and no lists, so those are left out."""
    options = (info for info in describe_options(rules) if info.kind != "data")
    defaults = {info.name: 0 if info.default is None else info.default for info in options}
    return defaults | {"players": rules.usual_players, "round_limit": ROUND_LIMIT, "pack": ""}


@lru_cache(maxsize=32)
def _arena(game: str, parameters: tuple[tuple[str, Any], ...]) -> Arena:
    options = dict(parameters)
    players, pack = options.pop("players"), options.pop("pack")
    for info in describe_options(catalog.find(game)):
        if info.optional and options.get(info.name) == 0 and info.name != "round_limit":
            options[info.name] = None
    return Arena(game, players, options, pack or None)


class Game(pyspiel.Game):  # type: ignore[misc]
    rules: AnyGame
    game_type: Any

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        parameters = _parameters(self.rules) | (parameters or {})
        self.arena = arena = _arena(self.rules.id, tuple(sorted(parameters.items())))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(arena.actions),
            max_chance_outcomes=len(_BYTES),
            num_players=arena.players,
            min_utility=-1 / arena.players,
            max_utility=1 - 1 / arena.players,
            utility_sum=0.0,
            max_game_length=min(
                (arena.round_limit or 0) * arena.players * _DECISIONS_A_TURN, 2**30
            ),
        )
        super().__init__(self.game_type, info, parameters)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> "State":
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "Observer":
        if params:
            raise ValueError(f"Observation parameters are not supported: {params}.")
        single = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if kind and not (kind.public_info and kind.private_info == single):
            raise ValueError("An observation is of one seat: what is public, and its own secrets.")
        return Observer(self.arena, recall=bool(kind and kind.perfect_recall))


class State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.seed = b""
        self.match: Match | None = None

    @property
    def _arena(self) -> Arena:
        # Not kept in the state, all of which is copied by `clone`.
        arena: Arena = self.get_game().arena
        return arena

    def current_player(self) -> Any:
        if self.match is None:
            return pyspiel.PlayerId.CHANCE
        return self.match.waiting[0] if self.match.waiting else pyspiel.PlayerId.TERMINAL

    def is_terminal(self) -> bool:
        return self.match is not None and self.match.result is not None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(_BYTES)

    def _legal_actions(self, player: int) -> list[int]:
        assert self.match is not None
        return sorted(self._arena.actions.legal(self.match, player))

    def _apply_action(self, action: int) -> None:
        if self.match is not None:
            seat = self.match.waiting[0]
            self.match.play(seat, self._arena.actions.move(self.match, seat, action))
            return
        self.seed += bytes([action])
        if len(self.seed) == SEED_BYTES:
            self.match = self._arena.start(int.from_bytes(self.seed, "big"))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"Seed byte {action}"
        return self._arena.actions.names[action]

    def returns(self) -> list[float]:
        return self._arena.returns(self.match)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A state that looks the same to the player. Its `history()` is still the real one."""
        twin: State = self.clone()
        if self.match is not None:
            twin.match, twin.seed = self.match.imagine(player, int(sampler() * 2**53)), b""
        return twin

    def __str__(self) -> str:
        if self.match is None:
            return f"Seed so far: {list(self.seed)}"
        world = runner_of(self.match).world
        return msgspec.json.encode((world.state, world.questions)).decode()


class Observer:
    """With perfect recall the string adds the seat's whole log, and there is no tensor."""

    def __init__(self, arena: Arena, recall: bool) -> None:
        self._observations, self._recall = arena.observations, recall
        self.tensor = None if recall else np.zeros(arena.observations.size, np.float32)
        slices = arena.observations.slices.items()
        self.dict = {} if self.tensor is None else {name: self.tensor[at] for name, at in slices}

    def set_from(self, state: State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = (
                0 if state.match is None else self._observations.observe(state.match, player)
            )

    def string_from(self, state: State, player: int) -> str:
        if (match := state.match) is None:
            return f"Seat {player}, before the deal"
        seen = [match.seat(player).glance(), runner_of(match).world.question, match.waiting]
        return msgspec.json.encode([*seen, match.log(player)] if self._recall else seen).decode()


def _register(rules: AnyGame) -> None:
    kinds, name = pyspiel.GameType, f"breakroom_{rules.id.replace('-', '_')}"
    game_type = kinds(
        short_name=name,
        long_name=f"Breakroom: {rules.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=rules.max_players,
        min_num_players=rules.min_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(rules),
    )
    # A class of its own, kept in this module under its name, is what lets a game be pickled.
    globals()[name] = type(name, (Game,), {"rules": rules, "game_type": game_type})
    pyspiel.register_game(game_type, globals()[name])


for _game in sorted(installed()):
    if companion(_game, "encoding"):
        _register(catalog.find(_game))
