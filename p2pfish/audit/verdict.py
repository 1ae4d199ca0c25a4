"""The audit of one record."""

from collections.abc import Sequence

from p2pfish.audit.passes import OpeningsPass, ProofsPass
from p2pfish.audit.report import Checked, Culprit, Damaged, Report, Verdict, people
from p2pfish.table.log import Conviction, Log
from p2pfish.table.parts import already_proved
from p2pfish.table.signed import Signed, authenticate
from p2pfish.table.terms import Terms, read_terms
from p2pfish.wire import limits
from p2pfish.wire.codec import Malformed
from p2pfish.wire.log import Note
from p2pfish.wire.record import decode_record

LARGEST_RECORD = limits.RECORD_BYTES


def audit(data: bytes) -> Report | Damaged:
    try:
        record = decode_record(data)
    except Malformed as fault:
        return Damaged(f"The file can't be audited: {fault}.")
    try:
        terms = read_terms(record.terms)
        messages = [authenticate(terms, frame) for frame in record.messages]
    except Malformed as fault:
        return Damaged(f"The record has been altered: it holds {fault}.")

    seeds = revealed_seeds(terms, messages)
    proofs, openings = ProofsPass(terms, seeds), OpeningsPass(terms, seeds)
    proofs.run(messages)
    if proofs.strays and not proofs.log.convictions:
        return Damaged("The record has been altered: messages are missing, repeated or out of order.")
    openings.run(messages)
    return _report(proofs, openings, messages)


def revealed_seeds(terms: Terms, messages: Sequence[Signed]) -> dict[bytes, bytes]:
    """The seeds that open the commitments on the chain. Only a substitute's comes after the first round."""
    log, roster = Log(terms), {player.identity for player in terms.roster}
    has_substitute = any(signed.message.author not in roster for signed in messages)
    for signed in messages:
        if has_substitute or isinstance(signed.message, Note) or signed.message.round == 0:
            log.add(signed, already_proved)
    return log.seeds


def _convictions(proofs: Log, openings: Log) -> list[Conviction]:
    """Each stands on a chain that is proved up to its round. What follows a lie may be its effect."""
    opened = {who: found for who, found in openings.convictions.items() if found.round <= proofs.chain.round}
    return list((opened | proofs.convictions).values())


def _report(proofs: ProofsPass, openings: OpeningsPass, messages: Sequence[Signed]) -> Report:
    log, state = proofs.log, proofs.log.chain.state
    signers = {signed.message.author for signed in messages}
    culprits = []
    for conviction in _convictions(log, openings.log):
        seat = state.seat_of(conviction.author)
        culprits.append(
            Culprit(seat, state.players[conviction.author].name, conviction.round, conviction.reason)
        )
    unopened = sorted({state.seat_of(player) for player in state.players if player not in log.seeds})
    newcomers = list(state.players.values())[len(state.seats) :]
    everyone = people([*state.first_seats, *newcomers], signers)
    dropped = log.drops.agreed
    stops = {who: reason for who, reason in log.stops.items() if log.runner_of(who) not in dropped}
    winners = state.game.winners

    verdict: Verdict = "proved" if unopened else "opened"
    if culprits:
        verdict = "cheated"
    elif not log.chain.is_over:
        verdict = "incomplete"
    return Report(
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
        events=proofs.events,
        scores=state.game.scores,
        winners=() if any(culprit.seat in winners for culprit in culprits) else winners,
        culprits=sorted(culprits, key=lambda culprit: culprit.seat),
        awaited=sorted(map(state.seat_of, log.chain.awaited())),
        quitters=sorted(state.seat_of(author) for author, reason in stops.items() if reason == "quit"),
        stopped=sorted(map(state.seat_of, stops)),
        unopened=unopened,
        unsigned=[seat for seat, player in enumerate(state.first_seats) if player.identity not in signers],
        checked=Checked(len(messages), proofs.shuffles, proofs.others, openings.shuffles, openings.claims),
    )
