import os
from contextlib import ExitStack
from itertools import count

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.support.browser import CHROMIUM, Tab, WebPlayer, chromium, prefer
from tests.support.staged import LONG_NAMES


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session, since Playwright's event loop would be in the way of trio's tests."""
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the browser tests need Chromium on the PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The link to an owner's page, for tabs that change nothing there."""
    prefer(home := tmp_path_factory.mktemp("home"), name=LONG_NAMES[0])
    with WebPlayer(home, "--port", 0, "--interface", "127.0.0.1") as player:
        yield player.url


@pytest.fixture
def computer(tmp_path):
    """Starts p2pfish with its page, and with no pauses."""
    homes = (tmp_path / f"home-{number}" for number in count())
    with ExitStack() as stack:

        def start(*arguments, home=None, **preferences):
            if home is None:
                prefer(home := next(homes), **{"pace": "instant", **preferences})
            return stack.enter_context(WebPlayer(home, *arguments, "--port", 0))

        yield start


@pytest.fixture
def tab(browser):
    """Opens a page, and fails the test if its console has an error."""
    tabs = []

    def open_tab(*arguments, **options):
        tabs.append(Tab(browser, *arguments, **options))
        return tabs[-1]

    yield open_tab
    errors = [error for opened in tabs for error in opened.errors]
    for opened in tabs:
        opened.context.close()
    assert errors == []


@pytest.fixture
def axe():
    """Fails on anything serious in what a tab shows now."""

    def check(*tabs):
        for shown in tabs:
            if not shown.page.evaluate("'axe' in window"):
                shown.page.evaluate(AXE_SCRIPT)
            found = shown.page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")
            serious = [fault for fault in found["violations"] if fault["impact"] in ("serious", "critical")]
            assert found["passes"]
            assert [(f["id"], [(n["html"], n["failureSummary"]) for n in f["nodes"]]) for f in serious] == []

    return check
