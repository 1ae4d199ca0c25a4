"""A guest's link in a terminal."""

import sys

from p2pfish.ui.web.qr import qr_code
from p2pfish.view.updates import Invitation

_BLACK_ON_WHITE, _PLAIN = "\x1b[30;107m", "\x1b[0m"


def _can_draw() -> bool:
    return sys.stdout.isatty() and sys.stdout.encoding.lower().startswith("utf")


def _qr_lines(invitation: Invitation) -> list[str]:
    """Two rows of modules to a line, in colours of its own, so that it scans under any theme."""
    rows = list(qr_code(invitation.url))
    rows.append(rows[0])  # their number is odd
    pairs = zip(rows[0::2], rows[1::2], strict=True)
    lines = (
        "".join(" ▄▀█"[int(top + bottom, 2)] for top, bottom in zip(*pair, strict=True)) for pair in pairs
    )
    return [f"{_BLACK_ON_WHITE}{line}{_PLAIN}" for line in lines]


def invitation_words(invitation: Invitation) -> str:
    whose = f" ({invitation.name})" if invitation.name else ""
    return f"Phone {invitation.phone}{whose}, on this network, opens: {invitation.url}"


def invitation_lines(invitation: Invitation) -> list[str]:
    return ["", *(_qr_lines(invitation) if _can_draw() else ()), invitation_words(invitation)]
