"""A Fish bot: it asks for the likeliest card, and declares what it has proved."""

from random import Random

from p2pfish.bots.deduction import Deduction
from p2pfish.rules.cards import HALF_SUITS, each, half_suit_of, half_suits_in
from p2pfish.rules.events import Asked, Declared, Event, Gave, Missed
from p2pfish.rules.fish import team_of
from p2pfish.rules.hands import View
from p2pfish.rules.moves import AskCard, Declare, Wish
from p2pfish.rules.options import Rules

STALL_LIMIT = 50  # asks that move no card, after which the bot on turn guesses


class FishBot:
    def __init__(self, rules: Rules, random: Random) -> None:
        self._random = random
        self.deduction = Deduction(rules.seats, rules.deck)
        self._misses = 0
        self._asked: set[tuple[int, int]] = set()  # (seat, card)

    def observe(self, event: Event) -> None:
        self.deduction.observe(event)
        match event:
            case Asked(seat, AskCard(_, card)):
                self._asked.add((seat, card))
            case Missed():
                self._misses += 1
            case Gave() | Declared():
                self._misses = 0

    def choose(self, view: View) -> Wish | None:
        self.deduction.deduce(view)
        choices = view.choices()
        # Once it has the floor for an ask, which a restart can bring about, it may not declare.
        if (proved := self._proved(view)) and view.game.fits_floor(proved):
            return proved
        if not view.on_turn:
            return None
        if not choices or self._misses >= STALL_LIMIT:
            guesses = [self._guess(view, index) for index in half_suits_in(view.game.in_play)]
            _, guess = max(guesses, key=lambda rated: rated[0])
            if view.game.fits_floor(guess):
                return guess
        asks = [choice for choice in choices if isinstance(choice, AskCard)]
        return self._best_ask(view, asks) if asks else self._random.choice(choices)

    def _team(self, view: View) -> range:
        return range(team_of(view.seat), len(view.game.counts), 2)

    def _proved(self, view: View) -> Declare | None:
        certain = {seat: self.deduction.certain(seat) for seat in self._team(view)}
        ours = sum(certain.values())
        for index in half_suits_in(view.game.in_play):
            if not HALF_SUITS[index] & ~ours:
                holder = {card: seat for seat, cards in certain.items() for card in each(cards)}
                return Declare(index, tuple(holder[card] for card in each(HALF_SUITS[index])))
        return None

    def _guess(self, view: View, half_suit: int) -> tuple[float, Declare]:
        """The likeliest declaration of a half-suit, with its rough chance."""
        likelihood, holders = 1.0, []
        for chances in self.deduction.chances(view, each(HALF_SUITS[half_suit])).values():
            holders.append(max(self._team(view), key=chances.__getitem__))
            likelihood *= chances[holders[-1]]
        return likelihood, Declare(half_suit, tuple(holders))

    def _best_ask(self, view: View, asks: list[AskCard]) -> AskCard:
        chances = self.deduction.chances(view, sorted({ask.card for ask in asks}))

        def merit(ask: AskCard) -> tuple[float, bool, int, float]:
            # When every ask must miss, a new one at least tells the team which cards this hand lacks.
            is_new = (view.seat, ask.card) not in self._asked
            length = (view.hand & HALF_SUITS[half_suit_of(ask.card)]).bit_count()
            return chances[ask.card][ask.target], is_new, length, self._random.random()

        return max(asks, key=merit)
