"""Where each card in a hand would take its owner, or why it cannot be played."""

from msgspec import Struct

from . import effects as fx
from . import plays
from .board import Board, Route, Way
from .edition import Pack
from .moves import PlayExperience, PlayOpportunity
from .spots import Jump, choices
from .state import Player, Turn, World
from .throws import LeaveHold, TakeTurn, ThrowForAmount, ThrowToMove


class Preview(Struct, frozen=True):
    move: PlayExperience | PlayOpportunity
    # The square it lands on, whose explanation is in the pack; None if the piece stays put.
    lands: str | None = None
    # Where that square sends the piece next, if anywhere.
    then: str | None = None
    # What is particular to this player: fees, salary, a completed trip, the size of a bill.
    note: str = ""


class HeldCard(Struct, frozen=True):
    """One kind of card in the viewer's hand. Out of turn, the previews are for the next turn."""

    card: str
    count: int
    # Why it cannot be played now; None if it can.
    blocked: str | None
    previews: tuple[Preview, ...]


def held_cards(world: World, seat: int, deck: fx.DeckName) -> tuple[HeldCard, ...]:
    player, held = world.state.players[seat], []
    cards = player.hands[deck].cards
    for card in sorted(set(cards)):
        previews, fault = (_opportunity if deck == "opportunity" else _experience)(
            world, seat, card
        )
        blocked = plays.why_not_held(world.pack, player, deck, card) or fault
        held.append(HeldCard(card, cards.count(card), blocked, tuple(previews)))
    return tuple(held)


def bare_cards(world: World, seat: int, deck: fx.DeckName) -> tuple[HeldCard, ...]:
    """The cards counted, with no word on how they can be played."""
    cards = world.state.players[seat].hands[deck].cards
    return tuple([HeldCard(card, cards.count(card), None, ()) for card in sorted({*cards})])


def _not_asked(world: World, seat: int) -> str:
    turn = world.state.turn
    return "No card can be played here." if turn and turn.seat == seat else "It is not your turn."


def _experience(world: World, seat: int, card: str) -> tuple[list[Preview], str | None]:
    board, player = world.pack, world.state.players[seat]
    question = world.question if seat in world.waiting else None
    if type(question) is ThrowForAmount:
        previews = [
            Preview(move, note=f"{question.outcome(world, sum(move.faces))}.")
            for move in plays.wild_plays(board, card, question.dice)
        ]
        throw = "one die" if question.dice == 1 else "two dice"
        return previews, None if previews else f"Only a wild card for {throw} can set this amount."
    paid = type(question) is ThrowToMove
    ways = (question.way,) if type(question) is ThrowToMove else plays.ways(board, player)
    moves = plays.experience_plays(board, player, (card,), ways)
    previews = [_stepping(board, player, move, paid) for move in moves]
    if not moves:
        return previews, _why_no_step(board, player, card, ways[0])
    return previews, None if paid or type(question) is TakeTurn else _not_asked(world, seat)


def _why_no_step(board: Board, player: Player, card: str, way: Way) -> str | None:
    faces = (1,) * board.dice(player.square, way) if board.experiences[card].wild else ()
    return plays.why_not_step(board, player, PlayExperience(card, faces, way))


def _opportunity(world: World, seat: int, card: str) -> tuple[list[Preview], str | None]:
    board, player, turn = world.pack, world.state.players[seat], world.state.turn
    asked = seat in world.waiting and type(world.question) in (TakeTurn, LeaveHold)
    if turn is None or not asked:
        turn = Turn(seat)
    spot = board.spots[player.square]
    moves = plays.opportunity_plays(world, turn, player, spot.anchor, (card,))
    if not moves:
        to = next(iter(choices(board, board.opportunities[card].action)), None)
        return [], plays.why_not_opportunity(world, turn, PlayOpportunity(card, to))
    previews = [_jumping(board, player, board.jump_of[move]) for move in moves]
    return previews, None if asked else _not_asked(world, seat)


def _stepping(board: Board, player: Player, move: PlayExperience, paid: bool) -> Preview:
    steps = board.experiences[move.card].steps or sum(move.faces)
    fee = player.fee(board.entrances[player.square]) if move.way == "enter" and not paid else 0
    return _arriving(board, player, move, board.route(player.square, steps, move.way), fee)


def _jumping(board: Pack, player: Player, jump: Jump) -> Preview:
    if (route := board.spots[player.square].route(jump)) is None:
        return Preview(jump.move)
    return _arriving(board, player, jump.move, route, plays.entry_fee(player, jump))


def _arriving(
    board: Board, player: Player, move: PlayExperience | PlayOpportunity, route: Route, fee: int
) -> Preview:
    lands, money = route.squares[-1], board.money
    salaries, then = int(route.passes_payday), None
    notes = [f"Pay {money(fee)} to enter."] if fee else []
    if route.completes:
        notes.append(f"Completes {route.completes.name}.")
    elif type(move) is PlayOpportunity and player.square in board.path_of:
        notes.append(f"Leaves {board.path_of[player.square].name} unfinished.")
    due = 0
    for effect in board.squares[lands].effects:
        if type(effect) is fx.Payday:
            salaries += effect.salaries
        elif type(effect) is fx.Station:
            then = board.rides[lands].squares[-1]
            salaries += board.rides[lands].passes_payday
        elif type(effect) is fx.Advance:
            then = board.route(lands, effect.steps).squares[-1]
        elif type(effect) is fx.Send:
            then = board.places[effect.to]
        elif type(effect) is fx.Tax:
            due += effect.due(player.salary)
        elif type(effect) is fx.Bill and not effect.dice:
            due += effect.due(player.cash - fee + salaries * player.salary, player.salary)
    if salaries:
        notes.append(f"Collect {money(salaries * player.salary)}.")
    if due:
        notes.append(f"You would owe {money(due)}.")
    return Preview(move, lands, then, " ".join(notes))
