"""Each seat's chance of winning, for a search that stops early."""

from math import exp

from .state import World


def prospects(world: World) -> list[float]:
    players = world.state.players
    spread = 1.5 + 0.3 * max(len(player.deck) for player in players)
    strengths = [p.points + p.rank + 3 * p.skilled + 1.5 * len(p.deck) for p in players]
    odds = [exp((strength - max(strengths)) / spread) for strength in strengths]
    return [chance / sum(odds) for chance in odds]
