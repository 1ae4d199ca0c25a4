"""When a move's time is up, its player's own program makes it."""

from collections.abc import Callable
from random import SystemRandom

from p2pfish.app.match.local_seats import LocalSeats


def move_for_the_late(seats: LocalSeats, is_bots: Callable[[int], bool]) -> None:
    """Any legal ask, so that nobody gains a bot's memory by waiting. A bot makes a forced declaration."""
    tempo = seats.owner.tempo
    if tempo.seconds_left != 0 or tempo.is_paused or not seats.party.is_quiet:
        return
    for number, seat in enumerate(seats.party.seats):
        if seat.is_free and (view := seat.view) and view.on_turn and not is_bots(number):
            choices = view.choices()
            if wish := SystemRandom().choice(choices) if choices else seats.bot(number).choose(view):
                tempo.time_out()
                seats.apply(seats.owner.refresh())
                seats.apply(seat.wish(wish), number)
