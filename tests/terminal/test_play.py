import os
import re
import signal
from itertools import repeat
from pathlib import Path
from random import Random

import pytest

import breakroom
from breakroom import catalog, terminal
from breakroom.engine import Form, Goods, SideMove, saves
from breakroom.engine.inputs import Played
from breakroom.engine.match import runner_of
from breakroom.engine.runner import Runner
from breakroom.games.action_the_project import Give, Pass, Place
from breakroom.terminal import sitting as sittings
from breakroom.terminal.host import Host
from breakroom.terminal.sitting import Notes, Sitting, read_notes, read_places
from tests.terminal.keyboard import Keyboard
from tests.terminal.toy import STONES, TRICKY, Take, start_toy

GAME, SAVE = "action-the-project", Path("game.json")
CLEAR = "\x1b[2J\x1b[H\x1b[3J"


def play(replies, seats="me,normal,normal", game=GAME, tty=False, **flags):
    keyboard = Keyboard(replies, tty)
    flags = {"seed": 3, "save": SAVE} | flags
    terminal.play(game, seats and seats.split(","), screen=keyboard.screen, **flags)
    return keyboard.text


def resume(replies=(), **flags):
    return play(replies, **{"seats": None, "game": None, "save": None, "resume": SAVE} | flags)


def host(match, replies, seats="me,normal", notes=None):
    keyboard = Keyboard(replies)
    sitting = Sitting(match, notes or Notes(read_places(seats.split(","))))
    Host(keyboard.screen, sitting, SAVE, 0).run()
    return keyboard.text


def inputs_of(match, seat):
    inputs = runner_of(match).inputs.since(0)
    return [done for done in inputs if isinstance(done, Played) and done.seat == seat]


def saved_moves(seat=0):
    return [done.move for done in inputs_of(breakroom.load(SAVE.read_bytes()), seat)]


def monkey(rng):
    """Answers from what is on the screen: any numbered choice, and any value in a form."""

    def reply(text):
        prompt = text.splitlines()[-1]
        if "y/n" in prompt:
            return "n"
        if "b to go back" in text or ("Enter when done" in prompt and rng.random() < 0.5):
            return rng.choice(["b", ""])
        if span := re.search(r"\((-?[\d,]+) to (-?[\d,]+)[,)]", prompt):
            low, high = (int(end.replace(",", "")) for end in span.groups())
            return rng.choice(["", str(low), str(rng.randint(low, min(high, low + 20)))])
        numbers = re.findall(r"(?:\n |   ) ?(\d+) \S", text.rpartition("\n\n")[2])
        return rng.choice(numbers or ["1"])

    return reply


@pytest.mark.parametrize("game", breakroom.games())
def test_each_game_is_played_through_numbered_choices_and_forms(game):
    seats = ",".join(["me", "me:Bo"] + ["normal"] * (catalog.find(game).usual_players - 2))
    text = play(repeat(monkey(Random(1)), 400), seats, game)
    match = breakroom.load(SAVE.read_bytes())
    done = inputs_of(match, 0) + inputs_of(match, 1)
    assert len(done) > 30
    has_side_moves = any(issubclass(kind, SideMove) for kind in catalog.find(game).move_types)
    assert any(each.side for each in done) == has_side_moves
    assert ("(b goes back)" in text) == has_side_moves
    assert max(len(line) for line in text.splitlines() if "--resume" not in line) <= 80


def test_a_whole_match_ends_with_the_scorecard_and_the_winner():
    text = play(repeat("1"))
    match = breakroom.load(SAVE.read_bytes())
    assert "Final accounts" in text
    assert f"${match.result.scores[0]:,}" in text
    assert match.result.reason in text.splitlines()[-1]
    assert "--resume" not in text
    assert "Final accounts" in resume()


def test_bots_alone_can_be_watched():
    text = play([], "normal,random")
    assert "Round 4 of 4" in text
    assert "Final accounts" in text


def test_a_seed_repeats_the_match():
    assert play(["1"] * 12, save=None).split("To go")[0] == play(["1"] * 12).split("To go")[0]


def test_bad_replies_and_commands_play_nothing():
    text = play(["0", "99", "-1", "what", "", "[/x]", "h", "p", "l", "r", "give", "b", "q"])
    assert text.count("Type a number from 1 to") == 6
    assert "Read the manual" in text
    assert text.count("On the table") == 2
    assert saved_moves() == []


def test_only_the_panels_that_changed_are_drawn_again():
    after_a_gift = play(["give", "", "5", ""]).split("Prestige (0 to")[1]
    assert "─ Players ─" in after_a_gift
    assert "─ On the table ─" not in after_a_gift
    assert "As before (p shows all): On the table" in after_a_gift


def test_the_rules_are_shown_a_screenful_at_a_time():
    keyboard = Keyboard(["", "b"], terminal=True)
    keyboard.screen.page("\n".join(f"- Rule {number}." for number in range(100)))
    assert keyboard.text.count("Enter for more") == 2
    assert "Rule 40." in keyboard.text
    assert "Rule 50." not in keyboard.text


def test_a_refused_form_says_why_and_keeps_what_was_typed():
    text = play(["give", "2", "", "", "", "25", ""])
    assert "A gift must be a positive amount" in text
    assert saved_moves() == [Give(2, money=25)]


