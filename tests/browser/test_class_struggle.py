import re
import shutil
from collections import Counter
from importlib.resources import files

import pytest
from playwright.sync_api import expect

import breakroom
from tests.browser.axe import assert_accessible
from tests.browser.driving import (
    LAPTOP,
    PHONE,
    button,
    click_any,
    game_over,
    join,
    new_table,
    region,
    set_speed,
    sit_down,
    start,
    until,
    until_game_over,
)
from tests.games.class_struggle.table import MIDDLE, UPPER, landing, player, table
from tests.live import plant
from tests.packs.test_commands import OWNERS_BOARD
from tests.staging import NAMES

TITLE = "Class Struggle"
SHORT = {"short_game": True}
# Whatever makes, buys or pays comes before ending the turn; the last picks a square to auction.
CHOICES = (
    # A click on a square just after the table has moved on opens this over the next choice.
    ".cs-inspector header button",
    ".cs-desk .button.primary",
    ".cs-desk .cs-ticket",
    ".cs-tickets .cs-ticket",
    ".cs-tiles:not(.ways) .cs-tile",
    ".answers button:text-is('Decline')",
    ".answer.primary",
    ".cs-square.lit",
)


@pytest.fixture
def seated(server, new_page):
    """Plants a match, and opens a page for each of its first `people` seats."""

    def sit(match, people=1, device=LAPTOP, bots=False):
        names = NAMES[: len(match.view(None).players)]
        names = [f"bot:{name}" if bots and at >= people else name for at, name in enumerate(names)]
        planted, secrets = plant(server, match, names)
        pages = [new_page(device) for _ in range(people)]
        for page, secret in zip(pages, secrets, strict=False):
            sit_down(page, server, planted, secret)
        return pages if people > 1 else pages[0]

    return sit


def square(page, name):
    return button(page.get_by_role("group", name="Board"), re.compile(rf"^[\w ]+ \({name}\)"))


def holds(page, *cards):
    """The hand shows these cards and no others."""
    shown = page.get_by_role("list", name="Your hand")
    for some in cards:
        expect(shown.get_by_label(some, exact=True)).to_be_visible()
    expect(shown.locator(".held")).to_have_count(len(cards))


def status(page):
    return page.locator(".status")


def add(page, side, resource):
    button(page.get_by_role("group", name=side), f"More: {resource}").click()


def hand(page):
    """The number of each kind of card held."""
    names, counts = (page.locator(f".cs-hand .held {part}") for part in ("small", "b"))
    return Counter(
        dict(zip(names.all_text_contents(), map(int, counts.all_text_contents()), strict=True))
    )


def play_until_a_swap(ann, bo):
    """Play until Ann is about to roll with two of one kind, and Bo holds another kind."""
    roll = ann.locator(".answer.primary:text-is('Roll'):enabled")
    while True:
        for _ in until(roll.is_visible, ann, bo):
            click_any(bo, *CHOICES)
            click_any(ann, *CHOICES[:-2], ".answer.primary:not(:text-is('Roll'))")
        expect(status(bo)).to_contain_text("Ann is about to roll")
        hers, his = hand(ann), hand(bo)
        swaps = [(one, other) for one in hers for other in his if one != other and hers[one] > 1]
        if swaps:
            return swaps[0]
        roll.click()


def test_two_people_trade_and_play_a_short_game_to_its_end(server, new_page):
    ann, bo = new_page(), new_page(PHONE)
    new_table(ann, server.url, TITLE, ["me", "friend", *["normal"] * 3], seed=1)
    expect(ann.get_by_label("Short game (house rule)")).to_be_checked()
    start(ann)
    join(bo, ann.get_by_label("Invite link").input_value(), "Bo")
    set_speed(ann, "Instant")

    hers, his = play_until_a_swap(ann, bo)
    before = hand(ann), hand(bo)
    button(ann, "Trade…").click()
    add(ann, "You give", hers)
    add(ann, "You get", his)
    button(ann, "Send to Bo").click()
    expect(bo.get_by_role("list", name="You get")).to_contain_text(f"1 {hers}")
    button(bo, "Counter…").click()
    add(bo, "You get", hers)
    button(bo.get_by_role("dialog"), "Counter").click()
    expect(ann.get_by_role("list", name="You give")).to_contain_text(f"2 {hers}")
    button(ann, "Accept").click()
    for page in (ann, bo):
        expect(region(page, "It is a deal")).to_contain_text(f"2 {hers}")
    assert hand(ann) == before[0] - Counter({hers: 2}) + Counter({his: 1})
    assert hand(bo) == before[1] + Counter({hers: 2}) - Counter({his: 1})

    # Bo leaves his seat to a bot and comes back for the result. Ann plays on.
    button(bo, "Table and speed").click()
    button(bo, "Let a bot play").click()
    expect(bo.get_by_text("A bot is standing in")).to_be_visible()
    bo.goto("about:blank")
    button(ann, "Roll for me").click()
    for _ in until_game_over(ann):
        click_any(ann, *CHOICES)
    bo.goto(ann.url)
    for page in (ann, bo):
        expect(game_over(page)).to_contain_text(re.compile(r"wins?: \w+ Victory with [34] "))


