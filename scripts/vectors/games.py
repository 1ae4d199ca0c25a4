"""games.json and its records: whole signed games, which among them have every option."""

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from p2pfish.audit.verdict import audit
from p2pfish.rules.events import event_json
from p2pfish.rules.steps import Over
from p2pfish.table.departure.ballot import Manner
from scripts.vectors.common.features import Feature, books_both_jokers, declared, has
from scripts.vectors.common.layout import json_file
from scripts.vectors.common.peeking import choose
from tests.support.table import Table


class Plan(NamedTuple):
    name: str
    how: str
    game: str
    seats: int
    settings: str
    features: tuple[Feature, ...]
    quit_after: int | None = None  # so many decisions, the last in the roster quits


ALL_RESULTS = declared("right", "wrong", "misplaced")
PLANS = (
    Plan(
        "pairs",
        "books of two, catches of one, and no lucky catch",
        "go-fish",
        2,
        "book=2 give=one tie=last-loses next=asked lucky=off deal=20 refill=2 history=last",
        (has("miss"), has("draw", refill=True)),
    ),
    Plan(
        "jokers",
        "a book with both jokers, dead cards and a foul",
        "go-fish",
        2,
        "jokers=on tie=first-wins foul=lose-turn deal=8 refill=20",
        (books_both_jokers, has("discard"), has("foul")),
    ),
    Plan(
        "ask-card",
        "asks for one card, and a lucky catch",
        "go-fish",
        2,
        "ask=card deal=23",
        (has("draw", lucky=True),),
    ),
    Plan(
        "declarations",
        "standard Fish, with right, wrong and misplaced declarations",
        "fish",
        6,
        "",
        (ALL_RESULTS,),
    ),
    Plan(
        "literature",
        "right, wrong and cancelled declarations, on turn only, and a pass",
        "fish",
        4,
        "deck=48 declare=turn misdeclare=cancel finish=all history=full",
        (ALL_RESULTS, has("pass")),
    ),
    Plan(
        "substitute",
        "a player quits, and a substitute plays the hand to the end",
        "fish",
        4,
        "deck=48",
        (has("leave"),),
        quit_after=2,
    ),
)


def _play(plan: Plan, seed: int) -> Table:
    table: Table = Table(
        plan.game, plan.seats, plan.settings.split(), seed, manner=Manner(is_autoplay=True)
    ).settle()
    random, peers = Random(seed), list(table.peers)
    for decisions in count():
        if decisions == plan.quit_after:
            leaver = peers.pop()
            table.apply(leaver, leaver.seat.quit())
            peers = [peer for peer in table.settle().peers if peer is not leaver]
        game = peers[0].chain.state.game
        if isinstance(game.due, Over):
            break
        seated = {peer.seat.view.seat: peer for peer in peers}
        mover, wish = choose(game, {seat: peer.seat.view.hand for seat, peer in seated.items()}, random)
        table.wish(seated[mover], wish)
        table.settle()
    return table


def _record(plan: Plan) -> bytes:
    for seed in range(200):
        first = _play(plan, seed).peers[0]
        events = [event_json(event) for event in first.events]
        if all(feature(events) for feature in plan.features):
            return bytes(first.record)
    raise ValueError(f"no game fits {plan.name}")


def files() -> dict[str, bytes]:
    return signed_games("games.json", PLANS)


def signed_games(name: str, plans: Sequence[Plan]) -> dict[str, bytes]:
    records, cases = {}, []
    for plan in plans:
        records[f"{plan.name}.p2pfish"] = record = _record(plan)
        report = audit(record).as_json()
        fields = [
            "verdict",
            "culprits",
            "scores",
            *(["winners"] if plan.quit_after is None else []),
            "events",
        ]
        cases.append({"game": plan.name, "how": plan.how} | {field: report[field] for field in fields})
    return records | {name: json_file(cases)}
