"""Every screen fits every size, with the most players, the longest names and the longest hands.

With SCREENSHOTS set to a folder, a picture of each is saved there.
"""

import json
from pathlib import Path

import pytest

from p2pfish.audit.verdict import audit
from p2pfish.table.seat.status import Missing, Vote
from p2pfish.table.tempo.pauses import Paused
from tests.support.browser import PHONE
from tests.support.fit import faults_at_every_size
from tests.support.pages import replay_json
from tests.support.staged import LONG_NAMES, Stage

VECTORS = Path(__file__).parents[2] / "protocol" / "vectors"
EIGHT = "fish", 8, ["deck=48"]
CHILD = {"signs": True, "large_cards": True}
VOTE = Vote((1,), (LONG_NAMES[1],), True, False, (), (), (), 0)


def has_many_pairs(frames):
    return sum(frames[-1].game.scores) > 14


# Each is a message, and then what to press, one thing after another. Every screen on the way is measured.
SCENES = {
    "fish-longest-hand": lambda: (Stage(*EIGHT).deal().to_own_turn().holding(5).message(), ".hand button"),
    "fish-declared": lambda: (
        Stage(*EIGHT).deal().to_own_turn().misdeclare().holding(1).with_status(clock=30).message(),
        *(".hand button", ".want", "text=Declare…", ".set-choice button"),
    ),
    "fish-six": lambda: (
        Stage("fish", 6).deal().to_own_turn().holding(5).message(large_cards=True, theme="dark"),
        *(".hand button", "text=Declare…", ".set-choice button"),
    ),
    "fish-dealt": lambda: (Stage(*EIGHT).deal().message(), "[aria-label='Fair play']"),
    "fish-over": lambda: (Stage(*EIGHT).deal().misdeclare().message(is_over=True), "[aria-label=Rules]"),
    "fish-vote": lambda: (
        Stage(*EIGHT)
        .deal()
        .with_status(missing=(Missing(LONG_NAMES[1], "unreachable", 130),), vote=VOTE)
        .message(),
    ),
    "fish-lobby": lambda: (Stage(*EIGHT).message(), "text=Change the game…", "summary"),
    "go-fish-longest-hand": lambda: (
        Stage("go-fish", 6).deal().to_own_turn().holding(3).message(large_cards=True),
    ),
    "go-fish-by-card": lambda: (
        Stage("go-fish", 6, ["ask=card", "jokers"]).deal().to_own_turn().holding(3).message(),
        ".hand button",
    ),
    "go-fish-fouls": lambda: (
        Stage("go-fish", 6, ["foul=lose-turn"]).deal().to_own_turn().message(),
        "text=Other…",
    ),
    "go-fish-pairs": lambda: (
        Stage("go-fish", 6, ["book=2"]).deal().ask_until(has_many_pairs).message(large_cards=True),
        "[aria-label=Settings]",
    ),
    "go-fish-eight": lambda: (
        Stage("go-fish", 8, ["book=2", "foul=forfeit"]).deal().ask_until(has_many_pairs).foul().message(),
        ".hand button",
    ),
    "go-fish-eight-by-card": lambda: (
        Stage("go-fish", 8, ["ask=card"]).deal().to_own_turn().holding(2).message(),
        ".hand button",
    ),
    "fish-house-rules": lambda: (
        Stage("fish", 8, ["deck=48", "without=7", "bluff", "history=two", "high=double"])
        .deal()
        .ask_until(lambda frames: len(frames) > 4)
        .holding(2)
        .message(),
        *(".hand button", ".want.bluff"),
    ),
    "animals-by-card": lambda: (
        Stage("go-fish", 6, ["ask=card", "jokers"], faces="animals")
        .deal()
        .to_own_turn()
        .holding(3)
        .message(),
        ".hand button",
    ),
    "numbers-signs": lambda: (
        Stage("go-fish", 6, ["book=2"], faces="numbers")
        .deal()
        .ask_until(has_many_pairs)
        .holding(1)
        .message(**CHILD),
    ),
    "animals-chore": lambda: (
        Stage("go-fish", 4, ["book=2"], faces="animals").deal().being_asked().message(**CHILD),
    ),
    "animals-lobby": lambda: (Stage("go-fish", 4, faces="animals").message(**CHILD),),
    "animals-over": lambda: (
        Stage("go-fish", 6, ["book=2"], faces="animals")
        .deal()
        .ask_until(has_many_pairs)
        .message(True, **CHILD),
    ),
    "go-fish-paused": lambda: (
        Stage("go-fish", 2)
        .deal()
        .to_own_turn()
        .with_status(pauses=(Paused(LONG_NAMES[1], False),))
        .message(),
    ),
    "go-fish-over": lambda: (Stage("go-fish", 8).deal().message(is_over=True, theme="dark"),),
    "go-fish-shuffle": lambda: (
        Stage("go-fish", 6).deal().with_status(view=None, stage="shuffle").message(),
    ),
}


