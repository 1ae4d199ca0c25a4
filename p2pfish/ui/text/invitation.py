"""A phone's link in a terminal."""

import io
import sys

from p2pfish.app.guests.guest import OWN
from p2pfish.ui.qr import qr_code
from p2pfish.view.updates import DoorCode, Invitation, Latecomer, RoomLink
from p2pfish.words.phrase import say

_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def _qr_lines(url: str) -> list[str]:
    """In colours of its own, so that it scans under any theme."""
    qr_code(url).terminal(
        drawing := io.StringIO(), compact=True, border=3
    )  # so that it fits one page of 24 rows
    return [f"{_WHITE_ON_BLACK}{line}{_PLAIN}" for line in drawing.getvalue().splitlines()]


def invitation_lines(news: Invitation | DoorCode | RoomLink) -> list[str]:
    if isinstance(news, RoomLink):
        return [say("terminal.room", url=news.url) if news.url else say("terminal.room-closed")]
    if news.url is None:
        return [say("terminal.door-closed")]
    can_draw = sys.stdout.isatty() and sys.stdout.encoding.lower().startswith("utf")
    if isinstance(news, DoorCode):
        words = say("terminal.door", url=news.url)
    else:
        words = say(
            "terminal.phone", form="own" if news.phone == OWN else news.name and "named", **vars(news)
        )
    return ["", *(_qr_lines(news.url) if can_draw else ()), words]


def latecomer_words(latecomer: Latecomer) -> str:
    first = "".join(latecomer.seats[:1])
    return say("terminal.latecomer", form="none" * (not first), first=first, **vars(latecomer))
