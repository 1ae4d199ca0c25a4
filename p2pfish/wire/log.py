"""The messages of a game: its terms, the entries of its chain, and the notes beside it."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta

from p2pfish.wire import limits
from p2pfish.wire.codec import Message
from p2pfish.wire.names import check_names, is_name

Bytes32: TypeAlias = Annotated[bytes, Meta(min_length=32, max_length=32)]
Signature: TypeAlias = Annotated[bytes, Meta(min_length=64, max_length=64)]
Nonce: TypeAlias = Annotated[bytes, Meta(max_length=32)]
Natural: TypeAlias = Annotated[int, Meta(ge=0, lt=2**32)]
Port: TypeAlias = Annotated[int, Meta(ge=1, le=65535)]
PlayerKind: TypeAlias = Literal["person", "autoplay", "bot", "guest"]
Taker: TypeAlias = Literal["own", "bot", "other", "link"]  # "link": whoever is given a fresh one
StopReason: TypeAlias = Literal["over", "cheat", "quit", "gave-up", "abandoned", "dropped"]

LEAVING: tuple[StopReason, ...] = ("quit", "gave-up")  # the stops that a player chooses
RUN_BY_ANOTHER: tuple[PlayerKind, ...] = ("bot", "guest")


class Player(Message, frozen=True):
    identity: Bytes32
    name: str
    kind: PlayerKind
    runner: Bytes32  # whose computer runs the seat: their own identity, except for a bot or a guest
    nonce: Bytes32

    def __post_init__(self) -> None:
        check_names(self.name)

    @property
    def has_computer(self) -> bool:
        return self.kind not in RUN_BY_ANOTHER


class TermsMessage(Message, frozen=True):
    version: int
    game: str
    settings: tuple[str, ...]
    roster: tuple[Player, ...]
    teams: tuple[tuple[Natural, ...], tuple[Natural, ...]]  # places in the roster; the coins place the rest


# The bodies of entries. Points and scalars are run together, and parsed by whoever knows how many are due.


class CommitBody(Message, frozen=True, tag="commit"):
    seed_commitment: Bytes32
    coin_commitment: Bytes32
    key: bytes
    proof: bytes


class CoinBody(Message, frozen=True, tag="coin"):
    coin: Bytes32


class ShuffleBody(Message, frozen=True, tag="shuffle"):
    rows: bytes
    commitments: bytes
    chain: bytes
    proof: bytes


class SharesBody(Message, frozen=True, tag="shares"):
    shares: bytes
    proof: bytes


class BidBody(Message, frozen=True, tag="bid"):
    bid: Literal["decline", "play", "declare"]


class MoveBody(Message, frozen=True, tag="move"):
    move: bytes
    differences: bytes
    proof: bytes


class OpenBody(Message, frozen=True, tag="open"):
    """The author has come along into a new chapter."""


class SubstituteBody(Message, frozen=True, tag="substitute"):
    player: Player


class FlagsBody(Message, frozen=True, tag="flags"):
    flags: bytes
    proof: bytes


Body: TypeAlias = (
    CommitBody
    | CoinBody
    | ShuffleBody
    | SharesBody
    | BidBody
    | MoveBody
    | OpenBody
    | SubstituteBody
    | FlagsBody
)


class Entry(Message, frozen=True):
    game_id: Bytes32
    chapter: Bytes32
    round: Natural
    author: Bytes32
    previous: Bytes32
    body: bytes  # encoded apart, so that a signed entry with an unreadable body still has a slot


class Place(NamedTuple):
    """An open round of a chain."""

    chapter: bytes
    round: int
    previous: bytes


class Stop(Message, frozen=True, tag="stop"):
    """The author signs no more entries. In this form, which 1.0.0 stored, it names no chain."""

    reason: StopReason


class StopAt(Stop, frozen=True, tag="stop-at"):
    chapter: Bytes32
    round: Natural
    previous: Bytes32

    @property
    def place(self) -> Place:
        return Place(self.chapter, self.round, self.previous)


class Reveal(Message, frozen=True, tag="reveal"):
    seed: Bytes32


class Drop(Message, frozen=True, tag="drop"):
    """The author will never play with these people again. Its chain stands at this round."""

    dropped: tuple[Bytes32, ...]
    round: Natural
    previous: Bytes32


class DropWithQuits(Drop, frozen=True, tag="drop-quits"):
    quits: tuple[bytes, ...]  # the signed stop of each of those people who has quit


class PlayedBy(Message, frozen=True, tag="played-by"):
    """From this round, on its runner's word, a seat is in other hands."""

    serial: Natural
    round: Natural
    seat: Bytes32
    to: Taker
    name: str  # empty unless it is "other"

    def __post_init__(self) -> None:
        if not (is_name(self.name, limits.NAME_CHARACTERS) if self.to == "other" else self.name == ""):
            raise ValueError("not a name")


