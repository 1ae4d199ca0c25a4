"""A game as a screen shows it: a frame for each thing that happens, with the engine's table after it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from p2pfish.cards import Card, Cards, each, mask_of
from p2pfish.rules.events import Asked, Dealt, Event, Fouled, Left, Redealt, unsettled
from p2pfish.rules.game import Game
from p2pfish.rules.games import new_game
from p2pfish.rules.hands import Happening
from p2pfish.rules.options import Rules


@dataclass(frozen=True)
class Frame:
    events: tuple[Event, ...]  # one, or all those of a deal
    game: Game
    hands: Mapping[int, Cards]  # of the seats that this screen may see, so that it is no memory aid
    counts_before: tuple[int, ...]
    names_before: tuple[str, ...]
    names: tuple[str, ...]
    seen: int  # how many events there have been
    moved: Mapping[Card, int]  # how many there had been when each card last changed hands
    keeps: int | None  # how many of the frames before it stay on the screen, unless all do
    team_letters: str

    @property
    def event(self) -> Event:
        return self.events[-1]

    @property
    def seat(self) -> int | None:
        return None if isinstance(self.event, Dealt | Redealt) else self.event.seat


class Story:
    def __init__(self, rules: Rules, names: Sequence[str], team_letters: str = "ab") -> None:
        self.frames: list[Frame] = []
        self.first_shown = 0
        self.now = Frame((), new_game(rules), {}, (), tuple(names), tuple(names), 0, {}, None, team_letters)
        self.start = self.now
        self._deal: list[Event] = []
        self._questions: list[int] = []  # where each is among the frames

    @property
    def shown(self) -> list[Frame]:
        return self.frames[self.first_shown :]

    def follow(self, happening: Happening) -> Frame | None:
        """None in the middle of a deal."""
        event, game, hands = happening
        before, names = self.now, list(self.now.names)
        self._deal.append(event)
        if isinstance(event, Dealt | Redealt):
            last = event.pooled[-1] if isinstance(event, Redealt) else game.rules.seats - 1
            if event.seat != last:
                return None
        if isinstance(event, Left) and event.substitute:
            names[event.seat], hands = event.substitute, before.hands  # the cards stay with the seat
        events, self._deal = tuple(self._deal), []
        seen, moved = before.seen + len(events), before.moved
        if cards := unsettled(event):
            moved = {**moved, **dict.fromkeys(each(cards), seen)}
        keeps = None
        if (shown := game.rules.questions_shown) and isinstance(event, Asked | Fouled):
            self._questions.append(len(self.frames))
            self.first_shown = self._questions[-shown:][0]
            keeps = len(self.frames) - self.first_shown
        counts, letters = before.game.counts, before.team_letters
        self.now = Frame(events, game, hands, counts, before.names, tuple(names), seen, moved, keeps, letters)
        self.frames.append(self.now)
        return self.now

    def moved_since(self, seen: int) -> Cards:
        return mask_of(card for card, at in self.now.moved.items() if at > seen)