@pytest.fixture
def measure(axe, request):
    def through(tab, *presses):
        faults = []
        for step, selector in enumerate([None, *presses]):
            if selector:
                tab.press(tab.find(selector).first)
                tab.page.wait_for_function("() => !document.querySelector('.shielded')")

            faults += [
                f"after {step}: {fault}"
                for fault in faults_at_every_size(tab.page, f"{request.node.callspec.id}-{step}")
            ]
            tab.page.set_viewport_size(PHONE["viewport"])
        assert not faults, "\n".join(faults)
        axe(tab)

    return through


@pytest.mark.sample(2)
@pytest.mark.parametrize("scene", SCENES)
def test_a_table_fits(site, tab, measure, scene):
    message, *presses = SCENES[scene]()
    shown = tab(site, PHONE, message=message)
    shown.find(".game, .lobby").wait_for()
    measure(shown, *presses)


@pytest.mark.sample(0)
@pytest.mark.parametrize("presses", [["text=Join by address", "text=Host a table", "summary"]], ids=["home"])
def test_the_first_screens_fit(site, tab, measure, presses):
    (shown := tab(site, PHONE)).sees("Deal me in")
    measure(shown, *presses)


@pytest.mark.sample(0)
@pytest.mark.parametrize("game", ["go-fish", "fish"])
def test_a_replay_fits_and_its_buttons_stay_where_they_are(site, tab, measure, game):
    report = audit((VECTORS / f"{game}.p2pfish").read_bytes())
    text = json.dumps(replay_json(report), ensure_ascii=False)
    for person, name in zip(report.people, LONG_NAMES, strict=False):
        text = text.replace(person.name, name)
    shown = tab(site, PHONE)
    shown.page.route("**/replay?*", lambda route: route.fulfill(body=text))
    shown.page.goto(f"{site}#replay/staged")
    places = set()
    for _ in range(6):
        places.add(tuple(shown.button("Next step").bounding_box().values()))
        shown.click("Next step")
    shown.sees("Step 7 of")
    assert len(places) == 1
    measure(shown, "[aria-label='Last step']", "[aria-label=Audit]")


def test_the_measure_notices_each_kind_of_fault(site, tab):
    shown = tab(site, PHONE, message=SCENES["fish-longest-hand"]()[0])
    shown.find(".bubble").first.evaluate("""bubble => {
      const { left, top } = document.querySelector(".others .name").getBoundingClientRect();
      Object.assign(bubble.style, { position: "fixed", left: `${left}px`, top: `${top}px`, zIndex: 9 });
      Object.assign(document.querySelector(".prompt button").style, { minHeight: 0, height: "30px" });
      document.querySelector(".prompt").style.minHeight = "900px";
    }""")
    faults = " ".join(faults_at_every_size(shown.page))
    assert all(words in faults for words in ("covered: name", "by 30", "scrolls"))
