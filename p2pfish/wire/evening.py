"""What the computers at a table tell each other of the games that it has played, and is playing."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from p2pfish.cards import Faces
from p2pfish.wire import limits
from p2pfish.wire.codec import Message
from p2pfish.wire.log import Bytes32
from p2pfish.wire.names import check_names

Badge: TypeAlias = Annotated[int, Meta(ge=0, lt=limits.BADGES)]


class Customs(Message, frozen=True):
    """How a table is run. None of it is in a game's terms, or can change a ruling."""

    games: Annotated[int, Meta(ge=0, le=limits.GAMES)] = 1  # or 0, until the host closes it
    clock: Annotated[int, Meta(ge=0, le=limits.CLOCK_SECONDS)] = 0  # for each move, or 0 for none
    allows_watchers: bool = True
    allows_hints: bool = False

    def has_game_after(self, played: int) -> bool:
        return played < (self.games or limits.GAMES)

    def may_change_clock(self, seconds: int) -> bool:
        """A host could otherwise have a player's own program throw their game."""
        return seconds in (0, self.clock) or seconds >= limits.SHORTENED_CLOCK_SECONDS


class Style(Message, frozen=True):
    """How a table looks and sounds on every screen. It changes no rule, and is in no record."""

    faces: Faces = "cards"
    is_for_children: bool = False
    badges: tuple[tuple[str, Badge], ...] = ()  # by name


class Wear(Message, frozen=True, tag="wear"):
    """One of the sender's players would like this badge."""

    name: str
    badge: Badge


class Earned(Message, frozen=True):
    name: str
    fingerprint: Annotated[str, Meta(pattern=r"\A[0-9a-f-]{1,32}\Z")]
    has_won: bool
    points: Annotated[int, Meta(ge=0, le=255)]

    def __post_init__(self) -> None:
        check_names(self.name)


class Scored(Message, frozen=True, tag="scored"):
    """One game's part of the standings. It replaces any earlier one for that game."""

    game_id: Bytes32
    is_final: bool  # its sender's records show how the game ended
    winning_sides: Annotated[int, Meta(ge=1, le=limits.ARRAY_ITEMS)]  # that share the win
    players: Annotated[tuple[Earned, ...], Meta(max_length=16)]  # who began in each seat, and who finished


class NowPlaying(Message, frozen=True, tag="playing"):
    """This game is being played, and may be watched."""

    terms: bytes


class ShowMe(Message, frozen=True, tag="show"):
    """Asks for every message of that game, so far and from now on."""

    game_id: Bytes32


class Ready(Message, frozen=True, tag="ready"):
    """These players of the sender's want the next game."""

    players: tuple[Bytes32, ...]


class Closed(Message, frozen=True, tag="closed"):
    """The host has left on purpose."""
