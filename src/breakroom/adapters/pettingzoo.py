"""Every game as a PettingZoo AEC environment."""

import os
from collections.abc import Mapping
from operator import index
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from breakroom.adapters.arena import Arena
from breakroom.engine import Match
from breakroom.engine.runner import ROUND_LIMIT_REASON

__all__ = ["env"]

# Amounts are not scaled, and no game comes near this.
_BOUND = 1e12


def env(
    game: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    pack: str | os.PathLike[str] | None = None,
    render_mode: str | None = None,
) -> Any:
    """An environment whose agents are `player_0`, `player_1` and so on, by seat."""
    return OrderEnforcingWrapper(Environment(Arena(game, players, options, pack), render_mode))


class Environment(AECEnv):  # type: ignore[misc]
    match: Match

    def __init__(self, arena: Arena, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode is None, 'ansi' or 'human', not {render_mode!r}.")
        self._arena, self.render_mode, self._seeds = arena, render_mode, Random()
        self.metadata = {
            "name": f"breakroom_{arena.rules.id.replace('-', '_')}_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.action_names, self.observation_slices = arena.actions.names, arena.observations.slices
        self.possible_agents = [f"player_{seat}" for seat in range(arena.players)]
        actions, size = len(arena.actions), arena.observations.size
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_BOUND, _BOUND, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """With a seed, the match is the one that `breakroom.new` gives for it."""
        if seed is None:
            seed = self._seeds.getrandbits(64)
        else:
            self._seeds.seed(index(seed))
        self.match = self._arena.start(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self.match.waiting[0]]

    def observe(self, agent: str) -> dict[str, Any]:
        arena, seat = self._arena, self.possible_agents.index(agent)
        mask = np.zeros(len(arena.actions), np.int8)
        if agent == self.agent_selection:
            mask[list(arena.actions.legal(self.match, seat))] = 1
        return {"observation": arena.observations.observe(self.match, seat), "action_mask": mask}

    def step(self, action: Any) -> None:
        match = self.match
        if match.result is not None:
            self._was_dead_step(action)
            return
        seat = match.waiting[0]
        number = index(action) if hasattr(action, "__index__") else action
        match.play(seat, self._arena.actions.move(match, seat, number))
        if match.waiting:
            self.agent_selection = self.possible_agents[match.waiting[0]]
        else:
            self._settle()
        if self.render_mode == "human":
            self.render()

    def _settle(self) -> None:
        result = self.match.result
        assert result is not None
        self.rewards = dict(zip(self.agents, self._arena.returns(self.match), strict=True))
        self._accumulate_rewards()
        cut_off = result.reason == ROUND_LIMIT_REASON
        self.terminations = dict.fromkeys(self.agents, not cut_off)
        self.truncations = dict.fromkeys(self.agents, cut_off)

    def render(self) -> str | None:
        """The position as a spectator sees it."""
        text = self._arena.text(self.match, None) if self.render_mode else None
        if self.render_mode == "human":
            print(text)
            return None
        return text

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""
