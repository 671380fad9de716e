import re

import pytest
from playwright.sync_api import expect

import breakroom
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
from tests.browser.driving import (
    LAPTOP,
    PHONE,
    button,
    click_any,
    game_over,
    new_table,
    sit_down,
    start,
    until_game_over,
)
from tests.live import plant


@pytest.fixture
def sit(server, new_page):
    return seating(server, new_page)


def test_a_sixty_point_match_is_played_to_its_end_by_clicking(server, new_page):
    match = breakroom.new("careers", 3, seed=4, options={"points": 60})
    table, secrets = plant(server, match, ["Ann", "bot:Bo", "bot:Cy"], "instant")
    page = new_page()
    sit_down(page, server, table, secrets[0])
    button(page, "Write it down").click()
    expect(sheet(page)).to_contain_text("of $30k")

    entering = '.answer:text-matches("^Enter ")'
    giving_up = '.answers button:text-matches("bankruptcy")'
    confirming = 'dialog footer button:text-matches("bankruptcy")'
    for _ in until_game_over(page):
        click_any(page, confirming, ".cr-degrees button", entering, ".answer.primary", giving_up)
    expect(game_over(page)).to_contain_text("Success Formula")
    button(page, "Close").click()
    winner = page.locator(".cr-nameplate", has=page.get_by_role("img", name="Winner"))
    expect(winner).to_contain_text("60/60")


def test_bankruptcy_is_never_one_hurried_tap(sit):
    page = sit(position("18", dice=[2, 3], salary=40_000))
    button(page, "Throw").click()
    expect(page.get_by_role("status").last).to_contain_text("You owe $20,000")
    expect(page.locator(".answer.primary")).to_have_count(0)
    button(page, "Declare bankruptcy…").click()
    button(page, "Declare bankruptcy").click()
    expect(pawn(page)).to_have_attribute("data-square", "0")


def test_the_whole_board_fits_a_laptop_and_no_squares_overlap(sit):
    page = sit(position())
    boxes = page.locator("button[data-square]").evaluate_all(
        "squares => squares.map(square => square.getBoundingClientRect().toJSON())"
    )
    stage_box = page.get_by_role("main").bounding_box()
    assert len(boxes) == 42 + 125
    for at, box in enumerate(boxes):
        assert box["width"] > 30
        assert 0 <= box["left"] < box["right"] <= stage_box["width"]
        assert stage_box["y"] <= box["top"] < box["bottom"] <= stage_box["y"] + stage_box["height"]
        for other in boxes[:at]:
            across = min(box["right"], other["right"]) - max(box["left"], other["left"])
            down = min(box["bottom"], other["bottom"]) - max(box["top"], other["top"])
            assert min(across, down) < 1


def test_a_square_explains_itself_when_pointed_at_or_focused(sit):
    page = sit(position())
    square(page, "fmc-11").hover()
    for words in ("Locusts", "They read your quarterly forecast.", "Lose half your cash."):
        expect(note(page)).to_contain_text(words)
    expect(note(page).get_by_role("img", name="Danger")).to_be_visible()

    square(page, "33").hover()
    for words in ("Google", "$4,000", "14 squares hold", "$30,000", "2 dangers"):
        expect(note(page)).to_contain_text(words)

    sheet(page).hover()
    expect(note(page)).to_be_hidden()
    square(page, "0").focus()
    expect(note(page)).to_contain_text("Payday")
    for _ in range(2):
        page.keyboard.press("ArrowUp")
    expect(note(page)).to_contain_text("Income Tax")


def test_one_click_throws_and_the_pawn_walks_square_by_square(sit):
    page = sit(position(dice=[2, 3]), speed="normal")
    pawn(page).evaluate(
        """pawn => {
            window.steps = [];
            new MutationObserver(() => steps.push(pawn.dataset.square))
                .observe(pawn, { attributeFilter: ["data-square"] });
        }"""
    )
    button(page, "Throw").click()
    expect_on(page, "5")
    assert page.evaluate("steps") == ["1", "2", "3", "4", "5"]
    page.reload()
    expect_on(page, "5")
    for face in (2, 3):
        expect(page.get_by_role("img", name=f"Die showing {face}")).to_be_visible()


