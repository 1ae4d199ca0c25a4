"""house_plays.json: as plays.json, for the options that come after `history`, forfeits and eight seats."""

from p2pfish.rules.go_fish import GoFish
from scripts.vectors.common.features import (
    asks_again_after_drawn_book,
    asks_for_a_card_just_caught,
    has,
    in_a_row,
)
from scripts.vectors.common.layout import json_file
from scripts.vectors.plays import ALL_RESULTS, DISCARD, LUCKY, Plan, play_case


def _fouler(game: GoFish) -> int | None:
    return game.turn if game.owes_forfeit else None


def _foulers_neighbour(game: GoFish) -> int | None:
    return (game.turn + 1) % game.rules.seats if game.owes_forfeit else None


def _asked_with_one_card(game: GoFish) -> int | None:
    """Their hand has just been emptied, and the asker has yet to lay."""
    return game.counts.index(0) if 0 in game.counts and game.can_lose([]) else None


FORFEIT = has("forfeit")
# fmt: off
PLANS = (
    Plan("forfeits", "a forfeit, and one that empties a hand", "go-fish", 3,
         "foul=forfeit next=asked ranks=5 deal=2",
         (in_a_row("foul", "forfeit", "ask"), in_a_row("forfeit", "draw"))),
    Plan("forfeits-to-a-dry-pond", "the forfeited card is the whole pond", "go-fish", 4,
         "foul=forfeit ranks=5 deal=all", (FORFEIT, LUCKY)),
    Plan("fouler-leaves", "no card is owed any more", "go-fish", 3, "foul=forfeit ranks=5", leaver=_fouler),
    Plan("forfeit-still-owed", "another player leaves first", "go-fish", 3, "foul=forfeit ranks=5",
         leaver=_foulers_neighbour),
    Plan("short-jokers", "four ranks and the jokers", "go-fish", 2, "ranks=4 jokers=on", (DISCARD,)),
    Plan("go-fish-for-eight", "eight seats, and pairs of a short deck", "go-fish", 8, "ranks=9 book=2"),
    Plan("first-out", "the book is laid, and no hand refills", "go-fish", 3, "end=first-out ranks=6",
         (lambda events: events[-1]["type"] == "book",)),
    Plan("first-out-with-no-book", "nobody has a book, so all win", "go-fish", 3,
         "end=first-out deal=1 tie=first-wins", tied=3),
    Plan("first-out-leaves", "a leaver's empty seat ends nothing", "go-fish", 3, "end=first-out ranks=6",
         (in_a_row("leave", "ask"),), _asked_with_one_card),
    Plan("first-empty", "the pond's last card makes a book", "go-fish", 2, "end=first-empty ranks=6 deal=10",
         (lambda events: [event["type"] for event in events[-2:]] == ["draw", "book"],)),
    Plan("book-turn", "a drawn book keeps the turn", "go-fish", 3, "book-turn=on ranks=6",
         (asks_again_after_drawn_book, LUCKY)),
    Plan("book-turn-no-luck", "a lay follows every draw, and says nothing of the card", "go-fish", 3,
         "book-turn=on lucky=off book=2 ranks=6", (asks_again_after_drawn_book,)),
    Plan("bluffs", "an ask has one claim", "fish", 6, "bluff=on history=two", (asks_for_a_card_just_caught,)),
    Plan("without-sevens", "the ace is low", "fish", 4, "deck=48 without=7 finish=all", (ALL_RESULTS,)),
    Plan("without-twos", "the eight is low", "fish", 4, "deck=48 without=2 finish=all", (ALL_RESULTS,)),
    Plan("high-double", "seven of thirteen points", "fish", 6, "high=double", (ALL_RESULTS,)),
    Plan("high-double-drawn", "six points each", "fish", 4, "high=double deck=48", tied=4),
    Plan("reward", "a right declaration takes the turn, and an empty hand passes it", "fish", 6,
         "reward=turn finish=all", (ALL_RESULTS, in_a_row("declare", "pass"))),
)
# fmt: on


def files() -> dict[str, bytes]:
    return {"house_plays.json": json_file([play_case(plan) for plan in PLANS])}
