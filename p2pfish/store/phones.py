"""What lets the phones back into a game after a restart."""

from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from p2pfish.problem import Problem
from p2pfish.store.files import read_json, write_json
from p2pfish.wire.log import Bytes32, Natural, Port

_VERSION = 2

# Why a secret opens nothing any more. words/en/phone.toml has a sentence for each.
Loss: TypeAlias = Literal[
    "left",
    "left-to-bot",
    "bot",
    "removed",
    "relinked",
    "taken",
    "began",
    "on-computer",
    "no-seat",
    "room-closed",
    "kept-out",
    "door-closed",
    "door-changed",
]


class StoredPhone(Struct, frozen=True):
    number: Natural
    name: str | None
    seat: str | None
    link: Bytes32 | None
    secret: Bytes32 | None
    is_bot: bool
    is_link_untold: bool


class StoredPhones(Struct, frozen=True):
    port: Port | None  # None for any free one
    guests: tuple[StoredPhone, ...]
    own: StoredPhone | None = None
    door: Bytes32 | None = None
    spent: tuple[tuple[Bytes32, Loss], ...] = ()
    room: Bytes32 | None = None


class _PlainLink(Struct, frozen=True):
    name: str
    is_bot: bool
    is_withheld: bool


class _PlainLinks(Struct, frozen=True):
    """Version 1. Its tokens have crossed the network in clear, so they are not read."""

    port: Port | None
    links: tuple[_PlainLink, ...]

    def migrated(self) -> StoredPhones:
        guests = (
            StoredPhone(number, link.name, link.name, None, None, link.is_bot, not link.is_withheld)
            for number, link in enumerate(self.links, 1)
        )
        return StoredPhones(self.port, tuple(guests))


def save_phones(path: Path, phones: StoredPhones) -> None:
    write_json(path, _VERSION, phones)


def load_phones(path: Path) -> StoredPhones | None:
    """Without them, each guest gets a fresh link."""
    with suppress(Problem):
        return read_json(path, _VERSION, StoredPhones)
    with suppress(Problem):
        return read_json(path, 1, _PlainLinks).migrated()
    return None
