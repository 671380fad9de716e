"""Moving a pawn, and what its landing lets the player do."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct, structs

from breakroom.engine import Form, IllegalMove, Lot, Move, Question, Voice

from . import market
from .auction import for_auction
from .board import OUTPUTS, Site
from .events import Change, Collected, Moved
from .ledger import could_hold, post, unknown
from .moves import Buy, EndTurn, Exchange, Liquidate, Produce, Resolve, Work
from .payments import spare
from .ranks import has_flag
from .resources import INTERMEDIATES, Lots, as_cards, as_lots, lacking, plainly
from .state import Visit, World

Interaction: TypeAlias = Work | Buy | Produce | Resolve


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
    world: World, seat: int, steps: int, dice: tuple[int, ...] = (), *, adjacent: bool = True
) -> None:
    """Move clockwise and begin a new visit, with its passive dividends."""
    state, pack, player = world.state, world.pack, world.state.players[seat]
    ring, start = pack.rings[player.rank], pack.sites[player.square]
    route = tuple([ring[(start.index + step) % len(ring)].id for step in range(1, steps + 1)])
    site = pack.sites[route[-1]]
    player.square = site.id
    world.emit(Moved(seat, dice, start.id, site.id, route))
    beside = tuple([s for s in site.adjacent if adjacent and pack.sites[s].kind in OUTPUTS])
    trading = site.kind == "market" or (site.kind == "auction" and not for_auction(world))
    own = tuple([square for square in beside if state.owners.get(square) == seat])
    state.visit = Visit(site.id, beside, pack.market_rates[site.ring] if trading else None, own)
    for square in own:
        post(world, Collected((Change(seat, (Lot(OUTPUTS[pack.sites[square].kind]),)),), square))


def duty(world: World) -> Work | Resolve | None:
    """What the landing still demands before the turn can end."""
    visit = world.state.visit
    if visit is None or visit.square_used or visit.rate:
        return None
    site = world.pack.sites[visit.square]
    if site.kind not in OUTPUTS or site.kind == "debt_trap":
        return Resolve(site.kind)
    return Work(site.id) if site.ring == "lower" else None


def auction_due(world: World) -> bool:
    return duty(world) == Resolve("auction")


def dividend_to(world: World, seat: int, square: str) -> int | None:
    """Who gets the active dividend if the seat uses the square: nobody twice for one landing."""
    owner, visit = world.state.owners.get(square), world.state.visit
    return None if visit and owner == seat and square in visit.paid else owner


def _industry_uses(world: World, seat: int, site: Site, used: str) -> list[Use]:
    pack, rank, output = world.pack, world.state.players[seat].rank, OUTPUTS[site.kind]
    bonus, found = dividend_to(world, seat, site.id) == seat, []
    if rank == "lower":
        found.append(Use(site.id, Work(site.id), (), (Lot(output, 1 + bonus),), used))
    elif recipe := pack.recipes.get(site.kind):
        made = (Lot(output, recipe.makes + bonus),)
        found.append(Use(site.id, Produce(site.id), as_lots(recipe.inputs), made, used))
    if site.id in world.state.owners:
        barred = "It already has an owner."
    elif not has_flag(world, seat):
        barred = f"All {pack.flags} of your flags are on the board."
    elif site.kind == "debt_trap" and rank != "upper":
        barred = "Only an Upper Class player may own a Debt Trap."
    else:
        barred = used
    return [*found, Use(site.id, Buy(site.id), pack.cost(site.id), (Lot(site.id),), barred)]


def _public_uses(world: World, seat: int) -> list[Use]:
    """The uses of the squares in reach, before looking at the hand."""
    visit, sites = world.state.visit, world.pack.sites
    if visit is None:
        return []
    site, demand = sites[visit.square], duty(world)
    used = "You have used this square already." if visit.square_used else ""
    found = [Use(site.id, demand)] if isinstance(demand, Resolve) else []
    if visit.rate:
        found.append(Use(site.id, None, blocked=used))
    elif site.kind in OUTPUTS:
        found += _industry_uses(world, seat, site, used)
    used = "You may use one adjacent square a landing, once." if visit.adjacent_used else ""
    for square in visit.adjacent:
        found += _industry_uses(world, seat, sites[square], used)
    return found


def market_rate(world: World) -> int | None:
    """The rate of the Market that is open to the active player, if one is."""
    visit = world.state.visit
    return visit.rate if visit and not visit.square_used else None


def uses(world: World, seat: int) -> list[Use]:
    hand, rate, found = world.state.players[seat].hand, market_rate(world), []
    for use in _public_uses(world, seat):
        if use.move is None and rate and not market.can_deal(hand, rate):
            why = f"You need {rate} of one Basic, or a card to liquidate."
            use = structs.replace(use, blocked=why)
        elif not use.blocked and (short := lacking(hand, as_cards(use.cost))):
            missing = as_lots(short)
            use = structs.replace(
                use, blocked=f"You are {plainly(missing)} short.", missing=missing
            )
        found.append(use)
    return found


def worth_asking(world: World, seat: int) -> bool:
    """Whether, on public facts, the player could afford something or is one trade from it."""
    players = world.state.players
    player, rate = players[seat], market_rate(world)
    most = could_hold(player)
    if rate and market.can_deal(most, rate):
        return True
    for use in _public_uses(world, seat):
        cost = as_cards(use.cost)
        if use.blocked or not cost or player.size < sum(cost.values()):
            continue
        unsure = lacking(player.at_least, cost)
        short = max(sum(lacking(most, cost).values()), sum(unsure.values()) - unknown(player))
        if short == 0:
            return True
        if short == 1 and not auction_due(world):
            rivals = [other for other in players if other is not player]
            if any(rival.at_most[r] for rival in rivals for r in unsure):
                return True
    return False


class Act(Question, frozen=True):
    """Use the squares in reach, in any order."""

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        moves: list[Move] = [use.move for use in uses(world, seat) if use.move and not use.blocked]
        if duty(world) is None:
            moves.append(EndTurn())
        if rate := market_rate(world):
            # Liquidating an Advanced card undoes a victory, so it is left to the form.
            hand = world.state.players[seat].hand
            moves += [*market.exchanges(hand, rate), *map(Liquidate, spare(hand, INTERMEDIATES))]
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
