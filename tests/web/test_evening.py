"""An evening in Chromium: the room's screen, a break, a watcher, the next game and a host who goes."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, WALL, play_until, scanned
from tests.support.fit import FAULTS
from tests.support.processes import run
from tests.support.secrecy import cards_in


@pytest.mark.thorough
def test_two_games_with_a_break_a_watcher_and_a_new_host(computer, tab, axe, tmp_path):
    anns = computer(
        "host", "--name", "Ann", "--game", "fish", "--seats", 4, "--rule", "deck=48", "--phones", "--open"
    )
    ann = tab(anns.url)
    ann.click("A screen for the room")
    wall = tab(ann.find(".room-link code").inner_text(), WALL)
    cy = tab(scanned(wall), PHONE)
    cy.sit_down("Cy")
    address = ann.find("code", has_text="p2pfish join").inner_text().split()[-1]
    bo, di = (tab(computer("join", address, "--name", name).url) for name in ("Bo", "Di"))
    wes = tab(computer("watch", address, "--name", "Wes").url)
    cy.sees("Watching: Wes")
    play_until([ann, bo, cy, di], lambda: wall.find(".bubble.ask").count() > 0)
    named = cards_in([frame["text"] for message in wall.messages for frame in message.get("frames", ())])
    for shown in (wall, wes):
        assert (shown.hand(), shown.find(".target").count(), bool(named)) == ([], 0, True)

    cy.click("Declare…", "Wait, I'm declaring")
    wall.sees("Wait: Cy is declaring")
    cy.close_dialog()
    expect(wall.page.get_by_text("Cy is declaring")).to_have_count(0)
    cy.click("Pause")
    wes.sees("Cy has paused the game")
    axe(wall, wes, bo)
    assert wall.page.evaluate(FAULTS) == wes.page.evaluate(FAULTS) == []
    bo.click("Finish later")
    di.sees("Put the game away")
    di.click("Go on")
    expect(cy.find(".banner")).to_have_count(0)

    ann.click("Settings", "Leave the game", "Leave for good")
    for shown in (ann, bo, cy, di):
        shown.click("Back to the table")
    ann.click("Change the game…")
    ann.choose("Game", "Classic")
    axe(ann)
    ann.click("Change it")
    wall.sees("Go Fish for 4")
    axe(wall, cy)
    assert wall.page.evaluate(FAULTS) == []
    assert wall.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert len(wall.standings()) == 4 and wall.standings() == bo.standings() == cy.standings()
    with ann.page.expect_download() as download:
        ann.click("Save the evening")
    download.value.save_as(saved := tmp_path / "evening.zip")
    assert json.loads(run("audit", "--json", "--standings", saved).stdout.splitlines()[-1])["games"] == 1

    ann.click("Close the table")
    di.click("Open a table for the rest")
    bo.sees("Di's table")
    bo.click("I'm ready")
    di.click("Start with these 2")
    wes.sees("Pond: 38 cards")
