"""What lets a computer back to its table after a restart."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from p2pfish.problem import Problem
from p2pfish.store.files import read_json, reporting, write_json
from p2pfish.store.phones import StoredPhones
from p2pfish.wire.evening import Scored
from p2pfish.wire.lobby import Lobby
from p2pfish.wire.log import Bytes32, Player, Port

_VERSION = 1


class Hosted(Struct, frozen=True):
    """What only a table's host knows."""

    is_open: bool
    grows: bool
    deals_when_full: bool
    is_listening: bool
    been_in: tuple[Bytes32, ...]
    sent_away: tuple[tuple[Player, str], ...]


class StoredEvening(Struct, frozen=True):
    saved: datetime
    player: str
    lobby: Lobby
    port: Port
    code: str | None
    hosted: Hosted | None
    addresses: dict[Bytes32, tuple[tuple[str, Port], ...]]
    folders: dict[Bytes32, Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]]  # of its games, by their ids
    own: tuple[Scored, ...]
    announced: tuple[Scored, ...]
    phones: StoredPhones
    autoplay: str | None
    level: str
    look: dict[str, object]


def evening_path(profile_folder: Path, evening_id: str) -> Path:
    return profile_folder / "evenings" / f"{evening_id}.json"


def save_evening(path: Path, evening: StoredEvening) -> None:
    with reporting("create", path.parent):
        path.parent.mkdir(mode=0o700, exist_ok=True)
    write_json(path, _VERSION, evening)


def remove_evening(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def stored_evenings(profile_folder: Path) -> tuple[dict[Path, StoredEvening], list[Problem]]:
    """Its games open without one that is damaged."""
    evenings, problems = {}, []
    for path in profile_folder.glob("evenings/*.json"):
        try:
            evenings[path] = read_json(path, _VERSION, StoredEvening)
        except Problem as problem:
            problems.append(problem)
    return evenings, problems
