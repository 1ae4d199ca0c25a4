"""A second click does no harm."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.disputes import case
from tests.support.monkey import unleash
from tests.support.processes import JsonPlayer
from tests.support.staged import SHORT_NAMES, Stage


def twice(tab, locator, between=lambda: None):
    """At one spot. The half second is drawn out, so that the page changes in it on any machine."""
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tab.page.wait_for_function("() => !document.querySelector('.shielded')")
    tab.page.evaluate(
        "() => { window.later = setTimeout; setTimeout = (f, ms) => later(f, ms === 500 ? 9000 : ms); }"
    )
    tab.page.mouse.click(*spot)
    between()
    tab.page.mouse.click(*spot)
    tab.page.evaluate(
        "() => { window.setTimeout = later; document.documentElement.classList.remove('shielded'); }"
    )


def test_it_removes_nobody_else_and_does_not_quit(computer, tab):
    ann = tab((anns := computer("host", "--name", "Ann", "--seats", 4, "--bots", 1, "--open")).url)
    with JsonPlayer("join", ann.find("code.link").inner_text().split()[2], "--name", "Bo", "--port", 0):
        ann.button("Remove Bo").wait_for()
        twice(ann, ann.button("Remove Minnow"), lambda: expect(ann.button("Remove Minnow")).to_have_count(0))
        ann.click("Add a bot")
        expect(ann.find(".roster b")).to_have_text(["Ann", "Minnow", "Bo"])
    twice(ann, ann.button("Close the table"), lambda: ann.sees("Deal me in"))
    ann.click("Host a table", "Open the table")
    ann.sees("free seats")
    assert anns.process.poll() is None


def test_it_arms_no_ask_and_ticks_no_holder(site, tab):
    stage = Stage("fish", 6, names=SHORT_NAMES).deal().to_own_turn()
    ann = tab(site, PHONE | {"has_touch": False}, message=stage.message())
    ann.sees("Your turn")
    ann.pick_want()
    twice(
        ann,
        ann.find(".target").first,
        lambda: (ann.sees("Asking…"), ann.tell(done=True), ann.sees("Your turn")),
    )
    expect(ann.find(".target[aria-pressed=true]")).to_have_count(0)
    ann.click("Declare…")
    for index in range(0, 9, 2):
        twice(ann, ann.find(".set-choice button").nth(index), ann.find(".holders").wait_for)
        assert ann.find(".holders :checked").count() == 0
        ann.click("Back")


@pytest.mark.thorough
def test_a_record_in_a_second_tab_leaves_the_first_alone(computer, tab):
    url, tabs = computer("--name", "Ann").url, {}
    for name, words in (("decided", "Ann wins with 8"), ("leaver-ann", "Cy wins with 11")):
        (shown := tab(url)).click("Open a record…")
        shown.page.get_by_label("Records or a zip…").set_input_files(case(name))
        shown.sees(words)
        tabs[words] = shown
    for words, shown in tabs.items():
        shown.page.reload()
        shown.sees(words)


@pytest.mark.thorough
def test_a_monkey_finishes_a_game(browser, tmp_path):
    assert unleash(browser, tmp_path, seed=1, games=1)["double clicks"] > 0
