"""A seat of this computer's that a phone plays, or may play."""

import secrets
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from msgspec.structs import astuple

from p2pfish.app.changes import Changes
from p2pfish.crypto.noise import KEY_SIZE
from p2pfish.store.phones import StoredPhone
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import Update

OWN = 0  # the number of the owner's own phone


def new_secret() -> bytes:
    return secrets.token_bytes(KEY_SIZE)


@dataclass(eq=False)
class Guest:
    number: int  # how the owner tells the phones apart
    name: str | None = None  # None until somebody sits down
    seat: str | None = None  # its name in the terms. A latecomer has another's, or none
    link: bytes | None = field(default=None, repr=False)  # the secret of a link that is on offer
    secret: bytes | None = field(default=None, repr=False)  # of the phone that has sat down
    is_bot: bool = False
    is_link_untold: bool = False  # the record has yet to say that there is a fresh one
    is_held: bool = False  # in a lobby, it waits for another phone if this one leaves
    is_ready: bool = True  # for the next game
    view: TableView = field(default_factory=TableView, repr=False)
    changes: Changes = field(default_factory=Changes, repr=False)  # of its view
    tabs: set[Hashable] = field(default_factory=set)  # those that are connected by its secret
    screens: dict[Hashable, Callable[[], bool]] = field(default_factory=dict)  # each says if it is hands on

    @classmethod
    def restored(cls, stored: StoredPhone) -> "Guest":
        return cls(*astuple(stored))

    def stored(self) -> StoredPhone:
        return StoredPhone(
            self.number, self.name, self.seat, self.link, self.secret, self.is_bot, self.is_link_untold
        )

    @property
    def is_on_phone(self) -> bool:
        """Or about to be."""
        return bool(self.link or self.secret)

    @property
    def is_hands_on(self) -> bool:
        return any(wants() for wants in self.screens.values())

    def show(self, update: Update) -> None:
        self.view.follow(update)
        self.changes.ring()
