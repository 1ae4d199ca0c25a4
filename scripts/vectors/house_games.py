"""house_games.json and its records: as games.json, for the options of house_plays.json."""

from scripts.vectors.common.features import asks_again_after_drawn_book, asks_for_a_card_just_caught, has
from scripts.vectors.games import ALL_RESULTS, Plan, signed_games
from tests.protocol.frozen import Json


def _draws_a_forfeited_card(events: list[Json]) -> bool:
    forfeited = set()
    for event in events:
        if event["type"] == "forfeit":
            forfeited.update(event["cards"])
        if event["type"] == "leave":
            forfeited.clear()
        if event["type"] == "draw" and event["lucky"] and forfeited.intersection(event["cards"]):
            return True
    return False


def _forfeits_around_a_leave(events: list[Json]) -> bool:
    kinds = " ".join(event["type"] for event in events if event["type"] in ("forfeit", "leave"))
    return "forfeit leave forfeit" in kinds


# fmt: off
PLANS = (
    Plan("forfeits", "a forfeited card is drawn, as a lucky catch", "go-fish", 2,
         "foul=forfeit ranks=4 deal=all", (_draws_a_forfeited_card,)),
    Plan("forfeits-rebuilt", "forfeits under two joint keys, with a rebuilt pond between", "go-fish", 3,
         "foul=forfeit ranks=4", (_forfeits_around_a_leave,), quit_after=4),
    Plan("first-out", "a drawn pair keeps the turn, and the first empty hand ends the game", "go-fish", 2,
         "book=2 lucky=off ranks=7 end=first-out book-turn=on", (asks_again_after_drawn_book,)),
    Plan("first-empty", "eight seats, until the pond is dry", "go-fish", 8, "ranks=5 deal=2 end=first-empty",
         (lambda events: sum(event["type"] == "draw" for event in events) == 4,)),
    Plan("bluffs", "a bluff, with no sevens", "fish", 4,
         "deck=48 declare=turn history=two bluff=on without=7", (asks_for_a_card_just_caught,)),
    Plan("points", "high half-suits count double and a declarer takes the turn, with no twos", "fish", 4,
         "deck=48 without=2 high=double reward=turn", (ALL_RESULTS, has("give"))),
)
# fmt: on


def files() -> dict[str, bytes]:
    return signed_games("house_games.json", PLANS)
