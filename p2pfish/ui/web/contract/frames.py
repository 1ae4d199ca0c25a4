"""Each thing that happens: its words, the cards that fly, and the table after it."""

from collections.abc import Sequence

from p2pfish.cards import CARD_CODES, Cards, as_held, codes, each
from p2pfish.rules.events import (
    Booked,
    Dealt,
    Declared,
    Discarded,
    Drew,
    Event,
    Forfeited,
    Gave,
    Left,
    Redealt,
    event_json,
    starts_exchange,
)
from p2pfish.telling.aloud import spoken
from p2pfish.telling.narration import Narrator
from p2pfish.ui.web.contract.game import Json
from p2pfish.view.public import public_event
from p2pfish.view.story import Frame, Story


class BoardJson(Json, frozen=True):
    names: Sequence[str]
    counts: Sequence[int]
    scores: Sequence[int]
    pond: int
    hands: dict[int, list[str]]  # those that this page may see
    books: list[list[list[str]]]  # by seat
    declared: dict[int, int | None]  # each half-suit that is gone, and the team that scored it
    discards: list[str]
    gone: Sequence[int]
    seen: int  # how many events there have been
    moved: list[list[int]]  # for each card of each half-suit, `seen` when it last changed hands


class FlightJson(Json, frozen=True):
    source: str
    goal: str
    cards: list[str | None]  # a card whose face is not known flies as null
    private_to: int | None


class ShownJson(Json, frozen=True):
    """A declaration in short, and for each card its code, who held it and who was named."""

    half_suit: int
    gist: str
    cards: list[tuple[str, str, str]]


class FrameJson(Json, frozen=True):
    kind: str
    seat: int | None
    text: str
    speech: str
    aloud: str
    target: int | None  # of an ask or a handover
    pictures: list[str]  # what everybody saw or heard named: cards, or a rank's code
    shown: ShownJson | None
    starts: bool  # an exchange
    keeps: int | None  # of the frames before it, unless all stay on show
    flights: list[FlightJson]
    board: BoardJson | None  # null in what had happened before a page opened


def board_json(frame: Frame) -> BoardJson:
    game, rules = frame.game, frame.game.rules
    return BoardJson(
        frame.names,
        game.counts,
        game.scores,
        game.pond,
        hands={
            seat: [CARD_CODES[card] for group in rules.groups for card in as_held(group, hand)]
            for seat, hand in frame.hands.items()
        },
        books=[
            [codes(book.cards) for book in game.books if book.seat == seat] for seat in range(rules.seats)
        ],
        declared={declared.half_suit: declared.team for declared in game.declared},
        discards=codes(game.discards),
        gone=game.gone,
        seen=frame.seen,
        moved=[[frame.moved.get(card, 0) for card in as_held(cards)] for cards in rules.half_suits],
    )


def frame_json(frame: Frame, you: int | None, is_past: bool = False, is_live: bool = False) -> FrameJson:
    event, narrator = frame.event, Narrator.of(frame, you)
    public = event_json(public_event(event))
    return FrameJson(
        kind=public["type"],
        seat=frame.seat,
        text=narrator.tell(event),
        speech=narrator.speech(event),
        aloud=spoken(frame) if is_live else "",
        target=public.get("target"),
        pictures=public.get("cards") or [public[key] for key in ("rank", "card") if key in public],
        shown=_shown(frame, event, narrator) if isinstance(event, Declared) else None,
        starts=starts_exchange(event) or isinstance(event, Dealt),
        keeps=frame.keeps,
        flights=[] if is_past else [flight for part in frame.events for flight in _flights(part, frame)],
        board=None if is_past else board_json(frame),
    )


def declarations_json(story: Story, you: int | None) -> list[ShownJson]:
    """All so far. Their cards have left the game, so they are no aid to memory."""
    return [_shown(f, f.event, Narrator.of(f, you)) for f in story.frames if isinstance(f.event, Declared)]


def _shown(frame: Frame, declared: Declared, narrator: Narrator) -> ShownJson:
    # A redeal may have moved the cards of a right declaration, which is no mistake to be marked.
    named = declared.actual if declared.team == frame.game.rules.team_at(declared.seat) else declared.holders
    seats = dict(zip(each(declared.cards), zip(declared.actual, named, strict=True), strict=True))
    told = [
        (CARD_CODES[c], frame.names[seats[c][0]], frame.names[seats[c][1]]) for c in as_held(declared.cards)
    ]
    return ShownJson(declared.half_suit, narrator.declared(declared, in_full=False), told)


def _flight(
    source: str, goal: str, cards: Cards, count: int = 0, private_to: int | None = None
) -> FlightJson:
    return FlightJson(source, goal, [*codes(cards), *[None] * (count - cards.bit_count())], private_to)


def _flights(event: Event, frame: Frame) -> list[FlightJson]:
    seat, hand = event.seat, f"seat-{event.seat}"
    match event:
        case Drew(lucky=True):
            return [_flight("pond", hand, event.cards)]
        case Dealt() | Drew() | Redealt():
            return [_flight("pond", hand, event.cards, event.count, seat)]
        case Gave():
            return [_flight(hand, f"seat-{event.target}", event.cards)]
        case Booked():
            return [_flight(hand, f"books-{seat}", event.cards)]
        case Forfeited():
            return [_flight(hand, "pond", event.cards)]
        case Discarded():
            return [_flight(hand, "discards", event.cards)]
        case Declared():
            shown = zip(event.actual, each(event.cards), strict=True)
            return [_flight(f"seat-{who}", f"set-{event.half_suit}", 1 << card) for who, card in shown]
        case Left(substitute=None):
            return [_flight(hand, "pond", 0, frame.counts_before[seat])]
    return []
