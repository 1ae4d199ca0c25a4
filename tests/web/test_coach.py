"""Learn Fish, hints, the notebook and a replay's summary, in a browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from p2pfish.audit.verdict import audit
from p2pfish.cards import CARD_CODES
from p2pfish.words.spellings import read_card
from tests.protocol.frozen import stored
from tests.support.browser import PHONE, play_until
from tests.support.fit import faults_at_every_size
from tests.support.pages import replay_json


def check_fit(shown, name):
    shown.page.wait_for_function("() => !document.querySelector('.shielded')")
    assert faults_at_every_size(shown.page, name) == []
    shown.page.set_viewport_size(PHONE["viewport"])


def ask(learner, held, wanted, whom):
    learner.press(learner.find(f".hand button:has([data-card='{held}'])"))
    learner.press(learner.find(f".want [data-card='{wanted}']"))
    learner.click(f"Ask {whom} for")


def declare(learner, half_suit, holders):
    learner.click("Declare…", half_suit)
    for card, name in holders.items():
        learner.choose(f"Who holds the {card}", name)
    learner.click(f"Declare the {half_suit}")


@pytest.mark.thorough
def test_the_lessons_are_finished_on_a_phone(computer, tab, axe):
    learner = tab(computer().url, PHONE)
    learner.click("Learn Fish")
    ask(learner, "2H", "7H", "Trout")
    learner.click("Next lesson")
    learner.sees("Trout has just asked you")
    ask(learner, "9S", "AS", "Trout")
    learner.click("Next lesson")
    learner.sees("There are two")
    ask(learner, "2D", "4D", "Perch")
    learner.sees("Here: 4♦")
    learner.page.reload()
    ask(learner, "2D", "3D", "Perch")
    learner.click("Next lesson")
    learner.sees("Now guess at a low spade")
    check_fit(learner, "lesson")
    ask(learner, "2S", "5S", "Minnow")
    learner.sees("Not quite")
    axe(learner)
    learner.click("Try again")
    ask(learner, "2S", "5S", "Perch")
    learner.click("Next lesson")
    learner.sees("Declare the low spades")
    declare(learner, "low spades", {"six of": "Koi", "seven of": "Koi"})
    learner.click("Next lesson")
    learner.sees("Declare the high hearts")
    learner.click("Notebook")
    expect(learner.find("tr:has([data-card='AH']) .mark.y")).to_have_count(1)
    check_fit(learner, "notebook")
    axe(learner)
    learner.close_dialog()
    declare(learner, "high hearts", {"king": "Guppy", "ace": "Koi"})
    learner.sees("Right.")
    check_fit(learner, "lesson-done")
    learner.click("Finish")
    learner.sees("Deal me in")


@pytest.mark.thorough
def test_a_guests_phone_gets_a_hint_and_its_own_notebook(computer, tab):
    rules = "--rule", "ranks=6", "--rule", "deal=3"
    ann = tab(computer("host", "--name", "Ann", "--phones", "--seats", 2, "--hints", *rules).url)
    ann.sees("Everybody may use hints and a notebook")
    (cy := tab(ann.link_of_phone(), PHONE)).sit_down("Cy")
    play_until([ann], lambda: cy.has_turn)
    cy.click("Notebook")
    own = cy.find(".notebook thead th").all_inner_texts().index("C\nCy")
    assert cy.find(f".notebook td:nth-of-type({own + 1}) .mark.y").count() == len(
        {card[0] for card in cy.hand()}
    )
    cy.close_dialog()
    cy.click("Hint")
    cy.sees("Ask Ann for")
    check_fit(cy, "hint")
    cy.click("Do that")
    ann.sees("Cy asks you for")
    assert "Ask Ann for" not in json.dumps(ann.messages)


def test_the_summary_leads_to_a_missed_catch_and_the_notebook_as_it_stood(site, tab, axe):
    replay = replay_json(audit(stored("points")))
    at, step = next(
        (n, s)
        for n, s in enumerate(replay["steps"])
        if "missed" in [note["kind"] for note in s.get("notes") or ()]
    )
    shown = tab(site, PHONE)
    shown.page.route("**/replay?*", lambda route: route.fulfill(body=json.dumps(replay)))
    shown.page.goto(f"{site}#replay/staged")
    shown.sees("The lead, in cards")
    shown.sees("guessed the")
    check_fit(shown, "summary")
    axe(shown)
    shown.click(f"Step {at + 1} {step['notes'][0]['text']}")
    shown.sees(f"{step['board']['names'][step['seat']]}'s notebook")
    card, holder = re.search(r"the (\S+) from (\w+)", step["notes"][0]["text"]).groups()
    column = step["board"]["names"].index(holder) + 1
    row = shown.find(f".notebook tr:has([data-card='{CARD_CODES[read_card(card)]}'])")
    expect(row.locator(f"td:nth-of-type({column})")).to_contain_text("must")
    shown.close_dialog()
    shown.sees(f"Step {at + 1} of")
