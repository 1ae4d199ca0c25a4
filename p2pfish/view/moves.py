"""What a screen may send for its seat: the moves of docs/json.md, which the page uses too."""

import json
import re
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct

from p2pfish.cards import CARD_CODES, RANK_CODES, Card, Faces, codes
from p2pfish.rules.moves import AskCard, AskRank, Declare, ForfeitCard, Pass, Play, Wish, declaration
from p2pfish.rules.options import Rules
from p2pfish.words.phrase import Phrase, PhrasedError
from p2pfish.words.spellings import read_card, read_rank

LONGEST_LINE = 4096
TOO_LONG = Phrase("typed.long-line", most=LONGEST_LINE)


class NotUnderstood(PhrasedError):
    """What was typed or sent is no move."""


class Request(Struct, frozen=True, tag_field="move"):
    pass


class AskMove(Request, frozen=True, tag="ask", omit_defaults=True):
    target: int
    rank: str | int | None = None
    card: str | None = None

    def __post_init__(self) -> None:
        if (self.rank is None) == (self.card is None):
            raise ValueError("one `want`")

    def wish(self, rules: Rules) -> Wish:
        if self.card is not None:
            return AskCard(self.target, _card(self.card))
        if (rank := read_rank(str(self.rank))) is None:
            raise NotUnderstood("typed.json-rank", value=_shown(self.rank))
        return AskRank(self.target, rank)


class PassMove(Request, frozen=True, tag="pass"):
    target: int

    def wish(self, rules: Rules) -> Wish:
        return Pass(self.target)


class ForfeitMove(Request, frozen=True, tag="forfeit"):
    card: str

    def wish(self, rules: Rules) -> Wish:
        return ForfeitCard(_card(self.card))


class DeclareMove(Request, frozen=True, tag="declare", omit_defaults=True):
    holders: dict[str, int]
    seen: int | None = None  # how many events its player had seen

    def wish(self, rules: Rules) -> Wish:
        return declaration(rules, [(_card(card), seat) for card, seat in self.holders.items()])


class DropMove(Request, frozen=True, tag="drop"):
    target: int | None = None


class WaitMove(Request, frozen=True, tag="wait"):
    pass


class SayMove(Request, frozen=True, tag="say"):
    text: str


class HintMove(Request, frozen=True, tag="hint"):
    pass


class RelinkMove(Request, frozen=True, tag="relink"):
    phone: int


class HandToBotMove(Request, frozen=True, tag="hand-to-bot"):
    phone: int


class PhonesMove(Request, frozen=True, tag="phones"):
    open: bool = True


class LendMove(Request, frozen=True, tag="lend"):
    pass


class TakeBackMove(Request, frozen=True, tag="take-back"):
    pass


class LetInMove(Request, frozen=True, tag="let-in"):
    who: str = ""  # a fingerprint or a name
    instead_of: str = ""  # in mid-game, the seat that a latecomer is to have


class KeepOutMove(Request, frozen=True, tag="keep-out"):
    who: str = ""


class RemoveMove(Request, frozen=True, tag="remove"):
    name: str


class UnlockMove(Request, frozen=True, tag="unlock"):
    pass


class AddressMove(Request, frozen=True, tag="address"):
    host: str = ""  # by default, the next of this computer's


class RoomMove(Request, frozen=True, tag="room"):
    open: bool = True


class PauseMove(Request, frozen=True, tag="pause"):
    declaring: bool = False


class GoOnMove(Request, frozen=True, tag="go-on"):
    pass


class FinishLaterMove(Request, frozen=True, tag="finish-later"):
    pass


class ReadyMove(Request, frozen=True, tag="ready"):
    ready: bool = True


class AddBotMove(Request, frozen=True, tag="add-bot"):
    pass


class TeamsMove(Request, frozen=True, tag="teams"):
    teams: tuple[list[str], ...] = ()  # with none, the toss draws them


