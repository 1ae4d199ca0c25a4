"""A profile: one name, its identity, and its games."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
import platformdirs

from p2pfish.crypto.hashing import digest
from p2pfish.crypto.identity import Identity
from p2pfish.problem import Problem
from p2pfish.store.files import read_json, reporting, write_json
from p2pfish.wire.log import Bytes32
from p2pfish.wire.names import folded

VERSION = 1


class _IdentityFile(msgspec.Struct):
    name: str
    secret: Bytes32


@dataclass(frozen=True)
class Profile:
    name: str
    folder: Path
    identity: Identity


def default_home() -> Path:
    chosen = os.environ.get("P2PFISH_HOME")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("p2pfish", False)


def profile_folder(home: Path, name: str) -> Path:
    """Safe on every file system whatever the name, and the same for every letter case."""
    readable = re.sub("[^a-z0-9]", "", folded(name))
    return home / "profiles" / f"{readable or 'player'}-{digest('profile', folded(name)).hex()[:8]}"


def profile_folders(home: Path) -> list[Path]:
    return sorted((home / "profiles").glob("*/"))


@contextmanager
def open_profile(home: Path, name: str, if_busy: str = "") -> Iterator[Profile]:
    """The profile, made if need be, under a lock: two processes with one identity could sign twice."""
    import filelock  # slow to load, and `audit` only reads profiles

    folder = profile_folder(home, name)
    lock = filelock.FileLock(folder / "lock", mode=0o600)
    with reporting("use", folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            raise Problem(
                f"{name} is already playing on this computer.", if_busy, "Go on there, or use another name."
            ) from None
    try:
        path = folder / "identity.json"
        if not path.exists():
            write_json(path, VERSION, _IdentityFile(name, secrets.token_bytes(32)))
        yield Profile(name, folder, Identity(read_json(path, VERSION, _IdentityFile).secret))
    finally:
        lock.release()
