"""Undo, hints, leavers, timers and calls back to the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.driving import LAPTOP, PHONE, button, log, region, sit_down
from tests.browser.matches import PROJECT, ann_to_bid
from tests.live import FRIEND, Person, here, plant

# The tab is in the background, and what it would sound or show is noted.
IN_THE_BACKGROUND = """
    window.alerts = [];
    Object.defineProperty(document, "hidden", { value: true });
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { alerts.push("note"); start.call(this, at); };
    window.Notification = class {
        static requestPermission = async () => "granted";
        constructor(title) { alerts.push(title); }
        close() {}
    };
"""


@pytest.fixture
def sit(server, new_page):
    """Opens a page for a seat at one table, where Ann is the host and is asked first."""
    table, secrets = plant(server, ann_to_bid(), ["Ann", "Bo", "Cy"])

    def open_seat(seat, device=LAPTOP, script=None):
        page = new_page(device)
        if script:
            page.add_init_script(script)
        sit_down(page, server, table, secrets[seat])
        expect(page.locator(".ap-room")).to_be_visible()
        return page

    return open_seat


def bid_of(page, name):
    """The note at a player's chair that shows a bid or a pass."""
    return page.locator(".ap-chair", has_text=name).locator(".ap-note.bid")


def change_setting(page, change):
    button(page, "Table and speed").click()
    change()
    button(page, "Close").click()


def test_a_bid_can_be_undone_until_the_next_player_moves(sit):
    ann, bo = sit(0, PHONE), sit(1)
    expect(button(ann, "Undo")).to_be_disabled()
    button(ann, "Bid 1").tap()
    expect(log(bo)).to_contain_text("Ann bids 1")
    button(ann, "Undo").tap()
    expect(log(bo)).not_to_contain_text("Ann bids 1")
    button(ann, "Pass").tap()
    expect(button(ann, "Undo")).to_be_enabled()
    button(bo, "Pass").click()
    expect(button(ann, "Undo")).to_be_disabled()


def test_a_hint_is_offered_only_where_allowed_and_plays_in_one_tap(sit):
    ann, bo = sit(0), sit(1)
    expect(button(ann, "Hint")).to_have_count(0)
    change_setting(ann, ann.get_by_label("Hints").click)
    expect(button(bo, "Hint")).to_be_disabled()
    button(ann, "Hint").click()
    advice = button(ann, re.compile("^Expert.s choice: "))
    expect(advice).to_be_focused()
    assert_accessible(ann)
    advised = advice.inner_text().split()[-1]
    advice.click()
    expect(bid_of(bo, "Ann")).to_have_text(advised)
    expect(advice).to_have_count(0)


def test_the_host_hands_an_absent_seat_to_a_bot_and_its_owner_takes_it_back(sit):
    ann = sit(0)
    button(ann, "Pass").click()
    button(ann, "Bo is away. Let a bot play").click()
    expect(bid_of(ann, "Bo")).to_be_visible()
    bo = sit(1, PHONE)
    button(bo, "A bot is playing for you. Take my seat back").tap()
    expect(button(bo, "Give…")).to_be_visible()


def test_the_others_may_replace_a_host_who_has_gone(sit):
    bo = sit(1)
    button(bo, "Ann is away. Let a bot play").click()
    expect(bid_of(bo, "Ann")).to_be_visible()


def test_the_turn_timer_counts_down_for_everyone_and_then_a_bot_decides(sit):
    ann, bo = sit(0), sit(1)
    change_setting(ann, lambda: ann.get_by_label("Turn timer").select_option(label="1 day"))
    expect(bo.get_by_role("timer")).to_have_text(re.compile(r"2[34] h \d+ min"))
    change_setting(ann, lambda: ann.get_by_label("Turn timer").select_option(label="15 seconds"))
    expect(bid_of(bo, "Ann")).to_be_visible()


def test_closing_a_table_is_confirmed_and_ends_play_for_everyone(sit):
    ann, bo = sit(0), sit(1, PHONE)
    button(ann, "Table and speed").click()
    button(ann, "Close the table…").click()
    assert_accessible(ann)
    button(ann, "Close it for good").click()
    for page in (ann, bo):
        expect(page.get_by_role("status")).to_have_text("This table is closed.")
        expect(button(page, "Download")).to_be_visible()
    expect(button(ann, "Pass")).to_have_count(0)
    expect(ann).not_to_have_title(re.compile("Your turn"))


def test_a_table_that_never_began_is_closed_from_the_lobby(server, new_page):
    host, page, guest = Person(server), new_page(), new_page()
    table = host.create([here("Ann"), FRIEND])
    guest.goto(f"{server.url}/t/{table}")
    expect(button(guest, "Take a seat")).to_be_visible()
    sit_down(page, server, table, host.secret)
    page.get_by_role("link", name="Lobby").click()
    button(page, f"Close this table of {PROJECT}").click()
    button(page, "Close it for good").click()
    expect(region(page, "My tables")).to_have_count(0)
    expect(guest.get_by_role("alert")).to_contain_text("closed before its game began")


def test_my_turn_is_called_by_title_sound_and_notification(sit):
    ann, bo = sit(0), sit(1, script=IN_THE_BACKGROUND)
    for wanted in ("Sound on my turn", "Notification on my turn"):
        change_setting(bo, bo.get_by_label(wanted).check)
    bo.evaluate("alerts.length = 0")
    expect(bo).to_have_title(f"{PROJECT} · Breakroom")
    button(ann, "Pass").click()
    expect(bo).to_have_title(f"● Your turn · {PROJECT} · Breakroom")
    assert bo.evaluate("alerts") == ["note", "note", f"Your turn in {PROJECT}"]


def test_a_background_tab_is_silent_unless_asked_and_keeps_what_i_missed(sit):
    ann, bo = sit(0), sit(1, script=IN_THE_BACKGROUND)
    button(ann, "Bid 1").click()
    expect(bo).to_have_title(re.compile("Your turn"))
    assert bo.evaluate("alerts") == []
    expect(region(bo, "Since you left")).to_contain_text("Ann bids 1")
    button(bo, "Dismiss").click()
    expect(region(bo, "Since you left")).to_have_count(0)


def test_on_return_i_see_what_happened_since_i_left(sit):
    ann, bo = sit(0, PHONE), sit(1)
    button(ann, "Bid 1").tap()
    expect(log(bo)).to_contain_text("Ann bids 1")
    ann.goto("about:blank")
    expect(bo.locator(".ap-chair", has_text="Ann").locator(".avatar.away")).to_be_visible()
    button(bo, "Bid 2").click()
    expect(log(bo)).to_contain_text("Bo bids 2")
    ann.goto(bo.url)
    button(ann, re.compile("^Since you left: 1 event")).tap()
    recap = ann.get_by_role("dialog", name="Since you left")
    expect(recap).to_contain_text("Bo bids 2")
    expect(recap).not_to_contain_text("Ann bids")
