"""Pauses, finishing later, who watches, and a host who has gone, in words."""

from p2pfish.table.seat.news import tempo_notice
from p2pfish.table.seat.status import Status
from p2pfish.view.updates import Hostless
from p2pfish.words.phrase import say


def pause_words(status: Status) -> str:
    return " ".join(tempo_notice(pause).text for pause in status.pauses)


def later_words(status: Status) -> str:
    if not (later := status.later):
        return ""
    form = "asking" * later.is_asking
    return say("evening.later", form=form, names=later.in_favour, awaited=later.awaited)


def watcher_words(status: Status) -> str:
    return say("evening.watching", names=status.watchers) if status.watchers else ""


def hostless_words(hostless: Hostless) -> str:
    form = "over" if hostless.is_over else "left" * hostless.has_left
    return say("evening.hostless", form=form, host=hostless.host)
