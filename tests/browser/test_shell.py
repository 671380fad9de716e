import re

from playwright.sync_api import expect

import breakroom
from tests.browser.driving import PHONE, button, join, new_table, sit_down, start
from tests.live import FRIEND, Person, here, plant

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
        expect(page.locator(".ap-purse", has_text="Secret")).to_have_count(2)
        lift.click()
        expect(page.locator(".ap-purse", has_text="Secret")).to_have_count(1)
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


def share_a_device(server, page, seats):
    """Opens a table whose first two seats are on this page. Returns it and their profile."""
    owner = Person(server)
    table = owner.create([here("Ann"), here("Bo"), *seats])
    sit_down(page, server, table, owner.secret)
    return table, owner


def test_the_second_half_of_a_double_click_lifts_no_curtain_and_plays_no_move(server, new_page):
    page = new_page()
    share_a_device(server, page, [])
    expect(button(page, re.compile("^I am"))).to_be_enabled()
    # Whatever button takes the place of the first must be disabled when it is drawn.
    double_click = """([first, second]) => new Promise((done) => {
        const find = (text) =>
            [...document.querySelectorAll("button")].find((b) => b.innerText.match(text));
        const watcher = new MutationObserver(() => {
            if (!find(second)) return;
            watcher.disconnect();
            done(find(second).disabled);
        });
        watcher.observe(document.body, { childList: true, subtree: true });
        find(first).click();
    })"""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    assert page.evaluate(double_click, ["^I am", "^Pass$"])
    page.clock.run_for(1000)
    expect(button(page, "Pass")).to_be_enabled()
    assert page.evaluate(double_click, ["^Pass$", "^I am"])
    page.clock.run_for(1000)
    expect(button(page, re.compile("^I am"))).to_be_focused()


def test_a_double_click_leaves_its_dialog_open(server, new_page):
    page = new_page()
    page.goto(server.url)
    button(page, f"Play {TITLE}").dblclick(delay=50, position={"x": 5, "y": 5})
    assert page.get_by_role("dialog").is_visible()
    page.mouse.click(5, 5)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_device_comes_back_when_the_next_seat_moves_before_it_is_handed_over(server, new_page):
    page, held = new_page(), []

    def delay_watching(route):
        link = route.connect_to_server()
        route.on_message(
            lambda text: (
                held.append((link, text))
                if '"seat":null,"whole' in text and lifted
                else link.send(text)
            )
        )

    lifted = False
    page.route_web_socket(re.compile("/socket$"), delay_watching)
    table, owner = share_a_device(server, page, [])
    curtain = button(page, re.compile("^I am"))
    first = curtain.inner_text()
    curtain.click()
    lifted = True
    button(page, "Pass").click()
    expect(curtain).not_to_have_text(first)
    owner.open(table, 1 if first == "I am Ann" else 0)
    owner.answer(1)
    owner.close()
    expect(page.get_by_role("log", name="Log")).to_contain_text("bids")
    for link, text in held:
        link.send(text)
    expect(curtain).to_have_text(first)


def test_a_half_typed_amount_survives_the_table_moving_on(server, new_page):
    page = new_page()
    table, secrets = plant(server, breakroom.new("action-the-project", 2), ["Ann", "Bo"])
    sit_down(page, server, table, secrets[0])
    button(page, "Give…").click()
    amount = page.get_by_role("dialog").get_by_role("spinbutton").first
    amount.fill("2")
    amount.press("Backspace")
    bo = Person(server, secrets[1])
    bo.open(table, 1)
    bo.send("say", seat=1, text="Hurry up")
    bo.close()
    expect(page.locator(".chat-pane")).to_contain_text("Hurry up")
    page.keyboard.type("5")
    assert amount.input_value() == "5"


def test_each_person_on_a_phone_has_their_own_unread_whispers(server, new_page):
    page, cy = new_page(PHONE), Person(server)
    table, _ = share_a_device(server, page, [FRIEND])
    cy.join(table, "Cy")
    cy.open(table, 2)
    for seat, name in enumerate(("Ann", "Bo")):
        button(page, "Table and speed").click()
        cy.send("say", seat=2, text=f"Trust me, {name}", to=seat)
        button(page, f"Switch to {name}").click()
        button(page, f"I am {name}").click()
        expect(button(page, "Chat")).to_have_text("1")
        button(page, "Chat").click()
        expect(page.get_by_role("log", name="Chat")).to_have_text(f"Cy to {name} Trust me, {name}")
        button(page, "Close").click()
    cy.close()


def test_a_visit_to_another_database_at_the_same_address_loses_no_seats(own_server, new_page):
    page, usual = new_page(), own_server.database
    new_table(page, own_server.url, TITLE, ["me", "friend"])
    start(page)
    page.goto("about:blank")
    for database in (usual.with_name("other.db"), usual):
        own_server.stop()
        own_server.database = database
        own_server.start()
        with page.expect_response(
            lambda answer: answer.url.endswith("/tables") and answer.ok
        ) as got:
            page.goto(own_server.url)
        assert len(got.value.json()) == (database == usual)
        page.goto("about:blank")


def test_an_offer_that_interrupts_a_question_cannot_be_accepted_by_a_slip(server, new_page):
    match, bot = breakroom.new("class-struggle", 3, seed=1), breakroom.bot("normal", 1)
    while not match.side_moves(other_seat := (match.waiting[0] + 1) % 3):
        match.play(match.waiting[0], bot.choose(match.seat(match.waiting[0])))
    (active,), page = match.waiting, new_page()
    table, secrets = plant(server, match, ["Ann", "Bo", "Cy"])
    page.clock.install()
    sit_down(page, server, table, secrets[active])
    expect(page).to_have_title(re.compile("Your turn"))
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    other = Person(server, secrets[other_seat])
    other.open(table, other_seat)
    assert other.play(breakroom.to_data(match.side_moves(other_seat)[0])) is None
    other.close()
    decline = button(page, "Decline")
    expect(decline).to_be_visible()
    assert decline.is_disabled()
    page.clock.run_for(1000)
    expect(decline).to_be_enabled()


def test_a_connection_that_dies_silently_is_noticed_and_replaced(server, new_page):
    page, sockets = new_page(), []

    def relay(socket):
        socket.connect_to_server()
        sockets.append(socket)

    page.route_web_socket(re.compile("/socket$"), relay)
    page.clock.install()
    new_table(page, server.url, TITLE, ["me", "normal"])
    start(page)
    expect(button(page, "Pass")).to_be_visible()
    sockets[0].on_message(lambda message: None)
    for _ in range(60):
        if len(sockets) == 1:
            page.clock.run_for(1_000)
            page.wait_for_timeout(20)
    assert len(sockets) > 1
    button(page, re.compile(r"^Bid \d")).click()
    expect(page.get_by_role("log", name="Log")).to_contain_text("Ann bids")
