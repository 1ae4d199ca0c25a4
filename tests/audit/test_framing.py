"""Nothing that can be made from honest players' signatures blames any of them."""

from functools import cache
from random import Random

import pytest

from p2pfish.audit import docket
from p2pfish.audit.verdict import audit, audit_together
from p2pfish.table.departure.ballot import Manner
from p2pfish.table.verifier.log import Fate, Log
from p2pfish.table.verifier.signed import sign
from p2pfish.wire.log import Drop, Entry, Note
from p2pfish.wire.record import Record, encode_record
from tests.support.table import Table, identity

SHORT = ["deal=12"]
AUTOPLAY = Manner(patience=20, is_autoplay=True)


@pytest.fixture(scope="module")
def two_chapters():
    """Di was dropped, and played on alone in the old chapter."""
    table = Table(seats=4, settings=SHORT, manner=AUTOPLAY).settle()
    while not table.peers[3].seat.view.on_turn:
        table.play(moves=1)
    table.isolate(3)
    table.settle().wait(20)
    return table.play()


def frames_of(*peers):
    return list(dict.fromkeys(signed.frame for peer in peers for signed in peer.seat.log.kept))


def spoiled(frames, foreign, random):
    frames = frames[: random.randint(30, 90)]
    for _ in range(random.randint(1, 3)):
        here, there = random.randrange(len(frames)), random.randrange(len(frames))
        match random.choice(["lose", "repeat", "move", "import", "cut"]):
            case "lose":
                del frames[here]
            case "repeat":
                frames.insert(there, frames[here])
            case "move":
                frames.insert(there, frames.pop(here))
            case "import":
                frames.insert(there, random.choice(foreign))
            case "cut":
                frames[here] = frames[here][: random.randrange(len(frames[here]))]
    return frames


@pytest.mark.parametrize("seed", range(20))
def test_a_spoiled_record_blames_nobody(two_chapters, finished, seed):
    random = Random(seed)
    foreign = frames_of(two_chapters.peers[3])[-2:] + random.sample(frames_of(finished.peers[0]), 2)
    frames = spoiled(frames_of(two_chapters.peers[0]), foreign, random)
    assert audit(encode_record(Record(two_chapters.terms.encoded, frames))).verdict in (
        "damaged",
        "incomplete",
    )


@pytest.mark.parametrize("seed", range(2))
def test_everything_in_any_order_blames_nobody_live(two_chapters, seed):
    log, random = Log(two_chapters.terms), Random(seed)
    messages = [signed for peer in two_chapters.peers[::3] for signed in peer.seat.log.kept]
    while sum(log.add(signed).fate is Fate.KEPT for signed in random.sample(messages, len(messages))):
        pass
    assert log.chain.round > 8 and not log.convictions


def test_the_records_of_a_dropped_player_and_of_the_rest_show_no_split(two_chapters, finished):
    records = [peer.record for peer in (two_chapters.peers[0], two_chapters.peers[3], finished.peers[0])]
    assert [report.verdict for report in audit_together(records)] == ["proved", "incomplete", "opened"]


def test_two_records_that_are_honest_alone_show_a_split_together():
    table = next(t for seed in range(30) if (t := Table(seats=3, seed=seed).settle()).at(0).number == 1)
    bo, view = table.peers[1], table.peers[1].seat.view
    table.cut(0, 2)
    for target, ask in zip((0, 2), view.choices(), strict=False):
        context = bo.chain.context(bo.seat.identity.public)
        table.deliver(
            1, target, bo.entry(bo.seat.speaker.prover.move(context, bo.chain.state, ask, view.hand, 0))
        )
    records = [table.peers[0].record, b"junk", table.peers[2].record]
    assert [audit(record).verdict for record in records] == ["incomplete", "damaged", "incomplete"]
    first, _, second = audit_together(records)
    assert [(culprit.name, culprit.round) for culprit in first.culprits] == [("Bo", bo.chain.round)]
    assert (first.verdict, first.culprits) == ("cheated", second.culprits)


@pytest.mark.parametrize(("other_set", "is_split"), [((2,), True), ((2, 3), False), ((3,), False)])
def test_drop_notes_in_two_records_can_show_a_split(other_set, is_split):
    table = Table(seats=4, settings=SHORT).settle()
    chain, records = table.peers[0].chain, []
    for dropped in ((3,), other_set):
        drop = Drop(tuple(identity(number).public for number in dropped), chain.round, chain.previous)
        note = sign(identity(1), Note(table.terms.game_id, identity(1).public, drop))
        records.append(encode_record(Record(table.terms.encoded, [*frames_of(table.peers[0]), note.frame])))
    assert [[c.name for c in report.culprits] for report in audit_together(records)] == [
        ["Bo"] * is_split
    ] * 2


@pytest.mark.thorough
def test_changing_any_one_byte_of_a_whole_record_gives_damaged(monkeypatch):
    monkeypatch.setattr(docket, "authenticate", cached_authenticate(docket.authenticate))
    table = Table(settings=["deal=25"]).play()
    record, random = table.peers[0].record, Random(0)
    assert audit(record).verdict == "opened"
    bulk = [
        signed.message.body for signed in table.peers[0].seat.log.kept if isinstance(signed.message, Entry)
    ]
    # Every byte outside the entries' bodies, and a sample of those inside.
    inside = {
        start + offset for body in bulk for start in [record.index(body)] for offset in range(len(body))
    }
    for position in [*sorted(set(range(len(record))) - inside), *random.sample(sorted(inside), 500)]:
        changed = bytearray(record)
        changed[position] ^= random.randrange(1, 256)
        assert audit(bytes(changed)).verdict == "damaged", position


def cached_authenticate(authenticate):
    terms_by_id = {}

    @cache
    def once(game_id, frame):
        return authenticate(terms_by_id[game_id], frame)

    def cached(terms, frame):
        terms_by_id[terms.game_id] = terms
        return once(terms.game_id, frame)

    return cached


@pytest.mark.thorough
def test_a_dropped_player_cannot_take_the_win_from_their_old_team():
    for seed in range(10):
        table = Table("fish", 4, ["deck=48"], seed, manner=AUTOPLAY).settle()
        di, seat = table.peers[3], table.peers[3].seat.view.seat
        table.apply(di, di.seat.quit())
        alone = audit(record := table.play().peers[0].record)
        if seat in alone.winners:
            break
    junk = di.entry(b"junk", chapter=table.terms.game_id, round=0, previous=table.terms.game_id)
    together, _ = audit_together([record, encode_record(Record(table.terms.encoded, [junk]))])
    assert [culprit.seat for culprit in together.culprits] == [seat]
    assert seat in together.winners == alone.winners
