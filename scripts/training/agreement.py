"""Follows a practice table with the real engine and the real expert, so that the two can be compared."""

import ctypes
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from p2pfish.bots.deduction import Deduction
from p2pfish.bots.expert.belief import Belief
from p2pfish.bots.expert.fish import FishPosition
from p2pfish.bots.expert.go_fish import GoFishPosition
from p2pfish.bots.expert.network import merit, trained
from p2pfish.bots.expert.tells import Tells
from p2pfish.bots.knowledge import Knowledge
from p2pfish.cards import each
from p2pfish.rules.events import Event
from p2pfish.rules.moves import AskCard, AskRank, Declare, Pass, Wish
from p2pfish.rules.options import make_rules
from p2pfish.rules.referee import Referee
from scripts.training.build import tables_of

_ROOM = 20_000  # numbers, which is more than any one call writes
_NEVER_SURE = 2  # so that it declares only what is proved, or when it must


class _RealGame:
    """The game of a practice table's story: its deck, six settings, and four numbers for each move."""

    def __init__(self, game: str, story: Sequence[int]) -> None:
        self._size = size = next(n for n in (48, 52, 54) if sorted(story[:n]) == list(range(n)))
        seats, bluff, on_turn, reward, double, self._first = story[size : size + 6]
        settings = ["bluff"] * bluff + ["declare=turn"] * on_turn + ["reward=turn"] * reward
        settings += ["high=double"] * double + [f"deck={size}", "finish=all"] * (game == "fish")
        self.referee = Referee(rules := make_rules(game, seats, settings), Random(0))
        self._cards = [card for group in rules.groups for card in each(group)]
        pond = [self._cards[card] for card in story[:size]]
        # A practice table of Go Fish deals first to whoever starts.
        self.referee.pond = pond[7:14] + pond[:7] + pond[14:] if game != "fish" and self._first else pond
        self.referee.game = replace(self.referee.game, next_up=self._first)
        self.tells = Tells(rules, deduction := Deduction(rules))
        self._deduction, self._told = deduction, size + 6
        self._observe(self.referee.settle())

    def catch_up(self, story: Sequence[int]) -> None:
        """The referee refuses any move that is illegal or out of turn."""
        for at in range(self._told, len(story), 4):
            kind, seat, first, second = story[at : at + 4]
            self._observe(
                self.referee.wish(seat, self._wish(kind, seat, first, second)) + self.referee.settle()
            )
        self._told = len(story)

    def _wish(self, kind: int, seat: int, first: int, second: int) -> Wish:
        rules, hands = self.referee.game.rules, self.referee.hands.held
        if kind == 0:
            return AskCard(first, self._cards[second]) if rules.teams else AskRank(first, second // 4)
        if kind == 1:
            return Pass(first)
        team, cards = [seat, *rules.mates(seat)], each(rules.groups[first])
        is_named = (
            (lambda who, card: hands[who] >> card & 1)
            if second
            else lambda who, card: not hands[who] >> card & 1
        )
        return Declare(first, tuple(next(who for who in team if is_named(who, card)) for card in cards))

    def _observe(self, events: list[Event]) -> None:
        for event in events:
            self.tells.observe(event)
            self._deduction.observe(event)

    def traits(self) -> list[list[float]]:
        game = self.referee.game
        belief = Belief(Knowledge(self._deduction, self.referee.view(game.turn)), self.tells)
        position = FishPosition(belief) if game.rules.teams else GoFishPosition(belief)
        return [traits for _, traits in position.candidates()]


def both_sides(game: str, seed: int) -> Iterator[tuple[list[list[float]], list[list[float]]]]:
    """At each of an expert's asks in one game, the traits of its choices in practice and in real play."""
    library, widths = tables_of(game, "-O0"), (ctypes.c_int * 6)()
    library.widths(widths)
    room = library.open_room(1, seed, 0, _NEVER_SURE, 1)
    clues, traits, answers, spare, goes_on = ((ctypes.c_float * _ROOM)(1) for _ in range(5))
    numbers, story = (ctypes.c_int64 * _ROOM)(), (ctypes.c_int * _ROOM)()

    def rows(numbers: ctypes.Array[ctypes.c_float], count: int, width: int) -> list[list[float]]:
        return [numbers[row * width : (row + 1) * width] for row in range(count)]

    real = _RealGame(game, story[: library.story(room, story)])
    while goes_on[0]:
        real.catch_up(story[: library.story(room, story)])
        for row, of_one in enumerate(rows(clues, library.ask(room, clues, spare, numbers), widths[0])):
            answers[2 * row : 2 * row + 2] = trained(game, "belief")(of_one)
        choices = rows(traits, library.see(room, answers, traits, numbers, spare, spare, spare), widths[2])
        if any(choices[0]):  # or else it must declare
            yield choices, real.traits()
        numbers[0] = max(range(len(choices)), key=lambda choice: merit(game, choices[choice]))
        library.move(room, numbers, spare, goes_on)
    library.close_room(room)
