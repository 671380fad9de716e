import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driving import LAPTOP, PATIENCE_MS, find_chromium, launch

NO_CHROMIUM = "No Chromium on PATH, in BREAKROOM_CHROMIUM or installed by Playwright"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if find_chromium(playwright) is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Opens pages that share nothing. A script error or a request to another site fails."""
    contexts, faults = [], []

    def check(request):
        if not request.url.startswith("http://127.0.0.1:"):
            faults.append(request.url)

    def open_page(device=LAPTOP):
        contexts.append(browser.new_context(**device))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", faults.append)
        page.on("request", check)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
