"""Carries out a card's effects, apart from those that ask a question."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from . import piles
from .cards import Design, Duration
from .events import Held
from .ladder import gain, impose, lift, lose, review
from .phrases import Condition, Effect, Verb, Who
from .state import ENTRY_LEVEL, Hold, InPlay, World

# How many of its owner's turns each duration reaches into.
TURNS: dict[Duration, int] = {
    "start of next turn": 1,
    "end of next turn": 1,
    "end of second turn": 2,
}

CARD_HANDLING: dict[Verb, Callable[[World, int, int, int], None]] = {
    "draw": piles.draw,
    "discard": piles.discard,
    "take": piles.take,
    "mill": piles.mill,
    "stock": piles.stock,
    "peek": piles.peek,
    "fetch": piles.fetch,
}


def lay(world: World, actor: int, card: str, design: Design, target: int | None) -> InPlay:
    """Put a card face up before its player."""
    player, lasts = world.state.players[actor], design.lasts
    if design.skill and player.skilled:
        lasts = "start of next turn"
    laid = InPlay(card, lasts, player.turns + TURNS[lasts] if lasts in TURNS else 0, target)
    player.in_play.append(laid)
    if design.skill and not player.skilled:
        player.skilled = True
        review(world, actor)
    return laid


def cancel(world: World, owner: int, at: int) -> None:
    laid = world.state.players[owner].in_play.pop(at)
    world.state.discards.append(laid.card)
    lift(world, laid.holds)


def is_met(condition: Condition, rank: int, target_rank: int) -> bool:
    if condition == "target outranks you":
        return target_rank > rank
    if condition == "you outrank target":
        return rank > target_rank
    return (rank == ENTRY_LEVEL) == (condition == "you are a junior")


def applies(world: World, effect: Effect, actor: int, target: int | None) -> bool:
    players = world.state.players
    return effect.condition is None or is_met(
        effect.condition, players[actor].rank, players[actor if target is None else target].rank
    )


def group(world: World, who: Who, actor: int) -> Sequence[int]:
    """Clockwise from the actor."""
    players, seats = world.state.players, world.clockwise(actor)
    if who == "all":
        return seats
    if who == "others":
        return seats[1:]
    if who == "juniors":
        return [seat for seat in seats if players[seat].rank == ENTRY_LEVEL]
    if who == "bosses":
        return [seat for seat in seats if players[seat].rank > ENTRY_LEVEL]
    if who == "leaders":
        most = max([player.points for player in players])
        return [seat for seat in seats if players[seat].points == most]
    designs = world.pack.designs
    return [s for s in seats if any(designs[laid.card].cheat for laid in players[s].in_play)]


def carry_out(world: World, effect: Effect, actor: int, laid: InPlay) -> InPlay:
    """Do as much of one effect as can be done. Returns the card as it then lies in play."""
    verb, who, amount = effect.verb, effect.who, effect.amount
    seats: Sequence[int]
    if who == "you":
        seats = (actor,)
    elif who == "target":
        assert laid.target is not None
        seats = (laid.target,)
    else:
        seats = group(world, who, actor)
    if verb == "gain":
        for seat in seats:
            gain(world, seat, amount)
    elif verb == "lose":
        for seat in seats:
            lose(world, seat, amount)
    elif verb == "steal":
        if loot := sum([lose(world, seat, amount) for seat in seats if seat != actor]):
            gain(world, actor, loot)
    elif verb in CARD_HANDLING:
        for seat in seats:
            CARD_HANDLING[verb](world, actor, seat, amount)
    elif seats:
        return _hold(world, effect, actor, laid, seats)
    return laid


def _hold(world: World, effect: Effect, actor: int, laid: InPlay, seats: Sequence[int]) -> InPlay:
    in_play = world.state.players[actor].in_play
    # By identity, since a twin may lie beside it. An extra play may even have cancelled it.
    for at, other in enumerate(in_play):
        if other is laid:
            holds = tuple([Hold(effect.verb, seat, effect.amount) for seat in seats])
            laid = in_play[at] = replace(laid, holds=laid.holds + holds)
            world.emit(Held(tuple(seats), effect.verb, effect.amount))
            impose(world, holds)
            break
    return laid
