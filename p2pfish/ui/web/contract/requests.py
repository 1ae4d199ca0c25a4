"""What a page may ask for, besides the moves of its seat. A guest's page has only the first few."""

from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta

from p2pfish.app.preferences import Pace, TableForm, Theme
from p2pfish.view.moves import HintMove, PlayerMove, QuitMove, Request, SeatMove
from p2pfish.wire.evening import Badge

Small: TypeAlias = Annotated[int, Meta(ge=0, le=10**6)]


class Sitting(Request, frozen=True, tag="sit"):
    name: str
    secret: Annotated[bytes, Meta(min_length=32, max_length=32)]  # by which the phone will hold its seat


class Composing(Request, frozen=True, tag="compose"):
    is_open: bool


class Speaking(Request, frozen=True, tag="speaking"):
    is_busy: bool  # with a sentence, or with moves that it has yet to say
    is_on: bool = True


class DoingChore(Request, frozen=True, tag="done"):
    """It names no card, so it can't be false."""

    number: Small
    is_whole: bool = True  # or it has more books


class Wearing(Request, frozen=True, tag="wear"):
    badge: Badge


class Preferring(Request, frozen=True, tag="prefer"):
    pace: Pace | None = None
    sound: bool | None = None
    large_cards: bool | None = None
    theme: Theme | None = None
    language: Annotated[str, Meta(max_length=16)] | None = None
    speech: bool | None = None
    hands_on: bool | None = None
    signs: bool | None = None

    @property
    def changes(self) -> dict[str, object]:
        return {name: value for name, value in msgspec.structs.asdict(self).items() if value is not None}


PlayerRequest: TypeAlias = Composing | Speaking | DoingChore | Wearing
GuestRequest: TypeAlias = PlayerMove | HintMove | QuitMove | PlayerRequest | Preferring


class Levelling(Request, frozen=True, tag="level"):
    level: str


class OwnPhone(Request, frozen=True, tag="own-phone"):
    is_on: bool


class RemovingPhone(Request, frozen=True, tag="remove-phone"):
    phone: Small


TableRequest: TypeAlias = Levelling | OwnPhone | RemovingPhone


class Naming(Request, frozen=True, tag="name"):
    name: str


class Hosting(Request, frozen=True, tag="host"):
    name: str
    form: TableForm  # with no preset for a quick game, which deals at once
    is_remembered: bool = False


class Joining(Request, frozen=True, tag="join"):
    name: str
    address: str
    code: str = ""
    watches: bool = False


class Resuming(Request, frozen=True, tag="resume"):
    game: str  # the key of a past game, or the id of a table


class Learning(Request, frozen=True, tag="learn"):
    lesson: Small | None  # from 0; with none, the lessons are closed


class Dismissing(Request, frozen=True, tag="dismiss"):
    pass


class Exiting(Request, frozen=True, tag="exit"):
    pass


HomeRequest: TypeAlias = Naming | Hosting | Joining | Resuming | Learning | Dismissing | Exiting
OwnerRequest: TypeAlias = GuestRequest | SeatMove | TableRequest | HomeRequest
