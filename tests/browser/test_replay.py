"""Replays, saves and records."""

import re

import pytest
from playwright.sync_api import expect

import breakroom
from tests.browser.axe import assert_accessible
from tests.browser.driving import (
    PHONE,
    button,
    choose_file,
    game_over,
    log,
    sit_down,
)
from tests.browser.matches import PROJECT, ann_to_bid, finished, play_on
from tests.live import Person, plant

NAMES = ["Ann", "Bo", "Cy"]


@pytest.fixture
def sit(server):
    def at(page, match, seat=0):
        table, secrets = plant(server, match, NAMES)
        sit_down(page, server, table, secrets[seat])
        return table, secrets

    return at


def round_shown(page):
    return page.locator(".ap-agenda > b")


def test_a_finished_match_is_stepped_through_by_key_slider_and_autoplay(sit, new_page):
    page, match = new_page(), finished()
    sit(page, match)
    game_over(page).get_by_role("link", name="Replay").click()
    slider = page.get_by_role("slider", name="Step")
    expect(round_shown(page)).to_have_text("Round 1 of 6")
    expect(page.locator(".ap-note.bid")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".ap-chair.near .ap-note.bid")).to_be_visible()
    for _ in range(2):
        page.keyboard.press("PageDown")
    expect(round_shown(page)).to_have_text("Round 3 of 6")

    page.keyboard.press("End")
    expect(log(page)).to_contain_text("Bo lays")
    money = [str(player.purse.money) for player in match.view(None).players]
    figures = page.get_by_role("figure").locator("li b")
    expect(figures).to_have_text([re.compile(",?".join(each)) for each in money])
    assert_accessible(page)

    slider.fill("0")
    expect(round_shown(page)).to_have_text("Round 1 of 6")
    page.get_by_label("Whose view").select_option(index=1)
    expect(page.locator(".ap-chair.near")).to_contain_text("Bo")
    page.get_by_label("Replay speed").select_option("instant")
    button(page, "Play").click()
    expect(log(page)).to_contain_text("Round 2 of 6")
    button(page, "Pause").click()
    expect(button(page, "Play")).to_be_visible()


def test_during_play_the_replay_shows_what_i_knew_and_calls_me_back(server, sit, new_page):
    page = new_page(PHONE)
    match = play_on(ann_to_bid(), lambda match: match.view(0).round > 1 and match.waiting == (2,))
    table, secrets = sit(page, match)
    button(page, "Log").tap()
    page.get_by_role("link", name="Replay so far").tap()
    expect(page.get_by_text("Only what you knew")).to_be_visible()
    button(page, "Race and log").tap()
    expect(log(page)).to_contain_text("Ann lays")
    expect(log(page)).not_to_contain_text("Bo lays")
    expect(page.get_by_role("img", name=re.compile("^Chart of the race"))).to_be_visible()
    assert_accessible(page)
    button(page, "Close").tap()
    button(page, "Previous round").tap()
    expect(round_shown(page)).to_have_text("Round 1 of 6")

    cy = Person(server, secrets[2])
    cy.open(table, 2)
    cy.answer(1)
    cy.close()
    page.get_by_role("link", name="Your turn").tap()
    expect(button(page, "Pass")).to_be_visible()


def test_a_finished_match_downloads_and_opens_on_another_profile(server, sit, new_page):
    page, other, match = new_page(), new_page(PHONE), finished()
    sit(page, match)
    with page.expect_download() as download:
        button(page, "Download").click()
    save = download.value.path().read_bytes()
    assert breakroom.load(save).result == match.result

    other.goto(server.url)
    choose_file(other, "Open a save", "cut.json", save[:200])
    expect(other.get_by_role("alert")).to_contain_text("save")
    choose_file(other, "Open a save", download.value.suggested_filename, save)
    expect(game_over(other).locator("tbody tr")).to_have_count(3)


def test_my_record_counts_a_match_that_i_finish(sit, new_page):
    page = new_page()
    last = play_on(ann_to_bid(), first_answer_ends_it)
    sit(page, last, last.waiting[0])
    page.locator("[data-choice]:enabled, .answer.primary").first.click()
    won = game_over(page).locator(".won").filter(has_text=NAMES[last.waiting[0]])
    expect(game_over(page)).to_be_visible()
    wins = won.count()
    game_over(page).get_by_role("link", name="Lobby").click()
    button(page, "My record").click()
    cells = page.get_by_role("row", name=PROJECT).get_by_role("cell")
    expect(cells).to_have_text(["1", str(wins), f"{100 * wins}%"])


def first_answer_ends_it(match):
    twin, seat = match.copy(), match.waiting[0]
    twin.play(seat, twin.moves(seat)[0])
    return twin.result is not None
