"""Bo has good keys and signs what no peer should. tests/cheats has the lies that might gain something."""

import dataclasses
from random import Random

import pytest

from p2pfish.audit.verdict import audit
from p2pfish.cheats.lies import AskWithoutHolding
from p2pfish.crypto import linear
from p2pfish.crypto.elgamal import key_statement
from p2pfish.crypto.group import G, decode_points
from p2pfish.crypto.hashing import Context
from p2pfish.rules.moves import Answer, Declare
from p2pfish.table.verifier.log import Fate
from p2pfish.table.verifier.parts import Cheating, CommitPart, SharedJudge, already_proved
from p2pfish.table.verifier.signed import authenticate, sign
from p2pfish.wire.codec import Malformed, encode
from p2pfish.wire.log import (
    CoinBody,
    CommitBody,
    MoveBody,
    Note,
    Reveal,
    SharesBody,
    ShuffleBody,
    SignedEntry,
)
from tests.support.liars import speaking, tampering
from tests.support.table import Table, identity

BO = identity(1).public


def play_until_caught(liar, game="go-fish", settings=()):
    for seed in range(10):
        table = Table(game, 4 if game == "fish" else 3, settings, seed, types={1: liar}).play()
        if table.peers[1].seat.speaker.has_cheated:
            return table
    raise AssertionError("the liar never had the chance")


def assert_only_bo_is_blamed(table, deed):
    for peer in table.peers[:1] + table.peers[2:]:
        assert list(peer.seat.log.convictions) == [BO]
        assert peer.seat.has_stopped
    report = audit(table.peers[2].record)
    assert (report.verdict, [culprit.name for culprit in report.culprits]) == ("cheated", ["Bo"])
    assert deed in report.culprits[0].reason
    return report


def plus_g(points):
    return (decode_points(points[:33], 1)[0] + G).encoded + points[33:]


TAMPERINGS = {
    "a key that is not his": (CommitBody, lambda b: {"key": plus_g(b.key)}, "offered a key"),
    "a missing card": (ShuffleBody, lambda b: {"rows": b.rows[66:]}, "wrong number of points"),
    "a false share": (SharesBody, lambda b: {"shares": plus_g(b.shares)}, "false share"),
    "no proof": (MoveBody, lambda b: {"proof": b""}, "wrong number of scalars"),
    "a huge scalar": (MoveBody, lambda b: {"proof": b"\xff" * 32 + b.proof[32:]}, "out of range"),
    "no move": (MoveBody, lambda b: {"move": b"\xc1"}, "can't be read"),
    "an illegal move": (MoveBody, lambda b: {"move": encode(Answer(-1))}, "rules forbid"),
}


@pytest.mark.parametrize("fault", TAMPERINGS)
def test_a_tampered_body_convicts(fault):
    body_type, change, deed = TAMPERINGS[fault]
    assert_only_bo_is_blamed(play_until_caught(tampering(body_type, change)), deed)


def table_where(bo_is_on_turn, game="go-fish", **options):
    tables = (Table(game, 4 if game == "fish" else 3, seed=seed, **options).settle() for seed in range(30))
    return next(table for table in tables if table.peers[1].seat.view.on_turn == bo_is_on_turn)


def ask_body(bo, choice):
    view = bo.seat.view
    return bo.seat.speaker.prover.move(
        bo.chain.context(BO), bo.chain.state, view.choices()[choice], view.hand, 0
    )


def test_the_wrong_kind_of_body_convicts():
    table = table_where(bo_is_on_turn=True)
    table.deliver(1, 0, table.peers[1].entry(CoinBody(bytes(32))))
    assert_only_bo_is_blamed(table.settle(), "wrong kind")


def test_two_entries_in_one_slot_convict_once_the_peers_compare():
    table = table_where(bo_is_on_turn=True)
    bo = table.peers[1]
    table.cut(0, 2)
    table.deliver(1, 0, bo.entry(ask_body(bo, 0)))
    table.deliver(1, 2, bo.entry(ask_body(bo, 1)))
    table.cut(0, 1), table.cut(1, 2)
    assert not table.peers[0].seat.log.convictions
    table.connect(0, 2)
    assert_only_bo_is_blamed(table.settle(), "different things")
    assert audit(table.peers[0].record).verdict == "cheated"


