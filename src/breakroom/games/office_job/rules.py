"""A turn of Office Job, from the draw to the end of the game."""

from breakroom.engine import Chance, Flow

from . import effects, events, ladder, piles
from .cards import Pack
from .moves import Cancel, Delegate, Perk, Play, Swap
from .questions import Act, ChooseCancel, KeepOrSwap, PlayExtra, delegates, has_perk
from .state import (
    ENTRY_LEVEL,
    LENGTHS,
    OPENING_HAND,
    Hold,
    InPlay,
    Options,
    Player,
    State,
    World,
)

# Only a custom deck can reach these, by feeding itself cards for ever.
MOST_EXTRAS = 10
MOST_ROUNDS = 200

_KEEP_OR_SWAP = [KeepOrSwap(seat) for seat in range(5)]
_ACT = [Act(seat) for seat in range(5)]


def setup(players: int, options: Options, pack: Pack, chance: Chance) -> State:
    cards, dealt = list(pack.deck), LENGTHS[options.long_game].dealt
    chance.scramble(cards)
    first = chance.below(players)
    return State(
        chance=chance,
        first=first,
        turn=first,
        players=[
            Player(cards[at : at + OPENING_HAND], cards[at + OPENING_HAND : at + dealt])
            for at in range(0, players * dealt, dealt)
        ],
        pile=cards[players * dealt :],
    )


def take_turn(world: World) -> Flow[None]:
    state = world.state
    seat = state.turn
    player = state.players[seat]
    player.turns += 1
    world.emit(events.TurnBegan(seat, state.round))
    if player.in_play:
        _expire(world, seat, starting=True)
    if "income" in player.effects:
        ladder.gain(world, seat, player.effects["income"], "income")
    drew = player.deck and piles.draw_from_deck(world, seat)
    if drew and type((yield _KEEP_OR_SWAP[seat])) is Swap:
        piles.swap(world, seat)

    while (player.hand and not state.played) or (
        player.rank > ENTRY_LEVEL and (has_perk(world, seat) or delegates(world, seat))
    ):
        move = yield _ACT[seat]
        if type(move) is Play:
            state.played = True
            yield from _play(world, seat, seat, move)
        elif type(move) is Delegate:
            state.delegated = True
            yield from _play(world, seat, move.to, move)
        elif type(move) is Perk:
            state.perked = True
            ladder.use_perk(world, seat, move.target)
        else:
            break

    if not player.deck:
        if player.hand:
            piles.discard_hand(world, seat)
        if not any(other.deck for other in state.players):
            _declare_winner(world)
    for laid in player.in_play:
        if laid.due == player.turns:
            _expire(world, seat, starting=False)
            break
    _pass_turn(world)


def _play(world: World, seat: int, actor: int, move: Play | Delegate) -> Flow[None]:
    """`seat` gives up the card and makes its choices. It happens as if `actor` had played it."""
    state, card, target = world.state, move.card, move.target
    design = world.pack.designs[card]
    piles.leave_hand(state, seat, state.players[seat].hand.index(card))
    wasted = design.skill and state.players[actor].skilled
    world.emit(events.CardPlayed(actor, card, target, None if seat == actor else seat, wasted))
    laid = effects.lay(world, actor, card, design, target)
    for effect in () if wasted else design.effects:
        if effect.condition and not effects.applies(world, effect, actor, target):
            continue
        if effect.verb == "cancel":
            yield from _cancel(world, seat, laid)
        elif effect.verb == "extra":
            yield from _play_extra(world, actor, card)
        else:
            laid = effects.carry_out(world, effect, actor, laid)


def _cancel(world: World, seat: int, canceller: InPlay) -> Flow[None]:
    places: dict[Cancel, int] = {}
    for owner, player in enumerate(world.state.players):
        names = [laid.card for laid in player.in_play]
        for at, laid in enumerate(player.in_play):
            if laid.due and laid is not canceller:
                places[Cancel(owner, laid.card, names[: at + 1].count(laid.card))] = at
    if not places:
        return
    choices = tuple(places)
    move = (yield ChooseCancel(seat, canceller.card, choices)) if choices[1:] else choices[0]
    assert isinstance(move, Cancel)
    world.emit(events.Cancelled(seat, move.owner, move.card))
    effects.cancel(world, move.owner, places[move])


def _play_extra(world: World, actor: int, card: str) -> Flow[None]:
    state = world.state
    if state.players[actor].hand and state.extras < MOST_EXTRAS:
        state.extras += 1
        move = yield PlayExtra(actor, card)
        assert isinstance(move, Play)
        yield from _play(world, actor, actor, move)


def _expire(world: World, seat: int, starting: bool) -> None:
    """Discard the seat's cards that are due at this end of its turn."""
    player = world.state.players[seat]
    staying: list[InPlay] = []
    ended: tuple[Hold, ...] = ()
    for laid in player.in_play:
        if laid.due != player.turns or (starting and laid.lasts != "start of next turn"):
            staying.append(laid)
            continue
        world.state.discards.append(laid.card)
        if laid.holds or world.pack.designs[laid.card].cheat:
            world.emit(events.Expired(seat, laid.card))
            ended += laid.holds
    player.in_play = staying
    if ended:
        ladder.lift(world, ended)


def _pass_turn(world: World) -> None:
    state = world.state
    state.played = state.delegated = state.perked = False
    state.extras = 0
    state.turn = (state.turn + 1) % world.players
    if state.turn == state.first:
        if state.round == MOST_ROUNDS:
            world.finish((), f"this deck had not run out after {MOST_ROUNDS} rounds")
        state.round += 1


def _declare_winner(world: World) -> None:
    standings = [(player.rank, player.points) for player in world.state.players]
    best = max(standings)
    winners = tuple(seat for seat, standing in enumerate(standings) if standing == best)
    if len(winners) > 1:
        world.finish(winners, "level on rank and on career points")
    if sum(rank == best[0] for rank, _ in standings) > 1:
        world.finish(winners, "most career points at the highest rank")
    world.finish(winners, "the highest rank")
