"""Sets up positions of Careers in a few words."""

import shutil
from pathlib import Path

import pytest

import breakroom.games.careers
from breakroom import IllegalMove
from breakroom.games.careers.board import Split
from breakroom.games.careers.state import Turn
from tests.staging import stage, state_of, world_of

FAR_OFF = Split(1000, 1000, 1000)
# Squares where the other pieces wait, out of the way.
PARKING = ("41", "39", "39", "39", "39")


def table(*sheets, dice=(), options=None, pack=None, arrange=None):
    """A match at the start of Ann's turn. Each sheet sets one player's fields, and `cards`."""
    sheets = [*sheets, {}][: max(len(sheets), 2)]
    timed = bool({"minutes", "timed_rounds"} & set(options or ()))
    options = {"opening_cards": False, **(options or {})}

    def prepare(state):
        state.turn, state.first = Turn(0), 0
        for seat, (player, sheet) in enumerate(zip(state.players, sheets, strict=True)):
            player.formula = None if timed else FAR_OFF
            player.square = PARKING[seat - 1] if seat else "0"
            for name, value in sheet.items():
                if name != "cards":
                    setattr(player, name, str(value) if name == "square" else value)
            for card in sheet.get("cards", ()):
                deck = next(name for name, deck in state.decks.items() if card in deck.pile)
                state.decks[deck].pile.remove(card)
                player.hands[deck].cards.append(card)
        if arrange:
            arrange(state)

    return stage("careers", len(sheets), prepare, dice=dice, options=options, pack=pack)


def play(match, *moves):
    """Each move is made by whoever is being waited for."""
    for move in moves:
        match.play(match.waiting[0], move)
    return match


def refused(match, move, why, seat=None):
    with pytest.raises(IllegalMove, match=why):
        match.play(match.waiting[0] if seat is None else seat, move)


def ann(match):
    return state_of(match).players[0]


def bo(match):
    return state_of(match).players[1]


def hand(player, deck="experience"):
    return sorted(player.hands[deck].cards)


def asked(match):
    """Who is being asked which question."""
    return match.waiting[0], type(world_of(match).question).__name__


def idle(match):
    """Spend Bo's turn on something that touches nobody else and throws no dice."""
    assert asked(match) == (1, "TakeTurn")
    return play(match, breakroom.games.careers.DeclareBankruptcy())


def edited_pack(folder, file, old, new):
    """The standard pack with one piece of text replaced."""
    shutil.copytree(Path(breakroom.games.careers.__file__).parent / "pack", folder / "pack")
    path = folder / "pack" / file
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder / "pack"
