"""Many practice tables, at each of which an expert is about to move, as tensors."""

import ctypes
from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor

from scripts.training.build import tables_of

COMPANIES = (
    "practice",
    "against hard",
    "against normal",
    "normal partners",
    "random partners",
)  # as in table.h
_MOST_QUESTIONS = 63


@dataclass
class Moment:
    """Its rows are of all the tables, one after another."""

    clues: Tensor  # for each seat and group that the mover is unsure of
    lessons: Tensor  # the odds and the truth of those
    groups: Tensor  # the table and the group of those, as one number
    traits: Tensor  # for each choice
    places: Tensor  # the table of each choice, and its number there
    signs: Tensor  # for each of the worths that is not 0
    worths: Tensor  # by table: of each group that is in play, and of winning
    sides: Tensor  # by table: 1 if the mover's seat is even, or else -1


def _at(*tensors: Tensor) -> list[ctypes.c_void_p]:
    return [ctypes.c_void_p(tensor.data_ptr()) for tensor in tensors]


class Room:
    def __init__(
        self, game: str, tables: int, seed: int, company: str, sure_enough: float, reads_asks: bool = True
    ) -> None:
        self._library, widths = tables_of(game), (ctypes.c_int * 6)()
        self._library.widths(widths)
        self.clue_width, lesson, self.trait_width, self.sign_width, self._values, choices = widths
        self._room = self._library.open_room(tables, seed, COMPANIES.index(company), sure_enough, reads_asks)
        self._tables = tables
        self._clues, self._lessons = (
            torch.empty(tables * _MOST_QUESTIONS, n) for n in (self.clue_width, lesson)
        )
        self._groups = torch.empty(tables * _MOST_QUESTIONS, dtype=torch.int64)
        self._traits = torch.empty(tables * choices, self.trait_width)
        self._places = torch.empty(tables * choices, 2, dtype=torch.int64)
        self._signs = torch.empty(tables * self._values, self.sign_width)

    def __del__(self) -> None:
        self._library.close_room(self._room)

    def look(self, believe: Callable[[Tensor], Tensor], ambition: float = 1) -> Moment:
        asked = self._library.ask(self._room, *_at(self._clues, self._lessons, self._groups))
        questions = [rows[:asked].clone() for rows in (self._clues, self._lessons, self._groups)]
        answers = believe(questions[0]).contiguous()
        worths, sides = torch.empty(self._tables, self._values), torch.empty(self._tables)
        count = self._library.see(
            self._room, *_at(answers, self._traits, self._places, self._signs, worths, sides)
        )
        worths[:, -1] *= ambition
        choices = self._traits[:count].clone(), self._places[:count].clone()
        return Moment(*questions, *choices, self._signs[: int(worths.count_nonzero())].clone(), worths, sides)

    def move(self, choices: Tensor) -> tuple[Tensor, Tensor]:
        """What each group has won for the even seats meanwhile, and 0 for each table that has a new game."""
        rewards, goes_on = torch.empty(self._tables, self._values), torch.empty(self._tables, 1)
        self._library.move(self._room, *_at(choices, rewards, goes_on))
        return rewards, goes_on

    def tally(self) -> list[float]:
        """Of the even seats: games, wins, declarations and right ones."""
        self._library.tally(self._room, counts := (ctypes.c_double * 4)())
        return list(counts)
