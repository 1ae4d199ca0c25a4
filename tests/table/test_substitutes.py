"""Fish with several empty seats: the pool, further departures while it is dealt, and what is shown."""

from contextlib import ExitStack
from operator import gt

import pytest
from msgspec.structs import replace

from p2pfish.audit.verdict import audit
from p2pfish.cards import codes
from p2pfish.cheats.mallory import Trick
from p2pfish.rules.events import Left, Redealt
from p2pfish.rules.moves import Declare
from p2pfish.table.seat.news import Returned
from p2pfish.table.seat.speaker import SUBSTITUTE_NAMES
from p2pfish.table.verifier.rebuilding import FlagsStage, OpenStage, SiftStage, SubstituteStage
from p2pfish.table.verifier.stages import CommitStage, DrawStage, FloorStage, ShuffleStage
from p2pfish.wire.log import Player, SharesBody, SubstituteBody
from scripts.vectors.common.leaving import dealt, hands, leave, play_on, run_until, runner, staying
from tests.protocol.frozen import stored
from tests.support.liars import speaking
from tests.support.pages import replay_json
from tests.support.processes import JsonPlayer


def test_two_leave_at_once_and_only_their_substitutes_see_their_cards():
    table = dealt()
    before, seats = hands(table), sorted(peer.seat.view.seat for peer in table.peers[4:])
    leave(table, *table.peers[4:])
    after = hands(table.settle())
    assert sum(after[seat] for seat in seats) == sum(before[seat] for seat in seats)
    assert [seat for seat in range(6) if after[seat] != before[seat]] == seats
    for peer in staying(table):
        own = peer.seat.view.seat
        assert [event for event in peer.events if isinstance(event, Redealt)] == [
            Redealt(seat, 8, tuple(seats), cards=after[seat] if seat == own else 0) for seat in seats
        ]


@pytest.mark.sample(2)
@pytest.mark.parametrize("is_runner", [True, False], ids=["the runner", "another"])
@pytest.mark.parametrize(
    "stage",
    [OpenStage, SubstituteStage, CommitStage, FlagsStage, ShuffleStage, SiftStage, DrawStage, FloorStage],
)
def test_somebody_else_may_leave_while_a_seat_is_being_filled(stage, is_runner, without_proofs):
    table = dealt()
    before, first = hands(table), table.peers[5]
    leave(table, first)
    rest = staying(table)
    second = next(peer for peer in rest if (peer is runner(table)) == is_runner)
    seats = [first.seat.view.seat, second.seat.view.seat]
    run_until(table, lambda: any(p.chain.dropped and isinstance(p.chain.stage, stage) for p in rest))
    leave(table, second)
    after = hands(table.settle())
    assert sum(after[seat] for seat in seats) == sum(before[seat] for seat in seats)
    assert all(after[seat] == before[seat] for seat in range(6) if seat not in seats)
    report = audit(staying(play_on(table, moves=2))[0].record)
    assert (report.verdict, report.dropped) == ("incomplete", sorted(seats))


def test_a_waiting_declaration_that_names_a_pooled_seat_comes_back(without_proofs):
    table = dealt()
    declarer, wish = table.at(0), Declare(0, (0, 0, 0, 2, 2, 2))
    leave(table, table.at(2), table.at(3))
    run_until(table, lambda: isinstance(declarer.chain.stage, FlagsStage))
    table.wish(declarer, wish)
    table.settle()
    assert [news.wish for news in declarer.shown if isinstance(news, Returned)] == [wish]
    assert not declarer.chain.state.game.declared


@pytest.mark.thorough
def test_a_substitute_that_never_had_a_key_owes_no_seed(without_proofs):
    table = dealt()
    leave(table, table.peers[5])
    first = runner(table)
    run_until(table, lambda: all(isinstance(peer.chain.stage, CommitStage) for peer in staying(table)))
    leave(table, first)
    report = audit(staying(play_on(table.settle()))[0].record)
    assert (report.verdict, report.unopened) == ("opened", [])


@pytest.mark.thorough
def test_there_are_names_for_the_most_substitutes_and_the_audit_lists_them_all(without_proofs, monkeypatch):
    monkeypatch.setattr("tests.support.table.NAMES", SUBSTITUTE_NAMES)
    table = dealt(8)
    for _ in range(3):
        leave(table, runner(table))
        table.settle()
    report = audit(staying(table)[0].record)
    named = [(event.seat, event.substitute) for event in report.events if isinstance(event, Left)]
    assert [seat for seat, _ in named] == [0, 0, 1, 0, 1, 2]
    assert [(each["seat"], each["name"]) for each in report.as_json()["substitutes"]] == named
    assert {seat: person.name for seat, person in report.substitutes.items()} == dict(named)


