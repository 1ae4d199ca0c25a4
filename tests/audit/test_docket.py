"""The audit checks no proof twice, and takes none on trust."""

import pytest

from p2pfish.audit import docket
from p2pfish.audit.verdict import audit, audit_together
from p2pfish.cards import RANKS
from p2pfish.crypto.group import G
from p2pfish.rules.moves import Answer, AskRank, Lay
from p2pfish.rules.steps import Reply
from p2pfish.table.seat.seat import Seat
from p2pfish.table.verifier.log import Log
from p2pfish.table.verifier.parts import already_proved
from p2pfish.table.verifier.signed import authenticate, sign
from p2pfish.wire.codec import encode
from p2pfish.wire.log import Drop, Entry, MoveBody, Note, OpenBody, SharesBody, ShuffleBody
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


def test_a_state_that_only_false_proofs_lead_to_ends_in_a_conviction_too(finished):
    """One player hands over the same cards until the pond, after a drop, has fewer than none."""
    log, frames, point = Log(terms := finished.terms), [], G.encoded
    chain, state, keys = log.chain, log.chain.state, {identity(n).public: identity(n) for n in range(3)}

    def add(signed):
        frames.append(signed.frame)
        log.add(signed, already_proved)

    def say(body):
        *place, previous, author = chain.context(chain.awaited()[0])
        add(sign(keys[author], Entry(*place, author, previous, encode(body))))

    def move(made):
        seat = state.seat_of(chain.awaited()[0])
        differences = state.counting(seat, state.game.play(seat, made).claims).inequalities
        say(MoveBody(encode(made), point * differences, b""))
        run_to_an_ask()

    def run_to_an_ask():
        while chain.stage.name in ("shuffle", "shares", "rebuild"):
            if chain.stage.name == "shares":
                say(SharesBody(point * len(chain.stage.owed(chain.awaited()[0])), b""))
            else:
                say(
                    OpenBody()
                    if state.game.is_dealt
                    else ShuffleBody(point * 104, point * 52, point * 52, b"")
                )
        if isinstance(state.game.due, Reply) and not state.game.exchange:
            move(Lay())

    for signed in finished.peers[0].seat.log.kept[:6]:  # the commits and the coins
        add(signed)
    run_to_an_ask()
    while state.game.counts[1] + state.game.pond >= 0:
        move(AskRank(1, 0)), move(Answer(RANKS[0]))
    drop = Drop((state.seats[1].identity,), chain.round, chain.previous)
    for player in state.seats[::2]:
        add(sign(keys[player.identity], Note(terms.game_id, player.identity, drop)))
    run_to_an_ask()
    with pytest.raises(ValueError, match="islice"):
        for cards in (0b1111, 0b111):
            move(AskRank(2, 0)), move(Answer(cards))
    report = audit(encode_record(Record(terms.encoded, frames)))
    assert (report.verdict, [culprit.round for culprit in report.culprits]) == ("cheated", [2])
