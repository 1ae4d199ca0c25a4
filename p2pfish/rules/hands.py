"""The hands that somebody may know: a player's own, or those opened after the game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import chain, repeat
from typing import NamedTuple

from p2pfish.cards import Cards
from p2pfish.rules.events import Dealt, Drew, Event, Left, Redealt
from p2pfish.rules.game import Game, Outcome
from p2pfish.rules.moves import AskCard, Play
from p2pfish.rules.steps import Decide, Floor


class Happening(NamedTuple):
    """An event, with the game and the known hands just after it."""

    event: Event
    game: Game
    hands: Mapping[int, Cards]


class KnownHands:
    def __init__(self, seats: Iterable[int]) -> None:
        self.held: dict[int, Cards] = dict.fromkeys(seats, 0)
        self.last_drawn: dict[int, Cards] = dict(self.held)

    def hand_over(self, seat: int, is_known: bool) -> None:
        """A seat gets a new player, with no cards yet."""
        for piles in (self.held, self.last_drawn):
            piles.pop(seat, None)
            if is_known:
                piles[seat] = 0

    def draw(self, seat: int, cards: Cards) -> None:
        self.held[seat] |= cards
        self.last_drawn[seat] = cards

    def follow(self, mover: int | None, outcome: Outcome) -> list[Event]:
        """Move the cards that the outcome moves. Returns its events, with the known draws filled in."""
        if mover in self.held:
            self.held[mover] &= ~outcome.leaving
        if outcome.receiver in self.held:
            self.held[outcome.receiver] |= outcome.leaving
        for event in outcome.events:
            if isinstance(event, Left) and event.seat in self.held:
                self.held[event.seat] = 0
        return [
            replace(event, cards=self.last_drawn[event.seat])
            if isinstance(event, Dealt | Drew | Redealt) and event.seat in self.held
            else event
            for event in outcome.events
        ]

    def witness(self, mover: int | None, outcome: Outcome) -> list[Happening]:
        """As `follow`. What the mover lays down stays in their hand until its own event."""
        happenings = []
        for event, game in zip(
            self.follow(mover, outcome), chain(outcome.between, repeat(outcome.game)), strict=False
        ):
            hands = dict(self.held)
            if mover in hands and outcome.receiver is None:
                hands[mover] |= outcome.leaving & game.in_play
            happenings.append(Happening(event, game, hands))
        return happenings

    def bear_out(self, mover: int, outcome: Outcome) -> bool:
        return all(claim.holds(self.held[mover], self.last_drawn[mover]) for claim in outcome.claims)


@dataclass(frozen=True)
class View:
    """All that one seat may know at a moment: public state, and its own hand."""

    game: Game
    seat: int
    hand: Cards

    @property
    def on_turn(self) -> bool:
        """Whether the game waits for this seat's decision."""
        due = self.game.due
        return due == Decide(self.seat) or (isinstance(due, Floor) and due.turn == self.seat)

    @property
    def may_move(self) -> bool:
        due = self.game.due
        return self.on_turn or (isinstance(due, Floor) and self.seat in due.declarers)

    def choices(self) -> list[Play]:
        return self.game.choices(self.seat, self.hand) if self.on_turn else []

    def is_bluff(self, play: Play) -> bool:
        return isinstance(play, AskCard) and bool(self.hand >> play.card & 1)

    @property
    def must_declare(self) -> bool:
        return self.on_turn and not self.choices()
