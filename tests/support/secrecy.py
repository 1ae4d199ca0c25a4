"""Which cards a seat may know at each moment, from the opened record and not from the page's code."""

import json
import re

from p2pfish.audit.verdict import audit
from p2pfish.cards import CARD_CODES, codes
from p2pfish.words.card_names import card_label

_NAMED = {card_label(card): code for card, code in enumerate(CARD_CODES)} | {
    f'"{code}"': code for code in CARD_CODES
}
_MENTION = re.compile("|".join(map(re.escape, _NAMED)))


def _without_deck(fields):
    """A game's `groups` list its whole deck, whatever anybody holds."""
    return fields | {"groups": None} if "disclosures" in fields else fields


def cards_in(message):
    """As a code or as a label, anywhere."""
    text = json.dumps(json.loads(json.dumps(message), object_hook=_without_deck), ensure_ascii=False)
    return {_NAMED[mention] for mention in _MENTION.findall(text)}


def _known_after_each_frame(events, you):
    known, steps = set(), []
    for event in events:
        is_private = event["type"] == "deal" or (event["type"] == "draw" and not event["lucky"])
        if event["seat"] == you or not is_private:
            known |= cards_in(event)
        if event["type"] == "deal":
            steps.clear()  # the whole deal is one frame
        steps.append(set(known))
    return [set(), *steps]


def check_secrecy(messages, record):
    """Returns how many cards the seat came to know only after the deal."""
    audited = audit(record)
    report, deck = audited.as_json(), set(codes(audited.rules.deck))
    assert report["verdict"] == "opened"
    you = next(seat["you"] for m in messages if (seat := m.get("state", {}).get("seat")) and seat["game"])
    known, frames = _known_after_each_frame(report["events"], you), 0
    for message in json.loads(json.dumps(messages)):
        if message.pop("keepsake", None):
            assert frames + len(message.get("frames", ())) == len(known) - 1  # the game is over
        frames += len(message.get("frames", ()))
        if so_far := message.get("so_far"):
            assert (
                report["rules"]["history"] == "full" or len(so_far["frames"]) < 2
            )  # or they can't be counted
            frames = len(so_far["frames"])
        may_know = known[frames]
        seat = message.get("state", {}).get("seat") or {}
        if seat.get("game"):
            assert cards_in(seat["game"].pop("groups")) == deck  # the same in every game
        if report["game"] == "fish" and seat.get("game"):
            for group in (seat["status"]["offers"] or {}).get("groups", ()):
                del group["wants"]  # test_story.py shows that these follow from the seat's own hand
        assert cards_in(message) <= may_know, (message, cards_in(message) - may_know)
    assert frames == len(known) - 1
    return len(known[-1] - known[1])
