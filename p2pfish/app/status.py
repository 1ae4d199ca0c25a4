"""Where a seat's game stands, as its player is shown it."""

from p2pfish.app.updates import Missing, Status, Vote
from p2pfish.table.seat import Seat

# Shorter waits are normal, and not worth a word.
_UNREACHABLE_SECONDS = 2
_SILENT_SECONDS = 5


def status_of(seat: Seat, owner: Seat, is_bots: bool) -> Status:
    """Only the owner's seat has links to other computers, and a vote."""
    log, view = seat.log, seat.view
    stage = None if seat.has_stopped else log.chain.stage
    awaited = log.chain.awaited() if stage else [m for m in log.trusted_members() if m not in log.seeds]
    is_persons_turn = bool(view and view.on_turn and seat.is_free and not is_bots)
    ballot, phones = owner.ballot, owner.roll.phones()
    on_autoplay = [
        log.chain.state.players[who] for who, here in owner.roll.latest.items() if here.is_autoplay
    ]
    return Status(
        round=log.chain.round,
        stage=stage.name if stage else "ending",
        view=view,
        deciding=is_persons_turn and not ballot.vote,
        awaited=tuple(log.chain.state.players[player].name for player in awaited),
        present=tuple(
            log.chain.state.players[who].name
            for who in log.terms.runners
            if who in ballot.present - log.chain.dropped
        ),
        missing=_missing(owner) if stage else (),
        vote=_vote(owner, seat is owner) if stage and ballot.proposal else None,
        obstacle=ballot.obstacle(ballot.gone) if stage and ballot.is_stranded else "",
        away=tuple(guest.name for guest, phone in phones if phone.state == "away"),
        by_bot=tuple(
            p.name for p in [*on_autoplay, *(guest for guest, phone in phones if phone.state == "bot")]
        ),
    )


def _missing(seat: Seat) -> tuple[Missing, ...]:
    log, watch = seat.log, seat.ballot.watch
    unreachable, silent = watch.waits("unreachable"), watch.waits("silent")
    missing = []
    for person in log.terms.runners:
        name = log.chain.state.players[person].name
        if person in log.stops and person not in log.chain.dropped:
            missing.append(Missing(name, "left", 0))
        elif unreachable.get(person, 0) >= _UNREACHABLE_SECONDS:
            missing.append(Missing(name, "unreachable", int(unreachable[person])))
        elif silent.get(person, 0) >= _SILENT_SECONDS:
            missing.append(Missing(name, "silent", int(silent[person])))
    return tuple(missing)


def _vote(seat: Seat, may_vote: bool) -> Vote:
    ballot, chain = seat.ballot, seat.log.chain
    lost = chain.state.seats_lost_with(ballot.proposal)
    return Vote(
        seats=tuple(lost),
        names=tuple(chain.state.names[number] for number in lost),
        is_asking=ballot.is_asking and may_vote,
        is_cast=bool(ballot.vote),
        undecided=tuple(chain.state.players[person].name for person in ballot.undecided),
    )
