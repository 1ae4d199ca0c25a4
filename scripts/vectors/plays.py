"""plays.json: whole games as public steps, with no cryptography."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import dropwhile
from random import Random
from typing import Any, TypeAlias

from p2pfish.cards import each
from p2pfish.rules.fish import Fish
from p2pfish.rules.go_fish import GoFish
from p2pfish.rules.moves import Wish
from p2pfish.rules.options import make_rules
from p2pfish.rules.referee import Referee
from p2pfish.rules.steps import Bid, Decide, Draw, Floor, Over, Reply, Restock, Substitute, bid_for
from scripts.vectors.common.features import Feature, books_both_jokers, declared, has
from scripts.vectors.common.layout import json_file
from scripts.vectors.common.peeking import choose
from tests.protocol.frozen import Json
from tests.protocol.steps import move_json, said, take

Leaver: TypeAlias = Callable[[Any], int | None]  # from a game's state to the seat that leaves now, if any
_TRIES = 5000


@dataclass(frozen=True)
class Plan:
    name: str
    how: str
    game: str
    seats: int
    settings: str
    features: tuple[Feature, ...] = ()
    leaver: Leaver | None = None
    tied: int = 0  # how many seats must share the top score


def _while_one_is_skipped(game: GoFish) -> int | None:
    """The seat before the one on turn is out, and will refill from the leaver's cards."""
    others = [seat for seat, count in enumerate(game.counts) if count and seat != game.turn]
    is_skipped = isinstance(game.due, Decide) and game.turn != game.next_up and game.counts.count(0) == 1
    return others[0] if is_skipped and others else None


def _refiller_is_asked(events: list[Json]) -> bool:
    """So they still have cards when the turn is taken, and could have been given it."""
    later = list(dropwhile(lambda event: event["type"] != "leave", events))
    refiller = next((event["seat"] for event in later if event.get("refill")), None)
    return next((event["target"] == refiller for event in later if event["type"] == "ask"), False)


def _asker(awaits: str) -> Leaver:
    return lambda game: game.next_up if game.exchange and game.exchange.awaits == awaits else None


def _asked(game: GoFish) -> int | None:
    return game.exchange.ask.target if game.exchange else None


def _shower(game: Fish) -> int | None:
    return game.showing.owing[0] if game.showing and game.showing.shown else None


def _floor_holder(game: Fish) -> int | None:
    return game.floor[0] if game.floor and game.floor[1] == "declare" else None


def _empty_handed(game: Fish) -> int | None:
    return game.counts.index(0) if isinstance(game.due, Floor) and 0 in game.counts else None


LUCKY, REFILL, DISCARD = has("draw", lucky=True), has("draw", refill=True), has("discard")
JOKER_ASK, ALL_RESULTS = has("ask", rank="joker"), declared("right", "wrong", "misplaced")
PLANS = (
    Plan("go-fish", "the standard game", "go-fish", 2, "", (LUCKY, REFILL)),
    Plan("go-fish-for-six", "the defaults of a large table", "go-fish", 6, "", (LUCKY, REFILL)),
    Plan("pairs", "books of two", "go-fish", 3, "book=2 deal=12", (LUCKY, REFILL)),
    Plan("ask-card", "asks for one card", "go-fish", 3, "ask=card deal=14", (LUCKY,)),
    Plan("give-one", "catches of one card", "go-fish", 3, "give=one deal=15"),
    Plan("jokers", "joker books and dead cards", "go-fish", 3, "jokers=on deal=12", (DISCARD,)),
    Plan(
        "both-jokers",
        "a book with both jokers makes no claim about rank 13",
        "go-fish",
        2,
        "jokers=on",
        (books_both_jokers, DISCARD),
    ),
    Plan(
        "jokers-by-rank",
        "jokers are asked for by rank even with ask=card",
        "go-fish",
        3,
        "jokers=on ask=card deal=10",
        (JOKER_ASK,),
    ),
    Plan("tie-shared", "two share the win", "go-fish", 3, "deal=17", tied=2),
    Plan("tie-last-loses", "one of three drops out", "go-fish", 4, "tie=last-loses deal=13", tied=3),
    Plan("tie-first-wins", "one of three wins", "go-fish", 4, "tie=first-wins deal=13", tied=3),
    Plan(
        "fouls",
        "a foul passes the turn left, a miss to the player asked",
        "go-fish",
        3,
        "foul=lose-turn next=asked deal=14",
        (has("foul"), has("miss")),
    ),
    Plan(
        "no-luck",
        "no lay is owed for the drawn card alone",
        "go-fish",
        4,
        "lucky=off deal=2 refill=1 history=last",
        (REFILL,),
    ),
    Plan(
        "turn-before-refill",
        "a player who was skipped refills after a leave, and doesn't get the turn back",
        "go-fish",
        4,
        "deal=13",
        (_refiller_is_asked,),
        _while_one_is_skipped,
    ),
    Plan(
        "asker-leaves",
        "the ask is void, and the turn goes left",
        "go-fish",
        4,
        "next=asked deal=12",
        leaver=_asker("answer"),
    ),
    Plan(
        "drawer-leaves",
        "the asker leaves between the draw and the lay",
        "go-fish",
        3,
        "deal=15",
        leaver=_asker("luck"),
    ),
    Plan("asked-leaves", "the ask is void, and the asker asks again", "go-fish", 3, "deal=15", leaver=_asked),
    Plan("fish", "the standard game, which stops at five", "fish", 6, "", (ALL_RESULTS,)),
    Plan(
        "finish-all", "all nine are played, with a pass", "fish", 6, "finish=all history=full", (has("pass"),)
    ),
    Plan(
        "cancel",
        "a misplaced half-suit scores for nobody",
        "fish",
        6,
        "deck=48 misdeclare=cancel",
        (ALL_RESULTS,),
    ),
    Plan(
        "declare-on-turn",
        "no floor rounds while both teams have cards",
        "fish",
        4,
        "deck=48 declare=turn finish=all",
        (has("pass"),),
    ),
    Plan("fish-drawn", "four all, so every seat wins", "fish", 8, "deck=48", tied=8),
    Plan("substitute-shows", "a substitute owes the leaver's show", "fish", 4, "deck=48", leaver=_shower),
    Plan(
        "substitute-declares",
        "a substitute keeps the leaver's floor",
        "fish",
        4,
        "deck=48",
        leaver=_floor_holder,
    ),
    Plan("substitute-without-cards", "no deck is rebuilt", "fish", 4, "deck=48", leaver=_empty_handed),
)


