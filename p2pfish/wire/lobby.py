"""The messages on a link before a game starts."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from p2pfish.wire import limits
from p2pfish.wire.codec import Message
from p2pfish.wire.evening import Customs, Style
from p2pfish.wire.log import Bytes32, Natural, Player, PlayerKind, Port, Signature
from p2pfish.wire.names import check_names, is_blank, is_name

TeamNames: TypeAlias = tuple[tuple[str, ...], tuple[str, ...]]
# A seat now or nothing; a seat when one is free, in any number of games; or none.
Wants: TypeAlias = Literal["seat", "turn", "watch"]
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
    "no-watchers",
    "crowded",
]


def _check_names(table: str, *names: str) -> None:
    if not is_name(table, limits.TABLE_NAME_CHARACTERS) or is_blank(table):
        raise ValueError("not a table's name")
    check_names(*names)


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
    customs: Customs = Customs()
    has_line: bool = False  # for a later game

    def __post_init__(self) -> None:
        _check_names(self.table)


class Private(Message, frozen=True, tag="private"):
    """All that a private table says to somebody who has yet to prove its code."""

    table: str
    free: Natural
    kept: Natural = 0
    customs: Customs = Customs()
    has_line: bool = False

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
    wants: Wants = "seat"


class Asking(Message, frozen=True, tag="asking"):
    """The person who hosts is being asked to let this joiner in."""


class Refused(Message, frozen=True, tag="refused"):
    reason: Refusal
    kept_for: tuple[str, ...] = ()  # with "reserved"

    def __post_init__(self) -> None:
        check_names(*self.kept_for)


# Among those who are in.


class Seated(Message, frozen=True):
    """A player as the lobby shows them."""

    identity: Bytes32
    name: str
    kind: PlayerKind
    runner: Bytes32
    visit: Bytes32  # a hash of their nonce, which only they and the host know until the deal


class Lobby(Message, frozen=True, tag="lobby"):
    """A table as it stands for its next game. The last one is stored too: see store/evenings.py."""

    table: str
    game: str
    seats: Natural
    settings: tuple[str, ...]
    players: tuple[Seated, ...]
    teams: TeamNames
    held: tuple[Bytes32, ...] = ()  # the runner of each seat that is held for a phone
    allows_guests: bool = True
    away: tuple[Bytes32, ...] = ()  # the people to whom the host has lost its link
    secret: Bytes32 = bytes(32)  # from which those who are in make their passes
    customs: Customs = Customs()
    played: Natural = 0
    is_playing: bool = False
    line: tuple[Seated, ...] = ()
    watchers: tuple[Seated, ...] = ()
    ready: tuple[Bytes32, ...] = ()
    gone: tuple[str, ...] = ()  # who played the last game, and have left
    level: Literal["random", "easy", "normal", "hard", "expert"] = "normal"  # of the host's bots, by its word
    style: Style = Style()

    def __post_init__(self) -> None:
        names = (player.name for player in self.everyone)
        _check_names(self.table, *names, *self.teams[0], *self.teams[1], *self.gone)

    @property
    def everyone(self) -> tuple[Seated, ...]:
        return *self.players, *self.line, *self.watchers

    def guests_of(self, runner: bytes) -> list[str]:
        return [player.name for player in self.everyone if (player.kind, player.runner) == ("guest", runner)]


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
