"""Which asks each player has chosen, and which they have passed over. None of it proves anything."""

from dataclasses import dataclass

from p2pfish.bots.deduction import Deduction
from p2pfish.cards import Cards
from p2pfish.rules.events import Asked, Dealt, Drew, Event, Gave, Redealt
from p2pfish.rules.moves import asked_cards
from p2pfish.rules.options import Rules


@dataclass
class Tell:
    """Of one player and one rank or half-suit. A guess is an ask that the table didn't know would catch."""

    asks: int = 0
    returns: int = 0  # asks that followed one of theirs in another group
    opened: bool = False  # they were the first to ask in it
    elsewhere: int = 0  # guesses in other groups since they last asked in it
    passed_open: int = 0  # such guesses while anybody had asked in it
    passed_sure: int = 0  # such guesses while an opponent was known to have something of it
    lost: int = 0  # cards that they have handed over
    draws: int = 0  # cards that they have drawn since they last passed up a sure catch in it


class Tells:
    def __init__(self, rules: Rules, public: Deduction) -> None:
        """It must be told of each event before the deduction is."""
        self._rules = rules
        self._public = public
        self.of = [[Tell() for _ in rules.groups] for _ in range(rules.seats)]
        self.guesses = [0] * rules.seats
        self.oversights = [0] * rules.seats  # guesses in place of a sure catch that they could have made
        self.last_group: list[int | None] = [None] * rules.seats

    def observe(self, event: Event) -> None:
        match event:
            case Dealt() | Drew():
                for tell in self.of[event.seat]:
                    tell.draws += event.count
            case Redealt():
                self.of[event.seat] = [Tell(draws=event.count) for _ in self._rules.groups]
            case Gave(seat, _, cards):
                self.of[seat][self._group_of(cards)].lost += cards.bit_count()
            case Asked(seat, ask):
                self._note_choice(seat, ask.target, asked_cards(ask))

    def _group_of(self, cards: Cards) -> int:
        return self._rules.group_of(cards.bit_length() - 1)

    def _is_exposed(self, seat: int, cards: Cards) -> bool:
        if self._rules.asks_for_cards:
            return bool(self._public.face_up[seat] & cards)
        return self._public.has_shown(seat, cards)

    def _note_choice(self, seat: int, target: int, wanted: Cards) -> None:
        asked, is_guess = self._group_of(wanted), not self._is_exposed(target, wanted)
        opponents, has_overlooked = range(1 - seat % 2, self._rules.seats, 2), False
        for number, (tell, cards) in enumerate(zip(self.of[seat], self._rules.groups, strict=True)):
            is_open = any(tells[number].asks for tells in self.of)
            if number == asked:
                tell.asks += 1
                tell.returns += self.last_group[seat] != number
                tell.opened |= not is_open
                tell.elsewhere = 0
            elif is_guess:
                tell.elsewhere += 1
                tell.passed_open += is_open
                if any(self._is_exposed(opponent, cards) for opponent in opponents):
                    tell.passed_sure += 1
                    tell.draws = 0
                    has_overlooked |= self._public.has_shown(seat, cards)
        self.guesses[seat] += is_guess
        self.oversights[seat] += has_overlooked
        self.last_group[seat] = asked
