import re

import pytest

from breakroom import catalog
from breakroom.games.office_job import GAME, Play
from breakroom.games.office_job.state import InPlay
from tests.games.office_job.table import (
    ANN,
    BO,
    CY,
    JOB,
    KEYNOTE,
    in_play,
    keep_draw,
    offered,
)
from tests.staging import NAMES, stage

PACK = catalog.standard_pack(GAME)
PAD = "Pad the Résumé"

# What each card changes when Ann (3 points) plays it, on Bo (6, a Manager) if it takes a target.
# Cy has 4 and a cheat in play.
OUTCOMES = {
    "Actually Do Your Job": "Ann +1",
    "Ship It on a Friday": "Ann +2, Ann rank +1",
    "Land the Big Client": "Ann +3, Ann rank +1",
    "Pull an All-Nighter": "Ann +2, Ann rank +1, Ann hand -1",
    "Burn the Candle at Both Ends": "Ann +3, Ann rank +1, Ann deck -1",
    "Group Project": "Ann +2, Ann rank +1, Bo +1",
    "Take the Credit": "Ann +1, Bo -1",
    "Per My Last Email": "Bo -2, Bo rank -1",
    "Ghostwrite the Slides": "Ann -1, Bo +2",
    "Fetch the Coffee": "Bo +1, Bo hand +1",
    "Work the Water Cooler": "Ann +1, Ann hand +1",
    "Borrow the Stapler": "Ann +1, Ann hand +1, Bo hand -1",
    "Meeting About the Meeting": "Bo hand -2",
    "Move the Deadline": "Ann deck +1",
    "Ask a Question at the Town Hall": "Ann +2, Ann rank +1, Bo -1",
    "Call a Headhunter": "Ann hand +1",
    "Turn It Off and On Again": "Ann +1, Cy in play -1",
    "Pad the Résumé": "Ann +2, Ann rank +1",
    "Creative Accounting": "Ann +4, Ann rank +1",
    "Browse the Printer Tray": "Ann +1, Bo -1, Bo seen +4",
    "Print Your Own Business Cards": "Ann rank +1, Ann under rank",
    "Surprise Audit": "Ann +1, Cy -3",
    "Reply-All Disaster": "Ann -2",
    "You Were Not on Mute": "Ann -1, Ann hand -1",
    "Microwaved Fish": "Ann -1, Ann under nopromote",
    "Cake in the Break Room": "Ann +2, Ann rank +1, Bo +1, Cy +1, Cy rank +1",
    "Flatten the Org Chart": "Bo -2, Bo rank -1",
    "Promotion Freeze": "Ann +1, Bo under nopromote, Cy under nopromote",
    "Performance Improvement Plan": "Bo rank -1, Bo under rank",
    "The Boss Is on Holiday": "Ann rank +1, Ann under rank",
    "Fire Drill": "Ann deck -1, Bo deck -1, Cy deck -1",
    "Vote of No Confidence": "Ann +1, Bo under suspend",
    "Mandatory Fun Offsite": "Ann +1, Bo under noability, Cy under noability",
    "Participation Trophies": "Ann +2, Ann rank +1, Cy +2, Cy rank +1",
    "Blame Rolls Uphill": "Bo -2, Bo rank -1",
    "Spreadsheet Wizardry": "Ann under income",
    "Non-Stick Reputation": "Ann +1, Ann under shield",
    "Only One Who Knows the Password": "Ann +1, Ann under nodemote",
    "Multitasking": "Ann hand +1, extra play",
    "Strategic Vagueness": "Ann +1, Ann skill +1",
    "Suspiciously Good at Golf": "Ann hand +1, Ann skill +1",
    "Keynote Voice": "Ann skill +1, Bo -1",
    "Selective Memory": "Ann skill +1, Cy in play -1",
}
# The round in which each lasting card is last seen, if Ann plays it in round 1.
LAST_SEEN = {
    "Pad the Résumé": 3,
    "Creative Accounting": 3,
    "Spreadsheet Wizardry": 3,
    "Only One Who Knows the Password": 3,
    "Browse the Printer Tray": 2,
    "Print Your Own Business Cards": 2,
    "Microwaved Fish": 2,
    "Vote of No Confidence": 2,
    "Non-Stick Reputation": 2,
} | {card.name: 5 for card in PACK.cards if card.kind == "c-suite skill"}


def dealt(card):

    def arrange(state):
        state.first = state.turn = 0
        state.pile = [KEYNOTE, JOB, JOB]
        for player, held in zip(state.players, (3, 6, 4), strict=True):
            player.points, player.rank = held, 1 + (held >= 5)
            player.hand, player.deck = [JOB] * 4, [JOB] * 9
        state.players[ANN].hand.append(card)
        state.players[CY].in_play = [InPlay(PAD, "end of second turn", 2)]

    match = stage("office-job", 3, arrange)
    keep_draw(match)
    return match


def facts(match):
    return [
        {
            "": p.points,
            " rank": p.rank,
            " hand": p.hand,
            " deck": p.deck,
            " skill": p.skilled,
            " in play": len(p.in_play),
            " seen": len(p.known),
        }
        for p in match.view(ANN).players
    ]


def played(card):
    match = dealt(card)
    before = facts(match)
    match.play(ANN, next(move for move in match.moves(ANN) if move.card == card))
    return match, before


def test_every_card_has_an_outcome_here():
    assert (set(OUTCOMES), len(PACK.deck)) == (set(PACK.designs), 100)


@pytest.mark.parametrize("card", OUTCOMES)
def test_the_card_does_what_it_says(card):
    match, before = played(card)
    before[ANN][" hand"] -= 1
    before[ANN][" in play"] += 1
    if match.waiting == (BO,):
        before[BO][" hand"] += 1
        before[BO][" deck"] -= 1
    changes = []
    for name, was, now, player in zip(
        NAMES, before, facts(match), match.view(ANN).players, strict=False
    ):
        changes += [
            f"{name}{fact} {now[fact] - was[fact]:+}" for fact in was if now[fact] != was[fact]
        ]
        changes += [f"{name} under {verb}" for verb in player.effects]
    changes += ["extra play"] * bool(offered(match, ANN, Play))
    assert ", ".join(changes) == OUTCOMES[card]


@pytest.mark.parametrize("card", [card for card in OUTCOMES if card != JOB])
def test_the_card_stays_in_play_as_long_as_it_says(card):
    match, _ = played(card)
    while card in in_play(match, ANN) and match.view(None).round <= 5:
        last_seen, seat = match.view(None).round, match.waiting[0]
        match.play(seat, match.moves(seat)[0] if Play(JOB) not in match.moves(seat) else Play(JOB))
    assert last_seen == LAST_SEEN.get(card, 1)


def test_the_manual_lists_each_card_as_it_is():
    listed = re.findall(
        r"^\| (.+?) \| (\d+) \| .+? \| (.+) \| `(\w+)` \|$", catalog.manual(GAME), re.M
    )
    assert listed == [(c.name, str(c.count), str(PACK.faces[c.name]), c.art) for c in PACK.cards]
