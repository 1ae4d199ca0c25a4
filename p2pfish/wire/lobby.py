"""The messages on a link before a game starts."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from p2pfish.wire import limits
from p2pfish.wire.codec import Message
from p2pfish.wire.log import Bytes32, Natural, Player, PlayerKind, Port, Signature
from p2pfish.wire.names import is_blank, is_name

TeamNames: TypeAlias = tuple[tuple[str, ...], tuple[str, ...]]
Refusal: TypeAlias = Literal[
    "full",
    "name-taken",
    "identity-taken",
    "reserved",
    "no-table",
    "wrong-code",
    "last-code",
    "locked",
    "no-guests",
    "removed",
    "kept-out",
    "busy",
    "elsewhere",
    "too-slow",
    "playing",
]


def _check_names(table: str, *names: str) -> None:
    if not is_name(table, limits.TABLE_NAME_CHARACTERS) or is_blank(table):
        raise ValueError("not a table's name")
    if not all(is_name(name, limits.NAME_CHARACTERS) for name in names):
        raise ValueError("not a name")


# A dialler's first message.


class Look(Message, frozen=True, tag="look"):
    """Asks what table is here."""


class Echo(Message, frozen=True, tag="echo"):
    """Is sent back as it came, to show that large packets pass both ways."""

    padding: bytes


class Connect(Message, frozen=True, tag="connect"):
    """Asks for a link of the game whose pass the dialler has shown."""


class Moved(Message, frozen=True, tag="moved"):
    """From a host, to a joiner who is away: the table is at the address that this comes from."""


# Getting in.


class Front(Message, frozen=True, tag="front"):
    """All that a public table says to somebody who is not in."""

    table: str
    game: str
    seats: Natural
    settings: tuple[str, ...]
    allows_guests: bool
    free: Natural
    kept: Natural = 0  # seats that wait for somebody who is away

    def __post_init__(self) -> None:
        _check_names(self.table)


class Private(Message, frozen=True, tag="private"):
    """All that a private table says to somebody who has yet to prove its code."""

    table: str
    free: Natural
    kept: Natural = 0

    def __post_init__(self) -> None:
        _check_names(self.table)


class CodeOffer(Message, frozen=True, tag="offer"):
    message: Annotated[bytes, Meta(min_length=33, max_length=33)]  # of SPAKE2


class CodeProof(Message, frozen=True, tag="code"):
    proof: Bytes32


class Introduction(Message, frozen=True, tag="introduction"):
    """Who is at the sender's end of this link."""

    identity: Bytes32
    signature: Signature


class Join(Message, frozen=True, tag="join"):
    player: Player
    port: Port  # where the other players can reach this one
    guests: tuple[Player, ...] = ()
    held: Natural = 0  # seats for phones whose guests have yet to sit down
    signature: Signature = bytes(64)  # the player's, as in an Introduction


class Asking(Message, frozen=True, tag="asking"):
    """The person who hosts is being asked to let this joiner in."""


class Refused(Message, frozen=True, tag="refused"):
    reason: Refusal
    kept_for: tuple[str, ...] = ()  # with "reserved"

    def __post_init__(self) -> None:
        if not all(is_name(name, limits.NAME_CHARACTERS) for name in self.kept_for):
            raise ValueError("not a name")


# Among those who are in.


class Seated(Message, frozen=True):
    """A player as the lobby shows them."""

    identity: Bytes32
    name: str
    kind: PlayerKind
    runner: Bytes32
    visit: Bytes32  # a hash of their nonce, which only they and the host know until the deal


class Lobby(Message, frozen=True, tag="lobby"):
    table: str
    game: str
    seats: Natural
    settings: tuple[str, ...]
    players: tuple[Seated, ...]
    teams: TeamNames
    held: tuple[Bytes32, ...] = ()  # the runner of each seat that is held for a phone
    allows_guests: bool = True
    away: tuple[Bytes32, ...] = ()  # the people to whom the host has lost its link

    def __post_init__(self) -> None:
        _check_names(self.table, *(player.name for player in self.players), *self.teams[0], *self.teams[1])


class Bring(Message, frozen=True, tag="bring"):
    """Replaces a seated player's guests and held seats."""

    guests: tuple[Player, ...]
    held: Natural


class Brought(Message, frozen=True, tag="brought"):
    """Answers a Bring. A refusal changes nothing."""

    answer: Refusal | Literal["agreed"]  # the encoding has no nil

    @property
    def refusal(self) -> Refusal | None:
        return None if self.answer == "agreed" else self.answer


class Say(Message, frozen=True, tag="say"):
    author: Bytes32
    serial: Natural
    text: str
    visits: Annotated[tuple[Bytes32, ...], Meta(min_length=1)]  # of the speaker's computer, then the others'
    signature: Signature

    def __post_init__(self) -> None:
        if not is_name(self.text, limits.CHAT_CHARACTERS):
            raise ValueError("not a line of chat")


# The deal.


class Whereabouts(Message, frozen=True):
    identity: Bytes32
    address: str
    port: Port


class Start(Message, frozen=True, tag="start"):
    """The terms, for each joiner to store. Nobody signs anything yet."""

    terms: bytes
    peers: tuple[Whereabouts, ...]


class TermsStored(Message, frozen=True, tag="stored"):
    pass


class Go(Message, frozen=True, tag="go"):
    """Everybody has stored the terms, and this link now belongs to the game."""


class CalledOff(Message, frozen=True, tag="called-off"):
    """The deal has failed for want of this person, and the lobby is open again."""

    person: Bytes32
