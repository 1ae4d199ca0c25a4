"""illegal.json: moves and bids that public state alone forbids, at positions of plays.json."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from p2pfish.cards import JOKER, JOKERS, RANKS, Cards, each, mask_of, ranks_in
from p2pfish.rules.fish import Fish
from p2pfish.rules.go_fish import GoFish
from p2pfish.rules.moves import (
    Answer,
    AskCard,
    AskRank,
    Declare,
    Foul,
    IllegalMove,
    Lay,
    Move,
    Pass,
    ShowCards,
    asked_cards,
)
from p2pfish.rules.steps import Bid
from scripts.vectors.common.layout import json_file
from tests.protocol.frozen import Json, cases_of
from tests.protocol.steps import move_from, move_json, positions, take


class Fault(NamedTuple):
    """It replaces the first step of that kind for which `make` gives something."""

    rule: str  # as the spec's table names it
    how: str
    play: str
    kind: str  # a move's tag, or "bids"
    # From the game, the mover and the honest move. For bids, from the game and each seat in turn.
    make: Callable[[Any, int, Any], Move | Bid | Literal[False, 0] | None]


def lowest(cards: Cards, count: int = 1) -> Cards:
    return mask_of(each(cards)[:count])


def gone(game: GoFish | Fish) -> Cards:
    return game.rules.deck & ~game.in_play


def wanted(game: GoFish) -> Cards:
    return asked_cards(game.exchange.ask) if game.exchange else 0


def whole(game: GoFish) -> list[Cards]:
    """The ranks with all four cards live, highest first."""
    return [cards for cards in reversed(RANKS[:JOKER]) if not cards & (gone(game) | game.dead)]


def roomy(game: GoFish, seat: int, lay: Lay, *books: Cards) -> Lay | None:
    """The lay with other books, if the hand is large enough for them."""
    size = sum(cards.bit_count() for cards in (lay.dead, *books))
    return Lay(lay.lucky, lay.dead, books) if size <= game.counts[seat] else None


def other(game: GoFish | Fish, seat: int, *, is_mate: bool, has_cards: bool) -> list[int]:
    return [
        each_seat
        for each_seat, count in enumerate(game.counts)
        if each_seat != seat and (each_seat % 2 == seat % 2, count > 0) == (is_mate, has_cards)
    ]


def fish_ask(game: Fish, targets: list[int]) -> AskCard | None:
    return AskCard(targets[0], each(game.in_play)[0]) if targets else None


def passing(targets: list[int]) -> Pass | None:
    return Pass(targets[0]) if targets else None


def declaring(game: Fish) -> Cards:
    return game.rules.half_suits[game.showing.declare.half_suit] if game.showing else 0


# One row for each fault: g is the game, s the seat and m the honest move.
# fmt: off
FAULTS = (
    Fault("kind", "a lay for an ask", "go-fish", "ask-rank", lambda g, s, m: Lay()),
    Fault("kind", "a lay for an answer", "go-fish", "answer", lambda g, s, m: Lay()),
    Fault("kind", "a show for an answer", "go-fish", "answer", lambda g, s, m: ShowCards(m.cards)),
    Fault("kind", "an answer for a lay", "go-fish", "lay", lambda g, s, m: Answer(0)),
    Fault("kind", "an ask for a lay", "go-fish", "lay", lambda g, s, m: AskRank(1 - s, 0)),
    Fault("kind", "a pass in Go Fish", "go-fish", "ask-rank", lambda g, s, m: Pass(m.target)),
    Fault("kind", "a declaration in Go Fish", "go-fish", "ask-rank", lambda g, s, m: Declare(0, (s,) * 6)),
    Fault("kind", "a foul under foul=refuse", "go-fish", "ask-rank", lambda g, s, m: Foul(0)),
    Fault("kind", "a rank in Fish", "fish", "ask-card", lambda g, s, m: AskRank(m.target, m.card // 4)),
    Fault("kind", "a foul in Fish", "fish", "ask-card", lambda g, s, m: Foul(0)),
    Fault("kind", "an answer to nothing", "fish", "ask-card", lambda g, s, m: Answer(0)),
    Fault("kind", "a show for an answer in Fish", "fish", "answer", lambda g, s, m: ShowCards(m.cards)),
    Fault("kind", "an answer for a show", "fish", "show", lambda g, s, m: Answer(m.cards)),
    Fault("kind", "a declaration for an answer", "fish", "answer",
          lambda g, s, m: Declare(g.open_half_suits()[0], (s,) * 6)),
    Fault("floor", "a declaration after bidding to play", "fish", "ask-card",
          lambda g, s, m: Declare(g.open_half_suits()[0], (s,) * 6)),
    Fault("floor", "an ask after bidding to declare", "fish", "declare",
          lambda g, s, m: s == g.turn and fish_ask(g, other(g, s, is_mate=False, has_cards=True))),
    Fault("floor", "a substitute asks, though the leaver bid to declare", "substitute-declares", "declare",
          lambda g, s, m: fish_ask(g, other(g, s, is_mate=False, has_cards=True))),
    Fault("bid", "play, by a player not on turn", "fish", "bids", lambda g, s, m: s != g.turn and "play"),
    Fault("bid", "declare, from a team with no cards", "finish-all", "bids",
          lambda g, s, m: not g.team_has_cards(s % 2) and "declare"),
    Fault("target", "no such seat", "go-fish", "ask-rank", lambda g, s, m: AskRank(2, m.rank)),
    Fault("target", "no such seat in Fish", "fish", "ask-card",
          lambda g, s, m: AskCard(m.target + 6, m.card)),
    Fault("target", "the asker", "go-fish", "ask-rank", lambda g, s, m: AskRank(s, m.rank)),
    Fault("target", "a player who is out", "go-fish-for-six", "ask-rank",
          lambda g, s, m: 0 in g.counts and AskRank(g.counts.index(0), m.rank)),
    Fault("target", "a player who has left", "asked-leaves", "ask-rank",
          lambda g, s, m: AskRank(g.gone[0], m.rank) if g.gone else None),
    Fault("target", "a teammate", "fish", "ask-card", lambda g, s, m: AskCard((s + 2) % 6, m.card)),
    Fault("target", "an opponent with no cards", "finish-all", "ask-card",
          lambda g, s, m: fish_ask(g, other(g, s, is_mate=False, has_cards=False))),
    Fault("empty-hand", "an ask for a pass", "finish-all", "pass",
          lambda g, s, m: fish_ask(g, other(g, s, is_mate=False, has_cards=True))),
    Fault("form", "a card under ask=rank", "go-fish", "ask-rank",
          lambda g, s, m: AskCard(m.target, 4 * m.rank)),
    Fault("form", "a rank under ask=card", "ask-card", "ask-card",
          lambda g, s, m: AskRank(m.target, m.card // 4)),
    Fault("form", "one joker", "jokers-by-rank", "ask-rank",
          lambda g, s, m: g.in_play & JOKERS and AskCard(m.target, each(g.in_play & JOKERS)[0])),
    Fault("not-in-play", "rank 14", "jokers", "ask-rank", lambda g, s, m: AskRank(m.target, 14)),
    Fault("not-in-play", "jokers, with none", "go-fish", "ask-rank", lambda g, s, m: AskRank(m.target, 13)),
    Fault("not-in-play", "a booked rank", "go-fish", "ask-rank",
          lambda g, s, m: gone(g) and AskRank(m.target, ranks_in(gone(g))[0])),
    Fault("not-in-play", "a booked card", "ask-card", "ask-card",
          lambda g, s, m: gone(g) and AskCard(m.target, each(gone(g))[0])),
    Fault("not-in-play", "card 54", "fish", "ask-card", lambda g, s, m: AskCard(m.target, 54)),
    Fault("not-in-play", "an eight, with none", "cancel", "ask-card", lambda g, s, m: AskCard(m.target, 24)),
    Fault("not-in-play", "a declared card", "fish", "ask-card",
          lambda g, s, m: gone(g) and AskCard(m.target, each(gone(g))[0])),
    Fault("foul", "rank 14", "fouls", "foul", lambda g, s, m: Foul(14)),
    Fault("foul", "jokers, with none", "fouls", "foul", lambda g, s, m: Foul(13)),
    Fault("answer", "another rank too", "go-fish", "answer",
          lambda g, s, m: Answer(m.cards | lowest(g.in_play & ~wanted(g)))),
    Fault("answer", "a joker for another rank", "jokers", "answer",
          lambda g, s, m: wanted(g) != JOKERS and g.in_play & JOKERS and Answer(lowest(g.in_play & JOKERS))),
    Fault("answer", "a card that is in a pair", "pairs", "answer",
          lambda g, s, m: wanted(g) & gone(g) and Answer(lowest(wanted(g) & gone(g)))),
    Fault("answer", "another suit", "ask-card", "answer",
          lambda g, s, m: Answer(1 << (g.exchange.ask.card ^ 1))),
    Fault("answer", "two under give=one", "give-one", "answer", lambda g, s, m: Answer(lowest(wanted(g), 2))),
    Fault("answer", "card 63", "go-fish", "answer", lambda g, s, m: Answer(m.cards | 1 << 63)),
    Fault("answer", "another card in Fish", "fish", "answer",
          lambda g, s, m: Answer(lowest(g.in_play & ~(1 << g.asking.card)))),
    Fault("lucky", "with no miss", "go-fish", "lay",
          lambda g, s, m: not g.exchange and Lay(lowest(g.in_play), m.dead, m.books)),
    Fault("lucky", "another rank", "go-fish", "lay",
          lambda g, s, m: g.exchange and Lay(lowest(g.in_play & ~wanted(g)), m.dead, m.books)),
    Fault("lucky", "two cards", "go-fish", "lay",
          lambda g, s, m: g.exchange and Lay(lowest(wanted(g), 2), m.dead, m.books)),
    Fault("lucky", "a card that is in a pair", "pairs", "lay",
          lambda g, s, m: wanted(g) & gone(g) and Lay(lowest(wanted(g) & gone(g)), m.dead, m.books)),
    Fault("dead", "a live card", "jokers", "lay",
          lambda g, s, m: not m.books and Lay(m.lucky, m.dead | lowest(g.in_play & ~g.dead))),
    Fault("dead", "a card that was discarded before", "jokers", "lay",
          lambda g, s, m: not m.books and (cards := gone(g) & ~sum(book.cards for book in g.books))
          and Lay(m.lucky, m.dead | lowest(cards))),
    Fault("book", "no cards", "go-fish", "lay", lambda g, s, m: roomy(g, s, m, 0)),
    Fault("book", "three cards", "go-fish", "lay", lambda g, s, m: roomy(g, s, m, lowest(whole(g)[0], 3))),
    Fault("book", "four under book=2", "pairs", "lay", lambda g, s, m: roomy(g, s, m, whole(g)[0])),
    Fault("book", "two ranks", "go-fish", "lay",
          lambda g, s, m: roomy(g, s, m, lowest(whole(g)[0], 3) | lowest(whole(g)[1]))),
    Fault("book", "a joker, with none", "go-fish", "lay",
          lambda g, s, m: roomy(g, s, m, lowest(whole(g)[0], 3) | lowest(JOKERS))),
    Fault("book", "booked before", "go-fish", "lay",
          lambda g, s, m: roomy(g, s, m, g.books[0].cards) if g.books else None),
    Fault("book", "one book twice", "pairs", "lay",
          lambda g, s, m: roomy(g, s, m, lowest(whole(g)[0], 2), lowest(whole(g)[0], 2))),
    Fault("book", "one joker in two books", "jokers", "lay",
          lambda g, s, m: roomy(g, s, m, *(lowest(cards, 3) | lowest(JOKERS) for cards in whole(g)[:2]))),
    Fault("book-order", "the lower rank first", "pairs", "lay",
          lambda g, s, m: roomy(g, s, m, lowest(whole(g)[1], 2), lowest(whole(g)[0], 2))),
    Fault("book-order", "the joker first", "jokers", "lay",
          lambda g, s, m: roomy(g, s, m, lowest(whole(g)[0], 3) | lowest(JOKERS), whole(g)[1])),
    Fault("too-many", "two books from seven cards", "go-fish", "lay",
          lambda g, s, m: g.counts[s] == 7 and Lay(m.lucky, 0, tuple(whole(g)[:2]))),
    Fault("pass", "with cards", "fish", "ask-card", lambda g, s, m: Pass((s + 2) % 6)),
    Fault("pass", "no such seat", "finish-all", "pass", lambda g, s, m: Pass(m.target + 6)),
    Fault("pass", "to the passer, who has no cards", "finish-all", "pass", lambda g, s, m: Pass(s)),
    Fault("pass", "to an opponent", "finish-all", "pass",
          lambda g, s, m: passing(other(g, s, is_mate=False, has_cards=True))),
    Fault("declare", "half-suit 9", "fish", "declare", lambda g, s, m: Declare(9, m.holders)),
    Fault("declare", "the eights, with none", "cancel", "declare", lambda g, s, m: Declare(8, m.holders)),
    Fault("declare", "declared before", "fish", "declare",
          lambda g, s, m: Declare(g.declared[0].half_suit, m.holders) if g.declared else None),
    Fault("declare", "five holders", "fish", "declare", lambda g, s, m: Declare(m.half_suit, (s,) * 5)),
    Fault("declare", "seven holders", "fish", "declare", lambda g, s, m: Declare(m.half_suit, (s,) * 7)),
    Fault("declare", "no such seat", "fish", "declare",
          lambda g, s, m: Declare(m.half_suit, (*m.holders[:5], s + 6))),
    Fault("declare", "an opponent", "fish", "declare",
          lambda g, s, m: Declare(m.half_suit, (*m.holders[:5], (s + 1) % 6))),
    Fault("show", "another half-suit", "fish", "show",
          lambda g, s, m: ShowCards(m.cards | lowest(g.in_play & ~declaring(g)))),
    Fault("show", "shown before", "fish", "show",
          lambda g, s, m: gone(g) & declaring(g) and ShowCards(m.cards | lowest(gone(g) & declaring(g)))),
    Fault("show", "the last player keeps one back", "finish-all", "show",
          lambda g, s, m: len(g.showing.owing) == 1 and ShowCards(m.cards & ~lowest(m.cards))),
)
# fmt: on


def _instead(fault: Fault, game: Any, step: Json) -> Json | None:
    if fault.kind == "bids" and "bids" in step:
        bids = step["bids"]
        for seat in range(len(bids)):
            if bid := fault.make(game, seat, None):
                return {"bids": [*bids[:seat], bid, *bids[seat + 1 :]]}
    elif "move" in step and step["move"][0] == fault.kind:
        move = fault.make(game, step["seat"], move_from(step["move"]))
        if move and not isinstance(move, str):
            return {"seat": step["seat"], "move": move_json(move)}
    return None


def illegal_case(fault: Fault, play: Json) -> Json:
    for keep, (game, honest) in enumerate(zip(positions(play), play["steps"], strict=False)):
        if step := _instead(fault, game, honest):
            try:
                take(game, step)
            except IllegalMove:
                return {"rule": fault.rule, "how": fault.how, "play": fault.play, "keep": keep, "then": step}
            raise ValueError(f"this is legal: {fault.rule}, {fault.how}")
    raise ValueError(f"no position fits: {fault.rule}, {fault.how}")


def files() -> dict[str, bytes]:
    plays = {play["name"]: play for play in cases_of("plays")}
    return {"illegal.json": json_file([illegal_case(fault, plays[fault.play]) for fault in FAULTS])}
