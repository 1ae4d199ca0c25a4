"""Events in words. words/en/play.toml has the sentences."""

from collections.abc import Sequence
from typing import assert_never

from p2pfish.cards import JOKERS, each, mask_of
from p2pfish.rules.books import book_rank
from p2pfish.rules.events import (
    Asked,
    Booked,
    Dealt,
    Declared,
    Discarded,
    Drew,
    Event,
    Forfeited,
    Fouled,
    Gave,
    Left,
    Missed,
    Passed,
    Redealt,
)
from p2pfish.rules.moves import AskRank, asked_phrase
from p2pfish.rules.options import Rules
from p2pfish.view.story import Frame
from p2pfish.words.phrase import say


def team_name(team: int | None, letters: str) -> str:
    return say("play.team", form=team is not None and letters[team])


class Narrator:
    def __init__(self, rules: Rules, names: Sequence[str], you: int | None, team_letters: str = "ab") -> None:
        """With nobody as `you`, it tells only what is public."""
        self._rules = rules
        self._names = names
        self._you = you
        self._letters = team_letters

    @classmethod
    def of(cls, frame: Frame, you: int | None) -> "Narrator":
        return cls(frame.game.rules, frame.names_before, you, frame.team_letters)

    def _name(self, seat: int) -> str:
        return say("play.you") if seat == self._you else self._names[seat]

    def _say(self, key: str, event: Event, target: int | None = None, **slots: object) -> str:
        """The event's fields are slots too."""
        is_to_you = target is not None and target == self._you
        form = "you" if event.seat == self._you else "to-you" * is_to_you
        whom = None if target is None else self._names[target]
        return say(
            key, **{**vars(event), "form": form, "who": self._names[event.seat], "whom": whom, **slots}
        )

    def holders(self, half_suit: int, seats: Sequence[int]) -> str:
        cards = list(zip(each(self._rules.half_suits[half_suit]), seats, strict=True))
        return say("piece.semicolon").join(
            say("play.holder", name=self._name(seat), cards=mask_of(card for card, at in cards if at == seat))
            for seat in sorted(set(seats))
        )

    def tell(self, event: Event) -> str:
        match event:
            case Dealt():
                return self._say("play.deal", event)
            case Asked(_, ask):
                return self._say("play.ask", event, ask.target, wanted=asked_phrase(ask))
            case Gave():
                return self._say("play.give", event)
            case Missed():
                return self._say("play.miss", event, cry=self.speech(event))
            case Drew(lucky=True):
                return self._say("play.lucky", event)
            case Drew():
                return self._say("play.refill" if event.refill else "play.draw", event)
            case Booked(_, cards):
                jokers, plain = (
                    (cards & JOKERS).bit_count(),
                    "play.pair" if cards.bit_count() == 2 else "play.book",
                )
                key = "play.wild-book" if jokers else plain
                told = self._say(key, event, rank=book_rank(cards), jokers=jokers)
                return f"{told} {self._say('play.keeps-turn', event)}" if event.keeps_turn else told
            case Fouled():
                return self._say("play.foul", event)
            case Forfeited():
                return self._say("play.forfeit", event)
            case Discarded():
                return self._say("play.discard", event)
            case Declared():
                return self.declared(event)
            case Passed():
                return self._say("play.pass", event, event.target)
            case Left():
                how = "play.drop" if event.dropped_by else "play.leave"
                then = say("play.substitute" if event.substitute else "play.into-pond", name=event.substitute)
                return f"{self._say(how, event, names=[*map(self._name, event.dropped_by)])} {then}"
            case Redealt():
                told = say("play.redeal", names=[self._names[seat] for seat in event.pooled])
                return f"{told} {say('play.void-ask')}" if event.voids_ask else told
        assert_never(event)

    def speech(self, event: Event) -> str:
        """What the player says aloud, if anything."""
        match event:
            case Asked(_, ask):
                form = "rank" * isinstance(ask, AskRank)
                return self._say("play.ask-cry", event, ask.target, form=form, wanted=asked_phrase(ask))
            case Gave():
                return self._say("play.give-cry", event)
            case Missed():
                return say("play.miss-cry", form=self._rules.kind.name)
            case Drew(lucky=True):
                return say("play.lucky-cry")
            case Booked():
                return say("play.book-cry", rank=book_rank(event.cards))
            case Fouled():
                return self._say("play.foul-cry", event)
            case Declared():
                return self._say("play.declare-cry", event)
            case Passed():
                return self._say("play.pass-cry", event, event.target)
        return ""

    def declared(self, event: Declared, in_full: bool = True) -> str:
        """In full, it names the holders."""
        named, actual = (self.holders(event.half_suit, seats) for seats in (event.holders, event.actual))
        said = self._say("play.declare" if in_full else "play.declare-briefly", event, holders=named)
        is_right = event.team == self._rules.team_at(event.seat)
        # After a redeal, luck can put the cards just where a wrong declaration had named them.
        form = "actual" * (in_full and actual != named)
        team = team_name(event.team, self._letters)
        outcome = say("play.right" if is_right else "play.wrong", form=form, holders=actual)
        points = 1 if event.team is None else self._rules.worth(event.half_suit)
        reward = [self._say("play.takes-turn", event)] * event.takes_turn
        return " ".join([said, outcome, say("play.scores", team=team, count=points), *reward])

    def seating(self) -> str:
        line_ups = (
            say(
                "play.line-up",
                team=team_name(team, self._letters),
                names=[self._names[seat] for seat in seats],
            )
            for team, seats in enumerate(self._rules.teams)
        )
        return " ".join(line_ups) or say("play.order", names=self._names)
