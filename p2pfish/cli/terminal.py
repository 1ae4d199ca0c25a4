"""Playing in the terminal, as text or as JSON."""

import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import trio

from p2pfish.app.evening.evening import Session
from p2pfish.app.nearby.tables import Chooser
from p2pfish.app.preferences import Preferences
from p2pfish.app.settings import Settings
from p2pfish.cli import exits
from p2pfish.cli.copies import copy_record, show_way_back
from p2pfish.ui.console.streams import results
from p2pfish.ui.json.seat import JsonSeat
from p2pfish.view.updates import Ending

if TYPE_CHECKING:
    from p2pfish.ui.text.table import TextTable


async def play_in_terminal(
    settings: Settings,
    play: Callable[[Session, Chooser | None], Awaitable[Ending | None]],
    is_json: bool,
    may_have_guests: bool,
    copy: Path | None,
) -> int:
    if settings.autoplay and hasattr(signal, "SIGTTIN"):
        # In the background, reading the terminal would suspend the process.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    seat = JsonSeat(settings) if is_json else _text_table(settings)
    with results.when_lost(seat.session.put_aside):  # nobody could follow the game
        try:
            async with _phones(seat) if may_have_guests else nullcontext(), trio.open_nursery() as nursery:
                nursery.start_soon(seat.run)
                ending = await play(seat.session, seat.choose)
                nursery.cancel_scope.cancel()
        except* trio.Cancelled:
            show_way_back(seat.session)
            raise
        if ending is None:
            seat.end(None)
            return exits.DONE
        is_copied = copy_record(ending, copy)
        seat.end(replace(ending, record=copy) if copy and is_copied else ending)
        sys.stdout.flush()  # so that the way back is the last line
    show_way_back(seat.session, ending.unaware)
    return exits.for_verdicts([ending.report.verdict], file_failed=not is_copied)


def _text_table(settings: Settings) -> "TextTable":
    """rich is slow to load, and a JSON seat does without it."""
    from p2pfish.ui.text.table import TextTable

    return TextTable(settings)


def _phones(seat: "TextTable | JsonSeat") -> AbstractAsyncContextManager[None]:
    """The web's libraries are slow to load, so a game that can have no guests does without them."""
    from p2pfish.ui.web.site.phones import Phones

    return Phones(seat.session.guests, lambda: seat.session, Preferences).serving(seat.invite)
