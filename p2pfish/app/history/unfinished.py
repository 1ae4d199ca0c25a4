"""Finding the game that a player wants to go back into."""

from collections.abc import Sequence
from pathlib import Path

from p2pfish.app.history.past_games import PastGame, past_games
from p2pfish.app.shell import resume_command, short_id
from p2pfish.problem import Problem
from p2pfish.store.games import GameFolder
from p2pfish.store.journal import read_journal
from p2pfish.table.seat.journal import read_opening
from p2pfish.table.seat.party import OWNER
from p2pfish.table.verifier.terms import Terms, read_terms
from p2pfish.wire.codec import Malformed
from p2pfish.words.phrase import Phrase

_GAMES_OFFERED = 10


def unfinished_game(home: Path | None, name: str, game_id: str | None = None) -> PastGame:
    """The one whose id starts so, in either case. Else the latest in mid-play, or failing that any."""
    games, problems = past_games(name, home)
    unfinished = [game for game in games if game.can_resume]
    named = _named(unfinished, game_id)
    if game_id is not None and len(named) > 1:
        raise Problem(f"{len(named)} of {name}'s unfinished games start with {game_id!r}.", ways_back(named))
    if named:
        return ([game for game in named if game.is_unfinished] or named)[-1]
    if game_id is not None and _named(games, game_id):
        raise Problem(Phrase("fault.game-is-over", name=name, game=game_id), ways_back(unfinished))
    anybodys = [game for game in past_games(None, home)[0] if game.can_resume]
    if problems and not (game_id and _named(anybodys, game_id)):  # it may be the game that is meant
        raise Problem(problems[0].why, f"{problems[0].hint}\n{ways_back(unfinished)}".strip())
    which = "" if game_id is None else f" {game_id[:64]!r}"
    raise Problem(
        f"{name} has no unfinished game{which} on this computer.",
        ways_back(_named(anybodys, game_id) or unfinished or anybodys) or "p2pfish games lists past ones.",
    )


def _named(games: Sequence[PastGame], game_id: str | None) -> list[PastGame]:
    if game_id is None:
        return list(games)
    start = game_id.strip().casefold()
    return [game for game in games if start and game.summary.id.startswith(start)]


def ways_back(games: Sequence[PastGame]) -> str:
    """A line for each game, the latest first, that ends with the command that resumes it."""
    ids, lines = {game.summary.id for game in games}, []
    for game in reversed(games[-_GAMES_OFFERED:]):
        summary = game.summary
        has_twin = any(short_id(other) == short_id(summary.id) for other in ids - {summary.id})
        command = resume_command(summary.player, summary.id, is_whole=has_twin)
        lines.append(f"For the game of {summary.started:%Y-%m-%d %H:%M}: {command}")
    return "\n".join([*lines, *["p2pfish games lists the rest."] * (len(games) > _GAMES_OFFERED)])


def stored_terms(folder: GameFolder) -> Terms | None:
    """None if the journal's start is damaged, which rebuilding the seat will say."""
    try:
        return read_terms(read_opening(read_journal(folder.journal_paths()[OWNER])[0]).terms)
    except Malformed:
        return None


def check_autoplay(folder: GameFolder, me: bytes) -> None:
    """A table that allows no bots but the host's allows none after a restart either."""
    if (summary := folder.summary()).allows_guests:
        return
    if (terms := stored_terms(folder)) and terms.runners[0] != me:
        raise Problem(
            "This table allows no bots but the host's.",
            f"Resume without --autoplay: {resume_command(summary.player, summary.id)}",
        )
