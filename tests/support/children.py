"""A child at a page, who goes by pictures alone, and a stand-in for speech."""

from pathlib import Path

from p2pfish.words.card_names import ANIMALS

SPEECH = Path(__file__).with_name("speech.js").read_text(encoding="utf-8")
NO_WORDS = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { -webkit-text-fill-color: transparent !important; }");
  document.adoptedStyleSheets = [sheet];
}"""
_LOOK = Path(__file__).with_name("child.js").read_text(encoding="utf-8")


def said(tab):
    return [line["text"] for line in tab.page.evaluate("speech.said")]


def frames_of(tab):
    return [frame for message in tab.messages for frame in message.get("frames", ())]


def hold_down(tab, milliseconds=1400):
    box = tab.find(".grown-ups").first.bounding_box()
    tab.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    tab.page.mouse.down()
    tab.page.wait_for_timeout(milliseconds)
    tab.page.mouse.up()


class Child:
    def __init__(self, tab):
        self.tab = tab
        self.did = []

    def look(self):
        return self.tab.page.evaluate(_LOOK)

    def tap(self, *spots):
        for spot in spots:
            self.tab.page.evaluate(
                "document.documentElement.classList.remove('shielded')"
            )  # a child is slower
            self.tab.page.touchscreen.tap(spot["x"], spot["y"])

    def plan(self, sight):
        """What the pictures ask for, and where to tap."""
        prompt, hand = {each["picture"]: each for each in sight["prompt"]}, sight["hand"]
        if "fishing" in prompt:
            (wanted,) = {each["picture"] for each in sight["sign"]} & set(ANIMALS)
            held = [card for card in hand if card["picture"] == wanted]
            return ("give", held) if held else ("deny", [prompt["fishing"]])
        if "sparkles" in prompt:
            pairs = (
                [a, b] for at, a in enumerate(hand) for b in hand[at + 1 :] if a["picture"] == b["picture"]
            )
            return "pair", next(pairs, [])
        if sight["glowing"]:
            return "ask" if "finger" in prompt else "draw", sight["glowing"][:1]
        return ("pick", [hand[len(self.did) % len(hand)]]) if "finger" in prompt and hand else (None, [])
