"""Whom the game is waiting for, who is missing, and the vote on them, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from p2pfish.rules.options import GameKind
from p2pfish.rules.steps import Decide, Floor
from p2pfish.table.seat.status import Leaving, Status, Vote
from p2pfish.words.phrase import say

_REPEAT_SECONDS = 30
_COUNTDOWN_STEP = 10


def _duration(seconds: int) -> str:
    return say("wait.duration", form="long" * (seconds >= 60), minutes=seconds // 60, seconds=seconds % 60)


def dropped_words(dropped_by: Sequence[str]) -> str:
    return say("wait.dropped", names=dropped_by) if dropped_by else ""


def unaware_words(names: Sequence[str]) -> str:
    return say("wait.unaware", names=names) if names else ""


def leaving_words(leaving: Leaving) -> str:
    return say("wait.leaving", form=leaving)


def alert_words(status: Status, can_type: bool) -> str:
    """Empty while everybody is here and no vote is under way."""
    return " ".join(_alerts(status, can_type))


def _alerts(status: Status, can_type: bool) -> Iterator[str]:
    for missing in status.missing:
        yield say("wait.missing", form=missing.how, name=missing.name, time=_duration(missing.seconds))
    runner = status.runner
    if (countdown := status.countdown) and runner:
        yield say(
            "wait.runner-called", names=countdown.asked_by, runner=runner, time=_duration(countdown.seconds)
        )
    elif countdown:
        yield say("wait.called", count=len(countdown.asked_by), names=countdown.asked_by)
        yield say("wait.countdown", form="now" * (not countdown.seconds), time=_duration(countdown.seconds))
    if status.claimants:
        yield say("wait.claimants", names=status.claimants)
    if status.obstacle:
        yield from [str(status.obstacle), *[say("wait.type-quit")] * can_type]
    elif (vote := status.vote) and vote.is_cast:
        yield say("wait.voted", form=runner and "guest", names=vote.names, runner=runner)
        if vote.seconds:
            yield say("wait.their-time", time=_duration(vote.seconds))
        elif vote.undecided:
            yield say("wait.undecided", names=vote.undecided)
        yield from [say("wait.type-drop-too", name=name) for _, name in vote.stallers] * can_type
    elif vote and not vote.is_asking and can_type:
        yield say("wait.type-drop", names=vote.names)


def vote_question(vote: Vote, game: GameKind) -> str:
    question = say("wait.vote", form=game.name, count=len(vote.names), names=vote.names)
    return f"{say('wait.vote-called', names=vote.asked_by)} {question}" if vote.asked_by else question


def waiting_words(status: Status, names: Sequence[str], you: int | None = None) -> str:
    """Nobody is told that they are waiting for themselves."""
    if status.unanswered:
        form = "guest" if status.runner else "alone" * (len(status.present) == 1)
        return say("wait.unanswered", form=form, names=status.unanswered, runner=status.runner)
    if status.has_wish:
        return say("wait.own-move")
    me = None if you is None else names[you]
    if status.stage == "ending" and not status.awaited:
        return say("wait.audit")
    if status.view and status.stage in ("shares", "floor", "move"):
        due = status.view.game.due
        if isinstance(due, Decide) or (isinstance(due, Floor) and len(status.awaited) == len(names)):
            name = names[due.seat if isinstance(due, Decide) else due.turn]
            if name != me or name in status.by_bot:
                return say("wait.move", form="away" * (name in status.away), name=name)
            return say("wait.moment")
    others = [name for name in status.awaited if name != me]
    return say("wait.for", form=status.stage, names=others) if others else say("wait.moment")


def missing_key(status: Status) -> object:
    """It changes when the list is worth repeating in output that can't be redrawn."""
    return [(missing.name, missing.how, missing.seconds // _REPEAT_SECONDS) for missing in status.missing]


def countdown_key(status: Status) -> object:
    countdown = status.countdown
    return countdown and (countdown.asked_by, -countdown.seconds // _COUNTDOWN_STEP)


def alert_key(status: Status) -> object:
    vote = status.vote and replace(status.vote, seconds=min(status.vote.seconds, 1))
    return missing_key(status), countdown_key(status), vote, status.obstacle, status.claimants
