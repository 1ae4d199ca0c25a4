"""pools.json: games of Fish with no cryptography, in which several seats are empty at once."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from p2pfish.rules.fish import Fish, team_of
from p2pfish.rules.steps import Draw, Floor, Restock
from scripts.vectors import plays
from scripts.vectors.common.features import Feature, has
from scripts.vectors.common.layout import json_file
from tests.protocol.frozen import Json

Departure: TypeAlias = Callable[[Fish], list[int]]  # from a game's state to the seats that leave now, if any
_TRIES = 5000


class Plan(NamedTuple):
    name: str
    how: str
    departures: tuple[Departure, ...]
    feature: Feature = has("redeal")
    settings: str = "deck=48"


def _between_moves(*seats: int) -> Departure:
    return lambda game: list(seats) if isinstance(game.due, Floor) else []


def _one_without_cards(game: Fish) -> list[int]:
    return [game.counts.index(0), game.asking.target] if game.asking and 0 in game.counts else []


def _asked(game: Fish) -> list[int]:
    return [game.asking.target, (game.asking.target + 2) % 6] if game.asking else []


def _asker(game: Fish) -> list[int]:
    return [game.turn, (game.turn + 2) % 6] if game.asking else []


def _bystanders(game: Fish) -> list[int]:
    is_won = game.floor and game.floor[1] == "declare" and game.floor[0] > 1
    return [0, 1] if is_won else []


def _declarer_and_last_shower(game: Fish) -> list[int]:
    showing = game.showing
    return [showing.seat, showing.owing[-1]] if showing and showing.seat not in showing.owing else []


def _declarer_and_opponent(game: Fish) -> list[int]:
    showing = game.showing
    return [showing.seat, (showing.seat + 1) % 6] if showing and showing.seat in showing.owing else []


def _settled(result: str) -> Feature:
    """The declaration that the redeal interrupted, where the cards that were shown would say otherwise."""

    def feature(events: list[Json]) -> bool:
        pairs = pairwise(events)
        declared = next((b for a, b in pairs if (a["type"], b["type"]) == ("redeal", "declare")), None)
        if declared is None:
            return False
        own, is_as_named = team_of(declared["seat"]), declared["holders"] == declared["actual"]
        if result == "right":
            return declared["team"] == own and not is_as_named
        if result == "wrong":
            return declared["team"] == 1 - own and is_as_named
        return declared["team"] is None and 1 - own in map(team_of, declared["actual"].values())

    return feature


PLANS = (
    Plan("two-at-once", "two hands are pooled", (_between_moves(1, 4),)),
    Plan(
        "one-has-cards",
        "nothing is mixed, and the ask stands",
        (_one_without_cards,),
        lambda events: not has("redeal")(events),
    ),
    Plan("asked-is-pooled", "the ask is void", (_asked,), has("redeal", voids_ask=True)),
    Plan("asker-is-pooled", "the ask stands", (_asker,), has("redeal", voids_ask=False)),
    Plan("floor-lapses", "a player who stays had won the floor to declare", (_bystanders,)),
    Plan("still-right", "the redeal moves a declared card", (_declarer_and_opponent,), _settled("right")),
    Plan(
        "still-wrong",
        "a seat shows again, and has by luck a card that it had shown that it lacked",
        (_declarer_and_last_shower,),
        _settled("wrong"),
    ),
    Plan(
        "still-cancelled",
        "the redeal gives an opponent a card of a misplaced half-suit",
        (_declarer_and_opponent,),
        _settled("cancelled"),
        "deck=48 misdeclare=cancel",
    ),
    Plan(
        "before-the-naming",
        "a lower seat empties before the first has its substitute",
        (_between_moves(4), lambda game: [1]),
    ),
    Plan(
        "substitute-leaves",
        "a substitute goes with its runner before it has cards",
        (_between_moves(4), lambda game: [0, 4] if isinstance(game.due, Restock) else []),
    ),
    Plan(
        "before-the-deal",
        "a recovered pond is lost again",
        (_between_moves(4), lambda game: [1] if isinstance(game.due, Draw) else []),
    ),
)


class Play(plays.Play):
    def __init__(self, plan: Plan, seed: int) -> None:
        self.departures = list(plan.departures)  # those still to come
        super().__init__(plays.Plan(plan.name, plan.how, "fish", 6, plan.settings), seed)

    def _step(self) -> Json:
        game = self.referee.game
        is_due = self.departures and isinstance(game, Fish) and game.is_dealt
        if is_due and (seats := sorted(self.departures[0](game))):
            del self.departures[0]
            self.referee.leave(seats)
            return {"leave": seats}
        return super()._step()


def _case(plan: Plan) -> Json:
    for seed in range(_TRIES):
        play = Play(plan, seed)
        game, events = play.referee.game, [event for step in play.steps for event in step.get("events", [])]
        if not play.departures and plan.feature(events):
            table = {"game": "fish", "seats": 6, "settings": game.rules.settings()}
            return {"name": plan.name, "how": plan.how, **table, "steps": play.steps, "scores": game.scores}
    raise ValueError(f"no game fits {plan.name}")


def files() -> dict[str, bytes]:
    return {"pools.json": json_file([_case(plan) for plan in PLANS])}
