import re
from random import Random

import pytest
from msgspec.structs import replace

from p2pfish.audit.verdict import audit, audit_together
from p2pfish.cards import STANDARD_DECK
from p2pfish.cheats.mallory import Trick
from p2pfish.crypto.seed import card_key
from p2pfish.rules.events import Dealt, Drew
from p2pfish.rules.options import make_rules
from p2pfish.table.departure.ballot import Manner
from p2pfish.table.verifier.parts import already_proved
from p2pfish.table.verifier.signed import sign
from p2pfish.table.verifier.terms import write_terms
from p2pfish.ui.text.audit_report import describe
from p2pfish.wire.log import Entry, Note, Reveal, ShuffleBody, Stop
from p2pfish.wire.record import Record, encode_record
from tests.support.liars import speaking, tampering
from tests.support.table import NAMES, Table, identity, player


def record_of(table, keep=lambda messages: messages):
    return encode_record(Record(table.terms.encoded, [s.frame for s in keep(table.peers[0].seat.log.kept)]))


def drawn_cards(report):
    return [event.cards for event in report.events if isinstance(event, Dealt | Drew)]


def test_opened_shows_every_card(finished):
    report = audit(finished.peers[0].record)
    assert (report.verdict, sum(report.scores), report.culprits) == ("opened", 13, [])
    assert sum(drawn_cards(report)) == STANDARD_DECK
    assert report.checked.shuffles_proved == report.checked.shuffles_redone == 3
    assert report.checked.claims_opened > 100
    assert report.words == finished.peers[0].chain.state.words


def test_a_missing_seed_gives_proved_and_keeps_that_hand_closed(finished):
    bo = finished.peers[1].seat

    def without_bos_seed(messages):
        return [
            s
            for s in messages
            if not (isinstance(s.message.body, Reveal) and s.message.author == bo.identity.public)
        ]

    report = audit(record_of(finished, without_bos_seed))
    assert (report.verdict, report.unopened, report.checked.claims_opened) == ("proved", [bo.view.seat], 0)
    assert [bool(event.cards) for event in report.events[:3]] == [seat != bo.view.seat for seat in range(3)]


@pytest.mark.parametrize("length", [1, 4, 7, 10, 60])
def test_a_game_that_stops_early_is_incomplete(finished, length):
    report = audit(record_of(finished, lambda messages: messages[:length]))
    assert (report.verdict, report.winners) == ("incomplete", ())
    next_author = finished.peers[0].seat.log.kept[length].message.author
    names = [report.people[seat].name for seat in report.as_json()["awaited"]]
    assert finished.peers[0].chain.state.players[next_author].name in names


class OtherShuffle(Trick):
    """Shuffles with a good proof, but not as its seed says."""

    def body(self):
        if self.chain.stage.name == "shuffle":
            self.prover._opening = replace(self.prover._opening, seed=bytes(32))
        return super().body()


class OtherKey(Trick):
    def body(self):
        self.prover.key = card_key(bytes(32), b"", b"")
        self.sight._keys = {self.identity.public: self.prover.key}
        return super().body()


@pytest.mark.parametrize(
    ("liar", "deed", "number"), [(OtherShuffle, "shuffled", 3), (OtherKey, "used a key", 0)]
)
def test_the_openings_catch_what_no_proof_can(liar, deed, number):
    table = Table(settings=["book=2"], types={1: speaking(liar)}).play()
    assert not table.peers[0].seat.log.convictions
    report = audit(table.peers[0].record)
    assert report.verdict == "cheated"
    assert table.peers[1].seat.view.seat not in report.winners
    assert [(c.name, c.round, c.reason.startswith(deed)) for c in report.culprits] == [("Bo", number, True)]


SPOILED = {
    "a missing message": lambda m: m[:20] + m[21:],
    "a repeated message": lambda m: m[:20] + m[19:],
    "two messages swapped": lambda m: [*m[:6], m[7], m[6], *m[8:]],
    "no message": lambda m: [],
}


