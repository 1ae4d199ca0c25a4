"""What a page may ask for. A guest's page has only the first few."""

from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta

from p2pfish.app.preferences import Pace, Theme
from p2pfish.cards import CARD_CODES, RANK_CODES
from p2pfish.rules.moves import AskCard, AskRank, IllegalMove, Pass, Wish, declaration

Small: TypeAlias = Annotated[int, Meta(ge=0, le=10**6)]


class _Request(msgspec.Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    pass


class Pong(_Request, frozen=True, tag="pong"):
    pass


def _index(known: tuple[str, ...], code: str) -> int:
    if code not in known:
        raise IllegalMove("There is no such card.")
    return known.index(code)


class Asking(_Request, frozen=True, tag="ask"):
    target: Small
    rank: str = ""
    card: str = ""

    def wish(self) -> Wish:
        if self.card:
            return AskCard(self.target, _index(CARD_CODES, self.card))
        return AskRank(self.target, _index(RANK_CODES, self.rank))


class Passing(_Request, frozen=True, tag="pass"):
    target: Small

    def wish(self) -> Wish:
        return Pass(self.target)


class Declaring(_Request, frozen=True, tag="declare"):
    holders: dict[str, Small]
    handovers: Small  # of that half-suit, as far as the player has seen

    def wish(self) -> Wish:
        return declaration([(_index(CARD_CODES, card), seat) for card, seat in self.holders.items()])


class Composing(_Request, frozen=True, tag="compose"):
    is_open: bool


class Saying(_Request, frozen=True, tag="say"):
    text: str


class Preferring(_Request, frozen=True, tag="prefer"):
    pace: Pace | None = None
    sound: bool | None = None
    large_cards: bool | None = None
    theme: Theme | None = None

    @property
    def changes(self) -> dict[str, object]:
        return {name: value for name, value in msgspec.structs.asdict(self).items() if value is not None}


class Leaving(_Request, frozen=True, tag="leave"):
    pass


SeatRequest: TypeAlias = Asking | Passing | Declaring | Composing | Saying
GuestRequest: TypeAlias = SeatRequest | Pong | Preferring | Leaving


class Voting(_Request, frozen=True, tag="vote"):
    go_on: bool
    without: Small | None = None


class AddingBot(_Request, frozen=True, tag="add-bot"):
    pass


class Levelling(_Request, frozen=True, tag="level"):
    level: str


class Removing(_Request, frozen=True, tag="remove"):
    name: str


class Teaming(_Request, frozen=True, tag="teams"):
    teams: tuple[list[str], list[str]]


class Dealing(_Request, frozen=True, tag="deal"):
    pass


class AddingPhone(_Request, frozen=True, tag="add-phone"):
    pass


class RemovingPhone(_Request, frozen=True, tag="remove-phone"):
    phone: Small


class Relinking(_Request, frozen=True, tag="relink"):
    phone: Small


class HandingToBot(_Request, frozen=True, tag="hand-to-bot"):
    phone: Small


class Rematching(_Request, frozen=True, tag="rematch"):
    pass


TableRequest: TypeAlias = (
    Voting
    | AddingBot
    | Levelling
    | Removing
    | Teaming
    | Dealing
    | AddingPhone
    | RemovingPhone
    | Relinking
    | HandingToBot
    | Rematching
    | Leaving
)


class Naming(_Request, frozen=True, tag="name"):
    name: str


class Hosting(_Request, frozen=True, tag="host"):
    name: str
    game: str
    seats: Small
    bots: Small = 0
    settings: tuple[str, ...] = ()
    table: str = ""
    level: str = "normal"
    is_private: bool = False
    allows_guests: bool = True
    deals_when_full: bool = False
    look: Preferring | None = None  # for this table alone


class Joining(_Request, frozen=True, tag="join"):
    name: str
    address: str
    code: str = ""


class Resuming(_Request, frozen=True, tag="resume"):
    game: str


class Exiting(_Request, frozen=True, tag="exit"):
    pass


HomeRequest: TypeAlias = Naming | Hosting | Joining | Resuming | Exiting
OwnerRequest: TypeAlias = GuestRequest | TableRequest | HomeRequest
