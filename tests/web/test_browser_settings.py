"""What a browser does to a page unasked, and the keyboard."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, NO_STORAGE, PHONE
from tests.support.staged import SHORT_NAMES, Stage

# As iOS has it: silent until something is played in a tap, and interrupted by the lock.
PHONE_AUDIO = """{
  const node = (name) => class {
    gain = new Proxy({}, { get: () => () => {} });
    constructor(audio) { this.audio = audio; }
    connect(next) { return next; }
    start() { heard.push([name, this.audio.state]); this.audio.isUnlocked = true; }
    stop() {}
  };
  window.heard = [];
  [OscillatorNode, AudioBufferSourceNode, GainNode] = ["tone", "silence", "gain"].map(node);
  AudioContext = class {
    state = "suspended";
    constructor() { window.speaker = this; }
    createBuffer() {}
    async resume() { if (this.isUnlocked) this.state = "running"; }
  };
}"""


def fish():
    return Stage("fish", 6, names=SHORT_NAMES).deal().to_own_turn().holding(2)


@pytest.mark.sample(1)
@pytest.mark.parametrize("how", ["darkened", "forced colours"])
def test_a_black_card_stays_black_on_white(site, tab, how):
    options = {} if how == "darkened" else {"forced_colors": "active", "color_scheme": "dark"}
    ann = tab(site, PHONE, message=fish().message(theme="light"), **options)
    if how == "darkened":
        ann.context.new_cdp_session(ann.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    ann.press(ann.find(".hand button").first)
    for card in (ann.find(".hand .card.black").last, ann.find(".want .chip").first.locator("svg")):
        darkest, lightest = Image.open(io.BytesIO(card.screenshot())).convert("L").getextrema()
        assert (darkest < 70, lightest > 230) == (True, True)


def test_a_translator_is_told_to_leave_the_table_alone(site, tab):
    assert tab(site).page.evaluate("document.documentElement.translate") is False


def test_the_owners_page_plays_with_site_data_blocked(site, tab):
    ann = tab(site, PHONE, script=NO_STORAGE, message=fish().message())
    ann.sees("Your turn")
    ann.pick_want()
    ann.press(ann.find(".target.ready").first)
    ann.sees("Asking…")
    ann.tell(done=True)
    ann.sees("Ask for what?")


def test_a_tap_unlocks_the_chime_and_it_sounds_after_the_phone_was_locked(site, tab):
    stage = fish()
    turn = stage.message()
    waiting = stage.with_status(deciding=False, stage="ending").message()
    ann = tab(site, PHONE, script=PHONE_AUDIO, message=waiting)
    ann.press(ann.find(".told"))
    ann.page.wait_for_function("() => window.speaker?.state === 'running'")
    ann.page.evaluate("speaker.state = 'interrupted'")
    ann.tell(turn)
    ann.page.wait_for_function("() => heard.length > 2")
    assert ann.page.evaluate("heard.slice(-2)") == [["tone", "running"]] * 2


def test_the_keyboard_starts_at_the_prompt_reaches_every_card_and_unpicks(site, tab):
    ann = tab(site, LAPTOP, message=fish().message())
    keys = ann.page.keyboard
    expect(ann.find(".prompt")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):  # past Declare…
        keys.press(key)
    expect(ann.find(".want").first).to_be_focused()
    keys.press("Tab")
    expect(ann.find(".want").nth(1)).to_be_focused()
    keys.press("Enter")
    expect(ann.find(".target").first).to_be_focused()
    keys.press("Escape")
    expect(ann.find(".picked")).to_have_count(0)
    expect(ann.find(".hand button").first).to_be_focused()