def test_the_new_table_form_gives_both_lengths_and_suggests_the_short_game(server, new_page):
    page, lengths = new_page(), {}
    new_table(page, server.url, TITLE, ["me", "normal", "normal"])
    for players in range(3, 9):
        button(page.get_by_role("group", name="Players", exact=True), str(players)).click()
        note = region(page, f"Length with {players} players")
        expect(note).to_contain_text("Short game (suggested)")
        lengths[players] = re.findall(r"About (\d+) rounds", note.text_content())

    manual = (files("breakroom.games.class_struggle") / "manual.md").read_text(encoding="utf-8")
    for players in range(3, 9):
        assert "| {} | {} | {} |".format(players, *lengths[players]) in manual
    page.get_by_label("Coups").check()
    expect(note).to_contain_text("The short game has no coups.")
    page.get_by_label("Short game (house rule)").uncheck()
    expect(note).to_contain_text("We suggest the short game.")


def test_a_counter_changes_the_terms_and_a_square_changes_hands(seated):
    ann, bo = seated(table(player(owns="L5", oil=1), player(steel=3)), people=2)
    square(bo, "L5").click()
    button(bo, "Make an offer for it…").click()
    add(bo, "You give", "Steel")
    button(bo, "Send to Ann").click()
    expect(ann.get_by_role("list", name="You give")).to_contain_text("Steel (L5)")
    button(ann, "Counter…").click()
    add(ann, "You get", "Steel")
    button(ann.get_by_role("dialog"), "Counter").click()
    expect(bo.get_by_role("list", name="You give")).to_contain_text("2 Steel")
    button(bo, "Accept").click()
    expect(square(ann, "L5")).to_have_accessible_name("Steel (L5). Owned by Bo")
    holds(ann, "1 Oil", "2 Steel")


def test_usable_squares_light_up_with_their_terms_and_blocked_uses_say_why(seated):
    page = seated(landing("M5", player(owns=MIDDLE[0], steel=2, power=1, uranium=3)))
    expect(page.locator(".cs-square.lit")).to_have_count(2)
    expect(square(page, "M5")).to_have_accessible_name(
        re.compile("Make: pay 2 Steel, 1 Power, get 1 Widget$")
    )
    expect(square(page, "L6")).to_have_accessible_name("Uranium (L6). Buy: pay 3 Uranium")
    expect(page.locator(".cs-callout")).to_have_text([re.compile("Buy"), re.compile("Make")])

    square(page, "M4").click()
    expect(region(page, "Microchips (M4)")).to_contain_text("out of reach")
    square(page, "M5").click()
    holds(page, "3 Uranium", "1 Widget")
    square(page, "M5").click()
    expect(region(page, "Widgets (M5)")).to_contain_text("You have used this square already.")

    # A purchase is costly, so touching the square only proposes it.
    square(page, "L6").click()
    button(region(page, "Uranium (L6)"), re.compile("^Buy")).click()
    expect(square(page, "L6")).to_have_accessible_name("Uranium (L6). Owned by Ann")


def test_a_third_square_lifts_the_pawn_into_the_middle_ring(seated):
    page = seated(landing("L15", player(owns="L2 L3", steel=3)), device=PHONE)
    mine = region(page, "Your holdings")
    expect(mine).to_contain_text("For Middle, get 1 Basic square")
    button(page, re.compile("^Buy: pay 3 Steel")).tap()
    expect(mine).to_contain_text("For Upper, get 1 Basic + 2 Intermediate squares")
    pawn, goal = page.locator(".cs-pawn").first, square(page, "M12")
    expect(goal).to_have_accessible_name("Widgets (M12). Here: Ann")
    pawn.evaluate("pawn => Promise.all(pawn.getAnimations().map(walk => walk.finished))")
    assert pawn.bounding_box() == pytest.approx(goal.bounding_box(), abs=2)


