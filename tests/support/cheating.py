"""A table at which Bo plays Mallory's part."""

from p2pfish.cheats.mallory import Mallory
from p2pfish.table.departure.ballot import Manner
from tests.support.table import Table

CHEAT = 1


def play_with(cheat, game, seats, settings, seed):
    """The table, and whether the cheat had a chance."""
    mallory = Mallory(cheat.crook)
    table = Table(game, seats, settings, seed, types={CHEAT: mallory}, manner=Manner(is_autoplay=True))
    if cheat.needs_leaver:
        leaver = table.settle().peers[-1]
        table.apply(leaver, leaver.seat.quit())
    return table.play(), mallory.has_cheated