def test_seating_the_key_of_another_s_bot_does_not_frame_them(without_proofs, monkeypatch):
    table = dealt()
    liar, honest = sorted(table.peers[:5], key=lambda peer: peer.seat.view.seat)[:2]
    stolen = honest.seat.identity.for_bot("Pike").public
    liar.seat.speaker._substitute = lambda: Player(
        stolen, "Carp", "bot", liar.seat.identity.public, bytes(32)
    )
    monkeypatch.setattr(table, "_seat_substitutes", lambda: None)
    for leaver in (table.peers[5], liar):
        leave(table, leaver)
        table.settle()
    assert not audit(honest.record).ruling.culprits
    assert "Tench" in honest.chain.state.names


def test_a_substitute_does_not_look_like_a_player(without_proofs, monkeypatch):
    monkeypatch.setattr("tests.support.table.NAMES", ["Pike\ufe0f", "Bo", "Cy", "Di", "Ed", "Flo"])
    table = dealt()
    leave(table, table.peers[5])
    assert {"Pike", "Carp"} & set(table.settle().peers[0].chain.state.names) == {"Carp"}


class SameName(Trick):
    def forge(self, honest):
        if isinstance(honest, SubstituteBody) and honest.player.name != "Pike":
            return SubstituteBody(replace(honest.player, name="Pike"))
        return None


class FalseShare(Trick):
    def forge(self, honest):
        if isinstance(self.chain.stage, DrawStage) and self.chain.dropped:
            half = len(honest.shares) // 2  # each substitute's shares go to the other
            return SharesBody(honest.shares[half:] + honest.shares[:half], honest.proof)
        return None


@pytest.mark.sample(1)
@pytest.mark.parametrize(("trick", "reason"), [(SameName, "one name twice"), (FalseShare, "false share")])
def test_a_lie_while_two_seats_are_filled_convicts(trick, reason):
    number = runner(dealt()).number  # the same seed gives the same seats
    table = dealt(types={number: speaking(trick)})
    liar = table.peers[number]
    witness, *others = (peer for peer in table.peers if peer is not liar)
    leave(table, *others[:2])
    table.settle()
    (conviction,) = witness.seat.log.convictions.values()
    assert (conviction.author, reason in str(conviction.deed)) == (liar.seat.identity.public, True)


@pytest.mark.parametrize("game", ["pooled", "pooled-again"])
def test_the_replay_shows_the_new_hands_and_names(game):
    report = audit(stored(game))
    steps = replay_json(report)["steps"]
    (step,) = [step for step in steps if step["kind"] == "redeal"]
    names = [person.name for _, person in sorted(report.substitutes.items())]
    assert f"dealt to {names[0]} and {names[1]}" in step["text"]
    assert [step["board"]["names"][seat] for seat in sorted(report.substitutes)] == names
    assert all(map(gt, step["board"]["moved"], steps[steps.index(step) - 1]["board"]["moved"]))
    hands_after = next(moment.hands for moment in report.moments if moment.round > step["round"])
    for seat, hand in hands_after.items():
        assert set(step["board"]["hands"][seat]) == set(codes(hand))


@pytest.mark.thorough
def test_four_people_play_to_the_end_when_a_host_with_a_bot_quits():
    table = ["--game", "fish", "--rule", "declare=turn", "--bots", 1, "--port", 0]
    with ExitStack() as stack:
        host = stack.enter_context(JsonPlayer("host", "--name", "Ann", *table))
        address = host.next("table")["address"]
        rest = [
            stack.enter_context(JsonPlayer("join", "--name", name, address, "--autoplay"))
            for name in ("Bo", "Cy", "Di", "Ed")
        ]
        start = host.next("start")
        for player in (host, *rest):
            player.next("deal")
        host.send({"move": "quit"})
        host.process.stdin.close()
        ends = [player.next("end") for player in rest]
    assert len({(end["verdict"], *end["scores"]) for end in ends}) == 1
    assert (ends[0]["verdict"] in ("proved", "opened"), max(ends[0]["scores"])) == (True, 5)
    seats = sorted(start["seats"].index(name) for name in ("Ann", "Minnow"))
    for player in rest:
        told = [line for line in player.seen if line["type"] in ("leave", "substitute", "redeal")]
        assert [line["type"] for line in told[:4]] == ["leave", "substitute"] * 2
        assert [(line["seat"], line["pooled"], "cards" in line) for line in told[4:]] == [
            (seat, seats, False) for seat in seats
        ]
