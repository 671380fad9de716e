"""Matches, questions, chance, decks, offers and saves. Knows no game and does no I/O."""

from breakroom.engine.chance import Chance
from breakroom.engine.data import (
    Event,
    Lot,
    Move,
    Options,
    Pack,
    Restarted,
    Result,
    SideMove,
    State,
    Terms,
    to_data,
)
from breakroom.engine.decks import Deck
from breakroom.engine.errors import BadSave, IllegalMove, PackFault, Stuck
from breakroom.engine.forms import Choice, Form, Goods, Item, Number
from breakroom.engine.game import AnyGame, Clock, Game, Order, Panel, Search
from breakroom.engine.match import Match
from breakroom.engine.questions import BaseQuestion, Flow, Question, Sealed, ask, ask_once, seal
from breakroom.engine.seat import Seat
from breakroom.engine.text import Voice
from breakroom.engine.world import World

__all__ = [
    "AnyGame",
    "BadSave",
    "BaseQuestion",
    "Chance",
    "Choice",
    "Clock",
    "Deck",
    "Event",
    "Flow",
    "Form",
    "Game",
    "Goods",
    "IllegalMove",
    "Item",
    "Lot",
    "Match",
    "Move",
    "Number",
    "Options",
    "Order",
    "Pack",
    "PackFault",
    "Panel",
    "Question",
    "Restarted",
    "Result",
    "Sealed",
    "Search",
    "Seat",
    "SideMove",
    "State",
    "Stuck",
    "Terms",
    "Voice",
    "World",
    "ask",
    "ask_once",
    "seal",
    "to_data",
]
