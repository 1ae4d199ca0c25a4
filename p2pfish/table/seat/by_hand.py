"""Holds back a reply until its player has made it by hand, or has had long enough."""

from collections.abc import Callable
from dataclasses import dataclass

from p2pfish.rules.chores import Chore
from p2pfish.rules.moves import Move
from p2pfish.wire import limits

_MARGIN_SECONDS = 5  # so that the reply is with the others before they stop allowing for it


@dataclass(frozen=True)
class DueChore:
    number: int  # so that a second click can't do the next one
    chore: Chore


class ByHand:
    def __init__(self) -> None:
        self.is_on = False
        self._place: object = None
        self._reply: Move | None = None
        self._chores: list[Chore] = []
        self._number = 0
        self._now = self._began = self._since = 0.0

    def due_at(self, place: object) -> DueChore | None:
        return DueChore(self._number, self._chores[0]) if self._chores and place == self._place else None

    def reply_at(self, place: object, plan: Callable[[], tuple[Move, list[Chore]]]) -> Move | None:
        """`plan` is called once for each place in the chain. None while there is a chore to do."""
        if place != self._place:
            self._place, (self._reply, self._chores) = place, plan()
            self._began = self._since = self._now
            self._number += 1
        is_late = self._now - self._since >= limits.CHORE_SECONDS
        if not self.is_on or is_late or self._now - self._began >= limits.BY_HAND_SECONDS - _MARGIN_SECONDS:
            self._chores = []
        return None if self._chores else self._reply

    def tick(self, now: float) -> None:
        self._now = now

    def give_time(self) -> None:
        """Its player is still being told of earlier moves."""
        self._since = self._now

    def note_done(self, number: int, is_whole: bool) -> None:
        """A chore, or one of its several books."""
        if self._chores and number == self._number:
            self._since = self._now
            if is_whole:
                self._chores, self._number = self._chores[1:], number + 1
