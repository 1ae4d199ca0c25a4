"""Bo has good keys and breaks the protocol. Every honest peer must name him, and only him."""

import pytest

from p2pfish.audit.passes import OpeningsPass, ProofsPass
from p2pfish.audit.verdict import audit, revealed_seeds
from p2pfish.crypto.group import IDENTITY, G, decode_points
from p2pfish.rules.cards import HALF_SUITS, JOKER, RANKS, each, half_suit_of, rank_of
from p2pfish.rules.moves import Answer, AskCard, AskRank, Foul, Lay, Show
from p2pfish.table.parts import already_proved
from p2pfish.table.signed import sign
from p2pfish.wire.codec import Malformed, encode
from p2pfish.wire.log import (
    BidBody,
    CoinBody,
    CommitBody,
    MoveBody,
    Note,
    Reveal,
    SharesBody,
    ShuffleBody,
    SignedEntry,
)
from tests.support.liars import lying, tampering
from tests.support.table import Table, identity

BO = identity(1).public


def lowest(cards):
    return cards & -cards


def wanted(view):
    exchange = view.game.exchange
    return RANKS[exchange.ask.rank] & view.game.in_play if exchange else 0


def lacking_rank(view):
    return next((r for r in range(JOKER) if RANKS[r] & view.game.in_play and not RANKS[r] & view.hand), 0)


def when(kind, change):
    return lambda move, view: change(move, view) if isinstance(move, kind) else None


GO_FISH_LIES = {
    'said "Go fish" while holding': when(Answer, lambda m, v: Answer(0)),
    "kept other": when(Answer, lambda m, v: Answer(lowest(m.cards))),
    "without holding that": when(Answer, lambda m, v: Answer(m.cards or lowest(wanted(v)))),
    "without holding any": when(AskRank, lambda m, v: AskRank(m.target, lacking_rank(v))),
    "false lucky catch": when(Lay, lambda m, v: Lay(m.lucky or lowest(wanted(v) & v.hand), 0, m.books)),
    "hid a lucky catch": when(Lay, lambda m, v: Lay(0, 0, m.books)),
    "hid a book": when(Lay, lambda m, v: Lay(m.lucky)),
    "laid a false book": when(Lay, lambda m, v: Lay(m.lucky, 0, m.books or (RANKS[lacking_rank(v)],))),
}
OTHER_LIES = {
    "lied about a dead card": ("go-fish", ["jokers"], when(Lay, lambda m, v: Lay(m.lucky, 0, m.books))),
    "gave up the turn": ("go-fish", ["foul=lose-turn"], when(AskRank, lambda m, v: Foul(m.rank))),
    "while holding it, or without holding its rank": (
        "go-fish",
        ["ask=card"],
        when(AskCard, lambda m, v: AskCard(m.target, each(v.hand & RANKS[rank_of(m.card)])[0])),
    ),
    "while holding it, or without holding its half-suit": (
        "fish",
        ["deck=48"],
        when(AskCard, lambda m, v: AskCard(m.target, each(v.hand & HALF_SUITS[half_suit_of(m.card)])[0])),
    ),
    "denied holding": ("fish", ["deck=48"], when(Answer, lambda m, v: Answer(0))),
    "showed false cards": ("fish", ["deck=48"], when(Show, lambda m, v: Show(0))),
}
LIES = {deed: ("go-fish", [], change) for deed, change in GO_FISH_LIES.items()} | OTHER_LIES


def play_until_caught(liar, game="go-fish", settings=()):
    for seed in range(10):
        table = Table(game, 4 if game == "fish" else 3, settings, seed, types={1: liar}).play()
        if table.peers[1].seat.speaker.has_lied:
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


def convicted_by(audit_pass, table):
    messages = table.peers[0].seat.log.kept
    alone = audit_pass(table.terms, revealed_seeds(messages))
    alone.run(messages)
    return {author: conviction.round for author, conviction in alone.log.convictions.items()}


@pytest.mark.parametrize("deed", LIES)
def test_a_lie_is_caught_before_it_takes_effect_and_by_each_pass_alone(deed):
    game, settings, change = LIES[deed]
    table = play_until_caught(lying(change), game, settings)
    report = assert_only_bo_is_blamed(table, deed)
    lie_round = report.culprits[0].round
    assert table.peers[0].chain.round == lie_round
    assert convicted_by(ProofsPass, table) == convicted_by(OpeningsPass, table) == {BO: lie_round}


def plus_g(points):
    return (decode_points(points[:33], 1)[0] + G).encoded + points[33:]


TAMPERINGS = {
    "a key that is not his": (CommitBody, lambda b: {"key": plus_g(b.key)}, "offered a key"),
    "the identity": (CommitBody, lambda b: {"key": IDENTITY.encoded}, "not on the curve"),
    "another coin": (CoinBody, lambda b: {"coin": bytes(32)}, "changed their coin"),
    "a copied card": (ShuffleBody, lambda b: {"rows": b.rows[66:132] + b.rows[66:]}, "shuffled"),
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


@pytest.mark.parametrize("fault", ["a copied card", "a false share"])
def test_the_openings_alone_catch_a_false_deal(fault):
    table = play_until_caught(tampering(*TAMPERINGS[fault][:2]))
    assert convicted_by(OpeningsPass, table) == convicted_by(ProofsPass, table) != {}


def table_where(bo_is_on_turn, game="go-fish", **options):
    tables = (Table(game, 4 if game == "fish" else 3, seed=seed, **options).settle() for seed in range(30))
    return next(table for table in tables if table.peers[1].seat.view.on_turn == bo_is_on_turn)


def ask_body(bo, choice):
    view = bo.seat.view
    return bo.seat.speaker.voice.move(
        bo.chain.context(BO), bo.chain.state, view.choices()[choice], view.hand, 0
    )


def test_moving_out_of_turn_convicts():
    table = table_where(bo_is_on_turn=False)
    table.deliver(1, 0, table.peers[1].entry(MoveBody(encode(AskRank(0, 0)), b"", b"")))
    assert_only_bo_is_blamed(table.settle(), "out of turn")


def test_bidding_to_ask_out_of_turn_convicts():
    table = table_where(bo_is_on_turn=False, game="fish", settings=["deck=48"])
    table.deliver(1, 0, table.peers[1].entry(BidBody("play")))
    assert_only_bo_is_blamed(table.settle(), "bid for a move")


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


def test_a_seed_that_breaks_its_commitment_convicts():
    table = Table(seats=3).settle()
    table.deliver(1, 0, sign(identity(1), Note(table.terms.game_id, BO, Reveal(bytes(32)))).frame)
    assert_only_bo_is_blamed(table.settle(), "revealed a seed")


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
    table = play_until_caught(lying(GO_FISH_LIES["without holding any"]))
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
