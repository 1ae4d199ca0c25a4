"""A profile's games. Each has a folder with its record, a summary, and until it is over its journals."""

import shutil
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from pathlib import Path

import msgspec

from p2pfish import DEFAULT_PORT
from p2pfish.problem import Problem
from p2pfish.store.files import read_json, replace_file, reporting, sync_folder, write_json
from p2pfish.store.journal import Journal
from p2pfish.wire import limits
from p2pfish.wire.evening import Style
from p2pfish.wire.log import Port

SUMMARY_VERSION = 1
CONTACTS_VERSION = 1


class Met(msgspec.Struct, frozen=True):
    name: str
    fingerprint: str
    cheated: bool


class Summary(msgspec.Struct, frozen=True):
    id: str
    started: datetime
    game: str
    player: str
    seats: tuple[str, ...]
    scores: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    verdict: str = "incomplete"
    autoplay: str | None = None  # the level of the bot that the terms name for this seat, or `exec:`
    met: tuple[Met, ...] = ()
    level: str = "normal"  # of this computer's bots
    allows_guests: bool = True
    basis: str | None = None
    ruled_from: tuple[int, ...] = ()  # the sizes of the records from which `winners` and `basis` came
    stand_ins: dict[str, str | None] = msgspec.field(default_factory=dict)  # as in the ruling
    clock: int = 0  # seconds for each move
    allows_hints: bool = False
    was_put_away: bool = False
    was_watched: bool = False  # the player had no seat
    style: Style = Style()
    look: dict[str, object] = msgspec.field(default_factory=dict)  # the page's settings, for this game alone


@dataclass(frozen=True)
class Contacts:
    """Where this player listened, and where the others were, by identity in hexadecimal."""

    port: Port
    peers: dict[str, tuple[tuple[str, Port], ...]]


class GameFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.record_path = path / "record.p2pfish"
        self.phones_path = path / "guests.json"
        self._summary_path = path / "summary.json"
        self._contacts_path = path / "contacts.json"

    @classmethod
    def create(cls, profile_folder: Path, nonce: bytes) -> "GameFolder":
        """The folder is named after the player's nonce, which its existence marks as spent."""
        path = profile_folder / "games" / nonce.hex()[:16]
        with reporting("create", path):
            path.parent.mkdir(mode=0o700, exist_ok=True)
            if path.exists():
                raise Problem.of("fault.played-terms")
            path.mkdir(mode=0o700)
            sync_folder(path.parent)
            sync_folder(profile_folder)
        return cls(path)

    def discard(self) -> None:
        """Of a game in which this player has signed nothing, and never will."""
        shutil.rmtree(self.path, ignore_errors=True)

    @property
    def home(self) -> Path:
        return self.path.parents[3]

    def new_journal(self, number: int, first_item: bytes) -> Journal:
        return Journal.create(self.path / f"{number}.journal", first_item)

    def journal_paths(self) -> dict[int, Path]:
        """By the seat's number on this computer. The player's own is 0, and comes first."""
        return {int(path.stem): path for path in sorted(self.path.glob("[0-9].journal"))}

    def remove_journals(self) -> None:
        with reporting("tidy", self.path):
            for path in [*self.journal_paths().values(), self._contacts_path, self.phones_path]:
                path.unlink(missing_ok=True)

    def save_contacts(self, contacts: Contacts) -> None:
        write_json(self._contacts_path, CONTACTS_VERSION, contacts)

    def contacts(self) -> Contacts:
        """They are only hints, since zeroconf can find the others too."""
        try:
            return read_json(self._contacts_path, CONTACTS_VERSION, Contacts)
        except Problem:
            return Contacts(DEFAULT_PORT, {})

    def records(self) -> list[Path]:
        """The player's own, if there is one yet, and then the others."""
        return [self.record_path] * self.record_path.exists() + self.other_records()

    def other_records(self) -> list[Path]:
        """Of the same game: those that the player has opened, and any that had to make way."""
        return sorted(self.path.glob("other-*.p2pfish"))

    def keep_other_record(self, record: bytes) -> None:
        replace_file(self.path / f"other-{sha256(record).hexdigest()[:16]}.p2pfish", record)

    def save_record(self, record: bytes) -> None:
        replace_file(self.record_path, record)

    def save_summary(self, summary: Summary) -> None:
        write_json(self._summary_path, SUMMARY_VERSION, summary)

    def summary(self) -> Summary:
        return read_json(self._summary_path, SUMMARY_VERSION, Summary)


def stored_record(path: Path) -> bytes:
    with reporting("read", path), path.open("rb") as file:
        return file.read(limits.RECORD_BYTES + 1)


def game_folders(profile_folder: Path) -> list[GameFolder]:
    return [GameFolder(path.parent) for path in profile_folder.glob("games/*/summary.json")]
