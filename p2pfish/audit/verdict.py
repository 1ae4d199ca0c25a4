"""The audit of records."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple, TypeAlias, TypeVar

from p2pfish.audit.docket import Docket
from p2pfish.audit.passes import OpeningsPass, ProofsPass
from p2pfish.audit.report import Checked, Damaged, Report, Verdict
from p2pfish.audit.ruling import Ruling, rule
from p2pfish.audit.testimony import Testimony, as_testimony
from p2pfish.crypto.seed import seed_commitment
from p2pfish.table.people import Culprit, people
from p2pfish.table.verifier.signed import Signed
from p2pfish.table.verifier.terms import Terms, Unknown, read_terms
from p2pfish.wire.codec import Decoder, Malformed
from p2pfish.wire.log import Chat, CommitBody, Entry, Here, Reveal
from p2pfish.wire.record import begins_as_record, decode_record
from p2pfish.words.phrase import Phrase

T = TypeVar("T")
Progress: TypeAlias = Callable[[int, int], None]  # how much of a record is done, and of how much

_decode_commit = Decoder[CommitBody](CommitBody)


class _Audited(NamedTuple):
    report: Report
    testimony: Testimony


def is_record(data: bytes) -> bool:
    """Whether it begins as one does."""
    return begins_as_record(data)


def audit(data: bytes) -> Report | Damaged:
    return audit_together([data])[0]


def audit_together(
    records: Iterable[bytes], show: Progress = lambda done, total: None, checked: Iterable[bytes] = ()
) -> list[Report | Damaged]:
    """A report for each. Those of one game share a ruling, and whoever split it is a culprit in them all.

    `checked` are frames whose signature and proof this process has found good, as they came.
    """
    docket = Docket(checked)
    distinct: dict[bytes, _Audited | Damaged] = {}  # players often hand in the very same bytes
    results = []
    for data in records:
        if (key := sha256(data).digest()) not in distinct:
            distinct[key] = _audit_one(data, docket, show)
        results.append(distinct[key])
    games = defaultdict(list)
    for result in distinct.values():
        if isinstance(result, _Audited):
            games[result.report.game_id].append(result)
    rulings = {
        game_id: rule([each.testimony for each in theirs]) if len(theirs) > 1 else theirs[0].report.ruling
        for game_id, theirs in games.items()
    }
    return [
        result if isinstance(result, Damaged) else _ruled(result.report, rulings[result.report.game_id])
        for result in results
    ]


def _audit_one(data: bytes, docket: Docket, show: Progress) -> _Audited | Damaged:
    try:
        record = decode_record(data)
    except Malformed as fault:
        return Damaged(Phrase("audit.unreadable", fault=str(fault)))
    try:
        terms = read_terms(record.terms)
        messages = [docket.authenticate(terms, frame) for frame in _shown(record.messages, show, 0, 10)]
    except Unknown as fault:
        return Damaged(Phrase("audit.unknown", fault=str(fault)))
    except Malformed as fault:
        return Damaged(Phrase("audit.altered", fault=str(fault)))
    if any(isinstance(signed.message.body, Here | Chat) for signed in messages):
        return Damaged(Phrase("audit.disordered"))

    proofs = _proofs_pass(terms, messages, docket, show)
    openings = OpeningsPass(terms, proofs.log.seeds)
    if proofs.strays and not proofs.log.convictions:
        return Damaged(Phrase("audit.disordered"))
    docket.note_kept(proofs.log.kept)
    # What follows a lie may be its effect.
    openings.run(_shown(messages, show, 85, 100), last_round=proofs.log.chain.round)
    testimony = as_testimony(proofs.log, openings.log.convictions.values())
    return _Audited(_report(proofs, openings, messages, testimony), testimony)


def _proofs_pass(terms: Terms, messages: Sequence[Signed], docket: Docket, show: Progress) -> ProofsPass:
    """It first hopes that every proof holds, which lets it check several at once."""
    seeds = revealed_seeds(messages)
    try:
        with docket.in_batches() as judge:
            proofs = ProofsPass(terms, seeds, judge)
            proofs.run(_shown(messages, show, 10, 85))
    except Exception:  # a false proof, or a state that only one could lead to. Any other fault comes again
        proofs = ProofsPass(terms, seeds, docket.check_now)
        proofs.run(_shown(messages, show, 10, 85))
    if (kept := proofs.log.seeds) != seeds:  # one came before its commit round had closed
        proofs = ProofsPass(terms, kept, docket.check_now)
        proofs.run(messages)
    return proofs


def _shown(items: Sequence[T], show: Progress, first_percent: int, last_percent: int) -> Iterator[T]:
    for done, item in enumerate(items):
        show(first_percent + (last_percent - first_percent) * done // len(items), 100)
        yield item


def _ruled(report: Report, ruling: Ruling) -> Report:
    report, known = replace(report, ruling=ruling), {culprit.name for culprit in report.culprits}
    more = [
        replace(culprit, seat=report.own_seats([culprit.seat])[0])
        for culprit in ruling.splitters
        if culprit.name not in known
    ]
    return replace(report, verdict="cheated", culprits=sorted([*report.culprits, *more])) if more else report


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


def _report(
    proofs: ProofsPass, openings: OpeningsPass, messages: Sequence[Signed], testimony: Testimony
) -> Report:
    log, state, ruling = proofs.log, proofs.log.chain.state, rule([testimony])
    signers = {signed.message.author for signed in messages}
    culprits = [
        Culprit(state.seat_of(author), state.players[author].name, *offence)
        for author, offence in testimony.offences.items()
    ]
    # A substitute whose runner left before it had a key has no seed to reveal.
    owing = {*(player.identity for player in state.first_seats), *state.seed_commitments}
    unopened = sorted({state.seat_of(player) for player in owing if player not in log.seeds})
    newcomers = [p for p in state.players.values() if p not in state.first_seats and p.identity in signers]
    everyone = people([*state.first_seats, *newcomers], signers)
    dropped = log.drops.agreed
    is_stopped = not log.stopped_people() <= dropped  # which frees everybody from moving

    verdict: Verdict = "proved" if unopened else "opened"
    if not ruling.is_complete:
        verdict = "incomplete"
    return Report(
        verdict="cheated" if culprits else verdict,
        game_id=log.terms.game_id.hex(),
        rules=log.terms.rules,
        people=everyone[: len(state.seats)],
        all_substitutes=[
            (state.seat_of(player.identity), person)
            for player, person in zip(newcomers, everyone[len(state.seats) :], strict=True)
        ],
        dropped=[seat for seat, player in enumerate(state.first_seats) if player.runner in dropped],
        words=state.words,
        moments=proofs.moments,
        last=(state.game, dict(proofs.sight.hands.held)),
        scores=state.game.scores,
        reaches_end=log.chain.is_over,
        ruling=ruling,
        culprits=sorted(culprits),
        awaited=[] if is_stopped else sorted(map(state.seat_of, log.chain.awaited())),
        unopened=unopened,
        unsigned=[seat for seat, player in enumerate(state.first_seats) if player.identity not in signers],
        checked=Checked(len(messages), proofs.shuffles, proofs.others, openings.shuffles, openings.claims),
    )
