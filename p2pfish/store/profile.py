"""A profile: one name, its identity, and its games."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec

from p2pfish.crypto.hashing import digest
from p2pfish.crypto.identity import Identity
from p2pfish.problem import Problem
from p2pfish.store.files import read_json, reporting, write_json
from p2pfish.store.home import prepare_home, usual_home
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
    return Path(chosen).expanduser().absolute() if chosen else usual_home()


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
    prepare_home(home)
    with reporting("use", folder):
        folder.mkdir(mode=0o700, exist_ok=True)
    # The library's stand-in for a lock takes the file that a real one has left for a running game.
    lock = filelock.FileLock(folder / "lock", mode=0o600, fallback_to_soft=False)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise Problem.of("fault.busy", name=name, advice=if_busy) from None
    except OSError as error:
        raise Problem.of(
            "fault.no-lock", folder=folder, home=home, why=error.strerror or str(error)
        ) from None
    try:
        yield Profile(name, folder, _identity(folder, name))
    finally:
        lock.release()


def _identity(folder: Path, name: str) -> Identity:
    path, games = folder / "identity.json", folder / "games"
    with reporting("read", folder):
        is_missing, has_played = not path.exists(), any(games.glob("*/"))
    if is_missing and has_played:
        raise Problem.of("fault.no-identity", path=path, name=name, games=games)
    if is_missing:
        write_json(path, VERSION, _IdentityFile(name, secrets.token_bytes(32)))
    return Identity(read_json(path, VERSION, _IdentityFile).secret)
