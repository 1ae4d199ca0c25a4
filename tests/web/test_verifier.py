"""The second verifier's page, opened from a disk with the network off."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from p2pfish.rules.options import make_rules
from p2pfish.table.verifier.signed import sign
from p2pfish.table.verifier.terms import write_terms
from p2pfish.wire.log import Note, Stop
from p2pfish.wire.record import Record, encode_record
from tests.protocol.frozen import VECTORS, cases_of, record_of, stored
from tests.support.browser import HOSTILE, PHONE
from tests.support.fit import save_picture
from tests.support.handed_in import not_records, zip_of
from tests.support.processes import run
from tests.support.table import identity, player

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def page(tab, tmp_path):
    run("verifier", path := tmp_path / "verifier.html")
    opened, requests = tab(path.as_uri(), PHONE, offline=True), []
    opened.context.on("request", lambda request: requests.append(request.url))
    yield opened
    assert [url for url in requests if not url.startswith("blob:")] == []


def hand_in(page, *paths):
    page.find("#picker").set_input_files(paths)
    return said(page)


def said(page):
    expect(page.find("#status")).to_contain_text("Done")
    assert page.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    return page.find("#results").inner_text().replace("\u2068", "").replace("\u2069", "")


def test_it_says_who_played_who_won_what_was_checked_and_who_was_trusted(page, axe, tmp_path):
    save_picture(page.page, "verifier-empty")
    evening = zip_of(
        tmp_path / "evening.zip", {"1.p2pfish": stored("bot"), "2.p2pfish": stored("false-forfeit")}
    )
    page.find("#picker").set_input_files(evening)
    page.page.wait_for_function("() => document.querySelector('progress:not([hidden])')?.value > 0")
    text = said(page)
    for words in (
        "Bo won.",
        "evening.zip/1.p2pfish",
        "the proofs of 3 shuffles",
        "Ann also ran Cy",
        "cheated in",
    ):
        assert words in text
    expect(page.find(".won")).to_have_count(2)
    save_picture(page.page, "verifier-results", full_page=True)
    axe(page)


def test_a_record_that_comes_later_joins_the_ruling_until_it_starts_again(page, tmp_path):
    case = next(case for case in cases_of("rulings") if case["name"] == "before-the-toss")
    (stub := tmp_path / "stub.p2pfish").write_bytes(record_of(case["records"][1]))
    assert "show no winner" in hand_in(page, stub)
    text = hand_in(page, VECTORS / "two.p2pfish")
    assert f"{case['winners'][0]} won." in text and text.count("stub.p2pfish") == 1
    page.click("Start again")
    assert "show no winner" in hand_in(page, stub)


def test_names_stay_text(page):
    terms = write_terms(make_rules("go-fish", 2), [replace(player(0), name=HOSTILE), player(1)])
    stop = sign(identity(0), Note(terms.game_id, identity(0).public, Stop("quit")))
    page.page.evaluate(DROP, [HOSTILE, list(encode_record(Record(terms.encoded, [stop.frame])))])
    text = said(page)
    assert f"{HOSTILE} quit." in text and "Bo signed nothing" in text
    expect(page.find("img")).to_have_count(0)


def test_what_is_no_record_gets_a_clear_answer(page, tmp_path):
    hand_in(page, *(answers := not_records(tmp_path)))
    for path, words in answers.items():
        expect(page.find(".damaged", has_text=path.name)).to_contain_text(words)


def test_the_browser_lets_it_send_nothing(page, site):
    page.context.set_offline(False)
    assert (
        page.page.evaluate(
            "(url) => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'refused')", site
        )
        == "refused"
    )
    assert any("Content Security Policy" in error for error in page.errors)
    page.errors.clear()
