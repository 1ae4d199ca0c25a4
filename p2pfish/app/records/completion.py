"""Finishing a game of this computer's from somebody else's record of it."""

from contextlib import suppress

from p2pfish.app.history.filing import file_game, messages_in
from p2pfish.app.history.past_games import PastGame
from p2pfish.app.match.local_seats import LocalSeats
from p2pfish.app.settings import Settings
from p2pfish.problem import Problem
from p2pfish.store.games import stored_record
from p2pfish.store.profile import open_profile
from p2pfish.wire import limits
from p2pfish.words.phrase import Phrase

_MOST_OTHER_RECORDS = 16  # of one game, each of which is audited whenever it is ruled on


def complete_from(record: bytes, game: PastGame) -> Phrase | None:
    """`record` is of that game, and has passed its audit. Returns what to tell the player, if anything."""
    folder, name, was_unfinished = game.folder, game.summary.player, game.is_unfinished
    try:
        held = {message for path in folder.records() for message in messages_in(stored_record(path))}
        if held.issuperset(messages_in(record)) or len(folder.other_records()) >= _MOST_OTHER_RECORDS:
            return None
        folder.keep_other_record(record)
    except Problem as problem:
        return Phrase("fault.not-added", name=name, why=problem.why)
    with suppress(Problem):  # a game in play reads the record by itself, and so does a resumed one
        if _finish(game) and was_unfinished:
            return Phrase("fault.added", form="last", name=name)
    return Phrase("fault.added", name=name)


def _finish(game: PastGame) -> bool:
    name = game.summary.player
    with open_profile(game.folder.home, name) as profile:
        seats = LocalSeats(profile.identity, game.folder, Settings(name), True, lambda *_: None, lambda: None)
        try:
            seats.read_records()
            for tick in range(4):  # a request between two seats waits for the next tick
                seats.tick(tick * limits.CATCH_UP_SECONDS)
                seats.settle()
        finally:
            seats.close()
        if seats.owner.has_stopped:
            file_game(seats.party, game.folder)
        return seats.owner.has_stopped
