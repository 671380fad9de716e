"""Backstabbing, and bumping with its bargaining."""

from collections.abc import Sequence

from breakroom.engine import Flow, Form, Goods, IllegalMove, Lot, Move, Question, Terms, Voice, ask
from breakroom.engine.offers import negotiate

from . import accounts, events, ranks
from .desk import DESK, ConsiderOffer
from .effects import DECKS, Backstab, share
from .moves import Bargain, Bump, Pass, Plead, Stab
from .questions import Backstabbing, Bumping
from .state import Player, World, mover


class Pleading(Question, frozen=True):
    """The one offer that a player about to be bumped may make."""

    to: int

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        player = world.state.players[seat]
        sums = sorted(
            {min(share(player.salary, percent), player.cash) for percent in (25, 50, 100)}
        )
        lots = [Lot("cash", amount) for amount in sums if amount]
        lots += [Lot(deck) for deck in DECKS if player.hands[deck].cards]
        return [Pass(), *(Plead((lot,)) for lot in lots)]

    def check(self, world: World, seat: int, move: Move) -> None:
        if not isinstance(move, Plead):
            self.refuse(world, seat, move)
        if any(lot.item == "loan" for lot in move.give):
            raise IllegalMove("The price of staying is cash, cards or policies, not a loan.")
        DESK.check(world, Terms(seat, self.to, move.give, ()))

    def forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        items = tuple(item for item in DESK.items(world, seat, seat, voice) if item.id != "loan")
        return [Form("Offer something else", Plead(()), (Goods("give", "You give", items),))]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        place = world.pack.place_name("unemployment")
        return f"{voice.name(self.to)} may bump you to {place}. Make one offer to stay?"

    def doing(self, world: World, voice: Voice) -> str:
        return f"bargaining with {voice.name(self.to)}"


def backstab(world: World, stab: Backstab) -> Flow[None]:
    (seat, player), players, path_of = mover(world), world.state.players, world.pack.path_of
    company = path_of[player.square]
    victims = tuple(
        other
        for other in world.clockwise(seat)[1:]
        if company.id in players[other].trips or path_of.get(players[other].square) is company
        if ranks.may_backstab(world, seat, other)
    )
    if victims and isinstance(move := (yield from ask(Backstabbing(seat, victims))), Stab):
        world.emit(events.Confronted(seat, move.seat, "backstab"))
        accounts.change(world, move.seat, "happiness", -stab.harm, "backstab")
        accounts.send(world, move.seat, "unemployment")
        yield from accounts.lose(world, "happiness", stab.cost, "backstab")


def _has_anything(player: Player) -> bool:
    return bool(player.cash or player.policies or any(h.cards for h in player.hands.values()))


def bump(world: World) -> Flow[None]:
    (seat, player), players = mover(world), world.state.players
    others = world.clockwise(seat)[1:]
    victims = tuple([other for other in others if players[other].square == player.square])
    if victims and world.state.posts:
        victims = tuple([other for other in victims if ranks.may_bump(world, seat, other)])
    if not victims or player.square in world.pack.holds:
        return
    may_plead = tuple(victim for victim in victims if _has_anything(players[victim]))
    move = yield from ask(Bumping(seat, victims, may_plead))
    if isinstance(move, Bargain):
        victims = (move.seat,)
        world.emit(events.Confronted(seat, move.seat, "bargain"))
        if (yield from _bought_off(world, move.seat, seat)):
            move = Pass()
        else:
            move = yield from ask(Bumping(seat, victims))
    if isinstance(move, Bump):
        world.emit(events.Confronted(seat, move.seat, "bump"))
        accounts.send(world, move.seat, "unemployment")
    else:
        for victim in victims:
            world.emit(events.Confronted(seat, victim, "spare"))


def _bought_off(world: World, victim: int, bumper: int) -> Flow[bool]:
    move = yield from ask(Pleading(victim, bumper))
    if not isinstance(move, Plead):
        world.emit(events.OfferedNothing(victim))
        return False
    settled = yield from negotiate(world, ConsiderOffer, Terms(victim, bumper, move.give, ()))
    return settled is not None
