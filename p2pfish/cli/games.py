"""The `games` command."""

from argparse import Namespace
from typing import Any

from p2pfish.app.history import PastGame, past_games
from p2pfish.app.settings import checked_name
from p2pfish.app.shell import quoted, resume_command
from p2pfish.cli import exits
from p2pfish.cli.output import emit, printable, warn, wrapped
from p2pfish.rules.options import GAMES


def list_games(arguments: Namespace) -> int:
    games, problems = past_games(None if arguments.name is None else checked_name(arguments.name))
    for game in games:
        if arguments.json:
            emit(_as_json(game))
        else:
            _print(game)
    for problem in problems:
        warn(str(problem))
    if not games and not problems:
        warn("No games yet. Start one with: p2pfish host --bots 1")
    return exits.FAILED if problems else exits.DONE


def _as_json(game: PastGame) -> dict[str, Any]:
    """Field by field, so that the stored form can change while this one stays."""
    summary = game.summary
    return {
        "id": summary.id,
        "started": summary.started.isoformat(timespec="seconds"),
        "game": summary.game,
        "player": summary.player,
        "seats": summary.seats,
        "scores": summary.scores,
        "winners": summary.winners,
        "verdict": summary.verdict,
        "autoplay": summary.autoplay,
        "level": summary.level,
        "allows_guests": summary.allows_guests,
        "met": [{"name": m.name, "fingerprint": m.fingerprint, "cheated": m.cheated} for m in summary.met],
        "record": str(game.record) if game.record else None,
        "can_resume": game.can_resume,
    }


def _print(game: PastGame) -> None:
    summary, scores = game.summary, dict(enumerate(game.summary.scores))
    title = GAMES[summary.game].title if summary.game in GAMES else summary.game
    seats = [
        f"{name} {scores.get(seat, '')}".strip() + " (won)" * (seat in summary.winners)
        for seat, name in enumerate(summary.seats)
    ]
    print(printable(f"{summary.started:%Y-%m-%d %H:%M}  {title}, as {summary.player}: {summary.verdict}"))
    print(wrapped(printable(", ".join(seats)), indent="  "))
    if game.record:
        print(f"  {printable(quoted(str(game.record)))}")
    if game.can_resume:
        print(printable(f"  Unfinished: {resume_command(summary.player)}"))
