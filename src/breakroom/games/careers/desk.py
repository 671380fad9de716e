"""What players can trade, and how it changes hands.

The items are "cash", "loan" (cash that is then owed back), "policy", a card by its id, and
"opportunity" or "experience" for a card of that deck picked blind.
"""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from breakroom.engine import IllegalMove, Item, Lot, Terms, Voice, offers

from . import events, hands
from .board import Board
from .effects import DECKS, ITEMS, NOTE
from .moves import lots_words
from .state import World, turn_of


def _face_down(board: Board, lots: tuple[Lot, ...]) -> tuple[Lot, ...]:
    counts = dict.fromkeys(ITEMS, 0)
    for lot in lots:
        counts[board.deck_of.get(lot.item, lot.item)] += lot.count
    return offers.lots(counts)


def masked(board: Board, terms: Terms) -> Terms:
    """The terms as a third party sees them: cards counted, not named."""
    return Terms(terms.by, terms.to, _face_down(board, terms.give), _face_down(board, terms.take))


class Desk(offers.Desk):
    def check_terms(self, world: World, terms: Terms) -> None:
        board = world.pack
        for lot in terms.give + terms.take:
            if lot.item not in ITEMS and lot.item not in board.deck_of:
                raise IllegalMove("Only cash, loans, cards and policies can be traded.")
            if lot.item in ("cash", "loan") and lot.count % NOTE:
                raise IllegalMove(f"Money changes hands in multiples of {board.money(NOTE)}.")
        public = masked(board, terms)
        for owner, lots in ((terms.by, public.give), (terms.to, public.take)):
            player, wanted = world.state.players[owner], Counter({x.item: x.count for x in lots})
            who = "You have" if owner == terms.by else "They have"
            if wanted["cash"] + wanted["loan"] > player.cash:
                raise IllegalMove(f"{who} only {board.money(player.cash)}.")
            if wanted["policy"] > player.policies:
                raise IllegalMove(f"{who} only {board.amount('policy', player.policies)}.")
            for deck in DECKS:
                if wanted[deck] > (held := len(player.hands[deck].cards)):
                    raise IllegalMove(f"{who} only {board.amount(deck, held)}.")

    def check_party(self, world: World, terms: Terms, seat: int) -> None:
        for lot in terms.give if seat == terms.by else terms.take:
            deck = world.pack.deck_of.get(lot.item)
            if deck and world.state.players[seat].hands[deck].cards.count(lot.item) < lot.count:
                raise IllegalMove(f"You do not hold {lots_words(world.pack, (lot,))}.")

    def announce(self, world: World, terms: Terms) -> None:
        board = world.pack
        world.emit(events.Offered(masked(board, terms)))
        if any(lot.item in board.deck_of for lot in terms.give + terms.take):
            world.emit(events.Offered(terms, private=True), to=(terms.by, terms.to))
        for lot in terms.give:
            if lot.item in board.deck_of:
                hands.show(world, terms.by, terms.to, lot.item, lot.count)

    def declined(self, world: World, terms: Terms) -> None:
        world.emit(events.Answered(terms.to, masked(world.pack, terms), accepted=False))

    def settle(self, world: World, terms: Terms) -> None:
        world.emit(events.Answered(terms.to, masked(world.pack, terms), accepted=True))
        world.state.rivals_gained = True
        # Both sides leave their hands first, so that a blind pick cannot return a card just given.
        given = _hand_over(world, terms.by, terms.to, terms.give)
        taken = _hand_over(world, terms.to, terms.by, terms.take)
        hands.receive(world, terms.to, terms.by, given, fresh=False)
        hands.receive(world, terms.by, terms.to, taken, fresh=False)

    def items(self, world: World, owner: int, viewer: int, voice: Voice) -> Sequence[Item]:
        board, player = world.pack, world.state.players[owner]
        items = []
        if player.cash:
            items.append(Item("cash", "Cash", player.cash, NOTE, "Money", board.currency))
            items.append(Item("loan", "Cash as a loan", player.cash, NOTE, "Money", board.currency))
        if player.policies:
            items.append(Item("policy", "Insurance policy", player.policies, 1, "Insurance"))
        for deck in DECKS:
            if held := player.hands[deck].cards:
                blind, *named = board.card_items[deck, world.options.backward_cards, len(held)]
                if owner == viewer:
                    named = [replace(x, most=held.count(x.id)) for x in named if x.id in held]
                items += [blind, *named]
        return items

    def describe(self, some: tuple[Lot, ...], voice: Voice) -> str:
        return lots_words(voice.pack, some)


def _hand_over(world: World, owner: int, to: int, lots: tuple[Lot, ...]) -> list[str]:
    """Pass the money and policies across, and return the cards."""
    giver, taker = world.state.players[owner], world.state.players[to]
    counts, cards = Counter({lot.item: lot.count for lot in lots}), []
    giver.cash -= counts["cash"] + counts["loan"]
    taker.cash += counts["cash"] + counts["loan"]
    taker.loans[owner] += counts["loan"]
    giver.policies -= counts["policy"]
    taker.policies += counts["policy"]
    for lot in lots:
        if named := world.pack.deck_of.get(lot.item):
            cards += [hands.hand_over(world, owner, to, named, lot.item) for _ in range(lot.count)]
    for deck in DECKS:
        cards += [hands.hand_over(world, owner, to, deck) for _ in range(counts[deck])]
    return cards


DESK = Desk()


class ConsiderOffer(offers.Consider, frozen=True):
    desk: ClassVar[offers.Desk] = DESK

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        terms = world.state.offer
        assert terms is not None
        name = voice.name(self.by)
        if seat == turn_of(world).seat:
            return f"{name} offers you {lots_words(world.pack, terms.give)} not to be bumped"
        if not terms.give:
            return f"{name} asks you for {lots_words(world.pack, terms.take)}"
        return super().prompt(world, seat, voice)
