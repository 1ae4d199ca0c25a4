"""The children's table. With SCREENSHOTS set to a folder, a picture of each step is saved there."""

import json
import time
from itertools import count

import pytest
from playwright.sync_api import expect

from p2pfish.words.card_names import ANIMALS
from tests.support.browser import NO_STORAGE, PHONE, WALL
from tests.support.children import NO_WORDS, SPEECH, Child, frames_of, hold_down, said
from tests.support.fit import save_picture
from tests.support.processes import PATIENCE
from tests.support.staged import Stage

# With no storage, a page forgets that its player has done a chore before, and always shows what to tap.
PLAYS = """() => setInterval(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const [asks, chores] = [all(".prompt.yours").length, all(".helped > button, button.helped")];
  const choices = asks ? all(all(".target.ready").length ? ".target.ready" : ".hand button") : chores;
  choices[Math.floor(Math.random() * choices.length)]?.click();
}, 40)"""


def without_pauses(tab):
    tab.find(".grown-ups").first.tap() if tab._has_touch else tab.find(".grown-ups").first.click()
    tab.page.wait_for_timeout(200)
    assert not tab.find(".icon-sliders").count()
    hold_down(tab)
    tab.press(tab.find("button:has(.icon-sliders)"))
    tab.press(tab.find("dialog fieldset").first.get_by_role("radio").last)
    tab.page.keyboard.press("Escape")


def is_in_order(sentences, among):
    """Each as often as it happened, and no more."""
    return [text for text in among if text in set(sentences)] == sentences


@pytest.mark.thorough
def test_a_child_plays_a_whole_game_by_its_pictures(computer, tab, axe):
    mia = tab((mias := computer("--name", "Mia", pace="fast")).url, PHONE, SPEECH + NO_WORDS)
    child, steps = Child(mia), count()

    def photograph(what):
        save_picture(mia.page, f"child-{next(steps):03}-{what}")

    photograph("home")
    mia.press(mia.find(".art-dog"))
    mia.press(mia.find(".badges .art-rainbow"))
    expect(mia.find(".roster .art-rainbow")).to_be_visible()
    photograph("lobby")
    without_pauses(mia)
    mia.page.evaluate("speech.isHeld = true")
    mia.press(mia.find(".icon-play"))
    deadline = time.monotonic() + 3 * PATIENCE
    while not (sight := child.look())["prizes"]:
        assert time.monotonic() < deadline, child.did
        if mia.page.evaluate("speech.unended.length"):
            photograph("said")
            mia.page.evaluate("speech.unended.shift().onend()")
            continue
        deed, spots = child.plan(sight)
        if spots:
            photograph(deed)
            if deed in ("pick", "ask", "draw", "pair") and deed not in child.did:
                assert len(sight["finger"]) == 1
            child.did.append(deed)
            child.tap(*spots)
        mia.page.wait_for_timeout(60 if spots else 20)
    photograph("end")
    assert {"pick", "ask", "pair"} <= set(child.did)
    assert {each["picture"] for each in sight["prizes"]} >= {"rainbow", "trophy"}
    assert not mia.find("code, .words, .verdict").count()
    assert mia.page.evaluate("speech.mostAtOnce") == 1
    mia.page.evaluate("speech.isHeld = false; speech.unended.shift()?.onend()")
    mia.page.wait_for_function("() => speech.said.at(-1).text.includes('Well played')")
    assert is_in_order([frame["aloud"] for frame in frames_of(mia)], said(mia))
    assert "Your turn, Mia!" in said(mia)
    assert {f"{animal}s" for animal in ANIMALS} & set(said(mia))  # the tapped ones, since only bots listen
    assert {line["voice"] for line in mia.page.evaluate("speech.said")} == {"local"}
    axe(mia)
    hold_down(mia)
    mia.click("Settings")
    mia.page.get_by_label("Help for a child").tap()
    expect(mia.find("html.signs")).to_have_count(0)
    mia.close_dialog()
    assert json.loads((mias.home / "preferences.json").read_text())["pace"] == "fast"  # for other tables
    mia.click("Replay", "Step through the game")
    expect(mia.find(".hand .card .art").first).to_be_visible()
    assert "♥" not in mia.find(".moves").inner_text()


