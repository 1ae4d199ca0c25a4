"""What the page is given agrees with the engine, under every option."""

import re
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from random import Random

import msgspec
import pytest

from p2pfish.audit.verdict import audit
from p2pfish.cards import CARD_CODES, RANK_CODES, RANKS, codes
from p2pfish.rules.claims import Claim
from p2pfish.rules.hands import View
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import make_rules
from p2pfish.rules.referee import Referee
from p2pfish.rules.steps import Over
from p2pfish.telling.proofs import proved_words
from p2pfish.ui.web.contract.frames import frame_json
from p2pfish.ui.web.contract.status import offers_json
from p2pfish.view.moves import AskMove, ForfeitMove
from p2pfish.view.story import Story
from p2pfish.words.card_names import card_label
from p2pfish.words.spellings import read_card
from tests.protocol.frozen import stored
from tests.rules.test_properties import random_wish
from tests.support.pages import replay_json
from tests.support.rigging import random_rules
from tests.support.staged import SeatsReferee
from tests.support.table import Table

VECTORS = Path(__file__).parents[2] / "protocol" / "vectors"


class OpenReferee(Referee):
    def _apply(self, mover, outcome):
        self.game = outcome.game
        return self.hands.witness(mover, outcome)


def sent(frame):
    return msgspec.to_builtins(frame_json(frame, None))


def offered(view):
    offers = msgspec.to_builtins(offers_json(view))
    wants = [want for group in offers["groups"] for want in group["wants"]]
    if offers["verb"] == "forfeit":
        return [ForfeitMove(want["card"]).wish(view.game.rules) for want in wants]
    return [
        AskMove(seat, w["rank"], w["card"]).wish(view.game.rules) for w in wants for seat in offers["targets"]
    ]


def outcomes(view, wishes):
    """A foul is the same whichever card of its rank is named."""
    return {view.game.prepare(view.seat, view.hand, wish) for wish in wishes}


def taken(view):
    """Every ask and forfeit that the engine would take."""
    found = set()
    for target in range(len(view.game.counts)):
        for asking in [
            *(AskMove(target, rank) for rank in RANK_CODES),
            *(AskMove(target, card=c) for c in CARD_CODES),
            *map(ForfeitMove, CARD_CODES),
        ]:
            with suppress(IllegalMove):
                view.game.prepare(view.seat, view.hand, asking.wish(view.game.rules))
                found.add(asking.wish(view.game.rules))
    return found


@pytest.mark.parametrize("game", ["go-fish", "fish"])
def test_the_board_and_the_offers_are_the_engines(game):
    for seed in range(25):
        random = Random(seed)
        rules = random_rules(game, random)
        referee = OpenReferee(rules, random)
        story = Story(rules, "ABCDEFGH"[: rules.seats])
        events = referee.settle()
        while True:
            for event in events:
                story.follow(event)
            board, state = sent(story.now)["board"], referee.game
            assert (tuple(board["counts"]), board["pond"]) == (state.counts, state.pond), seed
            assert {seat: set(hand) for seat, hand in board["hands"].items()} == {
                seat: set(codes(hand)) for seat, hand in referee.hands.held.items()
            }
            if state.due == Over():
                break
            if random.random() < 0.05:
                view = referee.view(state.turn)
                assert outcomes(view, offered(view)) == outcomes(view, taken(view)), seed
            if random.random() < 0.005 and rules.seats > 3 and not board["gone"]:
                events = referee.leave([state.turn]) + referee.settle()
                if rules.kind.teams:
                    break  # the open referee deals a substitute's hand on top of the old one
                continue
            events = referee.wish(*random_wish(referee, random)) + referee.settle()


def test_with_fouls_every_rank_is_on_offer_and_without_only_those_held():
    for foul, count in (("lose-turn", 13), ("refuse", 1)):
        (referee := Referee(make_rules("go-fish", 2, [f"foul={foul}"]), Random(0))).settle()
        assert len(offered(View(referee.game, 0, RANKS[3] & 0b11 << 12))) == count


