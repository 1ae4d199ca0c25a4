"""Whom the game is waiting for, who is missing, and the vote on them, in words."""

from collections.abc import Sequence
from dataclasses import replace

from p2pfish.rules.steps import Decide, Floor
from p2pfish.telling.phrases import listed
from p2pfish.view.updates import Countdown, Leaving, Missing, Status, Vote

_REPEAT_SECONDS = 30
_COUNTDOWN_STEP = 10
_LEAVING: dict[Leaving, str] = {
    "goes-on": "The others may go on without you.",
    "ends": "The game ends for everybody.",
    "forfeits": "The game ends, and you lose by forfeit.",
    "gives-up": "The game is being held up, so this is no quit, and forfeits nothing.",
}


def duration(seconds: int) -> str:
    return f"{seconds} s" if seconds < 60 else f"{seconds // 60} min {seconds % 60} s"


def _missing_words(missing: Missing) -> str:
    if missing.how == "left":
        return f"{missing.name} has quit."
    if missing.how == "stopped":
        return f"{missing.name} has stopped playing."
    if missing.how == "silent":
        return f"{missing.name}'s computer has not responded for {duration(missing.seconds)}."
    return f"No connection to {missing.name} for {duration(missing.seconds)}."


def _countdown_words(countdown: Countdown) -> str:
    asked = f"{listed(countdown.asked_by)} {'has' if len(countdown.asked_by) == 1 else 'have'} asked"
    when = f"within {duration(countdown.seconds)}" if countdown.seconds else "now"
    return f"{asked} to go on without you. Move {when}, or you may be dropped."


def dropped_words(dropped_by: Sequence[str]) -> str:
    return f"You have been dropped: {listed(dropped_by)} went on without you." if dropped_by else ""


def leaving_words(leaving: Leaving) -> str:
    return _LEAVING[leaving]


def alert_words(status: Status, can_type: bool) -> str:
    """Empty while everybody is here and no vote is under way."""
    sentences = [_missing_words(missing) for missing in status.missing]
    if status.countdown:
        sentences.append(_countdown_words(status.countdown))
    if status.claimants:
        sentences.append(f"Waiting for {listed(status.claimants)} to show that the game has ended.")
    if status.obstacle:
        sentences += [status.obstacle, *["Keep waiting, or type quit to end the game."] * can_type]
    elif (vote := status.vote) and vote.is_cast:
        waiting = f" Waiting for {listed(vote.undecided)} to agree." if vote.undecided else ""
        waiting = f" They have {duration(vote.seconds)} to move." if vote.seconds else waiting
        sentences.append(f"You have voted to go on without {listed(vote.names)}.{waiting}")
        sentences += [
            f"To go on without {name} too, type: drop {name}" for _, name in vote.stallers
        ] * can_type
    elif vote and not vote.is_asking and can_type:
        sentences.append(f"To go on without {listed(vote.names)} after all, type drop.")
    return " ".join(sentences)


def vote_question(vote: Vote, has_teams: bool) -> str:
    then = "A bot would take the seat" if has_teams else "Their cards would go into the pond"
    if has_teams and len(vote.names) > 1:
        then = "Bots would take the seats, whose cards would be pooled and dealt again"
    asked = f"{listed(vote.asked_by)} asked for a vote. " if vote.asked_by else ""
    return f"{asked}Go on without {listed(vote.names)}? {then}."


def missing_key(status: Status) -> object:
    """It changes when the list is worth repeating in output that can't be redrawn."""
    return [(missing.name, missing.how, missing.seconds // _REPEAT_SECONDS) for missing in status.missing]


def countdown_key(status: Status) -> object:
    countdown = status.countdown
    return countdown and (countdown.asked_by, -countdown.seconds // _COUNTDOWN_STEP)


def alert_key(status: Status) -> object:
    vote = status.vote and replace(status.vote, seconds=min(status.vote.seconds, 1))
    return missing_key(status), countdown_key(status), vote, status.obstacle, status.claimants


def _thinking(status: Status, name: str) -> str:
    return (
        f"Waiting for {name}, whose phone is not connected…"
        if name in status.away
        else f"Waiting for {name} to move…"
    )


def unanswered_words(names: Sequence[str]) -> str:
    return f"Waiting to hear from {listed(names)}, who may hold moves of yours that this computer lacks…"


def unaware_words(names: Sequence[str]) -> str:
    return (
        f"{listed(names)} may not have heard the ending. Going back into the game hands it over."
        if names
        else ""
    )


def waiting_words(status: Status, names: Sequence[str]) -> str:
    who = listed(status.awaited)
    due = status.view.game.due if status.view else None
    if status.unanswered:
        return unanswered_words(status.unanswered)
    match status.stage:
        case "commit" | "coin":
            text = f"Tossing for seats: waiting for {who}…"
        case "shuffle":
            text = f"Shuffling: waiting for {who}…"
        case "rebuild":
            text = f"Gathering the leaver's cards: waiting for {who}…"
        case "ending":
            text = f"Opening the hands: waiting for {who}…" if who else "Checking the game…"
        case _ if isinstance(due, Decide):
            text = _thinking(status, names[due.seat])
        case _ if isinstance(due, Floor) and len(status.awaited) == len(names):
            text = _thinking(status, names[due.turn])
        case _:
            text = f"Waiting for {who}…"
    return text
