"""The targets, how near each player is, and the end of the match."""

from collections.abc import Mapping

from msgspec import Struct

from breakroom.engine.text import listing

from .components import Pack
from .resources import Cards, Resource, as_lots, plainly
from .state import Options, World


class Target(Struct, frozen=True):
    name: str
    cards: Cards

    def missing(self, hand: Mapping[Resource, int]) -> int:
        short = 0
        for resource, count in self.cards.items():
            if count > hand[resource]:
                short += count - hand[resource]
        return short

    def share(self, hand: Mapping[Resource, int]) -> float:
        return 1 - self.missing(hand) / sum(self.cards.values())


def targets(pack: Pack, options: Options, players: int) -> tuple[Target, ...]:
    key = (options.short_game, options.coups, players)
    known: tuple[Target, ...] | None = pack.targets.get(key)
    if known is None:
        known = pack.targets[key] = tuple(
            Target(
                victory.name,
                {
                    r: victory.short
                    if options.short_game
                    else max(victory.minimum, count * players)
                    for r, count in victory.per_player.items()
                },
            )
            for victory in pack.victories
            if options.coups or not victory.coup
        )
    return known


def victors(world: World) -> dict[int, Target]:
    """Those who hold what it takes to win."""
    won: dict[int, Target] = {}
    goals = targets(world.pack, world.options, world.players)
    for seat, player in enumerate(world.state.players):
        if player.rank == "upper":
            hand = player.hand
            for goal in goals:
                for resource, count in goal.cards.items():
                    if hand[resource] < count:
                        break
                else:
                    won.setdefault(seat, goal)
    return won


def check_victory(world: World) -> None:
    """End the match if anyone has won. Nobody does in the middle of a payment or a card."""
    if world.state.debt or world.state.card or not (won := victors(world)):
        return
    winners = tuple(sorted(won))
    ways = (f"{won[seat].name} with {plainly(as_lots(won[seat].cards))}" for seat in winners)
    world.finish(winners, listing(dict.fromkeys(ways)))


def nearest(world: World, seat: int) -> Target:
    hand = world.state.players[seat].hand
    return max(targets(world.pack, world.options, world.players), key=lambda t: t.share(hand))


def score(world: World, seat: int) -> int:
    """Percent of the nearest victory. Only the Upper Class reaches 100."""
    player = world.state.players[seat]
    percent = int(100 * nearest(world, seat).share(player.hand))
    return percent if player.rank == "upper" else min(percent, 99)
