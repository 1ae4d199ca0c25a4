"""What a game leaves behind: the copies that `--record` and `--zip` ask for, and the way back into it."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from p2pfish.app.evening.evening import Evening
from p2pfish.app.records.evening_zip import zipped
from p2pfish.problem import Problem, UsageProblem
from p2pfish.telling.absence import unaware_words
from p2pfish.ui.console.named_file import save_as
from p2pfish.ui.console.output import warn
from p2pfish.view.updates import Ending


class Copies:
    def __init__(self, record: Path | None = None, archive: Path | None = None) -> None:
        check_record_path(record)
        check_record_path(archive, "--zip")
        self.verdicts: list[str] = []
        self.has_failed = False
        self._record = record
        self._archive = archive

    def note(self, ending: Ending) -> Ending:
        """Returns it with the path of its copy, if it has one."""
        self.verdicts.append(ending.report.verdict)
        self.has_failed |= not (is_copied := copy_record(ending, self._record))
        return replace(ending, record=self._record) if self._record and is_copied else ending

    def save_zip(self, evening: Evening) -> None:
        if self._archive and (records := evening.records):
            try:
                save_as(self._archive, [zipped(records)])
            except (OSError, Problem) as error:
                cause = f"{error.strerror}." if isinstance(error, OSError) else error.cause
                warn(f"Can't save the records as {self._archive}: {cause}")
                self.has_failed = True


def check_record_path(path: Path | None, flag: str = "--record") -> None:
    """Before the game, so that nobody finds out after it."""
    if path and (os.path.isdir(path) or not os.path.isdir(path.parent)):  # noqa: PTH112 (these never raise)
        raise UsageProblem(f"Can't save a record as {path}.", f"Give {flag} a file in a folder that exists.")


def copy_record(ending: Ending, copy: Path | None) -> bool:
    try:
        if copy:
            save_as(copy, [ending.record.read_bytes()])
    except OSError as error:
        warn(f"Can't save a copy of the record as {copy}: {error.strerror}.")
        return False
    return True


def show_way_back(evening: Evening, unaware: Sequence[str] = ()) -> None:
    if command := evening.way_back:
        saved = "table" if evening.is_between_games else "game"
        lead = f"{unaware_words(unaware)} To do so" if unaware else f"The {saved} is saved. To go back to it"
        warn(f"{lead}: {command}")
