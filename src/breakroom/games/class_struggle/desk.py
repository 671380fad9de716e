"""What two players may trade, and how it changes hands."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from breakroom.engine import IllegalMove, Item, Terms, Voice, offers

from .deal_events import Declined, Offered, Traded
from .events import Change
from .ledger import check_held, post, show
from .payments import can_pay, can_raise
from .resources import BY_ID, Lots, after, any_cards, as_cards, card_items, squares_in
from .state import World


def squares_after(squares: Iterable[str], lost: Lots, gained: Lots) -> list[str]:
    gone = squares_in(lost)
    return [square for square in squares if square not in gone] + squares_in(gained)


def sides(terms: Terms) -> dict[int, tuple[Lots, Lots]]:
    """What each party would lose and gain."""
    return {terms.by: (terms.give, terms.take), terms.to: (terms.take, terms.give)}


class TradeDesk(offers.Desk):
    def check_terms(self, world: World, terms: Terms) -> None:
        state, pack = world.state, world.pack
        if {lot.item for lot in terms.give} & {lot.item for lot in terms.take}:
            raise IllegalMove("The same thing cannot be on both sides of a trade.")
        for seat, (lost, _) in sides(terms).items():
            for lot in lost:
                if lot.item not in BY_ID and lot.item not in pack.sites:
                    raise IllegalMove("Only resource cards and squares can be traded.")
                if lot.item in pack.sites and (state.owners.get(lot.item), lot.count) != (seat, 1):
                    raise IllegalMove(f"{lot.item} is one square, and only its owner can trade it.")
            if sum(as_cards(lost).values()) > (size := state.players[seat].size):
                raise IllegalMove(f"That is more cards than the {size} in that hand.")
        for seat, (lost, gained) in sides(terms).items():
            if not (new := squares_in(gained)):
                continue
            squares = squares_after(state.squares(seat), lost, gained)
            if len(squares) > pack.flags:
                raise IllegalMove(f"Nobody may own more than {pack.flags} squares.")
            trap = any(pack.sites[square].kind == "debt_trap" for square in new)
            if trap and pack.rank(squares) != "upper":
                raise IllegalMove("Only an Upper Class player may own a Debt Trap.")

    def check_party(self, world: World, terms: Terms, seat: int) -> None:
        state, (lost, gained) = world.state, sides(terms)[seat]
        hand, debt = state.players[seat].hand, state.debt
        check_held(hand, as_cards(lost))
        # A debtor's open offer passed this test when it was made.
        if debt is None or debt.seat != seat or (terms is state.offer and seat == terms.by):
            return
        # A Debt Trap that must go may be sold even if the fall has already raised the debt.
        forced = state.players[seat].rank != "upper" and any(
            world.pack.sites[square].kind == "debt_trap" for square in squares_in(lost)
        )
        if can_pay(debt, hand) and not forced:
            raise IllegalMove("Your hand covers your debt, so pay it before you trade.")
        squares = squares_after(state.squares(seat), lost, gained)
        if not can_raise(world.pack, debt, after(hand, lost, gained), squares):
            raise IllegalMove("A debtor may trade only if what is left then covers the debt.")

    def announce(self, world: World, terms: Terms) -> None:
        state = world.state
        show(state.players[terms.by], terms.give)
        state.players[terms.to].last_approached = state.round
        world.emit(Offered(terms))

    def declined(self, world: World, terms: Terms) -> None:
        by, to = world.state.players[terms.by], world.state.players[terms.to]
        # A counter that fails was a refusal by the player who made it.
        (by if to.offers_made and not by.offers_made else to).declined += 1
        world.emit(Declined(terms))

    def settle(self, world: World, terms: Terms) -> None:
        for seat in sides(terms):
            world.state.players[seat].declined = 0
        changes = (Change(seat, gained, lost) for seat, (lost, gained) in sides(terms).items())
        post(world, Traded(tuple(changes)))

    def items(self, world: World, owner: int, viewer: int, voice: Voice) -> Sequence[Item]:
        state, player = world.state, world.state.players[owner]
        cards = card_items(player.hand) if owner == viewer else any_cards(player.size)
        squares = sorted(state.squares(owner), key=world.pack.places.__getitem__)
        return [*cards, *map(world.pack.items.__getitem__, squares)]

    def describe(self, some: Lots, voice: Voice) -> str:
        return str(voice.pack.describe(some))


DESK = TradeDesk()


class ConsiderTrade(offers.Consider, frozen=True):
    desk: ClassVar[offers.Desk] = DESK


def allowed(world: World, terms: Terms) -> bool:
    """Whether these terms could be offered."""
    try:
        DESK.check(world, terms)
    except IllegalMove:
        return False
    return True
