"""A hint for one seat, worked out in another thread."""

from random import SystemRandom

import trio

from p2pfish.bots.hints import hint
from p2pfish.rules.moves import IllegalMove
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import Advice

_SECONDS = 0.2  # at least, so that the wait tells a listener on the Wi-Fi nothing of the hand


async def advice_for(table: TableView) -> Advice:
    """Asking again brings the same. Raises IllegalMove."""
    if not table.coach:
        raise IllegalMove(table.why_no_coach)
    (coach, view), ready_at = table.coach, trio.current_time() + _SECONDS
    if table.advice and table.advice.view == view:
        return table.advice
    if view.game.is_between_moves:
        found = await trio.to_thread.run_sync(hint, coach.events, view, SystemRandom())
        await trio.sleep_until(ready_at)
        if table.coach == (coach, view):
            return Advice(found, view, table.names)
    raise IllegalMove("coach.too-soon")
