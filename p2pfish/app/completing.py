"""Finishing a game of this computer's from somebody else's record of it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from p2pfish.app.filing import file_game, messages_in
from p2pfish.app.history import PastGame
from p2pfish.app.seats import LocalSeats
from p2pfish.app.settings import Settings
from p2pfish.problem import Problem
from p2pfish.store.games import stored_record
from p2pfish.store.profile import open_profile
from p2pfish.wire import limits

_MOST_OTHER_RECORDS = 16  # of one game, each of which is audited whenever it is ruled on


def complete_from(record: bytes, games: list[PastGame], home: Path) -> Iterator[str]:
    """`record` has passed its audit, and `games` are unfinished copies of its game. Yields what to tell."""
    for game in games:
        folder, name = game.folder, game.summary.player
        held = {message for path in folder.records() for message in messages_in(stored_record(path))}
        if held.issuperset(messages_in(record)) or len(folder.other_records()) >= _MOST_OTHER_RECORDS:
            continue
        folder.keep_other_record(record)
        with suppress(Problem):  # if the profile is playing, its game reads the record by itself
            if _finish(game, home):
                yield f"That record completes {name}'s own unfinished game, which is now filed."


def _finish(game: PastGame, home: Path) -> bool:
    name = game.summary.player
    with open_profile(home, name) as profile:
        seats = LocalSeats(profile.identity, game.folder, Settings(name), True, lambda *_: None, lambda: None)
        try:
            seats.read_records()
            for tick in range(4):  # a request between two seats waits for the next tick
                seats.tick(tick * limits.CATCH_UP_SECONDS)
                seats.settle()
        finally:
            seats.close()
        if seats.owner.has_stopped:
            file_game(seats.owner, game.folder)
        return seats.owner.has_stopped
