"""A Go Fish bot that remembers what it has heard."""

from dataclasses import dataclass, field
from random import Random

from p2pfish.rules.cards import RANKS, Cards, ranks_in
from p2pfish.rules.events import Asked, Booked, Discarded, Drew, Event, Fouled, Gave, Missed
from p2pfish.rules.go_fish import asked_cards, asked_rank
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Ask, AskCard, Wish
from p2pfish.rules.options import Rules


@dataclass
class _Heard:
    """What is certain of one hand."""

    holds: Cards = 0
    holds_one_of: Cards = 0  # whole ranks
    lacks: Cards = 0
    draws_since: dict[Cards, int] = field(default_factory=dict)  # unseen cards since it missed this ask

    def gain(self, cards: Cards) -> None:
        self.holds |= cards
        self.lacks &= ~cards

    def lose(self, cards: Cards) -> None:
        self.holds &= ~cards
        self.lacks |= cards
        self.holds_one_of &= ~sum(RANKS[rank] for rank in ranks_in(cards))


class GoFishBot:
    def __init__(self, rules: Rules, random: Random) -> None:
        self._rules = rules
        self._random = random
        self._heard = [_Heard() for _ in range(rules.seats)]
        self._wanted: Cards = 0  # by the last ask

    def observe(self, event: Event) -> None:
        heard = self._heard[event.seat]
        match event:
            case Asked(_, ask):
                self._wanted = asked_cards(ask)
                heard.holds_one_of |= RANKS[asked_rank(ask)]
                heard.lacks |= self._wanted if isinstance(ask, AskCard) else 0
            case Missed():
                heard.lacks |= self._wanted
                heard.draws_since[self._wanted] = 0
            case Fouled(_, rank):
                heard.lacks |= RANKS[rank]
            case Gave(_, target, cards):
                heard.lose(self._wanted if self._rules["give"] == "all" else cards)
                self._heard[target].gain(cards)
                if self._rules["give"] == "all":
                    heard.draws_since[self._wanted] = 0
            case Drew(lucky=True):
                heard.gain(event.cards)
            case Drew():
                heard.lacks &= self._wanted if self._rules["lucky"] and not event.refill else 0
                heard.draws_since = {ask: draws + event.count for ask, draws in heard.draws_since.items()}
            case Booked(_, cards) | Discarded(_, cards):
                heard.lose(cards)

    def choose(self, view: View) -> Wish | None:
        asks = [choice for choice in view.choices() if isinstance(choice, Ask)]
        # The random part keeps bots from asking the same thing for ever.
        return max(asks, key=lambda ask: (self._merit(view, ask), self._random.random()), default=None)

    def _merit(self, view: View, ask: Ask) -> tuple[bool, bool, bool, int]:
        """A sure catch first; then a likely one; then a long rank that hasn't missed lately."""
        heard, rank = self._heard[ask.target], RANKS[asked_rank(ask)]
        elsewhere = sum(other.holds for other in self._heard if other is not heard)
        possible = rank & view.game.in_play & ~(view.hand | heard.lacks | elsewhere)
        wanted = possible & asked_cards(ask)
        if not wanted:
            return False, False, False, 0
        likely = bool(heard.holds_one_of & rank)
        sure = bool(heard.holds & wanted) or (likely and possible == wanted)
        count = view.game.counts[ask.target]
        unseen = min(count, heard.draws_since.get(asked_cards(ask), count))
        return True, sure, likely, unseen * (view.hand & rank).bit_count()