class Holding(Message, frozen=True):
    """What a computer holds from one seat of another, which has resumed and asked with this nonce."""

    nonce: Nonce
    seat: Bytes32
    chapter: Bytes32  # of the seat's latest entry
    rounds: Natural  # one more than that entry's round, or 0 for none
    notes: bytes  # their digests, run together


class Halt(Message, frozen=True):
    """A pause, asked for after so many moves."""

    seat: Bytes32
    is_declaring: bool
    moves: Natural


class Lift(Message, frozen=True):
    """It ends each such pause of that seat's that names at most so many moves."""

    seat: Bytes32
    is_declaring: bool
    moves: Natural
    by: Bytes32


class Here(Message, frozen=True, tag="here"):
    """How things stand with a player's computer. It replaces any with a lower serial, and is in no record."""

    serial: Natural
    linked: tuple[Bytes32, ...]
    vote: tuple[Bytes32, ...]  # the people that it would go on without
    called: tuple[Bytes32, ...]  # those of them on whom its person has started the vote
    countdowns: tuple[tuple[Bytes32, Natural], ...]  # the seconds that it gives each who is connected
    addresses: Annotated[tuple[tuple[str, Port], ...], Meta(max_length=limits.ADDRESSES)]
    away: tuple[Bytes32, ...]  # its seats whose phones are not connected
    nonce: Nonce = b""  # while it waits to hear what it has signed
    answers: tuple[Holding, ...] = ()
    halts: tuple[Halt, ...] = ()
    lifts: tuple[Lift, ...] = ()
    later: Natural = 0  # the last offer to finish later that it has accepted
    not_later: Natural = 0  # and declined
    timeouts: tuple[Natural, ...] = ()  # how many moves came before each of the last that its clock made
    watchers: tuple[str, ...] = ()  # those to whom it shows the game
    hands_on: tuple[Bytes32, ...] = ()  # its seats whose players reply by hand, and so take longer

    def __post_init__(self) -> None:
        check_names(*self.watchers)


class Chat(Message, frozen=True, tag="chat"):
    """A line to the whole table. It is in no record."""

    serial: Natural
    text: str

    def __post_init__(self) -> None:
        if not is_name(self.text, limits.CHAT_CHARACTERS):
            raise ValueError("not a line of chat")


class Note(Message, frozen=True):
    game_id: Bytes32
    author: Bytes32
    body: Stop | StopAt | Reveal | Drop | DropWithQuits | PlayedBy | Here | Chat


# What crosses a link during a game.


class SignedEntry(Message, frozen=True, tag="entry"):
    payload: bytes
    signature: Signature


class SignedNote(Message, frozen=True, tag="note"):
    payload: bytes
    signature: Signature


class Have(Message, frozen=True, tag="have"):
    """The sender's open round and the hash before it. It asks for everything from there on."""

    round: Natural
    previous: Bytes32


class Done(Message, frozen=True, tag="done"):
    """Ends the answer to a Have."""
