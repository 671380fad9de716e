"""Which throws and cards are open to a player, and why the others are not."""

from collections.abc import Sequence
from functools import cache

from breakroom.engine.text import counted

from . import effects as fx
from .board import Board, Path, Way
from .edition import Pack
from .explain import freeing_throws
from .moves import PlayExperience, PlayOpportunity
from .questions import counts_on_sale
from .spots import Jump, choices
from .state import Player, Turn, World

_CALLS = {
    1: tuple((face,) for face in fx.totals(1)),
    # An even total is called as a double, which is never worse.
    2: tuple((total // 2, total - total // 2) for total in fx.totals(2)),
}
DRAWN_THIS_TURN = "A card cannot be used in the turn in which it was drawn."
AHEAD: tuple[Way, ...] = ("ahead",)


def may_enter(board: Board, player: Player, path: Path, fee: int) -> bool:
    return fee <= player.cash and (not path.university or player.may_study(board))


def why_not_enter(board: Board, player: Player, path: Path, fee: int) -> str | None:
    if may_enter(board, player, path, fee):
        return None
    if path.university and not player.may_study(board):
        return f"You already hold every degree that {path.name} offers."
    return f"{path.name} costs {board.money(fee)}, and you have {board.money(player.cash)}."


def ways(board: Pack, player: Player) -> tuple[Way, ...]:
    """The ways in which a piece may set off at the start of a turn."""
    spot = board.spots[player.square]
    if (path := spot.entrance) and may_enter(board, player, path, player.fee(path)):
        return ("ahead", "enter")
    return ("ahead", "shortcut") if spot.fork else AHEAD


def why_not_retire(board: Board, player: Player) -> str | None:
    if not player.may_retire(board):
        return (
            f"Retiring takes {board.retire_after} degrees in one programme"
            f" or {board.retire_after} trips through one {board.words.company}."
        )
    if player.square == board.resort or player.square in board.holds:
        return f"You cannot retire from {board.name(player.square)}."
    return None


def why_not_held(board: Board, player: Player, deck: fx.DeckName, card: str) -> str | None:
    """Why the card is not at hand to play."""
    hand = player.hands[deck]
    if card not in hand.cards:
        return f"You hold no such {deck.capitalize()} card."
    return None if card in hand.usable else DRAWN_THIS_TURN


# Experience cards


@cache
def _plays(card: str, dice: int, way: Way) -> tuple[PlayExperience, ...]:
    calls = _CALLS[dice] if dice else ((),)
    return tuple(PlayExperience(card, faces, way) for faces in calls)


def wild_plays(board: Board, card: str, dice: int) -> Sequence[PlayExperience]:
    """The ways to play a card in place of a throw for an amount."""
    return _plays(card, dice, "ahead") if dice in board.experiences[card].wild else ()


def why_not_call(board: Board, move: PlayExperience, dice: int) -> str | None:
    card = board.experiences[move.card]
    if not card.wild:
        return "Only a wild card calls the dice." if move.faces else None
    if dice not in card.wild:
        return (
            f"This throw is of {counted(dice, 'die', 'dice')}, so {card.label} cannot replace it."
        )
    if len(move.faces) != dice or not all(1 <= face <= 6 for face in move.faces):
        return f"Call {counted(dice, 'face')} from 1 to 6."
    return None


def why_not_step(board: Board, player: Player, move: PlayExperience) -> str | None:
    """Why an Experience card cannot move the piece, the way being open."""
    card = board.experiences[move.card]
    if fault := why_not_call(board, move, board.dice(player.square, move.way)):
        return fault
    if card.steps < 0 and move.way != "ahead":
        return "A backward card cannot start a path or a shortcut."
    if move.way == "back" and not card.two_way:
        return "Only a two-way card can be played backward."
    if move.way == "back" and player.held:
        return f"No card moves you backward out of {board.name(player.square)}."
    if player.held:
        hold = board.holds[player.square]
        if not (hold.frees(move.faces) if card.wild else card.steps == hold.card):
            return (
                f"Only a {hold.card}, or a two-dice wild card called as {freeing_throws(hold)},"
                f" leaves {board.name(player.square)} unpaid."
            )
    return None


def experience_plays(
    board: Pack, player: Player, cards: Sequence[str], open_ways: tuple[Way, ...]
) -> list[PlayExperience]:
    """The ways to play these cards in place of a throw to move."""
    known = board.spots[player.square].steps
    plays: list[PlayExperience] = []
    for card in cards:
        key = (card, open_ways, player.held)
        if (steps := known.get(key)) is None:
            steps = known[key] = tuple(_steps(board, player, card, open_ways))
        plays += steps
    return plays


def _steps(
    board: Board, player: Player, card: str, open_ways: Sequence[Way]
) -> list[PlayExperience]:
    """Of the player, only the square and `held` may count here: the answer is kept."""
    face = board.experiences[card]
    wild = face.wild
    plays: list[PlayExperience] = []
    if face.two_way and "ahead" in open_ways:
        open_ways = [*open_ways, "back"]
    for way in open_ways:
        dice = board.dice(player.square, way)
        if not wild or dice in wild:
            plays += _plays(card, dice if wild else 0, way)
    if player.held or face.steps < 0:
        return [play for play in plays if not why_not_step(board, player, play)]
    return plays


# Opportunity cards


def entry_fee(player: Player, jump: Jump) -> int:
    return player.fee(jump.path) if jump.path and not jump.expenses_paid else 0


def _why_not_now(board: Board, player: Player, turn: Turn, action: fx.Action) -> str | None:
    if turn.card == "played":
        return "You may play only one Opportunity card in a turn."
    if type(action) is fx.ExtraTurn:
        late = turn.moving or turn.card != "none"
        return "An Extra Turn must be played first in a turn." if late else None
    if type(action) is fx.GetOut:
        held = player.held and player.square == board.places[action.place]
        return None if held else f"You are not held in {board.place_name(action.place)}."
    if player.held and type(action) is not fx.Favors:
        return (
            f"No card moves you until you are released from {board.squares[player.square].label}."
        )
    return None


def _may_jump(world: World, player: Player, jump: Jump) -> bool:
    """Whether the player can do what the card would bind them to."""
    if path := jump.path:
        return may_enter(world.pack, player, path, 0 if jump.expenses_paid else player.fee(path))
    if jump.shop:
        return bool(counts_on_sale(world, player, jump.shop))
    return type(jump.action) is not fx.GetOut or player.held


def _why_not_there(world: World, player: Player, move: PlayOpportunity) -> str | None:
    board = world.pack
    jump = board.jump_of[move]
    if jump.not_from == board.anchor(player.square):
        return "A card cannot take you round the board to where you started."
    if jump.path:
        return why_not_enter(board, player, jump.path, entry_fee(player, jump))
    if (shop := jump.shop) and not _may_jump(world, player, jump):
        if shop.ware == "experience" and not world.state.decks["experience"]:
            return "There is no Experience card left to buy."
        return f"You would have to buy, which takes {board.money(jump.least)} before you move."
    return None


def why_not_opportunity(world: World, turn: Turn, move: PlayOpportunity) -> str | None:
    board, player = world.pack, world.state.players[turn.seat]
    action = board.opportunities[move.card].action
    if fault := _why_not_now(board, player, turn, action):
        return fault
    if move.to not in (targets := choices(board, action)):
        if targets == [None]:
            return "This card gives no choice of square."
        joins = isinstance(action, fx.Join)
        kind = f"the entrance of any {board.words.company}" if joins else "a border square"
        return f"This card goes to {kind}: name one by its id."
    return _why_not_there(world, player, move)


def _timely(board: Board, player: Player, turn: Turn, cards: Sequence[str]) -> list[str]:
    return [
        c for c in cards if not _why_not_now(board, player, turn, board.opportunities[c].action)
    ]


def opportunity_plays(
    world: World, turn: Turn, player: Player, anchor: int, cards: Sequence[str]
) -> list[PlayOpportunity]:
    """The ways to play these cards, for a piece whose jumps are measured from `anchor`."""
    if player.held or turn.moving or turn.card != "none":
        cards = _timely(world.pack, player, turn, cards)
    jumps, cash, plays = world.pack.jumps, player.cash, []
    for card in cards:
        for jump in jumps[card]:
            if jump.not_from != anchor and (
                cash >= jump.ample or (cash >= jump.least and _may_jump(world, player, jump))
            ):
                plays.append(jump.move)
    return plays
