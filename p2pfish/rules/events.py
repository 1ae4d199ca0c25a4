"""What happened, as everyone at the table sees it, and its JSON form."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, assert_never

from p2pfish.cards import CARD_CODES, JOKERS, RANK_CODES, STANDARD_DECK, Cards, Rank, codes, each
from p2pfish.rules.moves import Ask, AskRank


@dataclass(frozen=True)
class Dealt:
    seat: int
    count: int
    cards: Cards = 0  # filled in only for somebody who may know them


@dataclass(frozen=True)
class Asked:
    seat: int
    ask: Ask


@dataclass(frozen=True)
class Gave:
    seat: int
    target: int
    cards: Cards


@dataclass(frozen=True)
class Missed:
    seat: int  # who was asked


@dataclass(frozen=True)
class Drew:
    seat: int
    count: int
    lucky: bool = False
    refill: bool = False
    cards: Cards = 0  # public for a lucky catch; otherwise as in Dealt


@dataclass(frozen=True)
class Booked:
    seat: int
    cards: Cards
    keeps_turn: bool = False  # which a miss would have lost, but for `book-turn`


@dataclass(frozen=True)
class Fouled:
    seat: int
    rank: Rank


@dataclass(frozen=True)
class Forfeited:
    """The card is shown, and goes under the pond."""

    seat: int
    cards: Cards


@dataclass(frozen=True)
class Discarded:
    seat: int
    cards: Cards


@dataclass(frozen=True)
class Declared:
    seat: int
    half_suit: int
    cards: Cards
    holders: tuple[int, ...]  # as named, lowest card first
    actual: tuple[int, ...]
    team: int | None  # who scores
    takes_turn: bool = False  # from another player, by `reward=turn`


@dataclass(frozen=True)
class Passed:
    seat: int
    target: int


@dataclass(frozen=True)
class Left:
    seat: int
    substitute: str | None = None  # who takes the seat; with nobody its hand goes into the pond
    dropped_by: tuple[int, ...] = ()  # the people who dropped a player who did not quit


@dataclass(frozen=True)
class Redealt:
    """The hands of several leavers were pooled, and this substitute has its share. One comes for each."""

    seat: int
    count: int
    pooled: tuple[int, ...]  # all those seats, ascending
    voids_ask: bool = False  # one of them had been asked, and the asker asks again
    cards: Cards = 0  # as in Dealt


Event: TypeAlias = (
    Dealt
    | Asked
    | Gave
    | Missed
    | Drew
    | Booked
    | Fouled
    | Forfeited
    | Discarded
    | Declared
    | Passed
    | Left
    | Redealt
)


def starts_exchange(event: Event) -> bool:
    return isinstance(event, Asked | Fouled | Declared | Passed | Left)


def is_decision(event: Event) -> bool:
    return isinstance(event, Asked | Fouled | Forfeited | Declared | Passed)


def unsettled(event: Event) -> Cards:
    """The cards that may just have changed hands. A declaration of one of them needs another look."""
    if isinstance(event, Redealt):
        return STANDARD_DECK | JOKERS
    return event.cards if isinstance(event, Gave) else 0


def _ask_json(ask: Ask) -> dict[str, Any]:
    if isinstance(ask, AskRank):
        return {"target": ask.target, "rank": RANK_CODES[ask.rank]}
    return {"target": ask.target, "card": CARD_CODES[ask.card]}


def event_json(event: Event) -> dict[str, Any]:
    kind, fields = _kind_and_fields(event)
    return {"type": kind, "seat": event.seat, **fields}


def _kind_and_fields(event: Event) -> tuple[str, dict[str, Any]]:
    match event:
        case Dealt():
            return "deal", {"count": event.count, **_if_known(event.cards)}
        case Asked():
            return "ask", _ask_json(event.ask)
        case Gave():
            return "give", {"target": event.target, "cards": codes(event.cards)}
        case Missed():
            return "miss", {}
        case Drew():
            flags = {"lucky": event.lucky, "refill": event.refill}
            return "draw", {"count": event.count, **_if_known(event.cards), **flags}
        case Booked():
            return "book", {"cards": codes(event.cards)}
        case Fouled():
            return "foul", {"rank": RANK_CODES[event.rank]}
        case Forfeited():
            return "forfeit", {"cards": codes(event.cards)}
        case Discarded():
            return "discard", {"cards": codes(event.cards)}
        case Declared():
            return "declare", {
                "holders": _by_card(event.cards, event.holders),
                "actual": _by_card(event.cards, event.actual),
                "team": event.team,
            }
        case Passed():
            return "pass", {"target": event.target}
        case Left():
            return "leave", {"substitute": event.substitute}
        case Redealt():
            pool = {"pooled": list(event.pooled), "voids_ask": event.voids_ask}
            return "redeal", {"count": event.count, **_if_known(event.cards), **pool}
    assert_never(event)


def _if_known(cards: Cards) -> dict[str, Any]:
    return {"cards": codes(cards)} if cards else {}


def _by_card(cards: Cards, seats: Sequence[int]) -> dict[str, int]:
    return {CARD_CODES[card]: seat for card, seat in zip(each(cards), seats, strict=True)}
