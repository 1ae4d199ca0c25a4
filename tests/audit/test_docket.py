"""The audit checks no proof twice, and takes none on trust."""

import pytest

from p2pfish.audit import docket
from p2pfish.audit.verdict import audit, audit_together
from p2pfish.table.seat.seat import Seat
from p2pfish.table.verifier.signed import authenticate
from p2pfish.wire.record import Record, decode_record, encode_record
from tests.protocol.frozen import stored
from tests.support.table import identity


@pytest.fixture
def checked(monkeypatch):
    """The author of each entry whose proof is checked."""
    authors, check = [], docket.check_proof
    monkeypatch.setattr(
        docket, "check_proof", lambda context, part: (authors.append(context.author), check(context, part))
    )
    return authors


def test_the_records_of_one_game_share_their_proofs(finished, checked):
    records = [peer.record for peer in finished.peers]
    assert len(set(records)) > 1
    alone = [audit(record) for record in records]
    separately = len(checked)
    assert audit_together(records) == alone
    assert len(checked) - separately == separately // 3


def test_at_the_end_only_a_players_own_proofs_are_left_to_check(finished, checked):
    ann = finished.peers[0]
    (report,) = audit_together([ann.record], checked=ann.seat.checked)
    assert set(checked) == {identity(0).public}
    assert report == audit(ann.record)


def test_a_resumed_seat_vouches_for_nothing_in_its_journal(finished):
    ann = finished.peers[0]
    resumed = Seat(identity(0), ann.journal, finished.random)
    assert (resumed.record(), resumed.checked) == (ann.seat.record(), [])


def test_a_frame_with_another_signature_is_not_taken_for_one_that_was_checked(finished):
    terms, messages = decode_record(record := finished.peers[0].record)
    forged = encode_record(Record(terms, [*messages[:5], messages[5][:-1] + bytes([messages[5][-1] ^ 1])]))
    verdicts = [report.verdict for report in audit_together([record, forged], checked=messages)]
    assert verdicts == ["opened", "damaged"]


@pytest.mark.parametrize("batch", [1, 5, 1000])
def test_a_false_proof_convicts_in_every_record_that_has_it(monkeypatch, batch):
    monkeypatch.setattr(docket, "_BATCH", batch)
    terms, messages = decode_record(lie := stored("false-forfeit"))
    reordered = encode_record(Record(terms, [messages[1], messages[0], *messages[2:]]))
    reports = audit_together([lie, reordered])
    assert [[(c.name, c.round) for c in report.culprits] for report in reports] == [[("Bo", 8)]] * 2
    assert all(
        report.events[-1] == audit(encode_record(Record(terms, messages[:-1]))).events[-1]
        for report in reports
    )


def test_a_seed_that_comes_before_its_commit_round_has_closed_opens_nothing(finished):
    terms, messages = decode_record(finished.peers[0].record)
    read = [authenticate(finished.terms, frame).message for frame in messages]
    seed = next(
        f
        for f, m in zip(messages, read, strict=True)
        if m.author == read[0].author and hasattr(m.body, "seed")
    )
    lie = finished.peers[1].entry(b"junk", round=0, previous=finished.terms.game_id)
    report = audit(encode_record(Record(terms, [messages[0], seed, *messages[1:30], lie])))
    assert report.verdict == "cheated" and report.unopened == [0, 1, 2]
    assert not any(event.cards for event in report.events[:3])
