"""One try at a lesson: its table, as the learner's seat sees it, and how the try has gone."""

from dataclasses import replace
from random import Random
from typing import Literal

from p2pfish.app.lessons.positions import OTHERS, POSITIONS, YOU, SetPosition
from p2pfish.cards import CARD_CODES, each, mask_of
from p2pfish.rules.events import Declared, Event
from p2pfish.rules.fish import Fish
from p2pfish.rules.hands import Happening
from p2pfish.rules.moves import AskCard, Declare, IllegalMove, Wish
from p2pfish.rules.options import FISH, make_rules
from p2pfish.rules.referee import Referee
from p2pfish.table.people import Person
from p2pfish.table.seat.news import Started
from p2pfish.table.seat.status import Status
from p2pfish.view.table_view import TableView
from p2pfish.words.phrase import say

_RULES = make_rules(FISH.name, 1 + len(OTHERS), ["history=full"])


def _deck(position: SetPosition) -> list[int]:
    """In the order of the deal. The cards that don't matter fill up the other hands."""
    hands = [
        list(map(CARD_CODES.index, position.hands.get(seat, "").split())) for seat in range(_RULES.seats)
    ]
    spare = each(_RULES.deck & ~mask_of(card for hand in hands for card in hand))
    Random(0).shuffle(spare)
    size = _RULES.deck.bit_count() // len(hands)
    return [card for hand in hands for card in [*hand, *(spare.pop() for _ in range(size - len(hand)))]]


class Lesson:
    def __init__(self, number: int) -> None:
        self.number, self.position = number, POSITIONS[number]
        self.outcome: Literal["right", "wrong"] | None = None
        self.view = TableView()
        self._made = 0  # of the asks that it needs
        self._referee = referee = Referee(_RULES, Random(0))
        referee.game = replace(Fish.new(_RULES), next_up=self.position.first)
        referee.pond = _deck(self.position)
        names = say("lesson.you"), *OTHERS
        people = tuple(Person(name, "", "bot" if seat else "person", None) for seat, name in enumerate(names))
        self.view.follow(Started(_RULES, people, YOU, ()))
        self._settle([])
        for target, card in self.position.before:
            self._play(referee.game.turn, AskCard(target, CARD_CODES.index(card)))
        self._show_status()

    def move(self, wish: Wish) -> None:
        """Raises IllegalMove, which costs nothing, as at a real table."""
        if self.outcome:
            raise IllegalMove("lesson.is-over")
        try:
            self._play(YOU, wish)
        except IllegalMove as illegal:
            raise IllegalMove(illegal.phrase.among(self.view.names)) from None
        self._made += (is_right := self._is_right(wish))
        if not is_right:
            self.outcome = "wrong"
            self._take_revenge()
        elif self._made >= self.position.needed:
            self.outcome = "right"
        self._show_status()

    def _is_right(self, wish: Wish) -> bool:
        if isinstance(wish, AskCard):
            return wish.target in self.position.asks.get(CARD_CODES[wish.card], ())
        last = self.view.story.now.event if self.view.story else None
        wanted = self.position.declares and _RULES.group_of(CARD_CODES.index(self.position.declares))
        return (
            isinstance(wish, Declare)
            and isinstance(last, Declared)
            and (last.half_suit, last.team) == (wanted, 0)
        )

    def _take_revenge(self) -> None:
        """An opponent who has been given the turn takes the cards that the learner was seen to catch."""
        dealt = mask_of(map(CARD_CODES.index, self.position.hands[YOU].split()))
        turn = self._referee.game.turn
        for card in each(self._referee.hands.held[YOU] & ~dealt):
            if AskCard(YOU, card) in self._referee.view(turn).choices():
                self._play(turn, AskCard(YOU, card))

    def _play(self, seat: int, wish: Wish) -> None:
        self._settle(self._referee.wish(seat, wish))

    def _settle(self, events: list[Event] | None) -> None:
        referee = self._referee
        while events is not None:
            for event in events:
                hand = {YOU: referee.hands.held[YOU]}
                self.view.follow(Happening(referee.as_seen(YOU, event), referee.game, hand))
            events = referee.step()

    def _show_status(self) -> None:
        own = self._referee.view(YOU)
        self.view.follow(Status(0, "floor", own, own.on_turn and not self.outcome, (), has_coach=True))
