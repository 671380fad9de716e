import re

import pytest

from breakroom import catalog
from breakroom.engine import Match, PackFault
from breakroom.games.office_job import GAME
from breakroom.games.office_job.cards import Card, Pack
from breakroom.games.office_job.phrases import Effect, read_effects
from tests.games.office_job.table import (
    JOB,
    points,
    turn,
)
from tests.staging import story


def pack_of(*cards, filler=80):
    return Pack((*cards, Card(JOB, filler, effects="gain 1")))


def start(pack, players=2):
    return Match.start(GAME, players, GAME.options_type(), pack, 1)


@pytest.mark.parametrize(
    "typed",
    [
        "target loses 2",
        "LOSE target 2",
        "  The target  loses 2 career points. ",
        "lose 2, target;",
        "target\u00a0loses 2\r\n",
    ],
)
def test_a_phrase_is_read_however_it_is_typed(typed):
    assert read_effects(typed) == (Effect("lose", "target", 2),)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("", "Nothing happens."),
        ("gain 2; discard", "Gain 2 points. Discard a card at random."),
        ("Target’s rank − 2", "The target is 2 ranks lower."),
        ("steal 2 from leaders", "Steal 2 points from whoever has the most points."),
        (
            "NOPROMOTE all\nNo-Ability others",
            "Nobody can be promoted. Nobody else can delegate or use the perk.",
        ),
        (
            "If you are a boss, mill 2",
            "If you are a Manager or C-Suite, discard the top 2 cards of your deck.",
        ),
        ("peek", "Look at the target’s hand."),
    ],
)
def test_rules_text_is_made_from_the_effects(typed, text):
    assert " ".join(Pack((Card("X", effects=typed),)).faces["X"].rules) == text


def test_every_phrase_in_the_manual_can_be_read():
    tables = catalog.manual(GAME).partition("| Happens once")[2].partition("| Part |")[0]
    verbs = {read_effects(phrase)[0].verb for phrase in re.findall("`(.+?)`", tables)}
    assert len(verbs) == 19


@pytest.mark.parametrize(
    ("typed", "fix"),
    [
        ("you gian 2", "Did you mean 'gain'?"),
        ("you 2", "Write it like 'you gain 2'."),
        ("you gain 2, target loses 1", "Put ';' between effects."),
        ("gain 0", "Use 1 to 20."),
        ("gain -2", "Use 1 to 20."),
        ("gain 1.5", "Write it like 'you gain 2'."),
        ("rank 3", "Use +1, +2, -1 or -2."),
        ("shield 2", "Leave it out."),
        ("you steal 1", "Write 'target' for 'you'."),
        ("target extra", "Write 'extra'."),
        ("if it rains: gain 1", "before the effect."),
        ("gain;" * 7, "Keep to 6."),
    ],
)
def test_a_faulty_phrase_is_placed_and_comes_with_a_fix(typed, fix):
    with pytest.raises(PackFault) as caught:
        GAME.check_pack(pack_of(Card("Fine"), Card("Faulty", effects=typed)))
    assert caught.value.where == ("cards", 1, "effects")
    assert str(caught.value).endswith(fix)


def test_all_faults_are_reported_together():
    with pytest.raises(ExceptionGroup) as caught:
        GAME.check_pack(pack_of(Card("Mage 👨‍🔧", effects="?"), Card(JOB.upper())))
    assert [fault.where for fault in caught.value.exceptions] == [
        ("cards", 0, "effects"),
        ("cards", 2, "name"),
    ]


@pytest.mark.parametrize(
    ("pack", "why"),
    [
        (pack_of(filler=79), "has 79 cards"),
        (pack_of(Card("Raise", effects="your income 1")), "before its income is paid"),
        (pack_of(filler=501), "has 501 cards"),
        (pack_of(Card("Later", 30, effects="stock 2")), "might never run out"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused(pack, why):
    with pytest.raises(PackFault, match=why):
        GAME.check_pack(pack)


def test_a_deck_that_feeds_itself_for_ever_is_stopped():
    match = start(Pack((Card("Later", 80, effects="stock 1"),)))
    while match.result is None:
        match.play(match.waiting[0], match.moves(match.waiting[0])[0])
    assert (match.result.winners, match.result.reason) == (
        (),
        "this deck had not run out after 200 rounds",
    )


def test_extra_plays_stop_at_ten_a_turn():
    match = start(Pack((Card("Again", 80, effects="draw; gain; extra"),)))
    [seat] = match.waiting
    while match.waiting == (seat,):
        match.play(seat, match.moves(seat)[0])
    assert points(match)[seat] == 11


def test_cards_that_are_due_together_expire_together():
    # Lifting either alone would move the player off Manager for a moment.
    match = start(Pack((Card("Wobble", 80, effects="gain 5; rank +1; rank -1"),)))
    first = match.waiting[0]
    turn(match, first, "Wobble")
    turn(match, 1 - first, "Wobble")
    assert story(match).endswith("“Wobble” runs out.")


def test_only_the_standard_deck_says_that_it_is_reconstructed():
    assert (catalog.standard_pack(GAME).reconstructed, pack_of().reconstructed) == (True, False)