@pytest.mark.parametrize("fault", SPOILED)
def test_a_rearranged_record_is_damaged(finished, fault):
    assert audit(record_of(finished, SPOILED[fault])).verdict == "damaged"


def test_what_is_not_a_whole_record_is_damaged(finished):
    record = finished.peers[0].record
    for data, reason in [
        (b"", "not a p2pfish record"),
        (Random(0).randbytes(5000), "not a p2pfish record"),
        (record[:-1], "cut short"),
        (record + b"\n", "extra bytes"),
        (record[:16] + b"\x02" + record[17:], "format version 2"),
        (record + bytes(64 * 1024 * 1024), "over 64 MiB"),
    ]:
        assert reason in audit(data).as_json()["reason"]


def test_a_loser_cannot_wipe_the_result_by_convicting_themselves(finished):
    winners = audit(finished.peers[0].record).winners
    loser = next(peer.seat for peer in finished.peers if peer.seat.view.seat not in winners)
    false_seed = sign(loser.identity, Note(finished.terms.game_id, loser.identity.public, Reveal(bytes(32))))
    report = audit(record_of(finished, lambda messages: [*messages, false_seed]))
    assert (report.verdict, report.winners) == ("cheated", winners)


@pytest.mark.parametrize("reason", ["abandoned", "over", "cheat"])
def test_a_walk_out_under_another_name_does_not_point_at_the_player_on_turn(reason):
    table = Table().settle()
    leaver, honest = table.at(1), table.at(0)
    stop = sign(leaver.seat.identity, Note(table.terms.game_id, leaver.seat.identity.public, Stop(reason)))
    table.deliver(leaver.number, honest.number, stop.frame)
    report = audit(honest.record)
    words = " ".join(describe(report).split())
    assert (report.awaited, report.winners, "waiting for" in words) == ([], (), False)
    assert re.search(f"{NAMES[leaver.number]} (said|stopped, saying) that", words)


def test_a_cheating_bot_cannot_be_pinned_on_somebody_who_signed_nothing():
    ann, forger = player(0), identity(1)
    terms = write_terms(make_rules("go-fish", 2), [ann, replace(player(1), kind="bot", runner=ann.identity)])
    junk = sign(forger, Entry(terms.game_id, terms.game_id, 0, forger.public, terms.game_id, b"junk"))
    report = audit(encode_record(Record(terms.encoded, [junk.frame])))
    assert (report.as_json()["unsigned"], report.as_json()["run_by"]) == ([0], [None, None])
    assert "signed nothing here" in describe(report).splitlines()[1]


def test_nothing_beyond_a_false_proof_is_read_even_if_peers_played_on(monkeypatch):
    monkeypatch.setattr("p2pfish.table.seat.seat.check_proof", already_proved)
    liar = tampering(ShuffleBody, lambda body: {"proof": bytes(len(body.proof))})
    table = Table("fish", 4, ["deck=48"], types={1: liar}, manner=Manner(0, is_autoplay=True)).settle()
    table.apply(table.peers[3], table.peers[3].seat.quit())
    newcomer = list(table.settle().peers[0].chain.state.players.values())[-1]
    runner = next(peer.seat.identity for peer in table.peers if peer.seat.identity.public == newcomer.runner)
    game_id = table.terms.game_id
    early = sign(runner.for_bot(newcomer.name), Entry(game_id, game_id, 0, newcomer.identity, game_id, b""))
    report = audit(record_of(table, lambda messages: [*messages, early]))
    assert [(culprit.name, culprit.round) for culprit in report.culprits] == [("Bo", 3)]


def test_an_audit_reports_its_progress_through_both_passes(finished):
    shown = []
    audit_together([finished.peers[0].record], lambda done, total: shown.append(done / total))
    assert shown == sorted(shown)
    assert (shown[0], shown[-1]) == (0, 0.99)
