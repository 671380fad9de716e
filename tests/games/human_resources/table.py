"""Stages positions of Human Resources. Cards go by their ids, such as 'dark Hot Desk'."""

from breakroom import catalog
from breakroom.games.human_resources import GAME as RULES
from breakroom.games.human_resources import Lay, Place
from breakroom.games.human_resources.state import Cubicle, Player
from tests.games.human_resources.obvious import drawn
from tests.staging import stage, state_of

GAME = "human-resources"
ANN, BO = 0, 1
CARDS = catalog.standard_pack(RULES).cards
# Cards for tests to use as plain cubicles.
DARK, LIGHT = "dark Boardroom", "light Boardroom"


def table(
    office="DL/LD",
    *,
    hand=(DARK, LIGHT),
    rival_hand=("dark Call Centre", "light Call Centre"),
    projects=(),
    rival_projects=(),
    scored=(),
    rival_scored=(),
    discards=(),
    top=(),
    deck=None,
    faces=None,
    promos=False,
    turn=ANN,
):
    """Ann's cards and her rival Bo's. `top` is drawn first; `deck` cuts the deck to that size.

    `office` is a drawing or {cell: colour}, and `faces` names the cards on some of its cells.
    """
    cells, faces = drawn(office) if isinstance(office, str) else office, faces or {}
    named = [hand, rival_hand, projects, rival_projects, scored, rival_scored, discards, top]
    named = {card for cards in [*named, faces.values()] for card in cards}

    def arrange(state):
        spare = [card for card in catalog.standard_pack(RULES).deck(promos) if card not in named]
        state.office = []
        for cell, colour in cells.items():
            card = faces.get(cell) or next(c for c in spare if CARDS[c].back == colour)
            spare = [other for other in spare if other != card]
            state.office.append(Cubicle(cell, colour, card))
        state.deck = [*top, *spare][:deck][::-1]
        state.players = [
            Player(sorted(hand), list(projects), list(scored)),
            Player(sorted(rival_hand), list(rival_projects), list(rival_scored)),
        ]
        state.discards, state.first, state.turn = list(discards), turn, turn

    return stage(GAME, 2, arrange, options={"promos": promos})


def play(match, *moves):
    for move in moves:
        match.play(match.waiting[0], move)
    return match


def lay(match, card, cell):
    return play(match, Lay(card), Place(cell))


def scores(match):
    return [player.score for player in match.view(None).players]


def hand_of(match, seat=ANN):
    return state_of(match).players[seat].hand


def open_projects(match, seat=ANN):
    return state_of(match).players[seat].projects


def office_of(match):
    view = match.view(None)
    return dict.fromkeys(view.dark, "dark") | dict.fromkeys(view.light, "light")