class TeamMove(Request, frozen=True, tag="team"):
    """For one name, so that quick changes to several can't undo each other."""

    name: str
    team: Literal[0, 1] | None = None  # with none, the toss places them


class ChangeMove(Request, frozen=True, tag="change"):
    game: str | None = None
    seats: int | None = None
    rules: list[str] | None = None  # as --rule takes them
    clock: int | None = None
    preset: str | None = None
    faces: Faces | None = None


class DealMove(Request, frozen=True, tag="deal"):
    pass


class TakeOverMove(Request, frozen=True, tag="take-over"):
    pass


class QuitMove(Request, frozen=True, tag="quit"):
    pass


CardMove: TypeAlias = AskMove | PassMove | ForfeitMove | DeclareMove
DoorMove: TypeAlias = LetInMove | KeepOutMove | RemoveMove | UnlockMove
TableMove: TypeAlias = AddBotMove | TeamsMove | TeamMove | ChangeMove | DealMove
PlayerMove: TypeAlias = CardMove | SayMove | PauseMove | GoOnMove | ReadyMove  # which a guest has too
VoteMove: TypeAlias = DropMove | WaitMove | FinishLaterMove
# The owner may make these from a phone. None gives out a link.
OwnMove: TypeAlias = VoteMove | DoorMove | TableMove | LendMove | TakeBackMove | TakeOverMove
PhoneMove: TypeAlias = PhonesMove | RoomMove | RelinkMove | HandToBotMove
SeatMove: TypeAlias = PlayerMove | OwnMove | PhoneMove | AddressMove | HintMove | QuitMove


def as_move(choice: Play) -> CardMove:
    if isinstance(choice, ForfeitCard):
        return ForfeitMove(CARD_CODES[choice.card])
    if isinstance(choice, AskRank):
        return AskMove(choice.target, rank=RANK_CODES[choice.rank])
    if isinstance(choice, AskCard):
        return AskMove(choice.target, card=CARD_CODES[choice.card])
    return PassMove(choice.target)


def as_request(wish: Wish | None, rules: Rules) -> CardMove | None:
    if isinstance(wish, Declare):
        return DeclareMove(dict(zip(codes(rules.half_suits[wish.half_suit]), wish.holders, strict=True)))
    return as_move(wish) if wish else None


def read_move(line: str) -> SeatMove:
    try:
        fields = json.loads(line, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        raise NotUnderstood("typed.not-json") from None
    if not isinstance(fields, dict) or not isinstance(kind := fields.get("move"), str):
        raise NotUnderstood("typed.json-move")
    try:
        move: SeatMove = msgspec.convert(fields | {"move": kind.strip().casefold()}, SeatMove)
    except (msgspec.ValidationError, UnicodeError) as error:
        field = at[1] if (at := _FIELD_AT_FAULT.search(str(error))) else "move"
        raise NotUnderstood(
            f"typed.json-{field.replace('_', '-')}", value=_shown(fields.get(field))
        ) from None
    return move


# msgspec ends its message with the field, as in "missing required field `text`" or "at `$.holders[...]`".
_FIELD_AT_FAULT = re.compile(
    r"`(?:\$\.)?(want|target|rank|card|holders|seen|text|phone|who|name|host|open|instead_of"
    r"|declaring|ready|teams|game|seats|rules|clock|preset|faces)\S*`$"
)


def _without_repeats(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise NotUnderstood("typed.repeated", value=_shown(key))
        fields[key] = value
    return fields


def _shown(value: object) -> str:
    """Nothing looks inside a list or an object, which may be nested too deeply for Python."""
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return json.dumps(value)[:40]


def _card(typed: str) -> Card:
    if (card := read_card(typed)) is None:
        raise NotUnderstood("typed.json-card", value=_shown(typed))
    return card


def decoded_line(line: bytes) -> str | None:
    """None if it is too long."""
    return None if len(line) > LONGEST_LINE else line.decode("utf-8-sig", "replace").strip()