class Play:
    """One try at a plan."""

    def __init__(self, plan: Plan, seed: int) -> None:
        self.random = Random(seed)
        self.referee = Referee(make_rules(plan.game, plan.seats, plan.settings.split()), self.random)
        self.leaver = plan.leaver  # until somebody has left
        self.steps: list[Json] = []
        while not isinstance((game := self.referee.game).due, Over):
            step = self._step()
            self.steps.append(step | said(take(game, step)))

    def _step(self) -> Json:
        referee, game, hands = self.referee, self.referee.game, self.referee.hands
        if self.leaver and game.is_dealt and (leaver := self.leaver(game)) is not None:
            self.leaver = None
            referee.leave([leaver])
            return {"leave": [leaver]}
        match due := game.due:
            case Floor():
                return self._floor(due)
            case Decide(seat):
                move = game.prepare(seat, hands.held[seat], self._choose()[1])
            case Reply(seat):
                move = game.reply(hands.held[seat], hands.last_drawn[seat], self.random)
            case Draw(counts):
                referee.step()
                return {"draw": [[seat, each(hands.last_drawn[seat])] for seat, _ in counts]}
            case Substitute(seat):
                referee.step()
                return {"substitute": [seat, "Substitute"]}
            case Restock(count):
                referee.step()
                return {"rebuild": count}
        referee.play(seat, move)
        return {"seat": seat, "move": move_json(move)}

    def _choose(self) -> tuple[int, Wish]:
        return choose(self.referee.game, self.referee.hands.held, self.random)

    def _floor(self, floor: Floor) -> Json:
        """Now and then nobody bids, or several do."""
        bids: dict[int, Bid] = dict.fromkeys(self.referee.hands.held, "decline")
        for _ in range(self.random.choice([0, 1, 1, 1, 1, 1, 1, 1, 3])):
            seat, wish = self._choose()
            bids[seat] = bid_for(wish)
        self.referee.game = self.referee.game.close_floor(floor, bids)
        return {"bids": list(bids.values())}


def play_case(plan: Plan) -> Json:
    for seed in range(_TRIES):
        play = Play(plan, seed)
        game, events = play.referee.game, [event for step in play.steps for event in step.get("events", [])]
        is_tied = not plan.tied or game.scores.count(max(game.scores)) == plan.tied
        if is_tied and not play.leaver and all(feature(events) for feature in plan.features):
            return {
                "name": plan.name,
                "how": plan.how,
                "game": plan.game,
                "seats": plan.seats,
                "settings": game.rules.settings(),
                "steps": play.steps,
                "scores": game.scores,
                **({} if plan.leaver else {"winners": game.winners}),
            }
    raise ValueError(f"no game fits {plan.name}")


def files() -> dict[str, bytes]:
    return {"plays.json": json_file([play_case(plan) for plan in PLANS])}
