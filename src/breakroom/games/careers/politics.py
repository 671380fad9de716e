"""How the bot values a character's powers, in points."""

from . import effects as fx
from .appraisal import Appraisal
from .haggling import TRIP, bump_harm, is_threat
from .view import Sheet

# What a power is worth unused: a rival may yet be caught on a path, or close to winning.
IN_RESERVE = 2.5
# A layoff costs its victim a turn, and the wait or the fee to get out.
TURNS_LAID_OFF = 2


def _matters(mind: Appraisal, rival: Sheet) -> float:
    """Hurting one rival matters less when there are many, unless that one is about to win."""
    return 1 if is_threat(mind.view, rival) else 1 / (len(mind.view.players) - 1)


def _cost(mind: Appraisal) -> float:
    """Standing still for a turn, with one power fewer."""
    return mind.outlook(mind.me.square) - IN_RESERVE * min(mind.turns_left / 15, 1)


def layoff(mind: Appraisal, victim: int) -> float:
    rival = mind.view.players[victim]
    harm = 0.0 if rival.loses_turn else mind.temper.turn
    if not rival.held:
        harm += bump_harm(mind.board, rival) / fx.POINT + (TURNS_LAID_OFF - 1) * mind.temper.turn
    return harm * _matters(mind, rival) + _cost(mind)


def reorg(mind: Appraisal) -> float:
    view = mind.view
    assert view.seat is not None
    worth = _cost(mind)
    for seat in view.staff[view.seat].subordinates:
        rival = view.players[seat]
        trip = TRIP / fx.POINT * (rival.square in mind.board.path_of)
        worth += (min(rival.experience_cards, 5) * mind.temper.experience + trip) * _matters(
            mind, rival
        )
    return worth
