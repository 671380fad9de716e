"""Class struggles: team dice battles, and Utopia when there is nobody to fight."""

from collections.abc import Sequence

from breakroom.engine import Flow, Move, Question, Voice, ask

from .card_events import HeldBack, Struggled, Team, Utopia
from .components import Protect
from .debts import collect
from .kept import put_under
from .moves import Attack, Pass
from .prizes import award
from .resources import RANKS, STAKES, Amount, Rank
from .state import Debt, World, in_turn
from .victory import check_victory


class ChooseEnemy(Question, frozen=True):
    enemies: tuple[Rank, ...]
    optional: bool

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return [*map(Attack, self.enemies), *[Pass()] * self.optional]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        if self.optional:
            return "The whole Lower Class stands on your square. Lead it into a struggle?"
        return "Choose which class the Middle Class attacks"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing a class to attack"


def lower_class_united(world: World) -> bool:
    squares = [player.square for player in world.state.players if player.rank == "lower"]
    return 1 < len(squares) == squares.count(squares[0])


def lead_struggle(world: World, seat: int) -> Flow[None]:
    """The seat's class takes on another. The Lower Class may decline to."""
    rank = world.state.players[seat].rank
    present = {player.rank for player in world.state.players}
    enemies = tuple([other for other in RANKS if other != rank and other in present])
    if not enemies:
        world.emit(Utopia(rank))
        yield from award(world, in_turn(world), _prize(rank))
    elif rank == "middle" and len(enemies) == 1:
        yield from struggle(world, rank, enemies[0])
    else:
        move = yield from ask(ChooseEnemy(seat, enemies, optional=rank == "lower"))
        if isinstance(move, Attack):
            yield from struggle(world, rank, move.rank)
        else:
            world.emit(HeldBack(seat))
    check_victory(world)


def dice_each(rank: Rank, enemy: Rank) -> int:
    return 2 if RANKS.index(rank) > RANKS.index(enemy) else 1


def _muster(world: World, rank: Rank, enemy: Rank) -> Team:
    seats = in_turn(world, rank)
    dice = tuple(map(world.chance.dice, [dice_each(rank, enemy)] * len(seats)))
    return Team(rank, seats, dice, sum(map(sum, dice)))


def _prize(beaten: Rank) -> Amount:
    stake = STAKES[beaten]
    return Amount(stake.basics, stake.intermediates, stake.advanced)


def struggle(world: World, rank: Rank, enemy: Rank) -> Flow[None]:
    state = world.state
    attackers, defenders = _muster(world, rank, enemy), _muster(world, enemy, rank)
    won = attackers.total > defenders.total
    winners, losers = (attackers, defenders) if won else (defenders, attackers)
    protection = _protection(world, winners.rank) if losers.rank == "upper" else None
    world.emit(Struggled(attackers, defenders, winners.rank, protection))
    if protection:
        state.protections.remove(protection)
        put_under(world, protection)
        return
    for seat in losers.seats:
        yield from collect(world, Debt(seat, STAKES[losers.rank]))
    yield from award(world, winners.seats, _prize(losers.rank))


def _protection(world: World, against: Rank) -> str | None:
    for card in world.state.protections:
        effects = world.pack.cards[card].effects
        if any(isinstance(effect, Protect) and effect.against == against for effect in effects):
            return card
    return None
