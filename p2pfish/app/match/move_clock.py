"""When a move's time is up, its player's own program makes it."""

from collections.abc import Callable
from random import SystemRandom

from p2pfish.app.match.local_seats import LocalSeats


def _late(seats: LocalSeats, is_bots: Callable[[int], bool]) -> int | None:
    tempo = seats.owner.tempo
    if tempo.seconds_left != 0 or tempo.is_paused or not seats.party.is_quiet:
        return None
    on_turn = (
        n for n, seat in enumerate(seats.party.seats) if seat.is_free and seat.view and seat.view.on_turn
    )
    return next((number for number in on_turn if not is_bots(number)), None)


async def move_for_the_late(seats: LocalSeats, is_bots: Callable[[int], bool]) -> None:
    """Any legal ask, so that nobody gains a bot's memory by waiting. A bot makes a forced declaration."""
    if (number := _late(seats, is_bots)) is None or not (view := (seat := seats.party.seats[number]).view):
        return
    choices = view.choices()
    chosen = (
        (number, SystemRandom().choice(choices))
        if choices
        else await seats.thinker.first_wish([(number, view)])
    )
    if chosen and (_late(seats, is_bots), seat.view) == (number, view):
        seats.owner.tempo.time_out()
        seats.apply(seats.owner.refresh())
        seats.apply(seat.wish(chosen[1]), number)
