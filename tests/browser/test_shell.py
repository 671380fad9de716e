import re

from playwright.sync_api import expect

from tests.browser.driving import PHONE, button, join, new_table, start

TITLE = "Action the Project!"


def test_two_clicks_lead_from_the_lobby_to_a_game_against_bots(server, new_page):
    page = new_page()
    page.goto(server.url)
    button(page, f"Play {TITLE}").click()
    button(page, "Start the game").click()
    expect(button(page, "Pass")).to_be_visible()
    expect(page).to_have_title(re.compile("Your turn"))
    button(page, "Rules").click()
    expect(page.get_by_role("dialog", name="How to play")).to_contain_text("Curufea")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Lobby").click()
    expect(page.get_by_role("region", name="My tables")).to_contain_text("Your turn")


def test_a_bad_name_is_explained_and_the_form_kept(server, new_page):
    ann, bo = new_page(), new_page(PHONE)
    new_table(ann, server.url, TITLE, ["me", "friend"], name=" ")
    button(ann, "Open the table").click()
    expect(ann.get_by_role("alert")).to_contain_text("cannot be blank")
    ann.get_by_label("Name in seat 1").fill("Ann")
    start(ann)
    expect(ann.get_by_role("img", name="QR code of the link")).to_be_visible()
    expect(ann.get_by_text("--host 0.0.0.0")).to_be_visible()
    join(bo, ann.url, "ANN")
    expect(bo.get_by_role("alert")).to_contain_text("already called")


def test_whispers_stay_private_and_what_people_type_stays_text(server, new_page):
    ann, bo, spectator = new_page(), new_page(PHONE), new_page()
    new_table(ann, server.url, TITLE, ["me", "friend"], name="<i>Ann</i>")
    start(ann)
    join(bo, ann.url, "Bo")
    expect(button(bo, "Chat")).to_be_visible()
    spectator.goto(ann.url)
    expect(spectator.get_by_text("You are watching")).to_be_visible()
    expect(ann.get_by_title("Spectators")).to_contain_text("1")
    for to, text in (("Whisper to Bo", "Back me"), ("To all", "<img src=x> hello")):
        ann.get_by_label("Send to").select_option(label=to)
        ann.get_by_label("Message").fill(text)
        ann.keyboard.press("Enter")
    expect(button(bo, "Chat")).to_contain_text("2")
    button(bo, "Chat").click()
    expect(bo.get_by_role("log", name="Chat")).to_contain_text("<i>Ann</i> to Bo Back me")
    expect(bo.get_by_label("Message")).to_have_attribute("placeholder", "Say something")
    expect(spectator.get_by_role("log", name="Chat")).to_have_text("<i>Ann</i> <img src=x> hello")


def test_a_curtain_hides_secrets_between_people_on_one_device(server, new_page):
    page = new_page(PHONE)
    new_table(page, server.url, TITLE, ["me", "here"])
    page.get_by_label("Name in seat 2").fill("Bo")
    start(page)
    holders = []
    for _ in range(2):
        lift = button(page, re.compile("^I am"))
        holders.append(lift.inner_text())
        expect(page.locator(".ap-hand")).to_have_count(0)
        expect(page.locator(".ap-purse", has_text="≈")).to_have_count(2)
        lift.click()
        expect(page.locator(".ap-purse", has_text="≈")).to_have_count(1)
        button(page, "Pass").click()
    assert sorted(holders) == ["I am Ann", "I am Bo"]


def test_a_private_link_brings_my_seats_to_another_device(server, new_page):
    laptop, phone = new_page(), new_page(PHONE)
    new_table(laptop, server.url, TITLE, ["me", "normal"])
    start(laptop)
    laptop.goto(server.url)
    button(laptop, "My other device").click()
    phone.goto(laptop.get_by_label("Private link").input_value())
    button(phone, "Use this profile").click()
    phone.get_by_role("link", name=re.compile(TITLE)).click()
    expect(button(phone, "Pass")).to_be_visible()


def test_a_broken_link_says_so(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/t/nonesuch")
    expect(page.get_by_role("alert")).to_contain_text("no such table")


def test_a_reply_to_a_whisper_is_a_whisper(server, new_page):
    ann, bo = new_page(), new_page()
    new_table(ann, server.url, TITLE, ["me", "friend"])
    start(ann)
    join(bo, ann.url, "Bo")
    ann.get_by_label("Send to").select_option(label="Whisper to Bo")
    ann.get_by_label("Message").fill("Deal?")
    ann.keyboard.press("Enter")
    bo.get_by_placeholder("Only Ann sees this").fill("Deal")
    bo.keyboard.press("Enter")
    expect(ann.get_by_role("log", name="Chat")).to_contain_text("Bo to Ann Deal")
