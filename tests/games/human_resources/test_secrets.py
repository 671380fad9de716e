"""What each player knows, and what they are shown before they commit."""

from random import Random

import breakroom
from breakroom import to_data
from breakroom.engine import prompts
from breakroom.games.human_resources import GAME as RULES
from breakroom.games.human_resources import Hire, Lay, Lift
from breakroom.games.human_resources.events import Completed
from tests.games.human_resources.table import ANN, BO, DARK, GAME, LIGHT, hand_of, lay, play, table
from tests.staging import NAMES, state_of, story


def imagined(match, seat, look):
    return {look(match.imagine(seat, seed)) for seed in range(30)}


def last_cubicle(match):
    return state_of(match).office[-1].card


def test_backs_are_public_and_faces_are_not():
    match = table(top=["light Move"])
    view = match.view(BO)
    assert (view.players[ANN].backs, view.top) == (("dark", "light"), "light")
    assert "Boardroom" not in str(to_data(view))
    play(match, Lay(DARK))
    assert (match.view(BO).held_back, match.view(BO).held) == ("dark", None)


def test_a_cubicles_face_is_shown_to_nobody_but_remembered_by_whoever_laid_it():
    match = lay(table(), DARK, (0, 2))
    assert DARK not in str(to_data(match.view(ANN))) + story(match, ANN)
    assert DARK not in str(to_data([match.view(BO), match.log(BO)]))
    assert imagined(match, ANN, last_cubicle) == {DARK}
    assert len(imagined(match, BO, last_cubicle)) > 5


def test_a_removed_cubicle_is_known_to_whoever_laid_it():
    match = lay(table(rival_hand=["dark Remove"]), DARK, (0, 2))
    play(match, Hire("dark Remove"), Lift((0, 2)))
    assert imagined(match, ANN, lambda dream: DARK in hand_of(dream, BO)) == {True}


def test_a_card_taken_openly_is_followed_until_a_like_one_is_laid():
    def after_taking(drawn):
        match = table(hand=["dark Take Discard", LIGHT], discards=["dark Move"], top=[drawn])
        play(match, Hire("dark Take Discard"))
        assert imagined(match, BO, lambda dream: "dark Move" in hand_of(dream)) == {True}
        return lay(lay(match, "dark Call Centre", (0, 2)), "dark Move", (0, 3))

    assert imagined(after_taking("light Swap"), BO, last_cubicle) == {"dark Move"}
    unsure = after_taking("dark Swap")
    assert len(imagined(unsure, BO, last_cubicle)) > 1
    assert imagined(unsure, BO, lambda dream: "dark Move" in state_of(dream).deck) == {False}


def test_every_preview_is_legal_and_scores_what_it_promises():
    rng, promised, kinds = Random(1), 0, set()
    for seed in range(12):
        match, bot = breakroom.new(GAME, 2, seed, {"promos": True}), breakroom.bot("easy", seed)
        while not match.result:
            seat = match.waiting[0]
            twin, formed = match.copy(), None
            steps = getattr(prompts.prompt(match, seat, NAMES).question, "steps", ())
            while steps:
                assert [step.move for step in steps] == twin.moves(seat)
                step = rng.choice([step for step in steps if step.formed] or steps)
                twin.play(seat, step.move)
                steps, formed = step.next, step.formed
                kinds.add(type(step.move).__name__)
            if formed is not None:
                news = twin.log(None)[len(match.log(None)) :]
                done = [(e.seat, e.card, e.cells) for e in news if isinstance(e, Completed)]
                assert sorted(done) == sorted((f.seat, f.card, f.cells) for f in formed)
                promised += len(formed)
            match.play(seat, bot.choose(match.seat(seat)))
    assert promised > 20
    assert kinds >= {"Place", "Lift", "Swap", "Slide", "Take"}


def test_the_terminal_draws_the_office_with_the_cells_that_would_score():
    match = table("DL", projects=["dark Hot Desk"])
    office = RULES.sketch(match.view(ANN), prompts.voice_of(match, NAMES))[0]
    assert [" ".join(row).rstrip() for row in office.rows] == [
        "  -1  0  1  2",
        "-1      ·  ·",
        " 0   · ██ ░░ d!",
        " 1      ·  ·",
    ]


def test_the_terminal_keeps_the_sign_of_a_far_column():
    match = table({(0, column): "dark" for column in range(-10, 1)})
    office = RULES.sketch(match.view(ANN), prompts.voice_of(match, NAMES))[0]
    assert office.rows[0][1].startswith("-11-10 -9")


def test_the_terminal_draws_the_office_afresh_above_the_choice_of_a_cell():
    match = table()
    voice = prompts.voice_of(match, NAMES)
    before = RULES.sketch(match.view(ANN), voice)
    play(match, Lay(DARK))
    last = RULES.sketch(match.view(ANN), voice)[-1]
    assert last not in before
    assert last.rows == before[0].rows
    assert DARK not in str(RULES.sketch(match.view(BO), voice))
