"""The choices that squares put to a player."""

from collections.abc import Sequence

from breakroom.engine import Form, IllegalMove, Move, Number, Question, Voice

from . import ranks
from .effects import Asset, Backstab, Resort, Shop
from .moves import (
    PASS,
    Bargain,
    Bump,
    Buy,
    Claim,
    DeclareBankruptcy,
    Discard,
    Gamble,
    Graduate,
    MoveOn,
    Pass,
    Pay,
    Resign,
    SellPolicy,
    Stab,
    Stay,
)
from .state import Player, World

LISTED_PURCHASES = 6


def counts_on_sale(world: World, player: Player, shop: Shop) -> Sequence[int]:
    stock = len(world.state.decks["experience"]) if shop.ware == "experience" else 0
    return shop.counts(player.cash, player.salary, stock)


class Linger(Question, frozen=True):
    steps: int

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return (Stay(), MoveOn())

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        board = world.pack
        resort = board.squares[board.resort].effect(Resort)
        assert resort is not None
        end = board.route(board.resort, self.steps).squares[-1]
        return f"Stay for {resort.happiness}♥, or move {self.steps} to {board.name(end)}?"

    def doing(self, world: World, voice: Voice) -> str:
        return "deciding whether to stay"


class Shopping(Question, frozen=True):
    square: str
    compelled: bool

    def counts(self, world: World) -> Sequence[int]:
        player, shop = world.state.players[self.seat], world.pack.squares[self.square].effect(Shop)
        assert shop is not None
        return counts_on_sale(world, player, shop)

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        counts = self.counts(world)
        if isinstance(counts, range) and len(counts) > LISTED_PURCHASES:
            counts = [*counts[: LISTED_PURCHASES - 1], counts[-1]]
        buys = [Buy(self.square, count) for count in counts]
        return buys if self.compelled else [PASS, *buys]

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, Pass):
            raise IllegalMove("You came by Opportunity card, so you must buy.")
        counts = self.counts(world)
        if not (isinstance(move, Buy) and move.shop == self.square and isinstance(counts, range)):
            self.refuse(world, seat, move)
        if move.count not in counts:
            raise IllegalMove(f"You may buy from 1 to {counts[-1]:,} here.")

    def forms(self, world: World, seat: int, voice: Voice) -> Sequence[Form]:
        counts = self.counts(world)
        if not isinstance(counts, range) or len(counts) <= LISTED_PURCHASES:
            return ()
        number = Number("count", world.pack.squares[self.square].summary, 1, counts[-1])
        return [Form("Buy another amount", Buy(self.square, 1), (number,))]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        square = world.pack.squares[self.square]
        rule = "You came by card, so you must buy." if self.compelled else square.explanation
        return f"{square.label}: {rule}"

    def doing(self, world: World, voice: Voice) -> str:
        return f"shopping at {world.pack.name(self.square)}"


class Gambling(Question, frozen=True):
    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return (Gamble(), PASS)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return world.pack.squares[world.state.players[seat].square].explanation

    def doing(self, world: World, voice: Voice) -> str:
        return "deciding whether to gamble"


class ChooseDegree(Question, frozen=True):
    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return [Graduate(each) for each in world.state.players[seat].open_programmes(world.pack)]

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, Graduate) and move.programme in world.state.players[seat].degrees:
            raise IllegalMove(f"A programme gives at most {len(world.pack.degrees)} degrees.")
        self.refuse(world, seat, move)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return "Choose the programme of your degree"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing a degree"


class GiveUpCard(Question, frozen=True):
    def moves(self, world: World, seat: int) -> Sequence[Move]:
        cards = world.state.players[seat].hands["experience"].cards
        return [Discard(card) for card in sorted(set(cards))]

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return "You bought nothing, so give up an Experience card"

    def doing(self, world: World, voice: Voice) -> str:
        return "choosing a card to give up"


class Insure(Question, frozen=True):
    what: Asset
    amount: int

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        can_renew = world.state.players[seat].cash >= world.pack.premium
        return [PASS, Claim(), *[Claim(renew=True)] * can_renew]

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, Claim):
            raise IllegalMove(f"Renewing takes {world.pack.money(world.pack.premium)} in cash.")
        self.refuse(world, seat, move)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        return f"You stand to lose {world.pack.amount(self.what, self.amount)}. Use a policy?"

    def doing(self, world: World, voice: Voice) -> str:
        return "reading an insurance policy"


class Debt(Question, frozen=True):
    """A bill that is beyond the player's cash, or one that Unemployment can settle instead."""

    amount: int
    or_unemployment: bool = False

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        player = world.state.players[seat]
        last_resort = Resign() if self.or_unemployment else DeclareBankruptcy()
        if player.cash >= self.amount:
            return (Pay(self.amount), last_resort)
        return (SellPolicy(), last_resort) if player.policies else (last_resort,)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        board = world.pack
        short = self.amount - world.state.players[seat].cash
        lacking = f" and are {board.money(short)} short" if short > 0 else ""
        how = "Sell, trade or borrow" if short > 0 else "Pay"
        end = f"to {board.place_name('unemployment')}" if self.or_unemployment else "bankrupt"
        return f"You owe {board.money(self.amount)}{lacking}. {how}, or go {end}"

    def doing(self, world: World, voice: Voice) -> str:
        return f"facing a bill of {world.pack.money(self.amount)}"


class Backstabbing(Question, frozen=True):
    victims: tuple[int, ...]

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return [PASS, *map(Stab, self.victims)]

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, Stab):
            words = world.pack.words
            rank = ", who is your peer or subordinate" * bool(world.state.posts)
            raise IllegalMove(
                f"You can backstab only a current or former {words.employee}"
                f" of this {words.company}{rank}."
            )
        self.refuse(world, seat, move)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        stab = world.pack.squares[world.state.players[seat].square].effect(Backstab)
        assert stab is not None
        place = world.pack.place_name("unemployment")
        return f"Give up {stab.cost}♥ to cost a colleague {stab.harm}♥ and send them to {place}?"

    def doing(self, world: World, voice: Voice) -> str:
        return "eyeing a colleague’s back"


class Bumping(Question, frozen=True):
    victims: tuple[int, ...]
    # Those who have something to offer and have not been heard yet.
    may_plead: tuple[int, ...] = ()

    def moves(self, world: World, seat: int) -> Sequence[Move]:
        return [*map(Bump, self.victims), *map(Bargain, self.may_plead), PASS]

    def check(self, world: World, seat: int, move: Move) -> None:
        if isinstance(move, Bump | Bargain) and not ranks.may_bump(world, seat, move.seat):
            raise IllegalMove("In tournament play you can bump only a peer or a superior.")
        self.refuse(world, seat, move)

    def prompt(self, world: World, seat: int, voice: Voice) -> str:
        place = world.pack.place_name("unemployment")
        return f"You share the square with {voice.names(self.victims)}. Bump someone to {place}?"

    def doing(self, world: World, voice: Voice) -> str:
        return "deciding whether to bump"
