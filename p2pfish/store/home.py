"""The data folder, which other users may not list: the names of its profiles are people's."""

import os
import re
import stat
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from p2pfish.store.files import reporting

_IN_HOME = re.compile(r"profiles|preferences\.json(\.new)?|\.DS_Store")
_IN_PROFILES = re.compile(r"[a-z0-9]+-[0-9a-f]{8}|\.DS_Store")


def usual_home() -> Path:
    return platformdirs.user_data_path("p2pfish", False)


def prepare_home(home: Path) -> None:
    """Make it and its `profiles`. Those that 1.0.0 left open to others are closed."""
    for folder, our_names in ((home, _IN_HOME), (home / "profiles", _IN_PROFILES)):
        with reporting("create", folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(OSError):  # some file systems have no modes
            if home == usual_home() or all(our_names.fullmatch(path.name) for path in folder.iterdir()):
                _close_to_others(folder)


def _close_to_others(folder: Path) -> None:
    """Unless it is somebody else's, or has the sticky bit of a folder that is meant to be shared."""
    if sys.platform != "win32":
        found = folder.stat()
        if found.st_uid == os.getuid() and found.st_mode & 0o077 and not found.st_mode & stat.S_ISVTX:
            folder.chmod(stat.S_IMODE(found.st_mode) & ~0o077)
