"""Drives the real client in Chromium, as a person would."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect, sync_playwright

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PATIENCE_MS = 30_000
MOST_TRIES = 5_000

expect.set_options(timeout=PATIENCE_MS)


def find_chromium(playwright):
    """The setting, then PATH, then Playwright's own; None if there is none."""
    if setting := os.environ.get("BREAKROOM_CHROMIUM"):
        return setting
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, names)), own if Path(own).exists() else None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def more_options(page):
    page.get_by_text("More options").click()


def new_table(page, url, title, sitters, name="Ann", seed=None):
    """Fill in the new-table form, and leave it open for options. A seed opens the rest of them."""
    page.goto(url)
    button(page, f"Play {title}").click()
    button(page.get_by_role("group", name="Players", exact=True), str(len(sitters))).click()
    for seat, sitter in enumerate(sitters, 1):
        page.get_by_label(f"Seat {seat}", exact=True).select_option(sitter)
    if sitters[0] == "me":
        page.get_by_label("Name in seat 1").fill(name)
    if seed is not None:
        more_options(page)
        page.get_by_label("Seed").fill(str(seed))


def start(page):
    button(page, re.compile("Start the game|Open the table")).click()
    page.wait_for_url("**/t/*")


def join(page, url, name):
    page.goto(url)
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()


def sit_down(page, server, table, secret):
    """Open a planted table as the owner of this secret."""
    keep = f"localStorage.setItem('breakroom.secret', JSON.stringify('{secret}'))"
    # A blank page has no storage.
    page.add_init_script(f"if (location.host) {keep}")
    page.goto(f"{server.url}/t/{table}")


def set_speed(page, speed):
    button(page, "Table and speed").click()
    button(page, speed).click()
    expect(button(page, speed)).to_have_attribute("aria-pressed", "true")
    button(page, "Close").click()


def click_any(page, *selectors):
    """Click the first of these that is on offer. The table may move on meanwhile."""
    for selector in selectors:
        target = page.locator(f"{selector}:enabled").first
        if target.is_visible():
            with suppress(PlaywrightTimeout):
                target.click(timeout=1_000)
            return
    page.wait_for_timeout(30)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def log(page):
    return page.get_by_role("log", name="Log")


def choose_file(page, label, name, data):
    with page.expect_file_chooser() as picker:
        button(page, label).click()
    picker.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def game_over(page):
    return page.get_by_role("dialog", name="Game over")


def until(done, *pages):
    """Yields until `done()`. A player who is stuck fails, and says what the pages show."""
    for _ in range(MOST_TRIES):
        if done():
            return
        yield
    shown = (page.locator("dialog, .prompt-bar").all_inner_texts() for page in pages)
    raise AssertionError(f"Stuck at {[*shown]}")


def until_game_over(*pages):
    return until(lambda: all(game_over(page).is_visible() for page in pages), *pages)


if __name__ == "__main__":
    # For ./check: succeeds if there is a Chromium to drive.
    with sync_playwright() as running:
        raise SystemExit(find_chromium(running) is None)
