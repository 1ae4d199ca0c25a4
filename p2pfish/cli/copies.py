"""What a game leaves behind: the copy of its record that `--record` asks for, and the way back into it."""

import os
from collections.abc import Sequence
from pathlib import Path

from p2pfish.app.evening.evening import Evening
from p2pfish.problem import UsageProblem
from p2pfish.telling.absence import unaware_words
from p2pfish.ui.console.named_file import save_as
from p2pfish.ui.console.output import warn
from p2pfish.view.updates import Ending


def check_record_path(path: Path | None) -> None:
    """Before the game, so that nobody finds out after it."""
    if path and (os.path.isdir(path) or not os.path.isdir(path.parent)):  # noqa: PTH112 (these never raise)
        raise UsageProblem(f"Can't save a record as {path}.", "Give --record a file in a folder that exists.")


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
        lead = f"{unaware_words(unaware)} To do so" if unaware else "The game is saved. To go back to it"
        warn(f"{lead}: {command}")
