"""A game with the cards in the open, for the arena and the tests."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from p2pfish.cards import each, mask_of
from p2pfish.rules.events import Dealt, Drew, Event, Redealt
from p2pfish.rules.game import POND, Outcome
from p2pfish.rules.games import new_game
from p2pfish.rules.hands import KnownHands, View
from p2pfish.rules.moves import IllegalMove, Move, Wish
from p2pfish.rules.options import Rules
from p2pfish.rules.steps import Bid, Draw, Floor, Reply, Restock, Substitute, bid_for


class Referee:
    def __init__(self, rules: Rules, random: Random) -> None:
        self.game = new_game(rules)
        self.hands = KnownHands(range(rules.seats))
        self.pond = random.sample(each(rules.deck), rules.deck.bit_count())  # the top card first
        self._random = random

    def view(self, seat: int) -> View:
        return View(self.game, seat, self.hands.held[seat])

    def as_seen(self, seat: int, event: Event) -> Event:
        """An event of the last step, with the cards that this seat drew in it."""
        if event.seat == seat and isinstance(event, Dealt | Drew | Redealt):
            return replace(event, cards=self.hands.last_drawn[seat])
        return event

    def step(self) -> list[Event] | None:
        """Take one step that needs no decision, if one is due. Its events are the public ones."""
        match due := self.game.due:
            case Draw():
                for seat, count in due.counts:
                    self.hands.draw(seat, mask_of(self.pond[:count]))
                    del self.pond[:count]
                return self._apply(None, self.game.drawn(due.counts))
            case Reply(seat):
                move = self.game.reply(self.hands.held[seat], self.hands.last_drawn[seat], self._random)
                return self.play(seat, move)
            case Substitute():
                return self._apply(None, self.game.substituted("Substitute"))
            case Restock():
                unheld = each(self.game.in_play & ~sum(self.hands.held.values()))
                self.pond = self._random.sample(unheld, len(unheld))
                self.game = self.game.restocked()
                return []
        return None

    def leave(self, seats: Sequence[int]) -> list[Event]:
        return self._apply(None, self.game.leave(seats))

    def settle(self) -> list[Event]:
        """Run on to the next decision, or to the end."""
        events = []
        while (more := self.step()) is not None:
            events += more
        return events

    def wish(self, seat: int, wish: Wish) -> list[Event]:
        move = self.game.prepare(seat, self.hands.held[seat], wish)
        if isinstance(floor := self.game.due, Floor):
            bids: dict[int, Bid] = dict.fromkeys(self.hands.held, "decline")
            self.game = self.game.close_floor(floor, bids | {seat: bid_for(wish)})
        return self.play(seat, move)

    def play(self, seat: int, move: Move) -> list[Event]:
        """Refuses a move whose claims are false, as a proof would."""
        outcome = self.game.play(seat, move)
        if not self.hands.bear_out(seat, outcome):
            raise IllegalMove("illegal.false-claim", mover=seat, deed=outcome.lie)
        if outcome.receiver == POND:
            self.pond += each(outcome.leaving)
        return self._apply(seat, outcome)

    def _apply(self, mover: int | None, outcome: Outcome) -> list[Event]:
        self.hands.follow(mover, outcome)
        self.game = outcome.game
        return list(outcome.events)