def test_a_refused_form_with_nothing_to_change_returns_to_the_menu(monkeypatch):
    empty = Form("Trade", Take(9), (Goods("give", "You give", ()),))
    monkeypatch.setattr(STONES, "side_forms", lambda *_: [empty])
    text = host(start_toy(), ["trade"])
    assert text.count("That is not a move in Stones") == 1
    assert text.count("4 Trade…") == 2


def test_the_match_is_saved_after_every_move():
    seen = []
    play(["pass", lambda _: seen.extend(saved_moves()) or "q"])
    assert seen == [Pass()]


def test_an_order_for_one_round_lapses_with_it():
    text = play(["o", "1", "support"])
    assert breakroom.load(SAVE.read_bytes()).view(0).round == 2
    assert saved_moves().count(Pass()) >= 4
    assert text.count("Bid prestige for the right to redraw the project?") <= 2
    assert "Cancel:" not in resume(["o", "b"])


def test_a_lasting_order_survives_a_resume_until_it_is_cancelled():
    play(["o", "2", "support"])
    resume(["support", "o", "2", "support"])
    assert saved_moves().count(Place("support")) == 3
    assert isinstance(breakroom.load(SAVE.read_bytes()).moves(0)[0], Pass)


def test_a_curtain_keeps_each_persons_secrets_from_the_next():
    text = play(["", "buy prestige", "1", "pass", "", "l"], "me:Ann,me:Bo", tty=True)
    first, second, after = text.split(CLEAR)
    assert "buys 1 prestige" in first
    assert second.index("Pass the keyboard") < second.index("On the table")
    assert "buys" not in second + after


def test_names_and_game_text_are_never_markup_or_escapes():
    text = host(start_toy(stones=1), [""], "me:[/b]:cat:,normal")
    assert "[/b]:cat: wins" in text
    assert text.count(TRICKY) == 6
    assert "\x1b" not in text


def test_ctrl_c_in_the_middle_of_a_move_waits_for_the_move(monkeypatch):
    match = start_toy()
    real = Runner.apply

    def interrupted(runner, done):
        signal.raise_signal(signal.SIGINT)
        real(runner, done)

    monkeypatch.setattr(Runner, "apply", interrupted)
    with pytest.raises(KeyboardInterrupt):
        host(match, ["3"])
    assert len(saves.unpack(SAVE.read_bytes())[1].inputs) == 1


def test_a_save_that_fails_leaves_the_last_one_whole(monkeypatch):
    def disk_full(handle):
        raise OSError(28, "No space left on device")

    def fill_the_disk(_):
        monkeypatch.setattr(os, "fsync", disk_full)
        return "pass"

    def free_it(text):
        assert text.count("No space left on device") == 1
        assert saved_moves() == []
        monkeypatch.setattr(os, "fsync", real)
        return "q"

    real = os.fsync
    play([fill_the_disk, free_it])
    assert saved_moves() == [Pass()]
    assert list(Path().iterdir()) == [SAVE]


def test_a_game_whose_folder_has_gone_is_kept_elsewhere():
    Path("gone").mkdir()
    text = play([lambda _: Path("gone").rename("moved") and "pass"], save="gone" / SAVE)
    assert f"--resume {GAME}.save.json" in text
    assert inputs_of(breakroom.load(Path(f"{GAME}.save.json").read_bytes()), 0)


class Watch:
    """Stands in for the wall clock."""

    def __init__(self, monkeypatch):
        self.now = 0
        monkeypatch.setattr(sittings, "monotonic", lambda: self.now)

    def after(self, seconds, reply):
        def wait(_):
            self.now += seconds
            return reply

        return wait


def test_time_left_is_shown_and_survives_a_resume(monkeypatch):
    watch, match = Watch(monkeypatch), start_toy(seconds=600)
    text = host(match, [watch.after(65, "1"), watch.after(35, "q")])
    assert "(10:00 left)" in text
    assert "(8:55 left)" in text
    watch.now += 9999
    notes = read_notes(saves.unpack_with_notes(SAVE.read_bytes())[2], 2)
    assert "(8:20 left)" in host(match, [], notes=notes)


def test_a_late_answer_is_dropped_and_overtime_starts_afresh(monkeypatch):
    watch, match = Watch(monkeypatch), start_toy(seconds=600)
    text = host(match, [watch.after(601, "3"), "2", watch.after(600, "3")])
    assert [done.move for done in inputs_of(match, 0)] == [Take(2)]
    assert text.count("(10:00 left)") == 3
    assert match.result.reason == "time ran out"


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs an alarm signal")
def test_the_clock_interrupts_a_person_who_never_answers():
    def silence(_):
        while True:
            signal.pause()

    match = start_toy(seconds=1)
    text = host(match, [silence, "", silence, ""])
    assert "Time is up" in text
    assert match.result.reason == "time ran out"


def test_a_hint_gives_the_experts_choice_and_plays_nothing():
    text = host(start_toy(stones=2), ["i"])
    assert f"The expert would choose: {Take(2)}" in text
    assert saves.unpack(SAVE.read_bytes())[1].inputs == []


def test_undo_is_offered_only_for_a_move_that_can_be_taken_back():
    buy = ["buy prestige", "1"]
    before, after = play([*buy, "u"], "me,normal").split("secretly buys 1 prestige")
    assert "u undo" not in before
    assert "u undo" in after
    assert "Player 1 takes back a move." in after
    assert saved_moves() == []


def test_a_save_never_loads_a_bot_from_outside():
    play([], "me,tests.bots.test_guests:Crashes")
    with pytest.raises(ValueError, match="a save never loads code"):
        resume()
    assert "At the table" in resume(seats="me,normal")
