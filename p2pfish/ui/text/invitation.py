"""A guest's link in a terminal."""

import io
import sys

from p2pfish.ui.qr import qr_code
from p2pfish.view.updates import Invitation
from p2pfish.words.phrase import say

_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def _qr_lines(url: str) -> list[str]:
    """In colours of its own, so that it scans under any theme."""
    qr_code(url).terminal(drawing := io.StringIO(), compact=True)
    return [f"{_WHITE_ON_BLACK}{line}{_PLAIN}" for line in drawing.getvalue().splitlines()]


def invitation_lines(invitation: Invitation) -> list[str]:
    can_draw = sys.stdout.isatty() and sys.stdout.encoding.lower().startswith("utf")
    words = say("terminal.phone", form=invitation.name and "named", **vars(invitation))
    return ["", *(_qr_lines(invitation.url) if can_draw else ()), words]
