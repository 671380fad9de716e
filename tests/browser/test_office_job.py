import re

import pytest
from playwright.sync_api import expect

from breakroom.games.office_job.state import InPlay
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
from tests.games.office_job.table import (
    ANN,
    BO,
    CY,
    DECK,
    EMAIL,
    JOB,
    PASSWORD,
    REBOOT,
    SLIDES,
    VAGUE,
    keep_draw,
    office,
    turn,
)
from tests.live import plant
from tests.staging import stage

CHOICES = (
    ".oj-option",
    ".oj-slips [data-choice]",
    ".oj-perk",
    ".oj-hand:not(:has([aria-pressed=true])) button",
    ".answer.primary",
)


def seated(server, page, match, seat=ANN):
    table, keys = plant(server, match, ["Ann", "Bo", "Cy"][: match.players], "instant")
    sit_down(page, server, table, keys[seat])
    return page


def card(page, name):
    return page.locator(".oj-hand button", has_text=name).first


def desk(page, name):
    return page.locator(".oj-desk", has=page.get_by_role("heading", name=name))


def option(page, label):
    return button(page, re.compile(f"^{label}"))


def test_a_whole_match_is_played_by_clicking(server, new_page):
    page = new_page()
    new_table(page, server.url, "Office Job", ["me", "normal", "normal"], seed=1)
    start(page)
    set_speed(page, "Instant")
    expect(page.get_by_text("Reconstructed deck")).to_be_visible()
    for _ in until_game_over(page):
        click_any(page, *CHOICES)
    expect(game_over(page)).to_contain_text(re.compile("wins|share the win"))
    expect(game_over(page).locator("tbody tr")).to_have_count(3)
    expect(page.get_by_role("log", name="Log")).to_contain_text("Ann plays")


@pytest.mark.parametrize(("device", "theme"), [(LAPTOP, "light"), (PHONE, "dark")])
def test_delegating_previews_who_gains_and_loses(server, new_page, device, theme):
    page = new_page(device)
    page.emulate_media(color_scheme=theme)
    seated(server, page, office((6, 3, 4), {ANN: [SLIDES]}))
    card(page, SLIDES).click()
    button(page, "Delegate").click()
    option(page, "Delegate to Bo").click()
    expect(option(page, "Aim at yourself")).to_contain_text("You +2 Bo −1")
    expect(option(page, "Aim at Cy")).to_contain_text("Bo −1 Cy +2 ▲ Manager")
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    option(page, "Aim at Cy").click()
    expect(desk(page, "Cy")).to_contain_text("Manager")
    expect(desk(page, "Bo")).to_contain_text(SLIDES)
    card(page, JOB).click()
    expect(option(page, "Play it")).to_contain_text("You +1")
    expect(button(page, "Delegate")).to_be_hidden()


def test_a_player_touched_on_the_ladder_falls_a_floor(server, new_page):
    page = seated(server, new_page(), office((0, 5, 0), {ANN: [EMAIL]}))
    climber = page.locator(".oj-climber").nth(BO)
    sign = page.locator(".oj-floor p", has_text="Manager")
    assert climber.bounding_box()["y"] < sign.bounding_box()["y"]
    card(page, EMAIL).click()
    climber.click()
    expect(desk(page, "Bo")).to_contain_text("Entry-Level")
    assert climber.bounding_box()["y"] > sign.bounding_box()["y"]


@pytest.mark.parametrize(("held", "laid"), [(10, 1), (5, 4)])
def test_a_large_hand_and_a_busy_desk_fit_a_laptop(server, new_page, held, laid):
    def arrange(state):
        state.first = state.turn = ANN
        state.players[ANN].hand = [SLIDES] * (held - 1)
        state.players[BO].in_play = [InPlay(VAGUE, "rest of game", 0) for _ in range(laid)]

    page = seated(server, new_page(), stage("office-job", 3, arrange, pack=DECK))
    for part, count in ((".oj-hand > button", held), (".oj-desk", 3), (".oj-climber", 3)):
        expect(page.locator(part)).to_have_count(count)
        for each in page.locator(part).all():
            expect(each).to_be_in_viewport(ratio=0.99)


def test_the_keyboard_picks_puts_back_and_plays(server, new_page):
    page = seated(server, new_page(), office((0, 5, 3), {ANN: [EMAIL]}))
    card(page, EMAIL).press("Enter")
    expect(option(page, "Play on Bo")).to_be_focused()
    page.keyboard.press("Escape")
    expect(card(page, EMAIL)).to_be_focused()
    expect(page.locator(".oj-option")).to_have_count(0)
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(desk(page, "Cy").locator(".oj-points")).to_have_text("1 point")


def test_a_lasting_card_says_when_it_ends_and_is_cancelled_by_a_touch(server, new_page):
    match = office(hands={ANN: [PASSWORD], CY: [REBOOT]})
    turn(match, ANN, PASSWORD)
    turn(match, BO)
    keep_draw(match)
    page = seated(server, new_page(), match, CY)
    expect(desk(page, "Ann")).to_contain_text("2 more turns")
    option(page, PASSWORD).click()
    expect(page.get_by_role("dialog")).to_contain_text("You cannot be demoted.")
    button(page, "Close").click()
    card(page, REBOOT).click()
    option(page, "Play it").click()
    option(page, f"Discard Ann’s {PASSWORD}").click()
    expect(desk(page, "Ann")).not_to_contain_text("No demotion")


def test_another_deck_is_drawn_as_it_was_typed(server, new_page, tmp_path):
    name = "<b>Bribe</b> & Co"
    row = (
        f'{{ name = "{name}", count = 80, effects = "Steal 3 from leaders", art = "constructor" }}'
    )
    (tmp_path / "cards.toml").write_text(f"cards = [{row}]")
    match = stage("office-job", 2, lambda state: None, pack=tmp_path)
    page = seated(server, new_page(), match)
    expect(card(page, name)).to_contain_text("Steal 3 points from whoever has the most points.")
    expect(card(page, name).locator(".oj-art path").first).to_be_attached()
    expect(page.get_by_text("Reconstructed")).to_have_count(0)