def test_pointing_at_a_card_shows_where_it_leads_and_a_click_plays_it(sit):
    page = sit(position(cards=["exp-2", "get-out"]))
    button(page, "Opportunity card Get out of Unemployment").click()
    expect(note(page)).to_contain_text("You are not held in Unemployment.")
    expect(lit(page)).to_have_count(0)

    button(page, "Experience card 2").hover()
    expect(lit(page)).to_have_attribute("data-square", "2")
    expect(note(page)).to_contain_text("You would owe $400.")
    button(page, "Experience card 2").click()
    expect_on(page, "2")
    expect(sheet(page)).to_contain_text("$9,600")
    expect(button(page, "Experience card 2")).to_be_hidden()


def test_a_wild_card_is_called_by_clicking_a_lit_square(sit):
    page = sit(position("13", ["wild-any"]))
    button(page, "Experience card ???").click()
    expect(lit(page)).to_have_count(11 + 6)
    square(page, "amazon-3").hover()
    expect(note(page)).to_contain_text("Pay $1,000 to enter.")
    square(page, "amazon-3").click()
    expect_on(page, "amazon-3")
    expect(sheet(page)).to_contain_text("Salary$4,000")


def test_a_wild_card_sets_an_amount_by_keyboard(sit):
    page = sit(position("8", ["wild-one"], dice=[1, 2]))
    button(page, "Throw").click()
    expect(page.get_by_role("status")).to_contain_text("what you pay")
    page.keyboard.press("Shift")
    button(page, "Experience card ?").press("Enter")
    expect(button(page, "Call 1: Lose $1,000.")).to_be_focused()
    page.keyboard.press("Tab")
    expect(note(page)).to_contain_text("Lose $2,000.")
    expect(button(page, "Throw")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(sheet(page)).to_contain_text("$8,000")


def test_on_a_phone_the_first_tap_previews_and_the_second_plays(sit):
    page = sit(position(cards=["spring-break"]), PHONE)
    card = button(page, "Opportunity card Take Spring Break")
    card.tap()
    expect(note(page)).to_contain_text("Gain 6♥")
    expect(square(page, "30")).to_be_in_viewport()
    expect_on(page, "0")
    card.tap()
    expect_on(page, "30")


def test_a_golden_card_goes_to_the_square_tapped(sit):
    page = sit(position(cards=["golden-square"]), PHONE)
    button(page, "Opportunity card Golden: any border square").tap()
    square(page, "23").tap()
    expect(note(page)).to_contain_text("You would owe $1,000.")
    square(page, "30").tap()
    expect(note(page)).to_contain_text("Spring Break")
    button(page, "Play").tap()
    expect_on(page, "30")


def test_the_three_parts_of_a_formula_always_make_the_total(sit):
    page = sit(breakroom.new("careers", 2, seed=1))
    cash, happiness, fame = (
        page.get_by_role("spinbutton", name=part) for part in ("Cash", "Happiness", "Fame")
    )

    def expect_parts(*parts):
        for box, part in zip((cash, happiness, fame), parts, strict=True):
            expect(box).to_have_value(str(part))

    book = page.get_by_role("group", name="The rule book suggests")
    expect(book.get_by_role("button")).to_have_count(3)
    button(book, "40 Cash, 40 Happiness, 20 Fame").click()
    expect_parts(40, 40, 20)
    cash.fill("250")
    expect_parts(100, 0, 0)
    cash.fill("15")
    happiness.fill("30")
    button(page, "More: Happiness").click()
    expect_parts(15, 31, 54)

    button(page, "Write it down").click()
    for goal in ("of $15k", "of 31", "of 54"):
        expect(sheet(page)).to_contain_text(goal)


def test_the_degree_picker_says_what_each_degree_gives(sit):
    page = sit(position("university-11", dice=[4]))
    button(page, "Throw").click()
    expect(button(page, re.compile("^Law"))).to_contain_text("1 of 2 degrees to waive $8,000")
    marketing = button(page, re.compile("^Marketing"))
    expect(marketing).to_contain_text("Bachelor: salary +$2,000")
    expect(marketing).to_contain_text("Waives $4,000 at Google")
    marketing.click()
    expect(sheet(page)).to_contain_text("Marketing")
    square(page, "33").hover()
    expect(note(page)).to_contain_text("You get in free.")


def test_an_offer_shows_both_sides_and_its_loan_is_repaid_from_the_sheet(sit):
    ann, bo = sit(position(cards=["google-paid"]), LAPTOP, PHONE)
    button(ann, "Trade…").click()
    button(ann.get_by_role("group", name="You give"), "More: Google, expenses paid").click()
    wanted = ann.get_by_role("group", name="You get")
    wanted.get_by_role("spinbutton", name="Cash as a loan").fill("3000")
    button(ann, "Send to Bo").click()

    expect(bo.get_by_role("region", name="Ann gives")).to_contain_text("Google, expenses paid")
    expect(bo.get_by_role("region", name="You give")).to_contain_text("$3,000 as a loan")
    button(bo, "Accept").tap()
    expect(button(bo, "Opportunity card Google, expenses paid")).to_be_visible()
    expect(sheet(ann)).to_contain_text("$13,000")
    expect(sheet(ann)).to_contain_text("Owes Bo $3,000")

    expect(button(ann, "Throw")).to_be_enabled()
    button(sheet(ann), "Repay Bo").click()
    button(ann.get_by_role("dialog"), "Repay Bo").click()
    expect(sheet(bo)).to_contain_text("$10,000")
    expect(sheet(ann)).not_to_contain_text("Owes")


def test_a_timed_game_counts_down_from_the_first_throw(sit):
    page = sit(position(options={"minutes": 30}, dice=[2, 3]))
    expect(page.get_by_role("main")).to_contain_text("Most points wins")
    button(page, "Throw").click()
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"29:\d\d"))


