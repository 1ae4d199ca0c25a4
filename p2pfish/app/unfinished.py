"""Finding the game that a player wants to go back into."""

from pathlib import Path

from p2pfish.app.history import past_games
from p2pfish.app.shell import resume_command
from p2pfish.bots.levels import Level, level_named
from p2pfish.problem import Problem
from p2pfish.store.games import GameFolder, Summary
from p2pfish.store.journal import read_journal
from p2pfish.store.profile import default_home
from p2pfish.table.journal import read_opening
from p2pfish.table.party import OWNER
from p2pfish.table.terms import read_terms
from p2pfish.wire.codec import Malformed


def unfinished_game(home: Path, name: str, game_id: str | None = None) -> GameFolder:
    """The one with that id, or else the latest."""
    games, problems = past_games(name, home)
    if unfinished := [
        game.folder for game in games if game.can_resume and game_id in (None, game.summary.id)
    ]:
        return unfinished[-1]
    if problems:
        raise problems[0]
    others = dict.fromkeys(game.summary.player for game in past_games(None, home)[0] if game.can_resume)
    raise Problem(
        f"{name} has no unfinished game on this computer.",
        f"Did you mean: {', or '.join(map(resume_command, others))}"
        if others
        else "p2pfish games lists past ones.",
    )


def autoplay_in(summary: Summary) -> Level | None:
    """The bot that plays this player's seat, if the game's terms say that one does."""
    return level_named(summary.autoplay) if summary.autoplay else None


def unfinished_autoplay(name: str) -> Level | None:
    return autoplay_in(unfinished_game(default_home(), name).summary())


def check_autoplay(folder: GameFolder, me: bytes) -> None:
    """A table that allows no bots but the host's allows none after a restart either."""
    if folder.summary().allows_guests:
        return
    try:
        host = read_terms(read_opening(read_journal(folder.journal_paths()[OWNER])[0]).terms).runners[0]
    except Malformed:
        return  # rebuilding the seat will say so
    if host != me:
        raise Problem("This table allows no bots but the host's.", "Resume without --autoplay.")
