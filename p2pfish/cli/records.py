"""The commands that need no network: `audit` and `games`."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

import msgspec

from p2pfish.audit.verdict import LARGEST_RECORD, audit_together
from p2pfish.cli import exits
from p2pfish.cli.findings import describe
from p2pfish.cli.output import emit, printable, warn, wrapped
from p2pfish.rules.options import GAMES


def audit_files(arguments: Namespace) -> int:
    paths: list[Path] = []

    def contents() -> Iterator[bytes]:
        for path in arguments.files:
            try:
                yield _read(path)
                paths.append(path)
            except OSError as error:
                warn(f"Can't read {path}: {error.strerror}.")

    reports = audit_together(contents())
    for path, report in zip(paths, reports, strict=True):
        if arguments.json:
            emit({"file": str(path), **report.as_json()})
        else:
            heading = f"== {printable(str(path))}\n" if len(arguments.files) > 1 else ""
            print(heading + describe(report), flush=True)
    return exits.for_verdicts([report.verdict for report in reports], len(paths) < len(arguments.files))


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_RECORD + 1)


def list_games(arguments: Namespace) -> int:
    from p2pfish.app.history import past_games, resume_command
    from p2pfish.app.settings import checked_name

    games, problems = past_games(None if arguments.name is None else checked_name(arguments.name))
    for game in games:
        summary, record = game.summary, str(game.record) if game.record else None
        if arguments.json:
            started = summary.started.isoformat(timespec="seconds")
            emit(
                {
                    **msgspec.to_builtins(summary),
                    "started": started,
                    "record": record,
                    "can_resume": game.can_resume,
                }
            )
            continue
        title = GAMES[summary.game].title if summary.game in GAMES else summary.game
        scores = dict(enumerate(summary.scores))
        seats = [
            f"{name} {scores.get(seat, '')}".strip() + " (won)" * (seat in summary.winners)
            for seat, name in enumerate(summary.seats)
        ]
        print(printable(f"{summary.started:%Y-%m-%d %H:%M}  {title}, as {summary.player}: {summary.verdict}"))
        print(wrapped(printable(", ".join(seats)), indent="  "))
        if record:
            print(f"  {printable(record)}")
        if game.can_resume:
            print(printable(f"  Unfinished: {resume_command(summary.player)}"))
    for problem in problems:
        warn(str(problem))
    if not games and not problems:
        warn("No games yet. Start one with: p2pfish host --bots 1")
    return exits.FAILED if problems else exits.DONE
