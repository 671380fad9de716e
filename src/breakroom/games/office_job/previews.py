"""What each move would do to points and ranks, found by trying it on the public facts."""

from collections.abc import Sequence
from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from breakroom.engine import Move
from breakroom.engine.trail import Trail

from . import effects
from .ladder import use_perk
from .moves import Delegate, Perk, Play
from .state import World


class Change(Struct, frozen=True):
    seat: int
    points: int
    # The rank afterwards.
    rank: int


class Preview(Struct, frozen=True):
    """It leaves out what a cancelled card or an extra play would add."""

    move: Play | Delegate | Perk
    changes: tuple[Change, ...]


def previews(world: World, seat: int, moves: Sequence[Move]) -> tuple[Preview, ...]:
    trial = World(copy(world.state), world.options, world.pack, world.players, Trail())
    return tuple(
        Preview(move, _try(world, trial, seat, move))
        for move in moves
        if isinstance(move, Play | Delegate | Perk)
    )


def _try(world: World, trial: World, seat: int, move: Play | Delegate | Perk) -> tuple[Change, ...]:
    before = world.state.players
    after = trial.state.players = [
        replace(player, in_play=player.in_play[:], effects=player.effects.copy())
        for player in before
    ]
    if isinstance(move, Perk):
        use_perk(trial, seat, move.target)
    else:
        _play(trial, move.to if isinstance(move, Delegate) else seat, move.card, move.target)
    return tuple(
        Change(other, now.points - was.points, now.rank)
        for other, (was, now) in enumerate(zip(before, after, strict=True))
        if now.points != was.points or now.rank != was.rank
    )


def _play(trial: World, actor: int, card: str, target: int | None) -> None:
    design = trial.pack.designs[card]
    if design.skill and trial.state.players[actor].skilled:
        return
    laid = effects.lay(trial, actor, card, design, target)
    for effect in design.effects:
        public = effect.verb not in effects.CARD_HANDLING and effect.verb not in ("cancel", "extra")
        if public and effects.applies(trial, effect, actor, target):
            laid = effects.carry_out(trial, effect, actor, laid)
