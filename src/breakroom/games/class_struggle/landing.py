"""Moving a pawn, and what its landing lets the player do."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from breakroom.engine import Form, IllegalMove, Lot, Move, Question, Voice

from . import market
from .auction import any_for_auction
from .events import Collected, Moved
from .industries import Opening
from .ledger import could_hold, post
from .moves import Buy, EndTurn, Exchange, Liquidate, Produce, Resolve, Work
from .payments import spare
from .ranks import has_flag
from .resources import INTERMEDIATES, Lots, plainly
from .state import Player, Visit, World
from .victory import check_victory

Interaction: TypeAlias = Work | Buy | Produce | Resolve

END_TURN = EndTurn()
_ONLY_END = (END_TURN,)
_LIQUIDATIONS = {resource: Liquidate(resource) for resource in INTERMEDIATES}
_USED = "You have used this square already."


class Use(Struct, frozen=True):
    """One thing that the active player could do with a square in reach."""

    square: str
    # A listed answer, unless it is blocked. None for a Market, whose deals are listed one by one.
    move: Interaction | None
    cost: Lots = ()
    # With the player's own dividend, if one is due.
    gain: Lots = ()
    # Why it cannot be done now; empty if it can.
    blocked: str = ""
    # The cards that would unblock it, if cards are all that is wrong.
    missing: Lots = ()


def walk(
    world: World, seat: int, route: tuple[str, ...], dice: tuple[int, ...], adjacent: bool
) -> None:
    """Move along the route and begin a new visit, with its passive dividends."""
    state, pack = world.state, world.pack
    player, square = state.players[seat], route[-1]
    world.emit(Moved(seat, dice, player.square, square, route))
    player.square = square
    stop = pack.stops[square]
    beside = stop.beside if adjacent else ()
    rate = None if stop.auction and any_for_auction(world) else stop.rate
    visit = state.visit = Visit(square, beside, rate)
    decisive = False
    for other in beside:
        if state.owners.get(other) == seat:
            visit.paid += (other,)
            industry = pack.industries[other]
            post(world, Collected(industry.dividends[seat], other))
            decisive |= industry.decisive
    if decisive:
        check_victory(world)


def duty(world: World) -> Work | Resolve | None:
    """What the landing still demands before the turn can end."""
    visit = world.state.visit
    if visit is None or visit.square_used or visit.rate:
        return None
    return world.pack.stops[visit.square].duty


def auction_due(world: World) -> bool:
    visit = world.state.visit
    if visit is None or visit.square_used or visit.rate:
        return False
    return world.pack.stops[visit.square].auction


def dividend_to(world: World, seat: int, square: str) -> int | None:
    """Who gets the active dividend if the seat uses the square: nobody twice for one landing."""
    owner, visit = world.state.owners.get(square), world.state.visit
    return None if visit and owner == seat and square in visit.paid else owner


def _openings(world: World, seat: int) -> tuple[Opening, ...]:
    """What the squares in reach allow, before looking at the hand. A purchase needs a flag too."""
    state, industries = world.state, world.pack.industries
    visit, rank = state.visit, state.players[seat].rank
    found: tuple[Opening, ...] = ()
    if visit is None:
        return found
    if not visit.square_used and visit.square in industries:
        here = industries[visit.square]
        found = (here.if_owned if visit.square in state.owners else here.if_free)[rank]
    if not visit.adjacent_used:
        for square in visit.adjacent:
            there = industries[square]
            found += (there.if_owned if square in state.owners else there.if_free)[rank]
    return found


def market_rate(world: World) -> int | None:
    """The rate of the Market that is open to the active player, if one is."""
    visit = world.state.visit
    return visit.rate if visit and not visit.square_used else None


def worth_asking(world: World, seat: int) -> bool:
    """Whether, on public facts, the player could afford something or is one trade from it."""
    player, visit = world.state.players[seat], world.state.visit
    if visit is None or (visit.square_used and (visit.adjacent_used or not visit.adjacent)):
        return False
    least, rate = player.at_least, not visit.square_used and visit.rate
    if rate and (market.can_deal(least, rate) or market.can_deal(could_hold(player), rate)):
        return True
    near = []
    for opening in _openings(world, seat):
        if not opening.cards:
            continue
        unsure = 0
        for resource, count in opening.needs:
            if count > least[resource]:
                unsure += count - least[resource]
        if unsure:
            near.append((opening, unsure))
        elif not opening.buys or has_flag(world, seat):
            return True
    if not near:
        return False
    size = sum(player.hand.values())
    gap = size - sum(least.values())
    for opening, unsure in near:
        if (
            unsure <= gap + 1
            and opening.cards <= size
            and _within_a_trade(world, player, opening, unsure, gap)
            and (not opening.buys or has_flag(world, seat))
        ):
            return True
    return False


def _within_a_trade(world: World, player: Player, opening: Opening, unsure: int, gap: int) -> bool:
    """`unsure` of the cards that it costs are not known to be held, and `gap` held are unknown."""
    least, most = player.at_least, player.at_most
    short, rival_may_have = 0, False
    for resource, count in opening.needs:
        if count > least[resource]:
            possible = least[resource] + gap
            if most[resource] < possible:
                possible = most[resource]
            if count > possible:
                short += count - possible
            for rival in world.state.players:
                if rival.at_most[resource] and rival is not player:
                    rival_may_have = True
                    break
    if not short and unsure <= gap:
        return True
    return short <= 1 and rival_may_have and not auction_due(world)


def _barred(world: World, seat: int, visit: Visit, move: Work | Produce | Buy) -> str:
    """Why a use of a square in reach is not among the openings."""
    if isinstance(move, Buy):
        if move.square in world.state.owners:
            return "It already has an owner."
        if not has_flag(world, seat):
            return f"All {world.pack.flags} of your flags are on the board."
        if world.pack.industries[move.square].trap and world.state.players[seat].rank != "upper":
            return "Only an Upper Class player may own a Debt Trap."
    return (
        _USED if move.square == visit.square else "You may use one adjacent square a landing, once."
    )


def _use(world: World, seat: int, visit: Visit, opening: Opening, allowed: bool) -> Use:
    move, cost, gain = opening.move, opening.cost, opening.gain
    if not isinstance(move, Buy) and dividend_to(world, seat, move.square) == seat:
        gain = (Lot(gain[0].item, gain[0].count + 1),)
    if not allowed or (opening.buys and not has_flag(world, seat)):
        return Use(move.square, move, cost, gain, _barred(world, seat, visit, move))
    hand = world.state.players[seat].hand
    if missing := tuple([Lot(r, n - hand[r]) for r, n in opening.needs if n > hand[r]]):
        return Use(move.square, move, cost, gain, _short(missing), missing)
    return Use(move.square, move, cost, gain)


@lru_cache(maxsize=1024)
def _short(missing: Lots) -> str:
    return f"You are {plainly(missing)} short."


def uses(world: World, seat: int) -> list[Use]:
    """Every use of the squares in reach, with the reason for each that is blocked."""
    visit, player = world.state.visit, world.state.players[seat]
    if visit is None:
        return []
    demand, allowed = duty(world), _openings(world, seat)
    found = [Use(visit.square, demand)] if isinstance(demand, Resolve) else []
    if visit.rate:
        poor = f"You need {visit.rate} of one Basic, or a card to liquidate."
        why = (
            _USED if visit.square_used else "" if market.can_deal(player.hand, visit.rate) else poor
        )
        found.append(Use(visit.square, None, blocked=why))
    for square in (visit.square, *visit.adjacent):
        if industry := world.pack.industries.get(square):
            ways = (industry.work if player.rank == "lower" else industry.produce, industry.buy)
            found += [_use(world, seat, visit, way, way in allowed) for way in ways if way]
    return found


class Act(Question, frozen=True):
    """Use the squares in reach, in any order."""

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        visit, hand = world.state.visit, world.state.players[seat].hand
        if visit is None or (visit.square_used and visit.adjacent_used):
            return _ONLY_END
        demand = duty(world)
        moves: list[Move] = [demand] if type(demand) is Resolve else []
        for opening in _openings(world, seat):
            for resource, count in opening.needs:
                if hand[resource] < count:
                    break
            else:
                if not opening.buys or has_flag(world, seat):
                    moves.append(opening.move)
        if demand is None:
            moves.append(END_TURN)
            if (rate := visit.rate) and not visit.square_used:
                # Liquidating an Advanced card undoes a victory, so it is left to the form.
                moves += market.exchanges(hand, rate)
                moves += map(_LIQUIDATIONS.__getitem__, spare(hand, INTERMEDIATES))
        return moves

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, Exchange | Liquidate):
            if not (rate := market_rate(world)):
                raise IllegalMove("That takes a Market, in one visit on the turn you land there.")
            market.check_deal(world.state.players[seat].hand, move, rate)
            return
        for use in uses(world, seat):
            if use.move == move:
                raise IllegalMove(use.blocked)
        if isinstance(move, EndTurn):
            raise IllegalMove(f"This square is not optional. {duty(world)} first.")
        self.refuse(world, seat, move)

    def forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        rate = market_rate(world)
        return market.market_forms(world, world.state.players[seat].hand, rate) if rate else ()

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        site = world.pack.sites[world.state.players[seat].square]
        if rate := market_rate(world):
            return f"You are on {site}. The Market trades at {rate}:1"
        wanting = [use for use in uses(world, seat) if use.missing]
        if not wanting or auction_due(world):
            return f"You are on {site}"
        use = min(wanting, key=lambda use: sum(lot.count for lot in use.missing))
        aim = "buy" if isinstance(use.move, Buy) else "produce at"
        return f"You are on {site}. Trade for {plainly(use.missing)} to {aim} {use.square}"

    def doing(self, world: World, voice: Voice) -> str:
        return f"on {world.pack.sites[world.state.players[self.seat].square]}"
