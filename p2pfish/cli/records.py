"""The `audit` command."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from p2pfish.audit.report import Damaged, Report
from p2pfish.audit.verdict import audit_together, is_record, read_record
from p2pfish.cli import exits
from p2pfish.cli.output import emit, printable, warn
from p2pfish.cli.progress import progress_bar
from p2pfish.cli.reporting import describe
from p2pfish.problem import UsageProblem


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

    with progress_bar("Auditing") as show:
        reports = audit_together(contents(), show)
    for path, report in zip(paths, reports, strict=True):
        if arguments.json:
            emit({"file": str(path), **report.as_json()})
        else:
            heading = f"== {printable(str(path))}\n" if len(arguments.files) > 1 else ""
            print(heading + describe(report), flush=True)
    is_written = not arguments.html or _write_html(arguments.html, paths, reports)
    file_failed = len(paths) < len(arguments.files) or not is_written
    return exits.for_verdicts([report.verdict for report in reports if not report.is_superseded], file_failed)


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
        return read_record(file)
