import re
from random import Random

import pytest
from playwright.sync_api import expect

import breakroom
from breakroom.games.human_resources import Aim, Hire, Lay
from tests.browser.axe import assert_accessible
from tests.browser.driving import (
    LAPTOP,
    PHONE,
    button,
    click_any,
    game_over,
    new_table,
    set_speed,
    sit_down,
    start,
    until_game_over,
)
from tests.games.human_resources.table import DARK, GAME, lay, play, table
from tests.live import plant


@pytest.fixture
def sit(server, new_page):
    """Seats Ann at a staged match. Bo is a person who never moves."""

    def sit(match, device=LAPTOP):
        page = new_page(device)
        planted, keys = plant(server, match, ["Ann", "Bo"])
        sit_down(page, server, planted, keys[0])
        expect(page.locator(".hr-tile").first).to_be_visible()
        return page

    return sit


def card(page, name, within=".hr-hand"):
    return button(page.locator(within), re.compile(f"^{name},"))


def cell(page, verb, row, column):
    return button(page, re.compile(f"^{verb} row {row}, column {column}(,|$)"))


def log(page):
    return page.get_by_role("log", name="Log")


def hire(page, name):
    card(page, name).click()
    button(page, re.compile("^Hire")).click()


def test_a_match_with_promos_is_played_to_its_end_by_clicking(server, new_page):
    page, rng = new_page(), Random(1)
    new_table(page, server.url, "Human Resources", ["me", "normal"], seed=1)
    page.get_by_label("Promo cards").check()
    start(page)
    set_speed(page, "Instant")
    expect(page.get_by_text("Project patterns are reconstructed")).to_be_visible()
    for _ in until_game_over(page):
        face_up = [".hr-uses .primary", ".hr-use[aria-pressed=false]:not(:first-child)"]
        click_any(
            page,
            ".answers .button",
            ".hr-tray > .button",
            ".hr-tray .hr-pick",
            ".hr-uses .primary:text-is('Confirm')",
            *(face_up if rng.random() < 0.6 else []),
            ".hr-target.ends.scores",
            ".hr-target.ends",
            ".hr-target[aria-pressed=false]:not(.instead)",
            ".hr-pick[aria-pressed=false]",
        )
    expect(game_over(page)).to_contain_text(re.compile("wins|share the win"))
    expect(game_over(page).locator("tbody tr")).to_have_count(2)
    expect(page.locator(".hr-pile.deck")).to_have_text("Deck 0")
    expect(log(page)).to_contain_text("Ann lays a")
    assert_accessible(page)


def test_scoring_cells_are_marked_and_the_pattern_is_traced(sit):
    page = sit(table(projects=["dark Hot Desk"]))
    card(page, "Boardroom, dark project").click()
    expect(page.locator(".hr-target")).to_have_count(8)
    expect(page.locator(".hr-target.scores")).to_have_count(4)
    assert_accessible(page)
    cell(page, "Lay at", 0, 2).click()
    expect(page.locator(".hr-flag")).to_have_text("+1 Hot Desk")
    expect(page.locator(".hr-trace path").first).to_have_attribute("d", re.compile("L3 0L3 1"))
    expect(page.locator(".near .hr-score")).to_have_text("1")


def test_a_shift_is_previewed_and_can_be_abandoned_unseen(sit):
    page = sit(table("DLD/LDL", hand=["dark Shift", "light Swap"], projects=["dark Hot Desk"]))
    hire(page, "Shift")
    for column in range(3):
        cell(page, "Lift", 0, column).click()
    expect(cell(page, "Slide 3 east to", 0, 5)).to_have_count(0)
    cell(page, "Slide 2 east to", 0, 4).click()
    expect(page.locator(".hr-tile.previewed")).to_have_count(3)
    expect(page.locator(".hr-guide")).to_contain_text("Completes Hot Desk, +1")
    assert_accessible(page)
    button(page, "Start again").click()
    hire(page, "Swap")
    cell(page, "Lift", 1, 0).click()
    cell(page, "Swap with", 0, 0).click()
    button(page, "Confirm").click()
    expect(log(page)).to_contain_text("Ann swaps (0, 0) and (1, 0)")
    expect(log(page)).not_to_contain_text("Shift")


def test_move_remove_and_exchange_are_played_on_the_floor(sit):
    hand = ["dark Move", "dark Remove", "dark Exchange", "light Boardroom"]
    page = sit(table("DLD", hand=hand))
    hire(page, "Remove")
    expect(page.locator(".hr-target")).to_have_count(2)
    button(page, "Start again").click()
    hire(page, "Move")
    cell(page, "Lift", 0, 0).click()
    expect(cell(page, "Move to", 0, 3)).to_be_visible()
    expect(cell(page, "Move to", 1, 0)).to_have_count(0)
    button(page, "Start again").click()
    hire(page, "Exchange")
    card(page, "Boardroom").click()
    cell(page, "Exchange", 0, 2).click()
    button(page, "Confirm").click()
    expect(log(page)).to_contain_text("Ann lays a light cubicle at (0, 2)")


