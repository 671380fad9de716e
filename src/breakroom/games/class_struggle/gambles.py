"""The cards that leave it to luck: thefts and Wild Speculation."""

from collections.abc import Sequence

from breakroom.engine import Flow, Form, Goods, IllegalMove, Lot, Move, Question, Voice, ask

from .card_events import Fizzled, Speculated, Targeted
from .components import Speculate, Steal
from .events import Change, Paid, Took
from .kept import holding, spends
from .ledger import check_cards, post, show, steal
from .moves import Pass, Rob, Stake
from .payments import spare
from .resources import TIERS, as_lots, card_items
from .state import World, in_turn


class ChooseVictim(Question, frozen=True):
    victims: tuple[int, ...]

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return [Rob(victim) for victim in self.victims]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return "Choose whom to steal a card from"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing whom to steal from"


def rob(world: World, seat: int, effect: Steal) -> Flow[None]:
    players = world.state.players
    victims = tuple(
        other
        for other in in_turn(world)
        if other != seat and players[other].rank in effect.victims and players[other].size
    )
    if not victims:
        world.emit(Fizzled("no_victim"))
        return
    move = (yield from ask(ChooseVictim(seat, victims))) if victims[1:] else Rob(victims[0])
    assert isinstance(move, Rob)
    if holding(world, move.seat, "guard"):
        world.emit(Targeted(seat, move.seat))
    if not (yield from spends(world, move.seat, "guard")):
        steal(world, seat, move.seat)


class ChooseStake(Question, frozen=True):
    most: int

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        """One of each kind, cheapest first. A form stakes more."""
        hand = world.state.players[seat].hand
        return [Stake((Lot(r),)) for tier in TIERS for r in spare(hand, tier)] or [Pass()]

    def check(self, world: World, seat: int, move: Move) -> None:
        if not isinstance(move, Stake):
            self.refuse(world, seat, move)
        cards = check_cards(move.cards, world.state.players[seat].hand)
        if "power" in cards or not 1 <= sum(cards.values()) <= self.most:
            raise IllegalMove(f"Stake 1 to {self.most} cards, and no Power.")

    def forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        hand = world.state.players[seat].hand
        items = card_items({r: min(n, self.most) for r, n in hand.items() if r != "power"})
        if sum(item.most for item in items) < 2:
            return ()
        return [Form("Stake more", self.moves(world, seat)[0], (Goods("cards", "Stake", items),))]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"Stake 1 to {self.most} cards, if you hold any but Power"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing a stake"


def speculate(world: World, seat: int, effect: Speculate) -> Flow[None]:
    player = world.state.players[seat]
    could = player.size > player.at_least["power"]
    move = (yield from ask(ChooseStake(seat, effect.most))) if could else None
    if not isinstance(move, Stake):
        show(player, as_lots({"power": player.size}))
        world.emit(Fizzled("no_stake"))
        return
    show(player, move.cards)
    dice = world.chance.dice(2)
    times = 3 if sum(dice) in effect.triples else 2 if sum(dice) in effect.doubles else 0
    world.emit(Speculated(seat, move.cards, dice, times))
    if times:
        winnings = tuple(Lot(lot.item, lot.count * (times - 1)) for lot in move.cards)
        post(world, Took((Change(seat, winnings),)))
    elif not (yield from spends(world, seat, "hedge")):
        post(world, Paid((Change(seat, lost=move.cards),)))