def test_what_anybody_could_have_sent_blames_nobody():
    table = table_where(bo_is_on_turn=True, settings=["book=2"])
    bo, ann = table.peers[1], table.peers[0]
    junk = CoinBody(bytes(32))
    forged = table.peers[2].entry(junk, author=BO)
    stranger = sign(identity(5), Note(table.terms.game_id, identity(5).public, Reveal(bytes(32)))).frame
    for frame in (
        b"junk",
        forged,
        bo.entry(junk, game_id=bytes(32)),
        encode(SignedEntry(b"", bytes(64))),
    ):
        with pytest.raises(Malformed):
            table.deliver(2, 0, frame)
    repeats = [signed.frame for signed in ann.seat.log.kept]
    unlinked = [
        stranger,
        bo.entry(junk, previous=bytes(32)),
        bo.entry(junk, chapter=bytes(32)),
        bo.entry(junk, round=999),
    ]
    for frame in repeats + unlinked:
        table.deliver(2, 0, frame)
    assert len(ann.seat.log.kept) == len(repeats)
    assert audit(table.play().peers[0].record).verdict == "opened"


def test_an_accomplice_cannot_take_the_blame_by_signing_for_an_earlier_round():
    table = play_until_caught(speaking(AskWithoutHolding))
    table.deliver(2, 0, table.peers[2].entry(b"junk", round=0, previous=table.terms.game_id))
    assert {culprit.name for culprit in audit(table.peers[0].record).culprits} == {"Bo", "Cy"}


def test_nobody_is_blamed_for_what_follows_from_a_lie():
    """Peers that check no proof play on from Bo's false share, with a hand that is no hand."""
    table = Table(seats=3, types={1: tampering(*TAMPERINGS["a false share"][:2])})
    for peer in table.peers:
        add = peer.seat.log.add
        peer.seat.log.add = lambda signed, judge, add=add: add(signed, already_proved)
    table.play(moves=6)
    table.apply(table.peers[0], table.peers[0].seat.quit())
    report = audit(table.settle().peers[0].record)
    assert [(culprit.name, culprit.round) for culprit in report.culprits] == [("Bo", 5)]


def test_a_proof_where_none_belongs_convicts():
    table = table_where(bo_is_on_turn=True, game="fish", settings=["deck=48", "declare=turn"])
    declaration = encode(Declare(0, (0,) * 6))
    table.deliver(1, 0, table.peers[1].entry(MoveBody(declaration, b"", bytes(32))))
    assert_only_bo_is_blamed(table.settle(), "where none belongs")


def test_an_entry_of_an_unknown_chapter_is_asked_about_again():
    table = table_where(bo_is_on_turn=True)
    early = authenticate(table.terms, table.peers[1].entry(b"", chapter=bytes(32)))
    assert table.peers[0].seat.log.add(early).fate is Fate.UNLINKED


def test_after_a_conviction_nothing_joins_the_chain_and_the_cheat_costs_no_more_work():
    table = table_where(bo_is_on_turn=True)
    bo, cy, judged = table.peers[1], table.peers[2], []
    good = authenticate(table.terms, bo.entry(ask_body(bo, 0)))
    log = table.peers[0].seat.log
    assert log.add(authenticate(table.terms, cy.entry(b"junk"))).fate is Fate.EVIDENCE
    assert log.add(good).fate is Fate.REDUNDANT

    false_seeds = [sign(identity(1), Note(table.terms.game_id, BO, Reveal(bytes([n]) * 32))) for n in (1, 2)]
    assert [log.add(seed).fate for seed in false_seeds] == [Fate.EVIDENCE, Fate.REDUNDANT]
    assert (log.add(good, lambda *part: judged.append(part)).fate, judged) == (Fate.REDUNDANT, [])


def test_a_shared_judge_passes_again_only_the_very_statement_and_proof_that_held():
    context = Context(bytes(32), bytes(32), 0, bytes(32), identity(0).public)
    part = CommitPart(b"", b"", 5 * G, linear.prove(key_statement(context, 5 * G), [5], Random(0)))
    judge = SharedJudge()
    judge(context, part)
    lies = [(context._replace(round=1), part), (context, dataclasses.replace(part, key=6 * G))]
    for lie in lies * 2:
        with pytest.raises(Cheating):
            judge(*lie)
