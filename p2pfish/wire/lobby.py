"""The messages on a link before a game starts."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from p2pfish.wire import limits
from p2pfish.wire.codec import Message
from p2pfish.wire.log import Bytes32, Natural, Player, PlayerKind, Port
from p2pfish.wire.names import is_name

TeamNames: TypeAlias = tuple[tuple[str, ...], tuple[str, ...]]
Refusal: TypeAlias = Literal[
    "full",
    "name-taken",
    "identity-taken",
    "reserved",
    "no-table",
    "wrong-code",
    "locked",
    "no-guests",
    "removed",
]


class Look(Message, frozen=True, tag="look"):
    """Asks for the Lobby."""


class Echo(Message, frozen=True, tag="echo"):
    """Is sent back as it came, to show that large packets pass both ways."""

    padding: bytes


class Join(Message, frozen=True, tag="join"):
    player: Player
    port: Port  # where the other players can reach this one
    guests: tuple[Player, ...] = ()
    held: Natural = 0  # seats for phones whose guests have yet to sit down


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
    name: str
    text: str

    def __post_init__(self) -> None:
        if not (is_name(self.name, limits.NAME_CHARACTERS) and is_name(self.text, limits.CHAT_CHARACTERS)):
            raise ValueError("not a line of chat")


class Connect(Message, frozen=True, tag="connect"):
    """Makes this link one of a running game's."""

    game_id: Bytes32


class Seated(Message, frozen=True):
    """A player as the lobby shows them. Their nonce is for the terms alone."""

    identity: Bytes32
    name: str
    kind: PlayerKind
    runner: Bytes32


def as_seated(roster: Iterable[Player]) -> tuple[Seated, ...]:
    return tuple(Seated(player.identity, player.name, player.kind, player.runner) for player in roster)


class Lobby(Message, frozen=True, tag="lobby"):
    table: str
    game: str
    seats: Natural
    settings: tuple[str, ...]
    players: tuple[Seated, ...]
    teams: TeamNames
    held: tuple[Bytes32, ...] = ()  # the runner of each seat that is held for a phone
    allows_guests: bool = True

    def __post_init__(self) -> None:
        names = [*(player.name for player in self.players), *self.teams[0], *self.teams[1]]
        if not is_name(self.table, limits.TABLE_NAME_CHARACTERS):
            raise ValueError("not a table's name")
        if not all(is_name(name, limits.NAME_CHARACTERS) for name in names):
            raise ValueError("not a name")


class Private(Message, frozen=True, tag="private"):
    """All that a private table says to somebody who has yet to prove its code."""

    table: str
    free: Natural

    def __post_init__(self) -> None:
        if not is_name(self.table, limits.TABLE_NAME_CHARACTERS):
            raise ValueError("not a table's name")


class Knock(Message, frozen=True, tag="knock"):
    message: Annotated[bytes, Meta(min_length=33, max_length=33)]  # of SPAKE2


class CodeProof(Message, frozen=True, tag="code"):
    proof: Bytes32


class Refused(Message, frozen=True, tag="refused"):
    reason: Refusal


class Whereabouts(Message, frozen=True):
    identity: Bytes32
    address: str
    port: Port


class Start(Message, frozen=True, tag="start"):
    terms: bytes
    peers: tuple[Whereabouts, ...]