@pytest.mark.thorough
def test_the_table_reaches_every_screen_and_each_speaks_its_language_and_no_secret(computer, tab):
    anns = computer(
        "host",
        "--name",
        "Ann",
        "--preset",
        "children",
        "--seats",
        3,
        "--rule",
        "ranks=6",
        "--phones",
        "--open",
    )
    ann = tab(anns.url, script=SPEECH + NO_STORAGE)
    address = ann.find("text=p2pfish join").inner_text().split()[-1]
    bo = tab(computer("join", address, "--name", "Bo").url, script=SPEECH + NO_STORAGE, locale="ar")
    bo.press(bo.find(".badges .art-boat"))
    expect(ann.find(".roster .art-boat")).to_be_visible()
    expect(ann.find(".badges button:has(.art-boat)")).to_be_disabled()
    for shown in (ann, bo):
        without_pauses(shown)
    cy = tab(ann.link_of_phone(), PHONE, SPEECH + NO_STORAGE, locale="es-MX")
    cy.find(".claim input").fill("Cy")
    cy.press(cy.find(".claim button"))
    without_pauses(cy)
    tabs = ann, bo, cy

    for shown in tabs:
        shown.page.evaluate(PLAYS)
    for shown in tabs:
        shown.find(".ending").wait_for()
    for shown, language, ask in zip(
        tabs, ("en-US", "ar-SA", "es-ES"), ("do you have", "هل", "¿"), strict=True
    ):
        frames = frames_of(shown)
        shown.page.wait_for_function(
            "(text) => speech.said.some((it) => it.text === text)", arg=frames[-1]["aloud"]
        )
        assert is_in_order([frame["aloud"] for frame in frames], said(shown))
        assert {line["lang"] for line in shown.page.evaluate("speech.said")} == {language}
        assert all(ask in frame["aloud"] for frame in frames if frame["kind"] == "ask")
    frames = frames_of(ann)
    public = [frame["aloud"] for frame in frames if frame["pictures"]]
    assert [text for text in said(ann) if any(animal in text for animal in ANIMALS)] == public
    assert [frame["pictures"] for frame in frames] == [frame["pictures"] for frame in frames_of(bo)]


@pytest.mark.thorough
def test_the_rooms_screen_speaks_for_all(computer, tab):
    ann = tab(computer("host", "--name", "Ann", "--preset", "children", "--phones").url, script=SPEECH)
    ann.click("A screen for the room")
    room = tab(ann.find(".room-link code").inner_text(), WALL, SPEECH)
    room.click("Speak for all")
    while not next(m["state"] for m in reversed(ann.messages) if "state" in m)["seat"]["evening"][
        "room_speaks"
    ]:
        ann.page.wait_for_timeout(20)
    ann.click("Start with these 2")
    room.page.wait_for_function("() => speech.said.length > 0")
    expect(ann.find(".hand .card").first).to_be_visible()
    assert (said(room)[0], said(ann)) == ("Everyone is dealt 7 cards.", [])


def test_a_wrong_tap_is_shown_and_never_sent(site, tab):
    stage = Stage("go-fish", 2, ["book=2"], faces="animals").deal().being_asked()
    child = Child(shown := tab(site, PHONE, message=stage.message(hands_on=True)))
    shown.find(".go-fish").wait_for()
    shown.tell(stage.message(hands_on=True, signs=True))
    shown.find(".sign.ask").wait_for()
    _, right = child.plan(sight := child.look())
    fishing = [each for each in sight["prompt"] if each["picture"] == "fishing"]
    for spot in (spot for spot in sight["hand"] + fishing if spot not in right):
        child.tap(spot)
        expect(shown.find(".wrong")).to_have_count(1)
    assert [request for request in shown.requests if request["move"] != "speaking"] == []
    child.tap(*right, *right)
    shown.page.wait_for_timeout(100)
    assert [r for r in shown.requests if r["move"] != "speaking"] == [
        {"move": "done", "number": 1, "is_whole": True}
    ]
