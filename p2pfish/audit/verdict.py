"""The audit of records."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import BinaryIO, NamedTuple, TypeAlias, TypeVar

from p2pfish.audit.passes import OpeningsPass, ProofsPass
from p2pfish.audit.report import Checked, Culprit, Damaged, Report, Verdict, people
from p2pfish.audit.splits import REASON, Sworn
from p2pfish.crypto.seed import seed_commitment
from p2pfish.table.signed import Signed, authenticate
from p2pfish.table.state import TableState
from p2pfish.table.terms import Unknown, read_terms
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed
from p2pfish.wire.log import CommitBody, Entry, Reveal
from p2pfish.wire.record import MAGIC, decode_record

T = TypeVar("T")
Progress: TypeAlias = Callable[[int, int], None]  # how much of a record is done, and of how much

LARGEST_RECORD = limits.RECORD_BYTES
_decode_commit = Decoder[CommitBody](CommitBody)


class _Audited(NamedTuple):
    report: Report
    state: TableState


def read_record(file: BinaryIO) -> bytes:
    """No more than it takes to tell that it is too large."""
    return file.read(LARGEST_RECORD + 1)


def is_record(data: bytes) -> bool:
    """Whether it begins as one does."""
    return data.startswith(MAGIC)


def audit(data: bytes) -> Report | Damaged:
    return audit_together([data])[0]


def audit_together(
    records: Iterable[bytes], show: Progress = lambda done, total: None
) -> list[Report | Damaged]:
    """A report for each. Those of one game are compared, and whoever split it is a culprit in them all."""
    sworn: dict[str, Sworn] = defaultdict(Sworn)
    results = [_audit_one(data, sworn, show) for data in records]
    two_faced = {game_id: statements.two_faced() for game_id, statements in sworn.items()}
    return [
        result if isinstance(result, Damaged) else _with_splits(result, two_faced[result.report.game_id])
        for result in results
    ]


def _audit_one(data: bytes, sworn: Mapping[str, Sworn], show: Progress) -> _Audited | Damaged:
    try:
        record = decode_record(data)
    except Malformed as fault:
        return Damaged(f"The file can't be audited: {fault}.")
    try:
        terms = read_terms(record.terms)
        messages = [authenticate(terms, frame) for frame in _shown(record.messages, show, 0, 10)]
    except Unknown as fault:
        return Damaged(f"The record holds {fault}. It has been altered, or needs a later p2pfish.")
    except Malformed as fault:
        return Damaged(f"The record has been altered: it holds {fault}.")

    seeds = revealed_seeds(messages)
    proofs, openings = ProofsPass(terms, seeds), OpeningsPass(terms, seeds)
    proofs.run(_shown(messages, show, 10, 85))
    if proofs.strays and not proofs.log.convictions:
        return Damaged("The record has been altered: messages are missing, repeated or out of order.")
    # What follows a lie may be its effect.
    openings.run(_shown(messages, show, 85, 100), last_round=proofs.log.chain.round)
    sworn[terms.game_id.hex()].add(proofs.log.kept)
    return _Audited(_report(proofs, openings, messages), proofs.log.chain.state)


def _shown(items: Sequence[T], show: Progress, first_percent: int, last_percent: int) -> Iterator[T]:
    for done, item in enumerate(items):
        show(first_percent + (last_percent - first_percent) * done // len(items), 100)
        yield item


def _with_splits(audited: _Audited, two_faced: Mapping[bytes, int]) -> Report:
    report, state = audited
    known = {culprit.name for culprit in report.culprits}
    more = [
        Culprit(state.seat_of(author), state.players[author].name, number, REASON)
        for author, number in two_faced.items()
        if author in state.players and state.players[author].name not in known
    ]
    return _convicting(report, more)


def _convicting(report: Report, more: Sequence[Culprit]) -> Report:
    """A game that was played to the end keeps its winners, unless one of them cheated. No leaver is one."""
    if not more:
        return report
    culprits = sorted([*report.culprits, *more], key=lambda culprit: culprit.seat)
    leavers = {report.people[seat].name for seat in report.dropped}
    is_tainted = any(culprit.seat in report.winners and culprit.name not in leavers for culprit in culprits)
    winners = () if is_tainted else report.winners
    return replace(report, verdict="cheated", culprits=culprits, winners=winners)


def revealed_seeds(messages: Sequence[Signed]) -> dict[bytes, bytes]:
    """The seeds that open a commitment which their authors signed. An honest player signs only one."""
    commitments, seeds = set(), dict[bytes, bytes]()
    for message, _, _ in messages:
        if isinstance(message, Entry):
            with suppress(Malformed):
                commitments.add((message.author, _decode_commit(message.body).seed_commitment))
        elif isinstance(message.body, Reveal):
            author, seed = message.author, message.body.seed
            if (author, seed_commitment(message.game_id, author, seed)) in commitments:
                seeds.setdefault(author, seed)
    return seeds


def _report(proofs: ProofsPass, openings: OpeningsPass, messages: Sequence[Signed]) -> Report:
    log, state = proofs.log, proofs.log.chain.state
    signers = {signed.message.author for signed in messages}
    culprits = []
    for conviction in (openings.log.convictions | log.convictions).values():
        seat = state.seat_of(conviction.author)
        culprits.append(
            Culprit(seat, state.players[conviction.author].name, conviction.round, conviction.reason)
        )
    unopened = sorted({state.seat_of(player) for player in state.players if player not in log.seeds})
    newcomers = [p for p in state.players.values() if p not in state.first_seats and p.identity in signers]
    everyone = people([*state.first_seats, *newcomers], signers)
    dropped = log.drops.agreed
    stops = {who: reason for who, reason in log.stops.items() if log.runner_of(who) not in dropped}

    verdict: Verdict = "proved" if unopened else "opened"
    if not log.chain.is_over:
        verdict = "incomplete"
    report = Report(
        verdict=verdict,
        game_id=log.terms.game_id.hex(),
        rules=log.terms.rules,
        people=everyone[: len(state.seats)],
        substitutes={
            state.seat_of(player.identity): person
            for player, person in zip(newcomers, everyone[len(state.seats) :], strict=True)
        },
        dropped=[seat for seat, player in enumerate(state.first_seats) if player.runner in dropped],
        words=state.words,
        moments=proofs.moments,
        scores=state.game.scores,
        winners=state.game.winners,
        culprits=[],
        awaited=sorted(map(state.seat_of, log.chain.awaited())),
        quitters=sorted(state.seat_of(who) for who in log.terms.runners if stops.get(who) == "quit"),
        stopped=sorted(map(state.seat_of, stops)),
        unopened=unopened,
        unsigned=[seat for seat, player in enumerate(state.first_seats) if player.identity not in signers],
        checked=Checked(len(messages), proofs.shuffles, proofs.others, openings.shuffles, openings.claims),
    )
    return _convicting(report, culprits)
