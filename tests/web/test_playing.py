"""Whole games in Chromium, by clicking. Each screen on the way goes through axe-core."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser import HOSTILE, PHONE, play_out, play_until
from tests.support.processes import JsonPlayer, run
from tests.support.secrecy import check_secrecy


def dealt(*tabs):
    for tab in tabs:
        expect(tab.find(".hand .card").first).to_be_visible()


def record_of(player):
    (path,) = player.home.glob("profiles/*/games/*/record.p2pfish")
    return path


def test_the_page_takes_200_characters_of_any_script_and_keeps_a_longer_line(computer, tab):
    ann, line = tab(computer("--name", "Ann").url), "𞤢" * 200  # two of JavaScript's units each
    ann.click("Host a table", "Open the table")
    field = ann.page.get_by_label("Say something")
    field.fill(f"{line}!")
    ann.click("Send")
    expect(field).to_have_value(f"{line}!")
    field.press("Backspace")
    ann.click("Send")
    ann.sees(line)


@pytest.mark.thorough
def test_go_fish_between_two_browsers(computer, tab, axe):
    anns, bos = computer("--name", "Ann"), computer()
    ann, bo = tab(anns.url), tab(bos.url, PHONE, color_scheme="dark")
    bo.page.get_by_label("Your name").fill(HOSTILE)
    ann.click("Host a table")
    ann.choose("Bots among them", "3")
    ann.find("summary").click()
    ann.choose("What scores", "pairs")
    ann.page.get_by_label("ranks, from the twos up").fill("9")
    ann.page.get_by_label("The table's name").fill(table := f"{HOSTILE} {anns.url[-5:]}")
    axe(ann)
    ann.click("Open the table")
    ann.sees("Minnow")
    ann.choose("How well bots play", "Hard")
    ann.sees("· hard")
    ann.click("Remove Minnow", "Remove Perch", "Remove Trout")
    bo.sees(table)
    axe(bo)
    bo.click(f"Join {table}")
    ann.click("Let in")
    bo.page.get_by_label("Say something").fill(f"<script>alert(2)</script> {HOSTILE}")
    bo.click("Send")
    ann.sees(f"{HOSTILE} <script>alert(2)</script>")
    axe(ann, bo)
    ann.click("Start with these 2")
    dealt(ann, bo)

    play_until([bo], lambda: ann.has_turn)
    expect(ann.page).to_have_title("● Your turn · Go Fish · p2pfish")
    expect(bo.page).to_have_title("Go Fish · p2pfish")
    bo.sees("Waiting for Ann to move")
    ann.sees("Pick one of your cards")
    hand, log = ann.hand(), ann.find(".log").inner_text()
    ann.page.reload()
    second = tab(anns.url)
    dealt(ann, second)
    assert [(again.hand(), again.find(".log").inner_text()) for again in (ann, second)] == [(hand, log)] * 2
    ann.pick_want()
    axe(ann, bo)
    second.page.get_by_label("Say something").fill("<b>good luck</b>")
    second.click("Send")
    bo.sees("Ann: <b>good luck</b>")
    for dialog in ("Fair play", "Rules", "Moves and chat", "Settings"):
        bo.click(dialog)
        axe(bo)
        bo.close_dialog()
    assert second.move()
    second.context.close()
    ann.page.reload()

    play_out(ann, bo)
    for player, shown in ((anns, ann), (bos, bo)):
        shown.sees("nobody lied")
        assert check_secrecy(shown.messages, record_of(player).read_bytes()) > 10
        assert shown.find("img").count() == 0
    axe(ann, bo)
    with ann.page.expect_download() as download:
        ann.click("Save the record")
    assert download.value.path().read_bytes() == record_of(anns).read_bytes()

    words = ann.find(".bar-words").inner_text()
    bo.click("Rematch")
    bo.sees("Waiting for Ann")
    axe(bo)
    ann.click("Rematch")
    dealt(ann, bo)
    assert ann.find(".bar-words").inner_text() != words
    bo.click("Settings", "Leave the game", "Leave for good", "Home")
    ann.sees("Ann wins by forfeit")
    expect(bo.page.get_by_label("Your name")).to_have_value(HOSTILE)
    expect(bo.page.get_by_role("link", name="Replay")).to_have_count(2)
    axe(bo)


@pytest.mark.thorough
def test_fish_with_a_declaration(computer, tab, axe):
    anns = computer("--name", "Ann", pace="slow")
    ann = tab(anns.url, reduced_motion="no-preference")
    ann.click("Play Fish with bots")
    dealt(ann)
    ann.sees("no chat during Fish")
    ann.click("Declare…")
    axe(ann)
    ann.close_dialog()
    ann.compose()
    axe(ann)
    ann.click(re.compile("^Declare the"))
    expect(ann.find(".set.taken").first).to_be_visible()
    ann.click("Settings")
    ann.choose("Pace", "No pause")
    ann.close_dialog()
    play_until([ann], lambda: ann.has_turn or ann.has_ended)
    axe(ann)
    ann.move()
    while not ann.has_ended:  # wild declarations make a short game
        play_until([], lambda: ann.has_turn or ann.has_ended)
        if ann.has_turn:
            ann.declare()
    ann.sees("nobody lied")
    declarers = [f["seat"] for m in ann.messages for f in m.get("frames", ()) if f["kind"] == "declare"]
    assert [m["state"] for m in ann.messages if "state" in m][-1]["seat"]["you"] in declarers
    assert check_secrecy(ann.messages, record_of(anns).read_bytes()) > 20
    ann.click("Replay")
    ann.sees("Each player shuffled")
    ann.page.keyboard.press("End")
    expect(ann.find(".felt .shown .chip")).to_have_count(6)
    axe(ann)


def test_the_keyboard_alone_makes_an_ask_and_cards_fly(computer, tab):
    anns = computer("--name", "Ann")
    ann = tab(anns.url, reduced_motion="no-preference")
    keys = ann.page.keyboard

    def tab_to(selector):
        for _ in range(40):
            if ann.page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    ann.sees("Deal me in")
    tab_to(".play-now")
    keys.press("Enter")
    ann.sees("Your turn")
    ann.page.evaluate(
        "new MutationObserver(() => window.flew ||= !!document.querySelector('.flier'))"
        ".observe(document.body, { childList: true })"
    )
    tab_to(".hand button")
    keys.press("Enter")
    expect(ann.find(".target:focus")).to_have_accessible_name(re.compile("^Ask .* for "))
    keys.press("Space")
    ann.sees("You ask")
    assert ann.page.evaluate("new Promise((done) => setInterval(() => window.flew && done(true)))")


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_a_missing_player_a_vote_and_the_way_back_in(computer, tab, axe):
    anns = computer("host", "--name", "Ann", "--seats", 4, "--bots", 2, "--patience", 2, "--private")
    ann = tab(anns.url)
    address, code = ann.find("code.link").inner_text().split()[2], ann.find(".code").inner_text()
    with JsonPlayer("join", address, "--code", code, "--name", "Bo", "--port", 0):
        dealt(ann)
    ann.sees("Go on without Bo?")
    ann.sees("No connection to Bo")
    axe(ann)
    ann.click("Go on without them")
    ann.sees("Bo has been dropped by you")
    ann.sees("Your turn")
    hand = ann.hand()
    status, errors = anns.interrupt()
    assert (status, "p2pfish resume --name Ann" in errors) == (130, True)
    ann.sees("No connection to p2pfish")
    axe(ann)
    ann.context.close()
    ann.errors[:] = [error for error in ann.errors if "ERR_CONNECTION_REFUSED" not in error]
    back = tab(computer("--name", "Ann", home=anns.home).url)
    back.click("Go back in")
    dealt(back)
    assert back.hand() == hand


@pytest.mark.thorough
def test_a_caught_cheat_at_the_table_in_the_replay_and_in_the_report(computer, tab, axe, tmp_path):
    anns = computer("host", "--open", "--name", HOSTILE, "--rule", "deal=15")
    ann = tab(anns.url)
    address = ann.find("code.link").inner_text().split()[2]
    with subprocess.Popen(
        [sys.executable, "-m", "tests.support.mallory", address, "false-go-fish"]
    ) as mallory:
        try:
            play_out(ann)
        finally:
            mallory.kill()
    lie = 'Mallory said "Go fish" while holding'
    ann.sees("A cheat was caught")
    ann.sees(lie)
    axe(ann)

    (junk := tmp_path / "junk.txt").write_text("junk")
    page = tmp_path / "report.html"
    assert run("audit", record_of(anns), junk, "--html", page).returncode == 3
    assert run("audit", "--html", record_of(anns), junk).returncode == 2
    report = tab(page.as_uri(), color_scheme="dark", offline=True)
    report.sees("not a p2pfish record")
    report.click("Replay record.p2pfish")
    ann.click("Home", "Open a record…")
    ann.page.get_by_label("Records or a zip…").set_input_files(record_of(anns))
    for replay in (ann, report):
        replay.sees("Step 1 of")
        replay.click("Step through the game")
        assert replay.find(".felt [data-card]").count() >= 15
        replay.page.keyboard.press("ArrowRight")
        replay.sees("Step 2 of")
        replay.click("Go to Mallory's move")
        expect(replay.find(".finding")).to_contain_text(lie)
        replay.page.keyboard.press("ArrowLeft")
        replay.sees(f"{HOSTILE} holds at least one of the")
        replay.page.get_by_label("Show").select_option(label=f"what {HOSTILE} saw")
        assert replay.find(".felt [data-card]").count() == len(replay.hand())
        replay.sees(f"What {HOSTILE} could have known")
        axe(replay)
        replay.click("Audit")
        axe(replay)
        replay.close_dialog()
        assert replay.find("img").count() == 0
    report.click("Back")
    report.sees("Mallory cheated in round")
    axe(report)


@pytest.mark.thorough
def test_the_host_arranges_the_lobby(computer, tab, axe):
    ann, bo = tab(computer("--name", "Ann").url), tab(computer("--name", "Bo").url)
    ann.click("Host a table")
    ann.choose("Game", "Fish")
    ann.choose("Seats", "4")
    ann.page.get_by_label("Private").check()
    ann.click("Open the table", "Add a bot", "Add a bot", "Remove Minnow")
    address, code = ann.find("code.link").inner_text().split()[2], ann.find(".code").inner_text()
    bo.find("summary").click()
    bo.page.get_by_label("Address").fill(f" {address} ")
    join = bo.find("details").get_by_role("button", name="Join")
    join.click()
    bo.sees("is private. Ask the host for its code.")
    axe(bo)
    bo.page.get_by_label("Code, if").fill(code.upper().replace("-", " "))
    join.click()
    ann.click("Remove Bo")
    bo.sees("The host has removed you")
    join.click()
    ann.sees("You have sent away somebody with that key")
    ann.click("Let in Bo")
    for name in ("Ann", "Bo"):
        ann.choose(f"{name}'s team", "B")
        expect(bo.find(f".roster li:has(bdi:text-is('{name}'))")).to_contain_text("Team B")
    axe(ann)
    ann.click("Start with 1 more bot")
    dealt(ann, bo)
    assert ann.find(".side", has_text="yours").inner_text() == bo.find(".side", has_text="yours").inner_text()