def test_a_tie_at_time_shows_overtime_with_five_more_minutes(sit):
    match = position(options={"minutes": 30})
    match.time_up()
    page = sit(match)
    expect(page.get_by_role("main")).to_contain_text("Overtime 1: Ann, Bo")
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"\b4:\d\d"))


def test_a_table_opened_from_the_lobby_starts_with_every_pawn_in_sight(server, new_page):
    page = new_page()
    new_table(page, server.url, TITLE, ["me", *["normal"] * 5])
    start(page)
    button(page, "See the board").click()
    heads = page.locator(".cr-pawn text").evaluate_all(
        "heads => heads.map(head => head.getBoundingClientRect().toJSON())"
    )
    assert len({(head["x"] // 10, head["y"] // 10) for head in heads}) == 6
    button(page, "Write your formula").click()
    expect(button(page, "Write it down")).to_be_visible()


def test_a_phone_follows_the_pawn(sit):
    page = sit(position(dice=[6, 6], cards=["exp-1"]), PHONE, speed="fast")
    expect(square(page, "0")).to_be_in_viewport()
    expect(square(page, "22")).not_to_be_in_viewport()
    button(page, "Throw").tap()
    expect_on(page, "22")
    expect(square(page, "22")).to_be_in_viewport(ratio=0.9)
    expect(square(page, "0")).not_to_be_in_viewport()


def test_a_phone_zooms_by_button_pinch_and_drag(sit):
    page = sit(position(), PHONE)
    touch = page.context.new_cdp_session(page)

    def swipe(*frames):
        for at, fingers in enumerate(frames):
            points = [{"x": x, "y": y} for x, y in fingers]
            kind = "touchMove" if at else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def expect_corners(*in_sight):
        for corner in ("0", "9", "21", "30"):
            shown = expect(square(page, corner))
            (shown.to_be_in_viewport if corner in in_sight else shown.not_to_be_in_viewport)()

    button(page, "Whole board").tap()
    expect_corners("0", "9", "21", "30")
    button(page, "Zoom in").tap()
    expect(square(page, "21")).not_to_be_in_viewport()
    button(page, "Zoom out").tap()
    expect_corners("0", "9", "21", "30")

    swipe(*[[(195 - gap, 320), (195 + gap, 320)] for gap in (30, 50, 70, 90)])
    expect_corners()
    for _ in range(3):
        swipe(*[[(350 - step, 160 + step)] for step in (0, 100, 200, 300)])
    expect_corners("21")
    expect(note(page)).to_be_hidden()
    square(page, "21").tap()
    expect(note(page)).to_contain_text("Unemployment")

    button(page, "Put away").tap()
    button(page, "Follow the pawn").tap()
    expect_corners("0")
