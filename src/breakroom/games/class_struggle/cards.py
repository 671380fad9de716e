"""Drawing a card, voting on it if it is a State Event, and carrying it out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import repeat

from msgspec import structs

from breakroom.engine import Flow, Lot, Move, Sealed, Voice, seal

from . import components as effects
from .board import OUTPUTS
from .card_events import CardDrawn, CardKept, Fizzled, PaidOut, Voted, VotesRevealed
from .components import DeckId, Effect, Levy, Who
from .debts import collect
from .events import Change, Forgiven
from .gambles import rob, speculate
from .industries import route
from .kept import put_under
from .landing import walk
from .ledger import post, show_all
from .moves import Vote
from .prizes import award
from .resources import STAKES, Amount, Cards, Rank, as_cards, as_lots
from .state import Debt, World, in_turn
from .struggles import struggle
from .victory import check_victory

_VOTES = (Vote(yes=True), Vote(yes=False))


def draw(world: World, seat: int, deck: DeckId) -> Flow[None]:
    state = world.state
    card = state.card = state.decks[deck].draw(world.chance)
    if card is None:
        return
    world.emit(CardDrawn(seat, card))
    ranks = {other: state.players[other].rank for other in in_turn(world)}
    passed = deck != "state" or (yield from _vote(world, card))
    for effect in world.pack.cards[card].effects if passed else ():
        yield from _carry_out(world, seat, effect, ranks)
    # A card that was kept has left the table by now.
    if state.card:
        put_under(world, card)
    state.card = None
    check_victory(world)


class Ballot(Sealed, frozen=True):
    card: str

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return _VOTES

    def keep(self, world: World, seat: int, move: Vote) -> None:
        world.state.votes[seat] = move.yes
        world.emit(Voted(seat))

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"Vote on {world.pack.cards[self.card].name}"

    def doing(self, world: World, voice: Voice) -> str:
        return f"voting on {world.pack.cards[self.card].name}"


def _vote(world: World, card: str) -> Flow[bool]:
    state, voters = world.state, in_turn(world, "upper")
    for effect in world.pack.cards[card].effects:
        if isinstance(effect, effects.Struggle) and not in_turn(world, effect.against):
            world.emit(Fizzled("no_target"))
            return False
    state.votes = [None] * world.players
    yield from seal(Ballot(voters, card))
    ayes = tuple(seat for seat in voters if state.votes[seat])
    noes = tuple(seat for seat in voters if seat not in ayes)
    state.votes = []
    world.emit(VotesRevealed(card, ayes, noes, passed=len(ayes) > len(noes)))
    return len(ayes) > len(noes)


def _carry_out(world: World, seat: int, effect: Effect, ranks: dict[int, Rank]) -> Flow[None]:
    """`ranks` holds everyone's class at the draw, clockwise from the drawer."""

    match effect:
        case effects.Dividend():
            _pay_out(world, _dividends(world, ranks, effect))
        case effects.Prize(amount, who):
            yield from award(world, _named(who, seat, ranks), amount)
        case effects.Levy():
            for debt in _levies(world, _named(effect.who, seat, ranks), effect):
                if debt.amount.worth:
                    yield from collect(world, debt)
        case effects.LoseStakes():
            for payer, rank in ranks.items():
                yield from collect(world, Debt(payer, STAKES[rank]))
        case effects.Grant(cards):
            _pay_out(world, map(Change, ranks, repeat(as_lots(cards))))
        case effects.BuyBack():
            _pay_out(world, map(partial(_bought_back, world, effect), ranks))
        case effects.Steal():
            yield from rob(world, seat, effect)
        case effects.Speculate():
            yield from speculate(world, seat, effect)
        case effects.Advance():
            _advance(world, seat, effect)
        case effects.Struggle(against):
            yield from struggle(world, "upper", against)
        case effects.Keep(use):
            player = world.state.players[seat]
            if use == "loan" and player.iou:
                world.emit(Forgiven(seat, player.iou))
                player.iou = None
            else:
                _set_aside(world, seat, player.kept)
        case effects.Protect():
            _set_aside(world, None, world.state.protections)


def _named(who: Who, drawer: int, ranks: dict[int, Rank]) -> list[int]:
    return [drawer] if who == "drawer" else [s for s in ranks if who in ("everyone", ranks[s])]


def _levies(world: World, payers: list[int], levy: Levy) -> list[Debt]:
    return [Debt(payer, _levied(world, payer, levy)) for payer in payers]


def _levied(world: World, seat: int, levy: Levy) -> Amount:
    if not (levy.basic_per or levy.intermediate_per):
        return levy.amount
    kinds = Counter(world.pack.sites[square].kind for square in world.state.squares(seat))
    return structs.replace(
        levy.amount,
        basics=levy.amount.basics + sum(kinds[kind] for kind in levy.basic_per),
        intermediates=levy.amount.intermediates + sum(kinds[k] for k in levy.intermediate_per),
    )


def _pay_out(world: World, changes: Iterable[Change]) -> None:
    card = world.state.card
    if real := tuple([change for change in changes if change.gained or change.lost]):
        post(world, PaidOut(real))
    elif card and len(world.pack.cards[card].effects) == 1:
        world.emit(Fizzled("no_one"))


def _dividends(world: World, seats: Iterable[int], effect: effects.Dividend) -> list[Change]:
    outputs: dict[int, Cards] = {seat: {} for seat in seats}
    owners = world.state.owners
    for kind in set(effect.squares):
        output = OUTPUTS[kind]
        for square in world.pack.by_kind.get(kind, ()):
            if square in owners:
                cards = outputs[owners[square]]
                cards[output] = cards.get(output, 0) + 1
    return [Change(seat, as_lots(cards, effect.count)) for seat, cards in outputs.items() if cards]


def _bought_back(world: World, effect: effects.BuyBack, seat: int) -> Change:
    player, returns = world.state.players[seat], list[Lot]()
    for resource, rate in effect.rates.items():
        show_all(player, resource)
        returns += as_lots(rate, player.hand[resource])
    taken = as_lots({resource: player.hand[resource] for resource in effect.rates})
    return Change(seat, as_lots(as_cards(returns)), taken)


def _advance(world: World, seat: int, effect: effects.Advance) -> None:
    site = world.pack.sites[world.state.players[seat].square]
    ring = world.pack.rings[site.ring]
    ahead = ring[site.index + 1 :] + ring[: site.index + 1]
    steps = [other.kind for other in ahead].index(effect.to) + 1
    walk(world, seat, route(world.pack, site, steps), (), effect.adjacent)


def _set_aside(world: World, seat: int | None, pile: list[str]) -> None:
    card, world.state.card = world.state.card, None
    assert card is not None
    pile.append(card)
    world.emit(CardKept(seat, card))