def test_a_turn_without_a_choice_is_one_tap(seated):
    page = seated(table(player(), dice=(2, 3)))
    button(page, "Roll").click()
    expect(status(page)).to_contain_text("Bo is about to roll")
    holds(page, "1 Steel")


def test_each_market_deal_is_one_tap(seated):
    page = seated(landing("M16", player(owns=MIDDLE[0], oil=6, widgets=1)), device=PHONE)
    market = region(page, "Market, 3 for 1")
    button(market, "Exchange 3 Oil for 1 Uranium").tap()
    button(market, re.compile("^Liquidate Widgets")).tap()
    holds(page, "3 Oil", "2 Steel", "1 Uranium")


def test_a_debt_proposes_the_cheapest_payment_which_can_be_changed(seated):
    page = seated(landing("L10", player(oil=3, uranium=1), top=["speeding_ticket"]))
    expect(page.get_by_role("article", name="Speeding Ticket")).to_be_visible()
    debt = region(page, "Your debt")
    expect(button(debt, "1 Oil Cheapest")).to_have_attribute("aria-pressed", "true")
    expect(button(debt, "Pay 1 Oil")).to_be_visible()
    button(debt, "1 Uranium").click()
    button(debt, "Pay 1 Uranium").click()
    holds(page, "3 Oil")


@pytest.mark.parametrize("device", [LAPTOP, PHONE])
def test_a_square_that_is_read_during_a_choice_shows_the_way_back(seated, device):
    page = seated(landing("L10", player(oil=3, uranium=1), top=["speeding_ticket"]), device=device)
    square(page, "M4").click()
    expect(button(page, "My choices")).to_be_in_viewport(ratio=0.99)
    button(region(page, "Microchips (M4)"), "My choices").click()
    expect(button(page, "Pay 1 Oil")).to_be_visible()


def test_a_struggle_is_a_team_dice_battle_with_a_prize(seated):
    teams = player(owns=MIDDLE[1]), player(owns=UPPER[2], weapons=1)
    match = landing("M3", player(owns=MIDDLE[0]), *teams, dice=(6, 3, 5, 2))
    page = seated(match)
    battle = region(page, "Class struggle")
    attackers = battle.get_by_role("group", name="Middle Class attacks with 9")
    defenders = battle.get_by_role("group", name="Upper Class defends with 7")
    expect(attackers.locator(".die")).to_have_text(["Die showing 6", "Die showing 3"])
    expect(defenders.locator(".die")).to_have_text(["Die showing 5", "Die showing 2"])
    expect(battle).to_contain_text("Middle Class wins")
    button(page, "Take 2 Widgets").click()
    holds(page, "2 Widgets", "1 Rare Metal")  # She landed beside her own mine.


def test_ballots_lie_face_down_until_the_last_is_cast(seated):
    upper = player(owns=UPPER[0]), player(owns=UPPER[1])
    ann, bo = seated(landing("U15", *upper, top=["corporate_welfare"]), people=2)
    button(ann, "Vote yes").click()
    vote = region(bo, "Vote")
    expect(vote.get_by_role("article", name="Corporate Welfare")).to_be_visible()
    expect(vote.get_by_role("img", name="Ann has voted")).to_be_visible()
    expect(vote.locator(".card.up")).to_have_count(0)
    button(bo, "Vote no").click()
    for page in (ann, bo):
        expect(page.get_by_role("img", name="Ann votes yes")).to_be_visible()
        expect(page.get_by_role("img", name="Bo votes no")).to_be_visible()
        expect(region(page, "Vote")).to_contain_text("Failed, 1 to 1")


def test_an_auction_is_opened_on_the_board_and_shows_its_bids(seated):
    bidders = player(owns=UPPER[0], steel=1), player(owns=MIDDLE[1], steel=2)
    ann, bo = seated(landing("U9", *bidders), people=2)
    square(ann, "L8").click()
    button(region(ann, "Steel (L8)"), re.compile("^Auction")).click()
    button(ann, "Bid 1 Steel").click()
    expect(region(bo, "Auction").locator(".best").get_by_label("1 Steel")).to_be_visible()
    button(bo, "Bid 2 Steel").click()
    expect(square(ann, "L8")).to_have_accessible_name("Steel (L8). Owned by Bo")


def test_a_square_is_offered_to_the_whole_table(seated):
    ann, bo = seated(table(player(owns="L3"), player(oil=2)), people=2)
    square(ann, "L3").click()
    button(ann, "Offer to the table…").click()
    button(ann.get_by_role("dialog"), "Offer a square to the table").click()
    button(bo, "Offer 2 Oil").click()
    expect(region(ann, "Ann is selling").get_by_label("2 Oil")).to_be_visible()
    button(ann, "Sell to Bo for 2 Oil").click()
    holds(ann, "2 Oil")


