"""Where a seat's game stands, as its player is shown it."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from p2pfish.rules.hands import View
from p2pfish.table.departure.roll import Roll
from p2pfish.table.seat.by_hand import DueChore
from p2pfish.table.seat.seat import Seat
from p2pfish.table.tempo.pauses import Paused
from p2pfish.table.tempo.tempo import Tempo
from p2pfish.table.verifier.handovers import handovers, stand_ins
from p2pfish.table.verifier.log import Log
from p2pfish.table.verifier.trail import NOBODY, Trail
from p2pfish.table.verifier.winners import find_winners
from p2pfish.words.phrase import Phrase

# Shorter waits are normal, and not worth a word.
_UNREACHABLE_SECONDS = 2
_SILENT_SECONDS = 5


@dataclass(frozen=True)
class Missing:
    name: str
    # Silent: connected, but not sending what they owe. Left: quit. Stopped: for any other reason.
    how: Literal["unreachable", "silent", "left", "stopped"]
    seconds: int


@dataclass(frozen=True)
class Vote:
    """On going on without these players."""

    seats: tuple[int, ...]
    names: tuple[str, ...]
    is_asking: bool  # this player has yet to answer
    is_cast: bool  # this player is for it
    undecided: tuple[str, ...]
    stallers: tuple[tuple[int, str], ...]  # those of them who are overdue, and could be dropped too
    asked_by: tuple[str, ...]  # nobody, if patience or a stop has brought it about
    seconds: int  # that a connected player still has in which to end it


@dataclass(frozen=True)
class Countdown:
    """The others are voting to go on without this computer's players."""

    asked_by: tuple[str, ...]
    seconds: int


@dataclass(frozen=True)
class Later:
    """An offer to finish the game later."""

    in_favour: tuple[str, ...]
    awaited: tuple[str, ...]
    is_asking: bool = False  # this player has yet to answer


# What leaving now would do: nothing to the others' game, end it, lose it by forfeit, or only end the wait.
Leaving: TypeAlias = Literal["goes-on", "ends", "forfeits", "gives-up"]


@dataclass(frozen=True)
class Status:
    """Where the game stands, and what it is waiting for."""

    round: int
    stage: Literal["commit", "coin", "shuffle", "shares", "floor", "move", "rebuild", "ending"]
    view: View | None
    deciding: bool  # this player has a move to make
    awaited: tuple[str, ...]
    present: tuple[str, ...] = ()  # the people who can be reached, and are still in the game
    missing: tuple[Missing, ...] = ()
    vote: Vote | None = None
    obstacle: Phrase | None = None  # why the game can't go on without the missing, once patience is out
    leaving: Leaving = "goes-on"
    countdown: Countdown | None = None
    claimants: tuple[str, ...] = ()  # who say that the game has ended, and have yet to show it
    unanswered: tuple[str, ...] = ()  # who have yet to say which moves of this resumed seat they hold
    away: tuple[str, ...] = ()  # the seats whose phones are not connected
    by_bot: tuple[str, ...] = ()  # the people and guests for whom a bot is playing
    by_other: tuple[tuple[str, str], ...] = ()  # each seat that a latecomer has, and their name
    pauses: tuple[Paused, ...] = ()
    later: Later | None = None
    clock: int | None = None  # the seconds left for the move that is due
    watchers: tuple[str, ...] = ()
    can_start_vote: bool = False  # on those who are missing, and with a chance
    has_wish: bool = False  # a move of this seat's is waiting to be made
    has_coach: bool = False
    is_alone: bool = False  # all the other players are this computer's bots
    chore: DueChore | None = None
    runner: str | None = None  # the owner, if this is a guest's seat

    @property
    def has_question(self) -> bool:
        return self.deciding or bool(self.vote and self.vote.is_asking)


def public_status(log: Log, roll: Roll, tempo: Tempo, view: View | None, has_stopped: bool = False) -> Status:
    """As anybody could work it out."""
    stage, players = None if has_stopped else log.chain.stage, log.chain.state.players
    awaited = log.chain.awaited() if stage else [m for m in log.trusted_members() if m not in log.seeds]
    others = stand_ins(handovers(log.handovers.all, players))
    by_bot = (p.name for p in players.values() if p.kind == "autoplay" or others.get(p.name, p.name) is None)
    in_favour, undecided = (
        tuple(players[who].name for who in them) for them in (tempo.later.in_favour, tempo.later.awaited)
    )
    return Status(
        round=log.chain.round,
        stage=stage.name if stage else "ending",
        view=view,
        deciding=False,
        awaited=tuple(players[player].name for player in awaited),
        away=tuple(player.name for player in roll.away(players.values())),
        by_bot=tuple(by_bot),
        by_other=tuple((name, other) for name, other in others.items() if other),
        pauses=tempo.pauses.shown if stage and tempo.is_paused else (),
        later=Later(in_favour, undecided) if stage and in_favour else None,
        clock=tempo.seconds_left if stage else None,
        watchers=tempo.watchers,
    )


