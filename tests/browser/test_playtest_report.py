"""The playtest report, opened as a file would be."""

import pytest

from breakroom import lab
from breakroom.lab.playtest.page import render
from tests.browser.axe import assert_accessible
from tests.lab.running import analysed


@pytest.fixture(scope="module")
def report():
    plans = (
        lab.plan("office-job", ["normal"] * 4, 60, 0, {"long_game": long}) for long in (False, True)
    )
    return render(analysed(*plans))


@pytest.mark.parametrize(("width", "theme"), [(1440, "light"), (360, "dark")])
def test_a_comparison_fits_the_screen_and_fetches_nothing(browser, report, width, theme):
    with browser.new_context(
        viewport={"width": width, "height": 800}, color_scheme=theme
    ) as context:
        page, requests = context.new_page(), []
        page.on("request", requests.append)
        page.set_content(report)
        assert page.get_by_role("heading", level=2).first.inner_text() == "What changed from A to B"
        assert page.locator("[role=img] > svg").count() > 10
        page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert_accessible(page)
        assert requests == []