def test_the_bots_turns_leave_a_summary_of_what_touched_me(seated):
    # Ann works for Oil. Then Bo works at her Steel square, and Cy at one that is not hers.
    seats = player(owns="L5"), player(on="L2"), player(on="L2")
    page = seated(table(*seats, dice=(1, 2, 1, 2, 2, 2)), bots=True)
    button(page, "Roll").click()
    for _ in ("live", "after a reload"):
        expect(status(page)).to_contain_text("Your turn")
        summary = region(page, "Since your last turn")
        expect(summary.get_by_role("img")).to_have_accessible_name("+1 Steel")
        expect(summary.get_by_role("listitem")).to_have_text(
            ["Bo works for 1 Steel. Ann gets 1 Steel as owner."]
        )
        page.reload()


def test_the_summary_gives_only_my_share_of_a_payout(seated):
    seats = player(owns="L5 L8"), player(on="M6", owns=MIDDLE[1]), player(on="L2")
    match = table(*seats, dice=(1, 2, 1, 1, 2, 2), top=["steelmaking_boom"])
    while match.view(None).round == 1:
        match.play(match.waiting[0], match.moves(match.waiting[0])[0])
    summary = region(seated(match), "Since your last turn")
    expect(summary.get_by_role("listitem")).to_have_text(["Steelmaking Boom: you get 2 Steel."])


def test_roll_for_me_stops_at_a_choice_with_the_summary_beside_it(seated):
    # Ann works for 1 Oil, Bo's work at her square brings her third Steel, and she lands on L8.
    seats = player(owns="L5", steel=2), player(on="L2"), player(on="L2")
    page = seated(table(*seats, dice=(1, 2, 1, 2, 2, 2, 2, 3)), bots=True)
    button(page, "Roll for me").click()
    expect(button(page, "Buy: pay 3 Steel · Steel (L8)")).to_be_visible()
    expect(region(page, "Since your last turn").get_by_label("+1 Steel")).to_be_visible()


def test_a_phone_has_everything_in_sight_at_the_largest_table(seated):
    rival = player(owns=MIDDLE[1], iou="oil", kept=["guard_dog"], steel=2)
    page = seated(table(player(), rival, players=8, options=SHORT), device=PHONE)
    rivals = page.get_by_role("list", name="Rivals").get_by_role("button")
    expect(rivals).to_have_count(7)
    for name in ("IOU for 3 Oil", "Guard Dog", "2 cards", "3 squares"):
        expect(rivals.first.get_by_role("img", name=name)).to_be_visible()
    board = page.get_by_role("group", name="Board")
    for part in (board, region(page, "Your holdings"), region(page, "Recipes"), rivals.last):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_label("Military Victory: 0 of 3")).to_be_visible()
    expect(region(page, "Recipes")).to_contain_text("the board are reconstructed")


@pytest.mark.parametrize("players", [3, 8])
def test_a_desk_on_a_phone_covers_no_rival(seated, players):
    stock = dict.fromkeys(("oil", "steel", "uranium", "rare_metal", "widgets"), 4)
    page = seated(landing("M16", player(owns=MIDDLE[0], **stock), players=players), device=PHONE)
    desk = region(page, "Market, 3 for 1")
    rival = page.get_by_role("list", name="Rivals").get_by_role("button").last
    for part in (desk, rival):
        expect(part).to_be_in_viewport(ratio=0.99)
    above = rival.bounding_box()
    assert above["y"] + above["height"] <= desk.bounding_box()["y"]
    assert_accessible(page)


def test_a_smaller_board_is_filled_and_keeps_the_room_in_its_centre(seated, tmp_path):
    shutil.copytree(files("breakroom.games.class_struggle") / "pack", tmp_path / "pack")
    (tmp_path / "pack" / "board.toml").write_text(OWNERS_BOARD)
    page = seated(breakroom.new("class-struggle", 3, 1, pack=tmp_path / "pack"))
    expect(page.locator(".cs-square")).to_have_count(60)
    board, centre = (page.locator(part).bounding_box() for part in (".cs-squares", ".cs-centre"))
    assert centre["width"] > 0.4 * board["width"]
    first, last = (page.locator(".cs-square").nth(at).bounding_box() for at in (0, 14))
    assert (first["x"], first["y"]) == pytest.approx((board["x"], board["y"]), abs=1)
    assert last["y"] + last["height"] == pytest.approx(board["y"] + board["height"], abs=1)
