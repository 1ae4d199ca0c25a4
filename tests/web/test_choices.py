"""What a player has chosen is kept."""

import json

import pytest
from playwright.sync_api import expect

from p2pfish.problem import Problem
from p2pfish.ui.web.owner.home_page import read_join_line
from tests.support.browser import PHONE, play_out, play_until, prefer
from tests.support.processes import run


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (" 10.0.0.5:23474\r\n", ("10.0.0.5:23474", "")),
        ("uv run p2pfish join 10.0.0.5:1 --code apple-bell-cat", ("10.0.0.5:1", "apple-bell-cat")),
        (
            '\ufeff$ python -m P2PFISH join "[fe80::1]:2" --name Bo --CODE=a b c --ui web',
            ("[fe80::1]:2", "a b c"),
        ),
        ("`p2pfish.exe watch 'Ann's table'`", ("Ann's table", "")),
    ],
)
def test_a_pasted_line_gives_its_table_and_code(line, expected):
    assert read_join_line(line) == expected


def test_a_line_with_no_table_is_refused():
    with pytest.raises(Problem, match="Type the address"):
        read_join_line("p2pfish join --code a b c")


@pytest.mark.thorough
def test_the_hosts_form_its_hand_size_and_the_bots_level_reach_the_game(computer, tab):
    ann, bo = tab((anns := computer("--name", "Ann")).url), tab(computer("--name", "Bo").url)
    ann.click("Host a table")
    ann.choose("Game", "Fish")
    for seats in ("8", "6"):
        ann.choose("Seats", seats)
    ann.click("Open the table")
    ann.sees("Fish for 6, standard rules")
    ann.click("Close the table", "Host a table")
    ann.choose("Game", "Classic")
    ann.choose("Bots among them", "1")
    ann.choose("How well bots play", "Hard")
    ann.find("summary").click()
    ann.page.get_by_label("First hand").fill("5")  # as is usual for four, and not for three
    ann.page.get_by_label("Private").check()
    ann.click("Open the table")

    bo.find("summary").click()
    bo.page.get_by_label("Code, if").fill("apple apple apple")
    bo.page.get_by_label("Address").fill(f"uv run {ann.find('code.link').inner_text()}")
    bo.find("details").get_by_role("button", name="Join").click()
    bo.sees("· hard")
    assert bo.find(".roster code").count() == 0
    bo.click("Fair play")
    expect(bo.find("dialog code")).to_have_count(3)
    ann.click("Start with these 3")
    bo.sees("Everyone is dealt 5 cards")

    ann.context.close()
    anns.process.kill()
    ann = tab(computer(home=anns.home).url)
    ann.click("Host a table")
    expect(ann.page.get_by_label("Private")).to_be_checked()
    expect(ann.page.get_by_label("First hand")).to_have_value("5")


@pytest.mark.thorough
def test_going_back_in_keeps_the_look_and_the_name_and_a_past_game_can_be_saved(computer, tab, tmp_path):
    prefer(home := tmp_path / "family", name="Kid")
    kid = tab((first := computer(home=home)).url)
    kid.click("Host a table")
    kid.choose("Game", "Small children")
    kid.choose("Bots among them", "2")
    kid.click("Open the table", "Deal the cards")
    expect(kid.find(".large-cards .hand .card").first).to_be_visible()
    kid.find(".art-rocket").first.wait_for()
    assert " book" not in kid.find("body").inner_text()
    kid.context.close()
    first.process.kill()

    older, newer = (tab(url) for url in [computer(home=home).url] * 2)
    newer.page.get_by_label("Your name").fill("Mum")
    newer.page.keyboard.press("Tab")
    expect(older.page.get_by_label("Your name")).to_have_value("Mum")
    older.click("Go back in")
    expect(older.find(".large-cards .hand .card").first).to_be_visible()
    expect(older.find(".hand .art").first).to_be_visible()
    older.find(".grown-ups").press("Enter")
    older.click("Settings")
    expect(older.page.get_by_role("radio", name="Slow")).to_be_checked()
    older.click("Leave the game", "Leave for good")
    older.find(".ending").wait_for()
    older.click("Home")
    assert json.loads((home / "preferences.json").read_text())["name"] == "Mum"
    with older.page.expect_download() as download:
        older.click("Save the record")
    assert "Kid quit" in run("audit", download.value.path()).stdout


@pytest.mark.thorough
def test_a_set_of_rules_is_changed_under_more_rules_and_a_forfeit_is_played_and_replayed(computer, tab):
    ann = tab(computer("--name", "Ann").url, PHONE)
    ann.click("Host a table")
    ann.choose("Game", "Happy Families")
    ann.choose("Seats", "2")
    ann.choose("Bots among them", "1")
    ann.press(ann.page.get_by_text("More rules"))
    ann.choose("Fouls", "and a card")
    ann.choose("The end", "a hand or the pond")
    ann.click("Open the table")
    ann.sees("would be over at once")
    ann.page.get_by_label("First hand").fill("3")
    ann.page.get_by_label("ranks, from the twos up").fill("4")
    ann.click("Open the table")
    ann.sees("loses the turn and a card; after a miss the player asked plays")
    ann.click("Deal")
    play_until([], lambda: ann.has_ended or ann.has_turn)
    ann.click("Other…")
    for part in (
        ".want",
        ".target.ready",
        ".prompt:has-text('Your foul costs a card')",
        ".hand button",
        ".want",
    ):
        ann.press(ann.find(part).first)
    play_out(ann)
    ann.click("Replay")
    while not ann.page.get_by_text("which goes under the pond").count():
        ann.click("Next step")
    ann.sees("Ann gives up")
