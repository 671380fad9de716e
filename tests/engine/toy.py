"""A tiny game that uses every part of the engine: each round a sealed pick, then one roll."""

import sys

from msgspec import Struct

from breakroom import IllegalMove, Match, engine
from breakroom.engine import Event, Item, Move, Question, Sealed, SideMove, ask, offers, saves, seal
from breakroom.engine.text import listing


class State(engine.State, kw_only=True):
    goods: list[dict[str, int]]
    picks: list[int | None]
    overtime: bool = False


class Options(engine.Options, frozen=True, kw_only=True):
    # 'extend' asks seat 0 a question when time is up, and 'stop' ends the match at once.
    clock: str = "extend"


class View(Struct, frozen=True):
    pick: int | None


class Pick(Move, frozen=True):
    number: int


class Roll(Move, frozen=True):
    pass


class Nod(Move, frozen=True):
    pass


class Whisper(SideMove, frozen=True):
    """A side move with no flow."""

    to: int


class Shout(SideMove, frozen=True):
    """A side move whose flow asks nothing."""


class Said(Event, frozen=True):
    words: str

    def tell(self, voice):
        return self.words


class Picking(Sealed, frozen=True):
    def moves(self, world, seat):
        return [Pick(1), Pick(2)]

    def keep(self, world, seat, move):
        world.state.picks[seat] = move.number


class Rolling(Question, frozen=True):
    def moves(self, world, seat):
        return [Roll()]


class Nodding(Question, frozen=True):
    def moves(self, world, seat):
        return [Nod()]


class Market(offers.Desk):
    def check_terms(self, world, terms):
        if any(lot.item not in ("tea", "jam") for lot in terms.give + terms.take):
            raise IllegalMove("Only tea and jam are traded.")

    def check_party(self, world, terms, seat):
        for lot in terms.give if seat == terms.by else terms.take:
            if world.state.goods[seat][lot.item] < lot.count:
                raise IllegalMove(f"Too little {lot.item}.")

    def announce(self, world, terms):
        world.emit(Said(f"{terms.by} offers"))

    def declined(self, world, terms):
        world.emit(Said(f"{terms.to} declines"))

    def settle(self, world, terms):
        goods = world.state.goods
        for some, sign in ((terms.give, 1), (terms.take, -1)):
            for lot in some:
                goods[terms.by][lot.item] -= sign * lot.count
                goods[terms.to][lot.item] += sign * lot.count
        world.emit(Said("deal"))
        for seat in (terms.by, terms.to):
            if goods[seat]["jam"] >= 6:
                world.finish((seat,), "the most jam")

    def items(self, world, owner, viewer, voice):
        return [Item(item, item, count) for item, count in world.state.goods[owner].items()]

    def describe(self, some, voice):
        return listing(f"{lot.count} {lot.item}" for lot in some)


class Considering(offers.Consider, frozen=True):
    desk = Market()


class Toy(engine.Game):
    id = title = "toy"
    min_players = max_players = 3
    state_type, options_type, pack_type, view_type = State, Options, engine.Pack, View
    vocabulary = (sys.modules[__name__], offers)

    def setup(self, players, options, pack, chance):
        goods = [{"tea": 3, "jam": 3} for _ in range(players)]
        return State(chance=chance, goods=goods, picks=[None] * players)

    def flow(self, world):
        world.state.picks = [None] * world.players
        world.emit(Said(f"round {world.state.round}"))
        yield from seal(Picking((0, 1, 2)))
        world.emit(Said(f"picked {world.state.picks}"))
        yield from self.roll(world)
        world.state.round += 1

    def roll(self, world):
        while (yield from engine.ask_once(Rolling(0))) is None:
            world.emit(Said("interrupted"))
        world.emit(Said(f"rolled {world.chance.die()}"))

    def check_side(self, world, seat, move):
        if isinstance(move, offers.Offer):
            if world.state.offer:
                raise IllegalMove("One offer at a time.")
            Considering.desk.check(world, engine.Terms(seat, move.to, move.give, move.take))

    def play_side(self, world, seat, move):
        if isinstance(move, Whisper):
            return world.emit(Said("psst"), to=(seat, move.to))
        if isinstance(move, Shout):
            return self._shout(world)
        terms = engine.Terms(seat, move.to, move.give, move.take)
        return offers.negotiate(world, Considering, terms, counters=2)

    def _shout(self, world):
        world.emit(Said("hey"))
        yield from seal(Picking(()))

    def time_up(self, world):
        if world.options.clock == "stop":
            world.finish((1,), "time")
        return self._overtime(world)

    def _overtime(self, world):
        yield from ask(Nodding(0))
        world.state.overtime = True

    def scores(self, world):
        return [goods["jam"] for goods in world.state.goods]

    def view(self, world, seat):
        return View(None if seat is None else world.state.picks[seat])

    def redeal(self, world, seat):
        for other, pick in enumerate(world.state.picks):
            if other != seat and pick:
                world.state.picks[other] = world.chance.pick((1, 2))

    # Bots and text are left to the real games.
    advise = prospects = sketch = scorecard = None


TOY = Toy()


def new(game=TOY, **options):
    return Match.start(game, 3, Options(**options), engine.Pack(), seed=1)


def load(save, game=TOY):
    header, part = saves.unpack(save)
    return saves.restore(game, header, [part])


def pick_all(match):
    for seat in match.waiting:
        match.play(seat, Pick(1))


def words(match, seat=None):
    return [event.words if isinstance(event, Said) else event for event in match.log(seat)]
