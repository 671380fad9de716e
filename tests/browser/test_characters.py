import re

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.driving import (
    PHONE,
    button,
    click_any,
    new_table,
    set_speed,
    sit_down,
    start,
    until_game_over,
)
from tests.live import FRIEND, Person
from tests.personnel import QUALIFIED, career_of, groom, hire, play_one


def create(page, name, specialty, side_interest):
    button(page, "New character").click()
    form = page.get_by_role("dialog", name="New character")
    form.get_by_label("Name", exact=True).fill(name)
    form.get_by_role("group", name="Specialty").get_by_label(specialty).check()
    form.get_by_role("group", name="Side interest").get_by_label(side_interest).check()
    assert_accessible(page)
    button(form, "Create the character").click()


def play_to_the_end(page):
    confirming = 'dialog footer button:text-matches("bankruptcy")'
    for _ in until_game_over(page):
        click_any(page, confirming, ".cr-degrees button", ".answer.primary", ".answers button")


def review_of(page, name):
    return page.get_by_role("region", name=f"Performance review: {name}")


def after_a_match(server, page, name, **past):
    """Open the end screen of a match played by a character with this past."""
    ann = Person(server)
    character = hire(ann, name)
    # Once in a while the one turn costs all of the starting cash, and fails the review.
    for _ in range(10):
        groom(server, character, **past)
        table = play_one(ann, character)
        if career_of(ann, character)["history"][-1]["verdict"] != "demoted":
            break
    ann.close()
    sit_down(page, server, table, ann.secret)
    return review_of(page, name)


def test_a_character_is_made_plays_a_tournament_match_and_is_reviewed(server, new_page):
    page, name = new_page(), "<i>Rhonda</i>"
    page.goto(server.url)
    page.get_by_role("link", name="Characters", exact=True).click()
    create(page, name, "Law", "Law")
    expect(page.get_by_role("alert")).to_contain_text("must be different programmes")
    page.get_by_role("group", name="Side interest").get_by_label("Business Admin").check()
    button(page, "Create the character").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    expect(page.get_by_role("listitem").filter(has_text="Lister & Bacon")).to_contain_text(
        "2 to go"
    )
    groom(server, page.url.rpartition("/")[2], points=500, **QUALIFIED)

    button(page, "Play a tournament match").click()
    expect(page.get_by_label("Name in seat 1")).to_have_value(name)
    page.get_by_role("spinbutton", name="Points", exact=True).fill("12")
    page.get_by_label("Success Formula").select_option(label="One agreed by all")
    start(page)
    set_speed(page, "Instant")
    play_to_the_end(page)

    review = review_of(page, name)
    expect(review).to_contain_text("Promoted to Senior")
    expect(review).to_contain_text("Every condition for Senior is met")
    expect(review).to_contain_text("Next: Manager")
    assert_accessible(page)
    review.get_by_role("link", name="Career page").click()
    expect(page.get_by_role("img", name=re.compile("over 1 match$"))).to_be_visible()
    page.locator("summary", has_text="Promoted to Senior").click()
    expect(page.get_by_role("link", name="Open the table")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Standings").click()
    expect(page.get_by_role("row", name=name)).to_contain_text("Senior")
    assert_accessible(page)


def test_a_new_chief_picks_a_title_in_the_review(server, new_page):
    page = new_page(PHONE)
    page.emulate_media(color_scheme="dark")
    past = {"degrees": {"law": 4, "business": 4}, "trips": {"lister": 12}}
    review = after_a_match(server, page, "Toppa Heap", level="vp", points=2_500, **past)
    expect(review).to_contain_text("Promoted to C-Level")
    expect(review).to_contain_text("meets the 80%")
    button(review, "Chief Security Officer").click()
    assert_accessible(page)
    button(review, "Take the title").click()
    expect(review.get_by_role("status")).to_contain_text("Chief Security Officer")
    review.get_by_role("link", name="Career page").click()
    expect(page.get_by_role("heading", name="Next: Golden Parachute")).to_be_visible()
    expect(page.get_by_text("Chief Security Officer", exact=True)).to_be_visible()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_the_parachute_offers_both_ways_to_start_again(server, new_page):
    page = new_page()
    review = after_a_match(server, page, "Rip Cord", level="c-level", points=10_000)
    expect(review).to_contain_text("retires with a bonus of $100,000")
    expect(button(review, re.compile("Create a new character"))).to_be_visible()
    button(review, re.compile("Start again as Rip Cord")).click()
    expect(page.get_by_role("heading", name="Next: Senior")).to_be_visible()
    page.get_by_role("link", name="Your characters").click()
    expect(page.get_by_role("heading", name="Rip Cord")).to_have_count(2)
    assert_accessible(page)


def test_a_friend_makes_a_character_to_join_only_a_tournament_table(server, new_page):
    host, friend = new_page(), new_page(PHONE)
    new_table(host, server.url, "Careers Hi-Tech", ["me", "friend"])
    button(host, "New character").press("Enter")
    expect(host.get_by_role("dialog", name="New character")).to_be_focused()
    host.keyboard.press("Escape")
    expect(button(host, "New character")).to_be_focused()
    host.keyboard.press("Enter")
    host.get_by_label("Name", exact=True).press_sequentially("Ava Lanche")
    for key in ("Tab", "Tab", "ArrowRight"):
        host.keyboard.press(key)
    expect(host.get_by_role("group", name="Specialty").get_by_label("Disney")).to_be_checked()
    host.keyboard.press("Enter")
    expect(host.get_by_label("Name in seat 1")).to_have_value("Ava Lanche")
    start(host)
    friend.goto(host.url)
    create(friend, "Bo Nus", "Marketing", "Pharmacy")
    expect(friend.get_by_label("Your name")).to_have_value("Bo Nus")
    button(friend, "Take a seat").click()
    expect(button(friend, "Write it down")).to_be_visible()
    secret = friend.evaluate("JSON.parse(localStorage['breakroom.secret'])")
    (table,) = Person(server, secret).rest("GET", "/tables").json()
    assert all(seat["character"] for seat in table["seats"])

    casual = Person(server).create([FRIEND, FRIEND], "careers")
    friend.goto(f"{server.url}/t/{casual}")
    expect(button(friend, "Take a seat")).to_be_visible()
    friend.wait_for_load_state("networkidle")
    expect(friend.get_by_label("Your character")).to_have_count(0)
