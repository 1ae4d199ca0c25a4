"""Several records on the page, and in the report that `audit --html` writes."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser import HOSTILE, LAPTOP, PHONE, prefer
from tests.support.disputes import case, file_as_1_0_0, zipped
from tests.support.processes import run

MEMBERS = {
    "a.p2pfish": "split-a",
    f"{HOSTILE}.p2pfish": "false-stop",
    "cup/b.P2PFISH": "split-b",
    "torn.p2pfish": b"junk",
    "__MACOSX/._a.p2pfish": b"junk",
}


def pick(shown, label, files):
    if not shown.find("dialog").count():
        shown.click("Open a record…")
    shown.page.get_by_label(label).set_input_files(files)


def assert_fits(shown):
    assert shown.page.evaluate("document.documentElement.scrollWidth") <= shown.page.viewport_size["width"]


@pytest.mark.thorough
@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_zip_gets_the_same_rulings_on_the_page_and_in_the_report(computer, tab, axe, tmp_path, device):
    path, html = zipped(tmp_path / "all.zip", MEMBERS), tmp_path / "report.html"
    page = tab(computer().url, device)
    page.click("Open a record…")
    axe(page)
    pick(page, "Records or a zip…", path)
    assert run("audit", path, "--html", html).returncode == 3
    assert str(tmp_path) not in html.read_text(encoding="utf-8")
    report, texts = tab(html.as_uri(), device, color_scheme="dark", offline=True), []
    for shown in (page, report):
        shown.sees("Rulings on 2 games")
        expect(shown.find("h2")).to_have_text(
            ["Go Fish: no result.", "Go Fish: Bo wins with 10 pairs.", "In no ruling"]
        )
        shown.sees("Cy cheated in round 50")
        shown.sees(f"all.zip/{HOSTILE}.p2pfish")
        assert shown.find("img").count() == 0
        texts.append(shown.find("main").inner_text())
        assert_fits(shown)
        axe(shown)
        shown.click("Replay all.zip/cup/b.P2PFISH")  # alone, it says that Ann won
        shown.sees("Step 1 of")
        shown.sees("Bo wins with 10 pairs")
        shown.sees("Another record overrules its ending")
        shown.click("Audit")
        expect(shown.find(".placings li")).to_have_text(["Bo10", "Ann (dropped)9", "Cy7"])
        axe(shown)
        shown.close_dialog()
        shown.page.reload()
        shown.click("Back")
        expect(shown.page).to_have_title("Rulings · p2pfish")
    assert texts[0] == texts[1]


@pytest.mark.thorough
def test_several_files_a_folder_and_a_refusal(computer, tab, axe, tmp_path):
    folder = file_as_1_0_0(tmp_path / "theirs", "Bo", "leaver-bo")
    shutil.copy(case("split-a"), folder / "identity.json")
    shutil.copy(case("split-b"), folder / "renamed")
    (folder / "torn.zip").write_bytes(b"junk")
    prefer(home := tmp_path / "mine")
    file_as_1_0_0(home, "Di", "expelled-bo")
    page = tab(computer(home=home).url)
    pick(page, "Records or a zip…", zipped(tmp_path / "photos.zip", {"cat.jpg": b""}))
    page.sees("There are no records in photos.zip")
    axe(page)
    pick(page, "A folder…", tmp_path / "theirs")
    page.sees("Rulings on 2 games")
    page.sees("torn.zip: the zip is damaged")
    page.sees("This computer knows Bo under another key, b7b2-5664-3acb-7386-2757")
    expect(page.find(".files li")).to_have_count(2)
    axe(page)
    page.click("Back")
    pick(page, "Records or a zip…", [case("split-a"), case("split-b")])
    page.sees("Rulings on 1 game")
    page.click("Replay split-b.p2pfish", "Back")
    expect(page.button("Replay split-b.p2pfish")).to_be_focused()
    page.click("Back")
    pick(page, "Records or a zip…", case("split-b"))
    page.sees("Step 1 of")
    page.sees("Ann wins with 11 pairs")
    page.sees("This computer knows Bo under another key")
    assert page.page.evaluate("document.documentElement.scrollHeight") < 1.1 * LAPTOP["viewport"]["height"]
    page.click("Back")
    page.sees("Deal me in")


@pytest.mark.thorough
def test_a_past_games_replay_counts_another_profiles_record(computer, tab, tmp_path):
    prefer(home := tmp_path / "mine")
    file_as_1_0_0(home, "Ann", "split-b")
    page = tab(computer(home=home).url)
    page.click("Replay")
    page.sees("Ann wins with 11 pairs")
    file_as_1_0_0(home, "Bo", "split-a")
    page.page.reload()
    page.sees("Bo wins with 10 pairs")
    page.sees("Cy cheated")
