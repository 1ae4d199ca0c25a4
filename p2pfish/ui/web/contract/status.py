"""Where a seat's game stands, and its moves. The engine lists them, so the page needs no rules."""

from collections.abc import Sequence
from typing import Literal, cast

from p2pfish.cards import Cards, as_held, codes, each
from p2pfish.rules.chores import Chore
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Ask, AskCard, ForfeitCard, asked_cards, asked_phrase
from p2pfish.table.seat.status import Status
from p2pfish.telling.absence import alert_words, leaving_words, vote_question, waiting_words
from p2pfish.telling.aloud import spoken_turn
from p2pfish.telling.proofs import group_name
from p2pfish.telling.tempo import later_words, pause_words, watcher_words
from p2pfish.ui.web.contract.game import Json
from p2pfish.view.moves import AskMove, as_move
from p2pfish.view.table_view import TableView
from p2pfish.words.phrase import say

_ROUNDS_BEFORE_SHUFFLES = 2


class WantJson(Json, frozen=True):
    key: str
    words: str
    rank: str | int | None
    card: str | None


class WantsJson(Json, frozen=True):
    """What some cards of the hand let one ask for. With none, it has the ranks that would be fouls."""

    title: str
    held: list[str]
    wants: list[WantJson]


class OffersJson(Json, frozen=True):
    """Every want may be asked of every target."""

    verb: Literal["ask", "pass", "forfeit", "declare"]
    targets: list[int]
    groups: list[WantsJson]


class ChoreJson(Json, frozen=True):
    number: int
    kind: Literal["answer", "draw", "book"]
    hand: list[str]
    sets: list[tuple[list[str], int]]


class VoteJson(Json, frozen=True):
    question: str
    is_asking: bool
    is_cast: bool
    stallers: Sequence[tuple[int, str]]


class StatusJson(Json, frozen=True):
    round: int
    progress: float  # of the deal
    turn: int | None
    waiting: str
    has_wish: bool
    offers: OffersJson | None
    why_not_declare: str
    alert: str
    missing: list[str]
    can_start_vote: bool
    leaving: str
    is_stranded: bool
    away: Sequence[str]
    by_bot: Sequence[str]
    by_other: Sequence[tuple[str, str]]
    vote: VoteJson | None
    paused: str
    declarers: list[str]  # for whom the table is waiting, if that is all that it is paused for
    later: str
    is_asked_later: bool
    clock: int | None
    watchers: str
    chore: ChoreJson | None
    turn_aloud: str
    is_alone: bool


def offers_json(view: View) -> OffersJson:
    offers, rules = view.game.offers(view.seat, view.hand), view.game.rules
    targets = sorted({offer.target for offer in offers if not isinstance(offer, ForfeitCard)})
    if offers and not targets:
        return OffersJson(
            "forfeit", [], [_held_json(view.hand, group) for group in rules.groups if group & view.hand]
        )
    asks = [offer for offer in offers if isinstance(offer, Ask) and offer.target == targets[0]]
    groups, fouls = [], []
    for group in rules.groups:
        in_order = dict.fromkeys(
            ask for card in as_held(group) for ask in asks if asked_cards(ask) >> card & 1
        )
        wants = list(map(_want_json, in_order))
        if wants and group & view.hand:
            title = group_name(group) if rules.asks_for_cards else wants[0].words
            groups.append(WantsJson(title, codes(view.hand & group), wants))
        elif wants:  # whichever card is named, the foul is for its rank
            fouls.append(wants[0])
    groups += [WantsJson(say("piece.ranks"), [], fouls)] if fouls else []
    return OffersJson("ask" if asks else "pass" if offers else "declare", targets, groups)


def _held_json(hand: Cards, group: Cards) -> WantsJson:
    wants = [_want_json(AskCard(0, card)) for card in each(hand & group)]
    return WantsJson(group_name(group), codes(hand & group), wants)


def _want_json(ask: Ask) -> WantJson:
    move = cast(AskMove, as_move(ask))
    return WantJson(move.card or str(move.rank), str(asked_phrase(ask)), move.rank, move.card)


def _chore_json(number: int, chore: Chore) -> ChoreJson:
    return ChoreJson(
        number, chore.kind, codes(chore.hand), [(codes(cards), taps) for cards, taps in chore.sets]
    )


def status_json(table: TableView, status: Status) -> StatusJson:
    view, vote, seats = status.view, status.vote, table.rules.seats if table.rules else 2
    question = vote_question(vote, view.game.rules.kind) if vote and view else ""
    return StatusJson(
        round=status.round,
        progress=min(status.round / (_ROUNDS_BEFORE_SHUFFLES + seats + 1), 1),
        turn=view.game.turn if view and status.stage != "ending" else None,
        waiting="" if status.pauses else waiting_words(status, table.names, table.you),
        has_wish=status.has_wish,
        offers=offers_json(view) if view and status.deciding else None,
        why_not_declare=str(table.why_not_declare or ""),
        alert=alert_words(status, can_type=False),
        missing=[missing.name for missing in status.missing],
        can_start_vote=status.can_start_vote,
        leaving=leaving_words(status.leaving),
        is_stranded=bool(status.obstacle),
        away=status.away,
        by_bot=status.by_bot,
        by_other=status.by_other,
        vote=VoteJson(question, vote.is_asking, vote.is_cast, vote.stallers) if vote and view else None,
        paused=pause_words(status),
        declarers=[p.name for p in status.pauses if all(other.is_declaring for other in status.pauses)],
        later=later_words(status),
        is_asked_later=bool(status.later and status.later.is_asking),
        clock=status.clock,
        watchers=watcher_words(status),
        chore=_chore_json(status.chore.number, status.chore.chore) if status.chore else None,
        turn_aloud=spoken_turn(table),
        is_alone=status.is_alone,
    )
