"""Points, lasting effects and the ranks that follow from them."""

from collections.abc import Iterable, Sequence

from .events import Cause, PerkUsed, RankChanged, Scored, Shielded
from .phrases import Verb
from .state import C_SUITE, ENTRY_LEVEL, LENGTHS, MANAGER, PERK_GAIN, PERK_LOSS, Hold, Player, World


def earned_rank(world: World, player: Player) -> int:
    length = LENGTHS[world.options.long_game]
    if player.points < length.manager:
        return ENTRY_LEVEL
    if player.skilled and player.points >= length.c_suite and "suspend" not in player.effects:
        return C_SUITE
    return MANAGER


def review(world: World, seat: int) -> None:
    """Promote or demote at once, unless a card prevents it."""
    player = world.state.players[seat]
    rank = earned_rank(world, player)
    if effects := player.effects:
        rank = min(max(rank + effects.get("rank", 0), ENTRY_LEVEL), C_SUITE)
        if ("nopromote" if rank > player.rank else "nodemote") in effects:
            return
    if rank != player.rank:
        world.emit(RankChanged(seat, rank, player.rank))
        player.rank = rank


def gain(world: World, seat: int, points: int, cause: Cause = "card") -> None:
    player = world.state.players[seat]
    player.points += points
    world.emit(Scored(seat, points, player.points, cause))
    review(world, seat)


def lose(world: World, seat: int, points: int, cause: Cause = "card") -> int:
    """Returns what was really lost."""
    player = world.state.players[seat]
    if "shield" in player.effects:
        world.emit(Shielded(seat))
        return 0
    lost = points if points < player.points else player.points
    player.points -= lost
    world.emit(Scored(seat, -lost, player.points, cause))
    review(world, seat)
    return lost


def use_perk(world: World, seat: int, target: int | None) -> None:
    world.emit(PerkUsed(seat, target))
    if target is None:
        gain(world, seat, PERK_GAIN, "perk")
    else:
        lose(world, target, PERK_LOSS, "perk")


def _adjust(effects: dict[Verb, int], verb: Verb, change: int) -> None:
    if total := effects.get(verb, 0) + change:
        effects[verb] = total
    else:
        del effects[verb]


def impose(world: World, holds: Iterable[Hold]) -> None:
    for hold in holds:
        _adjust(world.state.players[hold.seat].effects, hold.verb, hold.amount)
        review(world, hold.seat)


def lift(world: World, holds: Sequence[Hold]) -> None:
    """Effects that end together all end before any rank is reviewed."""
    for hold in holds:
        _adjust(world.state.players[hold.seat].effects, hold.verb, -hold.amount)
    for hold in holds:
        review(world, hold.seat)


def juniors_of(world: World, seat: int) -> list[int]:
    players = world.state.players
    rank = players[seat].rank
    return [other for other, player in enumerate(players) if player.rank < rank]
