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


def caught(cheat, game):
    seats = 4 if game.teams else 3
    # Big hands bring every chance sooner.
    settings = ["deck=48" if game.teams else "deal=13", *cheat.settings_for(game, seats)]
    for seed in range(30):
        table, has_cheated = play_with(cheat, game.name, seats, settings, seed)
        if has_cheated:
            return table
    raise AssertionError("she never had the chance")
