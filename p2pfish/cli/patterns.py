"""Patterns such as *.p2pfish, which the shells of Windows leave for the program to expand."""

import glob
import sys
from collections.abc import Iterable
from pathlib import Path


def expanded(paths: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """The paths that are meant, and the patterns that match nothing."""
    matches = [(path, _matches(path)) for path in paths]
    return [match for _, found in matches for match in found], [path for path, found in matches if not found]


def _matches(path: Path) -> list[Path]:
    """No name on Windows has a * or a ?, but for the drive of a long path. Brackets are plain there."""
    rest = str(path).removeprefix(path.drive)
    if sys.platform == "win32" and ("*" in rest or "?" in rest):
        return sorted(map(Path, glob.glob(path.drive + rest.replace("[", "[[]"))))  # noqa: PTH207
    return [path]