def test_only_the_last_question_is_kept_for_a_reload():
    referee = SeatsReferee(rules := make_rules("fish", 6), random := Random(0))
    story = Story(rules, "ABCDEF")
    for _ in range(5):
        for event in referee.settle() + referee.wish(
            referee.game.turn, random.choice(referee.view(referee.game.turn).choices())
        ):
            story.follow(event)
    assert [frame["kind"] for frame in map(sent, story.shown)] == ["ask"]
    assert all(list(frame["board"]["hands"]) == [0] for frame in map(sent, story.frames))


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        (Claim(RANKS[7], 0), "Bo holds none of the nines."),
        (Claim(RANKS[7], 0, equal=False), "Bo holds at least one of the nines."),
        (Claim(RANKS[7], 2), "Bo holds exactly 2 of the nines."),
        (Claim(RANKS[7], 4), "Bo holds all of the nines."),
        (Claim(RANKS[7], 4, equal=False), "Bo does not hold exactly 4 of any of these: nines."),
        (Claim(1, 0), "Bo does not hold 2♣."),
        (Claim(1, 1, about_drawn=True), "The card that Bo drew is 2♣."),
        (Claim(RANKS[7], 0, about_drawn=True), "The card that Bo drew is not one of the nines."),
    ],
)
def test_a_claim_in_words(claim, words):
    assert proved_words("Bo", [claim]) == [words]


@pytest.mark.parametrize("name", ["go-fish", "fish", "departure"])
def test_a_replay_shows_every_claim_of_a_record(name):
    report = audit((VECTORS / f"{name}.p2pfish").read_bytes())
    steps = replay_json(report)["steps"]
    assert len(steps) == len(report.events) - report.rules.seats + 1
    assert all(step["proved"] for step in steps if step["kind"] != "pass")
    assert all(("known" in step) == (step["kind"] in ("ask", "foul", "declare", "pass")) for step in steps)
    shown = {line.partition(" ")[2] for step in steps for line in step["proved"]}
    claimed = {line for moment in report.moments for line in proved_words("", moment.claims)}
    assert {line[1:] for line in claimed if line.startswith(" ")} <= shown


def test_a_replay_reviews_each_move_for_each_seat():
    steps = replay_json(audit((VECTORS / "go-fish.p2pfish").read_bytes()))["steps"]
    moves = [step for step in steps if "known" in step]
    assert not any(moves[0]["known"].values())
    assert any(" has at least one " in line for move in moves for line in move["known"][0])


def test_the_review_of_a_declaration_is_from_before_its_cards_were_shown():
    table = Table("fish", 4, ["deck=48"]).play()
    steps = replay_json(report := audit(table.peers[0].record))["steps"]
    names, checked = [person.name for person in report.people], 0
    for before, step in pairwise(steps):
        for lines in step.get("known", {}).values():
            for name, held in (re.match(r"(\w+) has ((?:\S+[♣♦♥♠] ?)*)", line).groups() for line in lines):
                hand = before["board"]["hands"][names.index(name)]
                assert set(held.split()) <= {card_label(CARD_CODES.index(code)) for code in hand}
                checked += step["kind"] == "declare" and bool(held)
    assert checked


def test_a_replay_marks_a_bluff_and_says_why_play_stopped():
    steps = replay_json(audit(stored("bluffs")))["steps"]
    for before, step in pairwise(steps):
        if step["kind"] == "ask":
            card = read_card(re.search(r"for the (\S+)\.", step["text"])[1])
            is_held = CARD_CODES[card] in before["board"]["hands"][step["seat"]]
            assert step["text"].endswith("It is a bluff.") == is_held
    assert any("bluff" in step["text"] for step in steps)
    assert "Play stopped when the pond ran dry." in str(replay_json(audit(stored("first-empty"))))
