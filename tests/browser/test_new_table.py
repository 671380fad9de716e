"""Seeds, uploaded packs, and what a guest is told before sitting down."""

import io
import re
import tomllib
import zipfile

import tomli_w
from playwright.sync_api import expect

import breakroom
from breakroom import catalog
from breakroom.packs.export import exported
from tests.browser.axe import assert_accessible
from tests.browser.driving import (
    PHONE,
    button,
    choose_file,
    click_any,
    more_options,
    new_table,
    region,
    set_speed,
    start,
    until_game_over,
)
from tests.browser.matches import PROJECT


def upload(page, game, changes):
    """Uploads the game's exported pack, with each named file's text passed through a function."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, data in exported(catalog.find(game)).items():
            zipped.writestr(f"mine/{name}", changes.get(name, str)(data.decode()))
    choose_file(page, "Upload a pack", "mine.zip", archive.getvalue())


def test_an_uploaded_pack_is_corrected_and_played_to_the_end(server, new_page):
    page = new_page()
    new_table(page, server.url, PROJECT, ["me", "easy"], seed=1)
    upload(page, "action-the-project", {"projects.csv": lambda text: text.replace("10,", "ten,")})
    fault = page.get_by_role("alert").get_by_role("listitem")
    expect(fault).to_contain_text(re.compile(r"projects\.csv.*row 4.*value"))
    expect(fault).to_be_in_viewport()
    assert_accessible(page)

    renamed = {"projects.csv": lambda text: re.sub(r"(?m)^(\d+),.*", r"\1,<b>Plan \1</b>", text)}
    upload(page, "action-the-project", renamed)
    expect(button(page, "Remove mine.zip")).to_be_visible()
    start(page)
    expect(page.locator(".ap-project")).to_contain_text(re.compile(r"<b>Plan \d+</b>"))
    set_speed(page, "Instant")
    for _ in until_game_over(page):
        click_any(page, ".ap-hand.choosing button", ".answer.primary", ".answers > button")
    expect(page.locator(".ap-payout")).to_contain_text("<b>Plan")


def test_an_uploaded_board_is_drawn_and_not_called_reconstructed(server, new_page):
    def larger(text):
        rings = tomllib.loads(text)["rings"]
        rings = {rank: [*ring, *["mystery"] * 4] for rank, ring in rings.items()}
        return tomli_w.dumps({"reconstructed": False, "rings": rings})

    page = new_page()
    new_table(page, server.url, "Class Struggle", ["me", "easy", "easy"])
    more_options(page)
    certain = {"economy.toml": lambda text: text.replace(", reconstructed = true", "")}
    upload(page, "class-struggle", certain | {"board.toml": larger})
    expect(button(page, "Remove mine.zip")).to_be_visible()
    start(page)
    expect(page.locator(".cs-square")).to_have_count(44 + 36 + 28)
    expect(button(page, re.compile(r"^Mystery \(L43\)"))).to_be_in_viewport(ratio=0.99)
    expect(region(page, "Recipes")).not_to_contain_text("reconstructed")


def test_a_guest_sees_the_seed_and_the_rules_before_sitting_down(server, new_page):
    ann, bo = new_page(), new_page(PHONE)
    new_table(ann, server.url, PROJECT, ["me", "friend"])
    ann.get_by_label("Fate variant").check()
    more_options(ann)
    expect(ann.get_by_label("Hints")).not_to_be_checked()
    ann.get_by_label("Hints").check()
    ann.get_by_label("Turn timer").select_option(label="2 minutes")
    upload(ann, "action-the-project", {"cards.toml": lambda text: text.replace("200", "150")})
    ann.get_by_label("Seed").fill("1e3")
    button(ann, "Open the table").click()
    expect(ann.get_by_role("alert")).to_contain_text("A seed is a whole number")
    ann.get_by_label("Seed").fill(" 0 ")
    start(ann)

    bo.goto(ann.url)
    expect(bo.locator(".tag")).to_have_text(
        ["Fate variant", "Hints allowed", "Turn timer: 2 minutes"]
    )
    expect(region(bo, "House rules")).to_contain_text(re.compile("custom pack.*seed 0,"))
    assert_accessible(bo)
    bo.get_by_label("Your name").fill("Bo")
    button(bo, "Take a seat").tap()
    first = breakroom.new("action-the-project", 2, 0, {"fate": True}).view(None).project
    for page in (ann, bo):
        expect(page.get_by_role("banner")).to_contain_text("Seed 0")
        expect(page.locator(".ap-project strong")).to_have_text(str(first))
