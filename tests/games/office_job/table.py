"""Positions for the tests of Office Job, on a deck of their own."""

from pathlib import Path

from breakroom.games.office_job import EndTurn, Keep, Play
from breakroom.games.office_job.state import InPlay
from tests.staging import stage, state_of

DECK = Path(__file__).parent / "deck"
ANN, BO, CY = 0, 1, 2
ENTRY_LEVEL, MANAGER, C_SUITE = 1, 2, 3

JOB, SHIP, EMAIL = "Actually Do Your Job", "Ship It on a Friday", "Per My Last Email"
CREDIT, SLIDES, DISASTER = "Take the Credit", "Ghostwrite the Slides", "Reply-All Disaster"
VAGUE, KEYNOTE, REBOOT = "Strategic Vagueness", "Keynote Voice", "Turn It Off and On Again"
FREEZE, HOLIDAY = "Promotion Freeze", "The Boss Is on Holiday"
PASSWORD, PLAN = "Only One Who Knows the Password", "Performance Improvement Plan"


def office(
    points=(0, 0, 0), hands=None, decks=None, skilled=(), pile=None, first=ANN, keep=True, **setup
):
    """The first turn, after its draw is kept. Whatever is not given is Actually Do Your Job."""

    def arrange(state):
        state.first = state.turn = first
        state.pile = [JOB] * 10 if pile is None else list(reversed(pile))
        for seat, player in enumerate(state.players):
            player.points = points[seat]
            player.hand = list((hands or {}).get(seat, [JOB] * 4))
            player.deck = list(reversed((decks or {}).get(seat, [JOB] * 8)))
            player.skilled = seat in skilled
            player.in_play = [InPlay(VAGUE, "rest of game", 0)] * player.skilled
            player.rank = 1 + (player.points >= 5) + (player.points >= 10 and player.skilled)

    match = stage("office-job", len(points), arrange, **{"pack": DECK} | setup)
    if keep:
        keep_draw(match)
    return match


def keep_draw(match):
    if match.waiting and Keep() in match.moves(match.waiting[0]):
        match.play(match.waiting[0], Keep())


def turn(match, seat, card=JOB, target=None):
    """The rest of a plain turn: keep the draw, play the card and use no ability."""
    keep_draw(match)
    match.play(seat, Play(card, target))
    if EndTurn() in match.moves(seat):
        match.play(seat, EndTurn())


def points(match):
    return [player.points for player in match.view(None).players]


def ranks(match):
    return [player.rank for player in match.view(None).players]


def in_play(match, seat):
    return [laid.card for laid in match.view(None).players[seat].in_play]


def hand(match, seat):
    return state_of(match).players[seat].hand


def offered(match, seat, kind):
    return [move for move in match.moves(seat) if isinstance(move, kind)]
