"""Setting up, and a round of turns."""

from breakroom.engine import Chance, Flow

from .cards import COLOURS, Card, Pack
from .events import Began, Hired, Met, Opened, TurnBegan, WorkedOvertime
from .managers import POWERS
from .moves import Place, WorkOvertime
from .questions import ChooseCard, StayLate, WhereToLay
from .state import Cubicle, Options, Player, State, World
from .table import draw, lay, play_face_up, settle, take_in_hand

_CHECKERBOARD = {"dark": ((0, 0), (1, 1)), "light": ((0, 1), (1, 0))}
_TURNS = ChooseCard((0,)), ChooseCard((1,))


def setup(options: Options, pack: Pack, chance: Chance) -> State:
    cards, deck, office = pack.cards, pack.deck(options.promos), []
    for colour in COLOURS:
        alike = [card for card in deck if cards[card].back == colour]
        for cell in _CHECKERBOARD[colour]:
            office.append(Cubicle(cell, colour, alike.pop(chance.below(len(alike)))))
            deck.remove(office[-1].card)
    chance.scramble(deck)
    players = [Player(sorted(deck.pop() for _ in range(pack.hand_size))) for _ in range(2)]
    points = [sum(cards[card].points for card in player.hand) for player in players]
    first = chance.below(2) if points[0] == points[1] else points.index(min(points))
    return State(chance=chance, first=first, turn=first, players=players, office=office, deck=deck)


def play_round(world: World) -> Flow[None]:
    """A turn each, and any that Overtime adds."""
    state = world.state
    if not state.turns_taken:
        world.emit(Began(state.turn))
    while True:
        seat, overtime = state.turn, False
        state.turns_taken += 1
        world.emit(TurnBegan(seat, state.turns_taken))
        yield _TURNS[seat]
        if state.face_down:
            yield from _lay(world, seat, 0)
        elif manager := _play_face_up(world, seat):
            yield from _hire(world, seat, manager)
        if state.completed:
            state.completed = False
            overtime = yield from _offer_overtime(world, seat)
        if state.held is not None:
            take_in_hand(state.players[seat], state.held)
            state.held = None
        draw(world, seat)
        if not overtime:
            state.turn = 1 - seat
            if state.turn == state.first:
                state.round += 1
                return


def _lay(world: World, seat: int, extra: int) -> Flow[None]:
    state = world.state
    assert state.held is not None
    colour = world.pack.cards[state.held].back
    placed = yield WhereToLay(seat, colour, extra)
    assert isinstance(placed, Place)
    floor = state.floor
    lay(world, seat, placed.cell, colour)
    settle(world, seat, floor.laid(floor.frame.bit(placed.cell), colour))


def _play_face_up(world: World, seat: int) -> Card | None:
    """Open a project or score a quota. A manager is handed back, to be hired."""
    state = world.state
    assert state.held is not None
    card, state.held = world.pack.cards[state.held], None
    if card.kind == "project":
        state.players[seat].projects.append(card.id)
        world.emit(Opened(seat, card.id))
    elif card.kind == "quota":
        state.players[seat].scored.append(card.id)
        world.emit(Met(seat, card.id))
    else:
        return card
    return None


def _hire(world: World, seat: int, manager: Card) -> Flow[None]:
    state = world.state
    state.hired = manager.id
    world.emit(Hired(seat, manager.id))
    if manager.power == "play_two":
        for extra in (1, 2)[: len(state.players[seat].hand)]:
            yield ChooseCard((seat,), extra)
            if state.face_down:
                yield from _lay(world, seat, extra)
            else:
                _play_face_up(world, seat)
    elif manager.power != "draw_extra":
        yield from POWERS[manager.power](world, seat)
    if state.hired is not None:
        state.discards.append(manager.id)
        state.hired = None
    # After the discard, since this draw may end the game.
    if manager.power == "draw_extra":
        draw(world, seat)


def _offer_overtime(world: World, seat: int) -> Flow[bool]:
    if not world.options.promos:
        return False
    state, cards = world.state, world.pack.cards
    backs = {cards[card].back for card in state.players[seat].hand}
    unspent = (card for card in cards.values() if card.id not in state.discards)
    if not any(card.kind == "overtime" and card.back in backs for card in unspent):
        return False
    answer = yield StayLate(seat)
    if not isinstance(answer, WorkOvertime):
        return False
    play_face_up(state, seat, answer.card)
    state.discards.append(answer.card)
    world.emit(WorkedOvertime(seat, answer.card))
    return True
