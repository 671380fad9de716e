"""Themes, motion, the keyboard, screen readers and axe-core."""

import re

import pytest
from playwright.sync_api import expect

import breakroom
from breakroom import catalog
from tests.browser.axe import assert_accessible
from tests.browser.driving import LAPTOP, PHONE, button, game_over, sit_down, until_game_over
from tests.browser.matches import PROJECT, ann_to_bid, finished, play_on
from tests.live import Person, plant
from tests.staging import NAMES

THEMES = ["light", "dark"]
FOCUS = """() => {
    const at = document.activeElement;
    return at.ariaLabel ?? at.labels?.[0]?.innerText ?? at.innerText;
}"""
MOST_TABS = 60


def tab_to(page, name):
    for _ in range(MOST_TABS):
        page.keyboard.press("Tab")
        if page.evaluate(FOCUS).strip() == name:
            return
    pytest.fail(f"The Tab key never reaches {name!r}")


def press(page, name):
    tab_to(page, name)
    page.keyboard.press("Enter")


def test_axe_can_fail(server, new_page):
    page = new_page()
    page.goto(server.url)
    page.evaluate("document.body.append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)


def test_the_theme_follows_the_system_until_one_is_chosen(server, new_page):
    page = new_page(LAPTOP | {"color_scheme": "dark"})
    page.goto(server.url)
    root = page.locator("html")
    expect(root).to_have_attribute("data-theme", "dark")
    page.emulate_media(color_scheme="light")
    expect(root).to_have_attribute("data-theme", "light")
    button(page, "Dark").click()
    page.reload()
    expect(root).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize(("theme", "device"), [("light", PHONE), ("dark", LAPTOP)])
def test_the_lobby_and_the_shell_are_accessible(server, new_page, theme, device):
    page = new_page(device | {"color_scheme": theme})
    table, secrets = plant(server, ann_to_bid(), NAMES[:3])

    def check_dialog(opener):
        button(page, opener).click()
        expect(page.get_by_role("dialog")).not_to_have_text(re.compile(r"^.{0,20}$"))
        page.evaluate("for (const more of document.querySelectorAll('details')) more.open = true")
        assert_accessible(page)
        page.keyboard.press("Escape")
        expect(button(page, opener)).to_be_focused()

    sit_down(page, server, table, secrets[0])
    for opener in ("Table and speed", "Give…", "Rules"):
        check_dialog(opener)
    page.get_by_role("link", name="Lobby").click()
    expect(page).to_have_title("● Your turn · Breakroom")
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    for opener in ("My record", "My other device", "Play Careers Hi-Tech"):
        check_dialog(opener)
    page.goto(f"{server.url}/t/{plant(server, finished(), NAMES[:3])[0]}")
    expect(game_over(page)).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("game", breakroom.games())
def test_every_table_and_its_replay_are_accessible(server, new_page, game, theme):
    players = catalog.find(game).usual_players
    match = breakroom.new(game, players, seed=3)
    play_on(match, lambda so_far: len(so_far.log(0)) > 60 and 0 in so_far.waiting)
    table, secrets = plant(server, match, NAMES[:players])
    page = new_page(LAPTOP | {"color_scheme": theme})
    sit_down(page, server, table, secrets[0])
    expect(page.locator(".prompt-bar.asking")).to_be_visible()
    expect(page.locator(".stage .notice")).to_have_count(0)
    assert_accessible(page)
    page.set_viewport_size(PHONE["viewport"])
    expect(page.locator(".sidebar")).to_have_count(0)
    assert_accessible(page)

    page.set_viewport_size(LAPTOP["viewport"])
    page.goto(f"{page.url}/replay")
    expect(page.locator(".stage > *").first).to_be_visible()
    for key in ("Home", "PageDown", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.get_by_role("figure").get_by_role("listitem")).to_have_count(players)
    assert_accessible(page)


def test_a_whole_game_is_played_by_keyboard_alone(server, new_page):
    page = new_page()
    page.goto(server.url)
    expect(button(page, f"Play {PROJECT}")).to_be_visible()
    press(page, f"Play {PROJECT}")
    press(page, "2")
    press(page, "Start the game")
    expect(button(page, "Pass")).to_be_focused()
    press(page, "Table and speed")
    press(page, "Instant")
    page.keyboard.press("Escape")
    press(page, "Skip to my choices")

    # From here on the focus finds each choice by itself.
    choice = page.locator(":is(.answers, .ap-hand) button:focus:enabled")
    for _ in until_game_over(page):
        expect(choice.or_(game_over(page))).to_be_visible()
        page.keyboard.press("Enter")
        assert page.evaluate("document.activeElement !== document.body")
    press(page, "Replay")
    expect(button(page, "Play")).to_be_focused()


def test_events_messages_and_prompts_are_announced_with_the_log_folded_away(server, new_page):
    table, secrets = plant(server, ann_to_bid(), NAMES[:3])
    page, ann = new_page(PHONE), Person(server, secrets[0])
    sit_down(page, server, table, secrets[1])
    announcer = page.locator("[aria-live=polite].announcer")
    expect(announcer).to_be_empty()
    ann.open(table, 0)
    ann.answer(1)
    expect(announcer).to_contain_text("Ann bids 1")
    ann.send("say", seat=0, text="Beat that", to=1)
    ann.close()
    expect(announcer).to_contain_text("Ann whispers: Beat that")
    expect(page.get_by_role("status")).to_contain_text("Beat 1")
    expect(page.locator(".answer.primary")).to_have_accessible_description(re.compile("Beat 1"))


def test_a_stepper_at_its_limit_keeps_the_focus_beside_it(server, new_page):
    table, secrets = plant(server, ann_to_bid(), NAMES[:3])
    page = new_page()
    sit_down(page, server, table, secrets[0])
    for name in ("More: Prestige", "Less: Prestige"):
        button(page, name).press("Enter")
    expect(page.get_by_role("spinbutton", name="Prestige")).to_be_focused()


@pytest.mark.parametrize(("motion", "moving"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_stills_the_table(server, new_page, motion, moving):
    table, secrets = plant(server, ann_to_bid(), NAMES[:3])
    page = new_page(LAPTOP | {"reduced_motion": motion})
    sit_down(page, server, table, secrets[0])
    name = page.locator(".ap-project").evaluate("card => getComputedStyle(card).animationName")
    assert (name != "none") == moving


def test_an_open_dialog_repeats_events_and_my_turn(server, new_page):
    table, secrets = plant(server, ann_to_bid(), NAMES[:3])
    page, ann = new_page(), Person(server, secrets[0])
    sit_down(page, server, table, secrets[1])
    expect(button(page, "Give…")).to_be_visible()
    button(page, "Rules").click()
    ann.open(table, 0)
    ann.answer(1)
    ann.close()
    echo = page.get_by_role("dialog").locator("[aria-live=polite]")
    expect(echo).to_contain_text("Ann bids 1")
    expect(echo).to_contain_text("Beat 1")


def test_an_undo_is_announced(server, new_page):
    table, secrets = plant(server, ann_to_bid(), NAMES[:3])
    page, ann = new_page(), Person(server, secrets[0])
    sit_down(page, server, table, secrets[1])
    expect(button(page, "Give…")).to_be_visible()
    ann.open(table, 0)
    ann.answer(1)
    assert ann.send("undo", seat=0) is None
    ann.close()
    expect(page.locator(".announcer")).to_contain_text(ann.lines[-1]["text"])