def status_of(seat: Seat, owner: Seat, is_bots: bool) -> Status:
    """Only the owner's seat has links to other computers, and a vote."""
    public = public_status(seat.log, owner.roll, owner.tempo, seat.view, seat.has_stopped)
    is_persons_turn = bool(public.view and public.view.on_turn and seat.is_free and not is_bots)
    ballot, is_on = owner.ballot, public.stage != "ending"
    is_asked = seat is owner and owner.tempo.later.is_asking and not is_bots
    missing = _missing(owner) if is_on and not public.pauses else ()
    return replace(
        public,
        can_start_vote=bool(missing) and ballot.can_call,
        chore=seat.by_hand.due_at(seat.log.chain.place) if is_on and not seat.is_frozen else None,
        has_wish=bool(seat.speaker.wishes.waiting),
        runner=None if seat is owner else _names(owner, {owner.identity.public})[0],
        deciding=is_persons_turn and not ballot.is_cast,
        present=_names(owner, ballot.present - seat.log.chain.dropped),
        missing=missing,
        vote=_vote(owner, seat is owner) if is_on and ballot.proposal else None,
        obstacle=ballot.obstacle(ballot.gone) if is_on and ballot.is_stranded else None,
        leaving=_leaving(owner) if seat is owner else "goes-on",  # a bot takes a guest's place
        countdown=_countdown(owner) if is_on else None,
        claimants=_names(owner, ballot.claimants) if is_on else (),
        unanswered=_names(owner, owner.recall.unanswered()) if is_on and not owner.is_started else (),
        later=public.later and replace(public.later, is_asking=is_asked),
    )


def _names(seat: Seat, them: Container[bytes]) -> tuple[str, ...]:
    return tuple(player.name for player in seat.log.terms.roster if player.identity in them)


def _missing(seat: Seat) -> tuple[Missing, ...]:
    log, delays = seat.log, seat.ballot.delays
    unreachable, silent = delays.waits("unreachable"), delays.waits("silent")
    missing = []
    for person in log.terms.runners:
        name = log.chain.state.players[person].name
        if person in log.stops and person not in log.chain.dropped:
            missing.append(Missing(name, "left" if log.reason_of(person) == "quit" else "stopped", 0))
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
        is_cast=ballot.is_cast,
        undecided=_names(seat, ballot.undecided),
        stallers=tuple((chain.state.seat_of(who), chain.state.players[who].name) for who in ballot.stallers),
        asked_by=_names(seat, _callers(seat, ballot.proposal)),
        seconds=max(ballot.countdowns.values(), default=0),
    )


def _callers(seat: Seat, on: frozenset[bytes]) -> set[bytes]:
    heard = seat.roll.latest.items()
    return {who for who, here in heard if who in seat.ballot.present - on and on.intersection(here.called)}


def _countdown(seat: Seat) -> Countdown | None:
    """It takes all their signatures, so the longest counts."""
    me, others = (
        seat.identity.public,
        seat.ballot.present - seat.log.chain.dropped - seat.log.stopped_people(),
    )
    given = {
        who: seconds
        for who, here in seat.roll.latest.items()
        for person, seconds in here.countdowns
        if person == me and who in others - {me}
    }
    if not given:
        return None
    return Countdown(_names(seat, _callers(seat, frozenset([me])) or given), max(given.values()))


def _leaving(seat: Seat) -> Leaving:
    if seat.reason_to_leave == "gave-up":
        return "gives-up"
    log, me = seat.log, seat.identity.public
    gone = log.stopped_people() | {me}
    if log.chain.state.can_go_on_without(log.chain.dropped | gone):
        return "goes-on"
    now = Trail(log.chain.trail[-1:])
    return "forfeits" if find_winners(now, NOBODY, [(who, 0) for who in gone]).basis == "forfeit" else "ends"
