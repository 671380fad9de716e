"""Every game played whole with no pointer, and what a screen reader is given on the way."""

import importlib
import json
from collections import Counter

import pytest
from playwright.sync_api import expect

import breakroom
from breakroom import catalog
from breakroom.engine.match import runner_of
from tests.browser.driving import LAPTOP, button, sit_down, until_game_over
from tests.browser.matches import play_on
from tests.live import plant
from tests.staging import state_of

# Keeps all that is put into a live region, which is what a screen reader would say.
LISTEN = """{
    window.spoken = [];
    const live = "[role=status], [aria-live=polite], [aria-live=assertive]";
    const hear = (node) => node.parentElement?.closest(live) && spoken.push(node.textContent);
    new MutationObserver((changes) => {
        for (const { type, target, addedNodes } of changes)
            (type === "childList" ? [...addedNodes] : [target]).forEach(hear);
    }).observe(document, { subtree: true, childList: true, characterData: true });
}"""
# One look at the page decides the key. It waits out a move that is on its way, whose dialog is
# about to close: a Tab meant for that dialog would land on the table.
NEXT_KEY = """() => {
    const at = document.activeElement;
    if (!document.querySelector("[data-busy=false]")) return null;
    if (at.closest("dialog")) return at.matches(".primary, .cr-degrees button") ? "Enter" : "Tab";
    // A grave choice, such as a forced sale, is a Tab away from the focus.
    return at.matches("button") ? "Enter" : at.matches("[data-choice]") && "Tab";
}"""


def opening(game):
    """Seat 0's first question. A round limit ends poor play as soon as bots would have finished."""
    quick = importlib.import_module(f"tests.games.{game.replace('-', '_')}.kit").QUICK
    players = catalog.find(game).min_players
    whole = play_on(breakroom.new(game, players, 3, quick), lambda _: False)
    match = breakroom.new(game, players, 3, quick | {"round_limit": state_of(whole).round})
    return play_on(match, lambda now: 0 in now.waiting)


def listen(page):
    """Returns a list that gathers the updates which follow the page's first sight of its seat."""
    updates = []

    def hear(frame):
        news = json.loads(frame)
        if news["type"] == "update" and news["seat"] is not None and not news["fresh"]:
            updates.append(news)

    page.on("websocket", lambda socket: socket.on("framereceived", hear))
    page.add_init_script(LISTEN)
    return updates


@pytest.mark.parametrize("game", breakroom.games())
def test_the_keyboard_plays_a_whole_game_and_all_is_announced(server, new_page, game):
    match = opening(game)
    names = ["Ann", *(f"bot:Bot {seat}" for seat in range(1, match.players))]
    table, secrets = plant(server, match, names, speed="instant")
    page = new_page(LAPTOP | {"reduced_motion": "reduce"})
    updates = listen(page)
    sit_down(page, server, table, secrets[0])
    for _ in until_game_over(page):
        page.keyboard.press(page.wait_for_function(NEXT_KEY).json_value())

    prompts = {it["id"]: it["text"] for each in updates if (it := each["position"]["prompt"])}
    # The first question came with the page, and is read as part of it.
    prompts.pop(runner_of(match).asked[0], None)
    lines = [line["text"] for each in updates for line in each["lines"] if line["text"]]
    assert len(prompts) > 3
    spoken = " ".join(page.evaluate("spoken"))
    due = Counter([*prompts.values(), *lines])
    assert [text for text, times in due.items() if spoken.count(text) < times] == []


def test_a_question_that_was_put_aside_is_one_key_away(server, new_page):
    table, secrets = plant(server, opening("careers"), ["Ann", "bot:Bot"])
    page = new_page(LAPTOP)
    sit_down(page, server, table, secrets[0])
    formula = page.get_by_role("dialog", name="Your Success Formula")
    formula.wait_for()
    page.keyboard.press("Escape")
    expect(button(page, "Write your formula")).to_be_focused()
    page.keyboard.press("Enter")
    expect(formula).to_be_visible()
