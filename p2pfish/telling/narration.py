"""Events in words."""

from collections.abc import Sequence
from typing import assert_never

from p2pfish.cards import (
    HALF_SUIT_NAMES,
    HALF_SUITS,
    JOKERS,
    each,
    labels,
    mask_of,
    plural,
)
from p2pfish.rules.books import book_rank
from p2pfish.rules.events import (
    Asked,
    Booked,
    Dealt,
    Declared,
    Discarded,
    Drew,
    Event,
    Fouled,
    Gave,
    Left,
    Missed,
    Passed,
    Redealt,
)
from p2pfish.rules.fish import team_of
from p2pfish.rules.go_fish import asked_words
from p2pfish.rules.moves import AskRank
from p2pfish.rules.options import Rules
from p2pfish.telling.phrases import counted, listed

TEAM_NAMES = ("Team A", "Team B")


def starts_exchange(event: Event) -> bool:
    return isinstance(event, Asked | Fouled | Declared | Passed | Left)


class Narrator:
    def __init__(self, rules: Rules, names: Sequence[str], you: int | None) -> None:
        """With nobody as `you`, it tells only what is public."""
        self._rules = rules
        self._names = names
        self._you = you

    def _name(self, seat: int) -> str:
        return "you" if seat == self._you else self._names[seat]

    def _does(self, seat: int, verb: str) -> str:
        if seat == self._you:
            return f"You {verb}"
        return f"{self._names[seat]} {verb}{'es' if verb.endswith('s') else 's'}"

    def holders(self, half_suit: int, seats: Sequence[int]) -> str:
        cards = list(zip(each(HALF_SUITS[half_suit]), seats, strict=True))
        return "; ".join(
            f"{self._name(seat)} {labels(mask_of(card for card, holder in cards if holder == seat))}"
            for seat in sorted(set(seats))
        )

    def tell(self, event: Event) -> str:
        """Empty if another event says it all."""
        seat = event.seat
        match event:
            case Dealt():
                return f"Everyone is dealt {counted(event.count, 'card')}." if seat == 0 else ""
            case Asked():
                return (
                    f"{self._does(seat, 'ask')} {self._name(event.ask.target)} for {asked_words(event.ask)}."
                )
            case Gave():
                return f"{self._does(seat, 'hand')} over {labels(event.cards)}."
            case Missed():
                return f'{self._does(seat, "say")} "{self.speech(event)}"'
            case Drew(lucky=True):
                return f"{self._does(seat, 'draw')} {labels(event.cards)}, a lucky catch!"
            case Drew():
                what = labels(event.cards) if seat == self._you else counted(event.count, "card")
                return f"{self._does(seat, 'draw')} {what}{' for a new hand' if event.refill else ''}."
            case Booked():
                kind = "pair" if event.cards.bit_count() == 2 else "book"
                wild = (
                    f" with {counted(jokers, 'joker')}"
                    if (jokers := (event.cards & JOKERS).bit_count())
                    else ""
                )
                return f"{self._does(seat, 'lay')} down a {kind} of {plural(book_rank(event.cards))}{wild}."
            case Fouled():
                return f"{self._does(seat, 'ask')} for {plural(event.rank)} without holding any: turn lost."
            case Discarded():
                return f"{self._does(seat, 'discard')} {labels(event.cards)}, left over from a joker book."
            case Declared():
                return self.declared(event)
            case Passed():
                return f"{self._does(seat, 'pass')} the turn to {self._name(event.target)}."
            case Left():
                who = "You have" if seat == self._you else f"{self._names[seat]} has"
                how = f"been dropped by {listed([*map(self._name, event.dropped_by)])}"
                then = (
                    f"{event.substitute}, a bot, takes the seat"
                    if event.substitute
                    else "That hand goes into the pond"
                )
                return f"{who} {how if event.dropped_by else 'left the game'}. {then}."
            case Redealt():
                return self._redealt(event) if seat == event.pooled[-1] else ""
        assert_never(event)

    def _redealt(self, event: Redealt) -> str:
        names = listed([self._names[seat] for seat in event.pooled])
        text = f"The leavers' cards are shuffled together and dealt to {names}, as many as each seat had."
        return f"{text} The last ask is void, and the asker keeps the turn." if event.voids_ask else text

    def speech(self, event: Event) -> str:
        """What the player says aloud, if anything."""
        match event:
            case Asked(_, AskRank(target, rank)):
                return f"{self._names[target]}, any {plural(rank)}?"
            case Asked(_, ask):
                return f"{self._names[ask.target]}, {asked_words(ask)}?"
            case Gave():
                return f"Here: {labels(event.cards)}"
            case Missed():
                return "No!" if self._rules.kind.has_teams else "Go fish!"
            case Drew(lucky=True):
                return "A lucky catch!"
            case Booked():
                return f"{plural(book_rank(event.cards)).capitalize()}!"
            case Fouled():
                return f"Oops, I have no {plural(event.rank)}."
            case Declared():
                return f"I declare the {HALF_SUIT_NAMES[event.half_suit]}!"
            case Passed():
                return f"Your turn, {self._names[event.target]}."
        return ""

    def declared(self, event: Declared, in_full: bool = True) -> str:
        """In full, it names the holders."""
        said = f"{self._does(event.seat, 'declare')} the {HALF_SUIT_NAMES[event.half_suit]}"
        said += f": {self.holders(event.half_suit, event.holders)}." if in_full else "."
        scorer = "Nobody" if event.team is None else TEAM_NAMES[event.team]
        if event.team == team_of(event.seat):
            return f"{said} Right! {scorer} scores."
        # After a redeal, luck can put the cards just where a wrong declaration had named them.
        is_telling = in_full and event.actual != event.holders
        truth = f" It was: {self.holders(event.half_suit, event.actual)}." * is_telling
        return f"{said} Wrong!{truth} {scorer} scores."

    def seating(self) -> str:
        if self._rules.kind.has_teams:
            return " ".join(f"{TEAM_NAMES[team]}: {listed(self._names[team::2])}." for team in (0, 1))
        return f"The order of play is {', '.join(self._names)}."
