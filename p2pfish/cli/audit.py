"""The `audit` command."""

import json
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from p2pfish import cores
from p2pfish.app.history.acquaintances import Acquaintances
from p2pfish.app.records.audits import (
    Batch,
    Collection,
    audit_by_game,
    complete_own_games,
    games_here,
    is_zip,
)
from p2pfish.audit.standings import Standings, scored, standings
from p2pfish.audit.verdict import is_record
from p2pfish.cli import exits
from p2pfish.cli.patterns import expanded
from p2pfish.problem import UsageProblem
from p2pfish.ui.console.named_file import save_as
from p2pfish.ui.console.output import emit, printable, warn
from p2pfish.ui.console.progress import progress_bar
from p2pfish.ui.text.audit_report import describe, describe_file, describe_game
from p2pfish.words.phrase import counted

if TYPE_CHECKING:
    from p2pfish.ui.web.report import HtmlReport


class _JsonLines:
    """One for each record, in the order in which they were given."""

    def __init__(self) -> None:
        self._lines: dict[int, str] = {}

    def add(self, batch: Batch) -> None:
        for number, file, report in batch.records:
            fields = {"file": file.name.path, **report.as_json()}
            self._lines[number] = json.dumps(fields, separators=(",", ":"))

    def parts(self) -> list[str]:
        return [self._lines[number] for number in sorted(self._lines)]


class _Text:
    """One record in full, or else each game's ruling above its files."""

    def __init__(self, known: Acquaintances, collection: Collection, paths: list[Path]) -> None:
        self._known = known
        self._is_single = len(collection.files) == 1
        self._is_named = [file.name.path for file in collection.files] == list(map(str, paths))
        self._games: list[tuple[int, str]] = []  # how many records, and the words
        self._damaged: list[str] = []
        self._single: list[str] = []

    def add(self, batch: Batch) -> None:
        reports, first = batch.reports, batch.records[0]
        warnings = self._known.other_keys(reports[0].ruling) if reports else []
        if self._is_single:
            heading = "" if self._is_named else f"== {printable(first.file.name.path)}\n"
            self._single.append(heading + describe(first.report, warnings))
            return
        files = "\n".join(describe_file(each.file.name.path, each.report) for each in batch.records)
        if reports:
            self._games.append((len(reports), f"{describe_game(reports, warnings)}\n\n{files}"))
        else:
            self._damaged.append(files)

    def parts(self) -> list[str]:
        sections = [
            f"== Game {number} of {len(self._games)}, from {counted(count, 'record')}\n{words}"
            for number, (count, words) in enumerate(self._games, 1)
        ]
        if self._damaged:
            sections.append("\n".join(["== In no ruling", *self._damaged]))
        return [*self._single, *(f"{section}\n" for section in sections[:-1]), *sections[-1:]]


def run(arguments: Namespace) -> int:
    page = _new_page(arguments.html) if arguments.html else None
    paths, unmatched = expanded(arguments.files)
    collection = Collection()
    collection.faults += [f"No file matches {pattern}." for pattern in unmatched]
    for path in paths:
        collection.add_path(path)
    games, news = games_here(), []
    known = Acquaintances(game.summary for game in games)
    output = _JsonLines() if arguments.json else _Text(known, collection, paths)
    verdicts: set[str] = set()
    results = []
    with progress_bar("Auditing") as show:
        for batch in audit_by_game(collection, show, cores.COUNT):
            verdicts.update(each.report.verdict for each in batch.records if not each.report.is_superseded)
            output.add(batch)
            results += [scored(batch.reports[0].ruling)] if arguments.standings and batch.reports else []
            news += complete_own_games(batch, games)
            if page:
                page.add(batch)
    for part in output.parts():
        print(part, flush=True)
    if arguments.standings:
        _print_standings(standings(results), arguments.json)
    warn(
        *news, *collection.faults
    )  # last, so that a long report doesn't hide that a record is missing from it
    is_written = page is None or not verdicts or _write(page, arguments.html, len(collection.faults))
    return exits.for_verdicts(verdicts, bool(collection.faults) or not is_written)


def _print_standings(totals: Standings, as_json: bool) -> None:
    if as_json:
        emit(totals.as_json())
    else:
        from p2pfish.ui.text.standings import standings_text  # slow to load

        print(f"\n{standings_text(totals)}", flush=True)


def _new_page(path: Path) -> "HtmlReport":
    """`audit --html A B`, meant as two records, must not cost the first."""
    from p2pfish.ui.web.report import HtmlReport

    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                head = file.read(64)
            if is_record(head) or is_zip(head):
                raise UsageProblem(
                    f"{path} is a {'zip' if is_zip(head) else 'record'}, and --html would overwrite it.",
                    "Give --html a new file.",
                )
    return HtmlReport()


def _write(page: "HtmlReport", path: Path, faults: int) -> bool:
    try:
        save_as(path, page.pieces(faults))
    except OSError as error:
        warn(f"Can't write {path}: {error.strerror}.")
        return False
    return True
