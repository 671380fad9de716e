"""Sets up and reads a table of Careers in the browser."""

import re

from playwright.sync_api import expect

from breakroom.games.careers.board import Split
from breakroom.games.careers.state import Turn
from tests.browser.driving import LAPTOP, sit_down
from tests.live import plant
from tests.staging import stage

TITLE = "Careers Hi-Tech"


def position(at="0", cards=(), dice=(), options=None, salary=2_000):
    """Ann's turn against Bo. Each has $10,000, and Ann stands on `at` with these cards."""

    def arrange(state):
        state.turn = Turn(0)
        for player in state.players:
            player.cash, player.formula = 10_000, None if options else Split(50, 25, 25)
        ann = state.players[0]
        ann.square, ann.salary = at, salary
        for card in cards:
            deck = "experience" if card.startswith(("exp-", "wild-", "two-way-")) else "opportunity"
            ann.hands[deck].cards.append(card)

    return stage("careers", 2, arrange, dice=dice, options=options)


def seating(server, new_page):
    """Plants a match between people, and opens a page for each of the first seats."""

    def open_pages(match, *devices, speed="instant"):
        table, secrets = plant(server, match, ["Ann", "Bo"], speed)
        pages = [new_page(device) for device in devices or [LAPTOP]]
        for page, secret in zip(pages, secrets, strict=False):
            sit_down(page, server, table, secret)
            expect(pawn(page)).to_be_attached()
        return pages if len(pages) > 1 else pages[0]

    return open_pages


def square(page, square_id):
    return page.locator(f'button[data-square="{square_id}"]')


def pawn(page, name="Ann"):
    return page.get_by_label(re.compile(f"^{name} on "))


def note(page):
    return page.get_by_role("complementary", name="Explanation")


def sheet(page):
    return page.get_by_role("region", name="Your score sheet")


def lit(page):
    return page.locator(".cr-square.target")


def expect_on(page, square_id):
    expect(pawn(page)).to_have_attribute("data-square", square_id)
