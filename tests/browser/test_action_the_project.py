import re

from playwright.sync_api import expect

import breakroom
from tests.browser.driving import (
    PHONE,
    button,
    click_any,
    game_over,
    join,
    new_table,
    set_speed,
    sit_down,
    start,
    until,
    until_game_over,
)
from tests.live import plant

TITLE = "Action the Project!"
ACTION = ".ap-hand.choosing button"
ANSWER = ".answer.primary"


def test_two_people_and_a_bot_play_a_whole_match_across_a_restart(own_server, new_page):
    ann, bo = pages = new_page(), new_page(PHONE)
    new_table(ann, own_server.url, TITLE, ["me", "friend", "normal"], seed=1)
    ann.get_by_label("Fate variant").check()
    start(ann)
    join(bo, ann.get_by_label("Invite link").input_value(), "Bo")
    set_speed(ann, "Instant")
    expect(bo.get_by_text("Round 1 of 6").first).to_be_visible()

    for _ in until(lambda: all(page.locator(ACTION).count() for page in pages), *pages):
        for page in pages:
            click_any(page, ANSWER)
    button(ann, re.compile("^Politics")).click()
    expect(ann.get_by_text("You laid this one")).to_be_visible()

    own_server.stop(9)
    expect(bo.get_by_text("Connection lost")).to_be_visible()
    button(bo, re.compile("^Oppose")).click()
    own_server.start()
    expect(bo.locator(".ap-hand .laid")).to_contain_text("Oppose")
    ann.reload()
    expect(ann.get_by_role("log", name="Log")).to_contain_text("Ann lays Politics face down")
    expect(ann.get_by_role("log", name="Log")).not_to_contain_text("Bo lays")

    for _ in until_game_over(*pages):
        for page in pages:
            click_any(page, ACTION, ANSWER, ".answers button:text-is('Continue')")
    verdict = game_over(ann).locator(".podium p").inner_text()
    assert re.search("wins|share the win", verdict)
    expect(game_over(bo)).to_contain_text(verdict)
    expect(game_over(ann).locator("tbody tr")).to_have_count(3)

    finished = ann.url
    button(ann, "Rematch").click()
    button(bo, "Go to the rematch").click()
    for page in pages:
        expect(page.locator(".ap-agenda")).to_contain_text("Round 1 of 6")
    assert ann.url == bo.url != finished


def planted(server, new_page):
    """Ann and Bo on laptops, with Ann asked first. Cy never turns up."""
    matches = (breakroom.new("action-the-project", 3, seed) for seed in range(99))
    match = next(match for match in matches if match.waiting == (0,))
    table, secrets = plant(server, match, ["Ann", "Bo", "Cy"])
    pages = new_page(), new_page()
    for page, secret in zip(pages, secrets, strict=False):
        sit_down(page, server, table, secret)
    return pages


def test_a_bid_is_set_with_a_stepper_and_seen_by_all(server, new_page):
    ann, bo = planted(server, new_page)
    expect(bo.get_by_role("status")).to_contain_text("Ann is deciding whether to bid")
    button(ann, "More: Prestige").click()
    button(ann, "Bid 2").dblclick()
    expect(bo.locator(".ap-auction")).to_contain_text("2 to beat")
    bo.get_by_role("spinbutton", name="Prestige").fill("2")
    bo.keyboard.press("Tab")
    expect(button(bo, "Bid 3")).to_be_visible()


def test_a_gift_is_refused_with_the_reason_or_made_in_secret(server, new_page):
    ann, bo = planted(server, new_page)
    button(ann, "Give…").click()
    button(ann, "Give").click()
    expect(ann.get_by_role("alert")).to_contain_text("positive amount")
    ann.get_by_role("spinbutton", name="Money").fill("25")
    button(ann, "Give").click()
    expect(bo.get_by_role("log", name="Log")).to_contain_text("Ann secretly gives Bo $25")
    expect(bo.locator(".ap-chair.near")).to_contain_text("$325")
    giver = bo.locator(".ap-chair", has_text="Ann")
    expect(giver).to_contain_text("Secret")
    button(bo, "Table and speed").click()
    bo.get_by_label("Keep count for me").check()
    expect(giver).to_contain_text("≈ $275")


def test_pass_for_me_spares_the_clicks(server, new_page):
    ann, bo = planted(server, new_page)
    button(ann, "Pass for me this round").click()
    expect(button(ann, "Pass for me this round")).to_have_attribute("aria-pressed", "true")
    expect(bo.get_by_role("status")).to_contain_text("Bid prestige")


def test_the_payout_says_who_got_what_and_why(server, new_page):
    match = breakroom.new("action-the-project", 3, seed=2)
    while not match.view(None).debriefs:
        match.play(match.waiting[0], match.moves(match.waiting[0])[0])
    pile = match.view(None).debriefs[0].pile
    table, secrets = plant(server, match, ["Ann", "Bo", "Cy"])
    page = new_page(PHONE)
    sit_down(page, server, table, secrets[0])
    button(page, f"Round 1: success, pile of {pile}").click()
    payout = page.get_by_role("dialog", name="Round 1")
    expect(payout).to_contain_text("3 for, 0 against")
    expect(payout.get_by_role("listitem").first).to_contain_text(f"${pile // 2}")
    expect(payout).to_contain_text("Supporters split the rest")