def test_a_play_that_was_half_made_is_finished_after_a_reload(sit):
    page = sit(play(table("DLD/LDL", hand=["dark Shift"]), Hire("dark Shift"), Aim("east")))
    cell(page, "Lift", 0, 2).click()
    expect(page.locator(".hr-guide")).to_contain_text("these cannot slide alone")
    cell(page, "Lift", 0, 1).click()
    cell(page, "Slide 1 east to", 0, 3).click()
    button(page, "Confirm").click()
    expect(log(page)).to_contain_text("Ann shifts (0, 1) and (0, 2) by 1 cell east")


def test_a_blocked_card_says_why_and_a_discard_is_taken_from_the_tray(sit):
    discards = ["dark Move", "light Swap"]
    page = sit(table(hand=["dark Pick Up", "dark Take Discard"], discards=discards))
    card(page, "Pick Up").click()
    expect(page.locator(".hr-guide")).to_contain_text("Your rival has no open project")
    expect(button(page, "Hire")).to_be_disabled()
    hire(page, "Take Discard")
    card(page, "Swap", ".hr-tray").click()
    expect(card(page, "Swap")).to_be_visible()


def test_the_top_of_the_deck_is_put_in_order(sit):
    top = ["dark Move", "light Swap", "dark Shift", "light Remove"]
    page = sit(table(hand=["dark VP of Operations"], top=top, promos=True))
    hire(page, "VP of Operations")
    card(page, "Shift", ".hr-tray").click()
    button(page, "Put them back in this order").click()
    expect(card(page, "Shift")).to_be_visible()


def test_a_turn_is_played_by_keyboard(sit):
    page = sit(table(hand=[DARK]))
    card(page, "Boardroom").press("Enter")
    expect(button(page, "Cubicle")).to_be_focused()
    page.keyboard.press("Enter")
    expect(cell(page, "Lay at", -1, 0)).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(cell(page, "Lay at", -1, 1)).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".hr-target")).to_have_count(0)
    card(page, "Boardroom").press("Enter")
    cell(page, "Lay at", 2, 1).press("Enter")
    expect(page.get_by_label("The office")).to_contain_text("Row 2: column 1 dark")


def test_on_a_phone_in_the_dark_a_tap_previews_and_a_second_lays(sit):
    page = sit(table(hand=[DARK], rival_projects=["light Job Share"]), PHONE)
    page.emulate_media(color_scheme="dark")
    card(page, "Boardroom").tap()
    cell(page, "Lay at", 0, 2).tap()
    cell(page, "Lay at", 2, 0).tap()
    assert_accessible(page)
    cell(page, "Lay at", 2, 0).tap()
    expect(page.get_by_label("The office")).to_contain_text("Row 2: column 0 dark")
    expect(page.locator(".hr-tile")).to_have_count(5)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_an_owners_patterns_are_drawn_and_not_called_reconstructed(sit, tmp_path):
    rows = [f'{{ name = "<b>{n}</b>", points = 9, pattern = "XoXoX/X...X" }}' for n in range(7)]
    (tmp_path / "cards.toml").write_text(f"projects = [{', '.join(rows)}]")
    match = breakroom.new(GAME, 2, 1, pack=tmp_path)
    page = sit(match)
    expect(page.locator(".hr-hand .hr-pattern").first.locator("i")).to_have_count(10)
    expect(page.locator(".hr-card-name").first).to_have_text(match.view(0).hand[0].name)
    expect(page.get_by_text("reconstructed")).to_have_count(0)


def test_a_hint_is_marked_on_the_floor(sit):
    page = sit(play(table(hand=[DARK], projects=["dark Hot Desk"]), Lay(DARK)))
    button(page, "Table and speed").click()
    page.get_by_label("Hints").click()
    button(page, "Close").click()
    button(page, "Hint").click()
    advice = button(page, re.compile("^Expert.s choice: "))
    row, column = re.findall(r"-?\d+", advice.inner_text())
    mark = page.locator(".hr-advised")
    assert mark.bounding_box() == pytest.approx(
        cell(page, "Lay at", row, column).bounding_box(), abs=2
    )
    advice.click()
    expect(mark).to_have_count(0)


def test_an_office_too_long_for_a_phone_is_scrolled_to_the_last_cubicle(sit):
    page = sit(lay(table("/".join("DL" * 12), hand=[DARK]), DARK, (24, 0)), PHONE)
    expect(page.locator(".hr-pin")).to_be_in_viewport()
