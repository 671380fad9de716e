"""Tournament play: what a character's level allows, and against whom."""

from .badges import Badge
from .career.character import Level
from .state import Post, World, turn_of

LAYOFFS: dict[Level, int] = {"manager": 1, "director": 2, "vp": 3, "c-level": 4}


def post_of(badge: Badge) -> Post:
    return Post(
        layoffs=LAYOFFS.get(badge.level, 0),
        reorgs=int(badge.at_least("vp")),
        passes=int(badge.at_least("senior")),
    )


def peers(world: World, seat: int) -> tuple[int, ...]:
    badges = world.options.characters
    return tuple(s for s in world.clockwise(seat)[1:] if badges[s].is_peer_of(badges[seat]))


def subordinates(world: World, seat: int) -> tuple[int, ...]:
    badges = world.options.characters
    return tuple(s for s in world.clockwise(seat) if badges[seat].is_superior_of(badges[s]))


def superiors(world: World, seat: int) -> tuple[int, ...]:
    badges = world.options.characters
    return tuple(s for s in world.clockwise(seat) if badges[s].is_superior_of(badges[seat]))


def may_backstab(world: World, seat: int, victim: int) -> bool:
    return not world.state.posts or victim in peers(world, seat) + subordinates(world, seat)


def may_bump(world: World, seat: int, victim: int) -> bool:
    return not world.state.posts or victim in peers(world, seat) + superiors(world, seat)


def ranks_to_retire(world: World, seat: int) -> bool:
    return not world.state.posts or world.options.characters[seat].at_least("vp")


def may_retire(world: World, seat: int) -> bool:
    return world.state.players[seat].may_retire(world.pack) and ranks_to_retire(world, seat)


def why_not_rank(world: World, seat: int, least: Level, deed: str) -> str | None:
    if not world.state.posts:
        return f"{deed} is for tournament play."
    badge = world.options.characters[seat]
    if not badge.at_least(least):
        level = world.pack.level_name(least, badge.specialty)
        return f"{deed} takes the level of {level} or above."
    return None


def _why_not_manage(world: World, seat: int, left: int, deeds: str) -> str | None:
    player = world.state.players[seat]
    if not left:
        return f"You have no {deeds} left in this match."
    if not subordinates(world, seat):
        return "You have no subordinate at this table."
    if player.held:
        return f"You cannot do that while you are held in {world.pack.name(player.square)}."
    return None


def why_not_lay_off(world: World, seat: int) -> str | None:
    return why_not_rank(world, seat, "manager", "A layoff") or _why_not_manage(
        world, seat, world.state.posts[seat].layoffs, "layoff"
    )


def why_not_reorganise(world: World, seat: int) -> str | None:
    return why_not_rank(world, seat, "vp", "A reorg") or _why_not_manage(
        world, seat, world.state.posts[seat].reorgs, "reorg"
    )


def why_not_use_pass(world: World, seat: int) -> str | None:
    board, player = world.pack, world.state.players[seat]
    if fault := why_not_rank(world, seat, "senior", "The free pass"):
        return fault
    if not world.state.posts[seat].passes:
        return "You have used your pass in this match."
    if not (player.held and player.square == board.places["unemployment"]):
        return f"You are not held in {board.place_name('unemployment')}."
    if turn_of(world).card == "played":
        return "The pass works like a Get-out card, and you have played a card in this turn."
    return None
