"""Editions, custom boards, other packs and tournament powers, in the browser."""

import re
from itertools import combinations

import msgspec
import pytest
from playwright.sync_api import expect

import breakroom
from breakroom import catalog
from breakroom.engine import Match
from breakroom.games.careers import GAME
from tests.browser.axe import assert_accessible
from tests.browser.careers import (
    TITLE,
    expect_on,
    lit,
    note,
    pawn,
    position,
    seating,
    sheet,
    square,
)
from tests.browser.driving import LAPTOP, PHONE, button, log, new_table, region, start


@pytest.fixture
def sit(server, new_page):
    return seating(server, new_page)


def test_an_edition_is_chosen_in_the_lobby_and_gives_the_table_its_names(server, new_page):
    page = new_page()
    new_table(page, server.url, TITLE, ["me", "normal"])
    page.get_by_label("Edition").select_option(label="Star Wars")
    expect(region(page, "This board")).to_contain_text("Twist: Instinct beats instruments")
    start(page)
    assert_accessible(page)
    button(page, "Write it down").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Careers Star Wars")
    expect(page).to_have_title(re.compile("Careers Star Wars"))
    expect(sheet(page)).to_contain_text("of ₡50k")
    expect(square(page, "3")).to_have_accessible_name("Millennium Falcon: Ride on")
    expect(region(page, "Board")).to_contain_text("Ewok Village")
    expect(region(page, "Board")).not_to_contain_text(re.compile("Hi-Tech|Disney|AMTRAK|Hospital"))
    page.emulate_media(color_scheme="dark")
    square(page, "18").hover()
    expect(note(page)).to_contain_text("₡500, or nothing with a completed trip or 1 Forestry")
    assert_accessible(page)


def test_a_two_way_card_lights_a_square_each_way(sit):
    page = sit(position("8", ["two-way-3", "two-way-two"], options={"edition": "london"}))
    button(page, "Experience card ±??").click()
    expect(lit(page)).to_have_count(22)
    assert_accessible(page)
    button(page, "Experience card ±3").click()
    expect(lit(page)).to_have_count(2)
    button(note(page).get_by_role("group", name="Backward"), "Go to Opportunity").click()
    expect_on(page, "5")


def test_a_custom_board_is_written_in_the_form_and_shown_before_anyone_sits(server, new_page):
    host, guest = new_page(PHONE), new_page()
    new_table(host, server.url, TITLE, ["me", "friend"])
    button(host, "Customise…").click()
    form = host.get_by_role("dialog", name="Custom board")
    button(form, "Apple for SpaceX").click()
    button(form, "One of your own").click()
    own = form.get_by_role("group", name="Occupation 2")
    own.get_by_label("Name").fill("Google")
    expect(form.get_by_role("alert")).to_contain_text("'Google' is used twice")
    own.get_by_label("Name").fill("<b>Bakery</b>")
    expect(form.get_by_role("alert")).to_have_count(0)
    own.get_by_text("Write its 12 squares").click()
    own.get_by_label("Label of square 1", exact=True).fill("Warm loaf")
    form.get_by_label("Name of the college").fill("MIT")
    button(form, "Add an Opportunity card").click()
    button(form, "Add an Experience card").click()
    form.get_by_label("Card", exact=True).select_option(label="Move 12")
    button(form, "Add a square").click()
    button(form.get_by_role("group", name="Happiness"), "??").click()
    assert_accessible(host)
    button(form, "Done").click()
    start(host)

    guest.goto(host.url)
    for told in (
        "Apple replaces SpaceX",
        "<b>Bakery</b> replaces FMC",
        "MIT takes the place of University of Florida",
        "2 Opportunity cards “Get out of Hospital”",
        "2 Experience cards “12”",
        "(Warm loaf) gives 2 dice of Happiness",
    ):
        expect(guest.get_by_text(told)).to_be_visible()
    guest.get_by_label("Your name").fill("Bo")
    button(guest, "Take a seat").click()
    expect(square(guest, "fmc-1")).to_have_attribute(
        "aria-label", "<b>Bakery</b>, Warm loaf: 1♥ × dice"
    )
    expect(square(guest, "40")).to_have_attribute("aria-label", "Apple: $5,000")


def a_shorter_path(pack):
    del pack["paths"][0]["squares"][3:8]


def a_longer_path(pack):
    pack["paths"][2]["squares"] *= 2


def a_longer_border_and_another_path(pack):
    pack["border"] += [{"label": f"Lay-by {n}"} for n in range(9)]
    pack["paths"].append(
        pack["paths"][0] | {"id": "zoo", "name": "Zoo", "entrance": 44, "exit": 47}
    )


@pytest.mark.parametrize(
    "change", [a_shorter_path, a_longer_path, a_longer_border_and_another_path]
)
def test_every_square_of_a_pack_of_another_shape_has_a_place_of_its_own(sit, change):
    data = breakroom.to_data(catalog.standard_pack(GAME))
    change(data)
    pack = msgspec.convert(data, GAME.pack_type)
    page = sit(Match.start(GAME, 2, GAME.options_type(formula="common"), pack, 1))
    boxes = page.locator(".cr-square").evaluate_all(
        """all => all.map(e =>
            [e.dataset.square, e.offsetLeft, e.offsetTop, e.offsetWidth, e.offsetHeight])"""
    )
    assert {box[0] for box in boxes} == pack.squares.keys()
    for (first, x, y, width, height), (second, u, v, wide, high) in combinations(boxes, 2):
        overlap = min(x + width - u, u + wide - x, y + height - v, v + high - y)
        assert overlap <= 1, (first, second)


STAFF = {
    "characters": [{"level": "vp", "title": "Engineer"}, {"level": "senior", "name": "Rhonda"}]
}


def test_a_superior_lays_off_by_keyboard_and_the_victim_uses_the_pass(sit):
    ann, bo = sit(position("5", dice=[1, 2], options=STAFF), LAPTOP, PHONE)
    expect(region(ann, "Rivals")).to_contain_text("Senior AmazonSubordinate")
    expect(region(bo, "Rivals")).to_contain_text("Superior")
    expect(sheet(ann)).to_contain_text("3 layoffs")
    button(ann, "Org chart: layoff or reorg…").press("Enter")
    expect(ann.get_by_role("dialog", name="Org chart")).to_contain_text("Rhonda · Senior")
    assert_accessible(ann)
    button(ann, "Lay off Bo").press("Enter")
    expect(pawn(ann, "Bo")).to_have_attribute("data-square", "21")
    expect(sheet(ann)).to_contain_text("2 layoffs")
    button(ann, "Throw").click()
    button(bo, "Use your free pass").tap()
    expect(log(ann)).to_contain_text("Bo is free to leave Unemployment")


def test_a_subordinate_sees_who_is_the_boss(sit):
    characters = [{"level": "entry"}, {"level": "director"}]
    page = sit(breakroom.new("careers", 2, 1, {"formula": "common", "characters": characters}))
    expect(region(page, "Rivals")).to_contain_text("Your boss")
    button(page, "Org chart").click()
    expect(page.get_by_role("dialog", name="Org chart")).to_contain_text("Reports to Bo")


def test_a_reorg_is_announced_from_the_org_chart(sit):
    page = sit(position("5", options=STAFF))
    button(page, re.compile("Org chart")).click()
    button(page, "Announce a reorg").click()
    expect(log(page)).to_contain_text("Ann announces a reorg, which hits Bo")
    expect(button(page, "Org chart")).to_be_visible()
