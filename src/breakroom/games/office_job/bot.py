"""The normal bot: plays for rank, delegates what would hurt it, and hits whoever leads."""

from collections import Counter
from math import inf
from random import Random

from breakroom.engine import Move, Seat

from .appraisal import appraise
from .cards import Pack
from .judgement import Judgement
from .moves import Cancel, Delegate, Perk, Play
from .questions import END_TURN, KEEP, SWAP, ChooseCancel, KeepOrSwap, PlayExtra
from .state import C_SUITE, ENTRY_LEVEL, PERK_GAIN, PERK_LOSS
from .view import View

# A delegation must do at least this much good, in points.
WORTH_DELEGATING = 0.1
MOST_RIVALS = 11


def advise(seat: Seat, rng: Random) -> Move:
    view: View = seat.glance()
    question, me = seat.question(), seat.number
    if isinstance(question, KeepOrSwap):
        return KEEP if _keeps(view, seat.pack, me) else SWAP
    judge = Judgement(view, seat.pack, me)
    if isinstance(question, ChooseCancel):
        return max(question.choices, key=lambda move: _cancel_value(judge, view, move))
    if isinstance(question, PlayExtra):
        return _best_play(judge, view, me)
    return _act(judge, view, me)


def candidates(seat: Seat, rng: Random) -> list[Move]:
    """The normal bot's move, then its likeliest rivals."""
    view: View = seat.glance()
    usual, me = advise(seat, rng), seat.number
    judge = Judgement(view, seat.pack, me)

    def promise(move: Move) -> float:
        if isinstance(move, Play):
            return judge.use(move.card, me, move.target)
        if isinstance(move, Delegate):
            return judge.use(move.card, move.to, move.target)
        if isinstance(move, Perk):
            hit = move.target
            return judge.points(me, PERK_GAIN) if hit is None else judge.points(hit, -PERK_LOSS)
        return 0.0

    # The best way to use each card comes before any card's second best.
    tried: Counter[object] = Counter()
    places = {}
    for move in sorted(seat.moves(), key=promise, reverse=True):
        way = (type(move), getattr(move, "card", None))
        places[move] = tried[way] + (type(move) is not type(usual)) / 2
        tried[way] += 1
    del places[usual]
    return [usual, *sorted(places, key=places.__getitem__)[:MOST_RIVALS]]


def _keeps(view: View, pack: Pack, me: int) -> bool:
    cards, player = appraise(pack), view.players[me]
    drawn = view.hand[-1]
    needs_skill = not player.skilled and cards.keys.isdisjoint(view.hand[:-1])
    if drawn in cards.keys:
        return needs_skill
    if view.shown:
        # The pile's top card is a C-Suite Skill: a prize for some, and no card at all for others.
        return not needs_skill
    worth = cards.played[drawn]
    if player.rank > ENTRY_LEVEL:
        worth = max(worth, cards.delegated[drawn] + 0.4)
    return worth >= cards.average + 0.4 * needs_skill


def _act(judge: Judgement, view: View, me: int) -> Move:
    player = view.players[me]
    owed = bool(view.hand) and not view.played
    play = _best_play(judge, view, me) if owed else None
    if player.rank > ENTRY_LEVEL and "noability" not in player.effects:
        juniors = [seat for seat, other in enumerate(view.players) if other.rank < player.rank]
        # Abilities come first, since the play might cost the rank that grants them.
        if player.rank == C_SUITE and not view.perked:
            return _best_perk(judge, me, juniors)
        if juniors and not view.delegated:
            spare = list(view.hand)
            if play and (len(spare) > 1 or judge.best_use(play.card, me)[0] > 0):
                spare.remove(play.card)
            if delegation := _best_delegation(judge, spare, juniors):
                return delegation
    return play or END_TURN


def _best_play(judge: Judgement, view: View, me: int) -> Play:
    best = -inf
    choice: tuple[str, int | None] = (view.hand[0], None)
    for card in dict.fromkeys(view.hand):
        value, target = judge.best_use(card, me)
        value -= judge.saved(card)
        if value > best:
            best, choice = value, (card, target)
    return Play(*choice)


def _best_delegation(judge: Judgement, cards: list[str], juniors: list[int]) -> Delegate | None:
    best, choice = WORTH_DELEGATING, None
    for card in dict.fromkeys(cards):
        if judge.cards.delegated[card] < 0:
            continue
        saved = judge.saved(card)
        for junior in juniors:
            value, target = judge.best_use(card, junior)
            if value - saved > best:
                best, choice = value - saved, Delegate(card, junior, target)
    return choice


def _best_perk(judge: Judgement, me: int, juniors: list[int]) -> Perk:
    best, target = judge.points(me, PERK_GAIN), None
    for junior in juniors:
        if (value := judge.points(junior, -PERK_LOSS)) > best:
            best, target = value, junior
    return Perk(target)


def _cancel_value(judge: Judgement, view: View, move: Cancel) -> float:
    twins = [laid for laid in view.players[move.owner].in_play if laid.card == move.card]
    return judge.cancelling(move.owner, twins[move.copy - 1])
