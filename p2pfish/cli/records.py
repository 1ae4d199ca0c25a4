"""The commands that need no network: `audit` and `games`."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from p2pfish.audit.report import Damaged, Report
from p2pfish.audit.verdict import LARGEST_RECORD, audit_together, is_record
from p2pfish.cli import exits
from p2pfish.cli.output import emit, printable, warn, wrapped
from p2pfish.cli.reporting import describe
from p2pfish.problem import UsageProblem
from p2pfish.rules.options import GAMES


def audit_files(arguments: Namespace) -> int:
    paths: list[Path] = []
    if arguments.html:
        _check_is_no_record(arguments.html)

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
    is_written = not arguments.html or _write_html(arguments.html, paths, reports)
    file_failed = len(paths) < len(arguments.files) or not is_written
    return exits.for_verdicts([report.verdict for report in reports], file_failed)


def _write_html(page: Path, paths: Sequence[Path], reports: Sequence[Report | Damaged]) -> bool:
    from p2pfish.web.report import html_report

    try:
        if reports:
            page.write_bytes(html_report(list(zip([p.name for p in paths], reports, strict=True))).encode())
    except OSError as error:
        warn(f"Can't write {page}: {error.strerror}.")
        return False
    return True


def _check_is_no_record(page: Path) -> None:
    """`audit --html A B`, meant as two records, must not cost the first."""
    with suppress(OSError):
        if page.is_file() and is_record(_read(page)):
            raise UsageProblem(
                f"{page} is a record, and --html would overwrite it.", "Give --html a new file."
            )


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
