"""The side moves: trades, loans, selling a policy and voluntary bankruptcy."""

from breakroom.engine import Flow, Form, IllegalMove, Lot, Move, Number, SideMove, Terms, Voice
from breakroom.engine.offers import Offer, negotiate

from . import accounts, events
from .desk import DESK, ConsiderOffer
from .effects import DECKS, NOTE
from .moves import DeclareBankruptcy, Repay, SellPolicy
from .questions import Debt
from .state import World, turn_of
from .throws import TakeTurn

MOST_OFFERS = 3


def _is_open(world: World, seat: int) -> bool:
    return seat in world.waiting and type(world.question) in (TakeTurn, Debt)


def offers_left(world: World, seat: int) -> int:
    return MOST_OFFERS - turn_of(world).offers if _is_open(world, seat) else 0


def _repayments(world: World, seat: int) -> list[Repay]:
    player = world.state.players[seat]
    if not player.cash or not isinstance(world.question, TakeTurn):
        return []
    return [Repay(to, min(owed, player.cash)) for to, owed in enumerate(player.loans) if owed]


def _last_resorts(world: World, seat: int) -> list[Move]:
    return [*[SellPolicy()] * bool(world.state.players[seat].policies), DeclareBankruptcy()]


def _sample_offer(world: World, seat: int) -> list[Move]:
    players = world.state.players
    for to in world.clockwise(seat)[1:]:
        if players[to].cash:
            spare = tuple(Lot(deck) for deck in DECKS if players[seat].hands[deck].cards)[:1]
            price = Lot("cash" if spare else "loan", min(5 * NOTE, players[to].cash))
            return [Offer(to, spare, (price,))]
    return [Offer((seat + 1) % world.players, (Lot("loan", NOTE),))] if players[seat].cash else []


def examples(world: World, seat: int) -> list[Move]:
    if not _is_open(world, seat):
        return []
    offer = _sample_offer(world, seat) if offers_left(world, seat) else []
    return [*offer, *_repayments(world, seat), *_last_resorts(world, seat)]


def forms(world: World, seat: int, voice: Voice) -> list[Form]:
    if not _is_open(world, seat):
        return []
    others = world.clockwise(seat)[1:] if offers_left(world, seat) else []
    offered = [DESK.form(world, seat, to, Offer(to), "Trade", voice) for to in others]
    for repay in _repayments(world, seat):
        amount = Number("amount", "Amount", NOTE, repay.amount, NOTE)
        offered.append(Form(f"Repay {voice.name(repay.to)}", repay, (amount,)))
    # Only a debt lists these among its own answers.
    answers = world.question.moves(world, seat) if type(world.question) is Debt else ()
    return offered + [
        Form(move.tell(voice), move) for move in _last_resorts(world, seat) if move not in answers
    ]


def check(world: World, seat: int, move: SideMove) -> None:
    if not _is_open(world, seat):
        raise IllegalMove("You can do that only at the start of your turn, or when facing a debt.")
    if isinstance(move, Offer):
        if not offers_left(world, seat):
            raise IllegalMove(f"You have made the {MOST_OFFERS} offers that are allowed.")
        DESK.check(world, Terms(seat, move.to, move.give, move.take))
    elif isinstance(move, Repay):
        _check_repayment(world, seat, move)
    elif isinstance(move, SellPolicy) and not world.state.players[seat].policies:
        raise IllegalMove("You have no policy to sell.")


def _check_repayment(world: World, seat: int, move: Repay) -> None:
    if not isinstance(world.question, TakeTurn):
        raise IllegalMove("A loan is repaid at the start of your turn.")
    most = next((repay.amount for repay in _repayments(world, seat) if repay.to == move.to), 0)
    if not most:
        raise IllegalMove("Repaying takes a loan from that player, and some cash.")
    if not 0 < move.amount <= most or move.amount % NOTE:
        money = world.pack.money
        raise IllegalMove(f"Repay a multiple of {money(NOTE)}, up to {money(most)}.")


def settle(world: World, seat: int, move: SideMove) -> Flow[None] | None:
    players = world.state.players
    if isinstance(move, Repay):
        players[seat].cash -= move.amount
        players[seat].loans[move.to] -= move.amount
        players[move.to].cash += move.amount
        world.state.rivals_gained = True
        world.emit(events.Repaid(seat, move.to, move.amount))
        return None
    return _interruption(world, seat, move)


def _interruption(world: World, seat: int, move: SideMove) -> Flow[None]:
    """A side move after which the turn has to look again at where it stands."""
    if isinstance(move, Offer):
        turn_of(world).offers += 1
        yield from negotiate(world, ConsiderOffer, Terms(seat, move.to, move.give, move.take))
    elif isinstance(move, SellPolicy):
        accounts.sell_policy(world, seat)
    else:
        accounts.go_bankrupt(world)
