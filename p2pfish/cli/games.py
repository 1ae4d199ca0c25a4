"""The `games` command."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from p2pfish.app.history.past_games import PastGame, past_games, rule_again, unruled
from p2pfish.app.settings import profile_name
from p2pfish.app.shell import quoted, resume_command, short_id
from p2pfish.cli import exits
from p2pfish.problem import Problem
from p2pfish.telling.rulings import credited
from p2pfish.ui.console.output import emit, printable, warn, wrapped
from p2pfish.ui.console.progress import progress_bar


def run(arguments: Namespace) -> int:
    games, problems = past_games(None if arguments.name is None else profile_name(arguments.name))
    for game in _with_rulings(games, problems):
        if arguments.json:
            emit(_as_json(game))
        else:
            _print(game)
    for problem in problems:
        warn(str(problem))
    if not games and not problems:
        warn("No games yet. Start one with: p2pfish host --bots 1")
    return exits.FAILED if problems else exits.DONE


def _with_rulings(games: list[PastGame], problems: list[Problem]) -> list[PastGame]:
    """Another profile's record of a game counts too."""
    wanted, ruled = {game.summary.id for game in games}, dict[Path, PastGame]()
    waiting = unruled(game for game in past_games(None)[0] if game.summary.id in wanted)
    with progress_bar("Auditing") as show:
        for done, copies in enumerate(waiting):
            show(done, len(waiting))
            try:
                ruled |= {game.folder.path: game for game in rule_again(copies)}
            except Problem as problem:
                problems.append(problem)
    return [ruled.get(game.folder.path, game) for game in games]


def _as_json(game: PastGame) -> dict[str, Any]:
    """Field by field, so that the stored form can change while this one stays."""
    summary = game.summary
    return {
        "id": summary.id,
        "short_id": short_id(summary.id),
        "started": summary.started.isoformat(timespec="seconds"),
        "game": summary.game,
        "player": summary.player,
        "seats": summary.seats,
        "scores": summary.scores,
        "winners": summary.winners,
        "basis": summary.basis,
        "stand_ins": summary.stand_ins,
        "verdict": summary.verdict,
        "autoplay": summary.autoplay,
        "level": summary.level,
        "allows_guests": summary.allows_guests,
        "met": [{"name": m.name, "fingerprint": m.fingerprint, "cheated": m.cheated} for m in summary.met],
        "record": str(game.record) if game.record else None,
        "can_resume": game.can_resume,
        "watched": summary.was_watched,
    }


def _print(game: PastGame) -> None:
    summary, scores = game.summary, dict(enumerate(game.summary.scores))
    won = " (won by forfeit)" if summary.basis == "forfeit" else " (won)"
    seats = [
        f"{credited(name, summary.stand_ins)} {scores.get(seat, '')}".strip()
        + won * (seat in summary.winners)
        for seat, name in enumerate(summary.seats)
    ]
    heading = f"{summary.started:%Y-%m-%d %H:%M}  {short_id(summary.id)}  {game.title}"
    print(
        printable(
            f"{heading}, {'watched by' if summary.was_watched else 'as'} {summary.player}: {summary.verdict}"
        )
    )
    print(wrapped(printable(", ".join(seats)), indent="  "))
    if game.record:
        print(f"  {printable(quoted(str(game.record)))}")
    if game.can_resume:
        label = "Unfinished" if game.is_unfinished else "To tell the others how it ended"
        print(printable(f"  {label}: {resume_command(summary.player, summary.id)}"))
