"""What a seat has to tell its player, besides the game's events."""

from dataclasses import dataclass
from typing import TypeAlias

from p2pfish.rules.hands import Happening
from p2pfish.rules.moves import Wish
from p2pfish.rules.options import Rules
from p2pfish.table.people import Person, people
from p2pfish.table.tempo.pauses import Paused, WentOn
from p2pfish.table.tempo.tempo import TempoNews
from p2pfish.table.verifier.handovers import handovers
from p2pfish.table.verifier.stages import Result
from p2pfish.table.verifier.state import TableState
from p2pfish.wire.log import Entry, Note, PlayedBy
from p2pfish.words.phrase import Phrase


@dataclass(frozen=True)
class Started:
    """The coins have fixed the seats and the table words."""

    rules: Rules
    people: tuple[Person, ...]  # by seat
    you: int | None  # None for somebody who has no seat
    words: tuple[str, ...]
    team_letters: str = "ab"

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.people]


@dataclass(frozen=True)
class Newcomer:
    """A substitute. It follows the event that names them."""

    seat: int
    person: Person


@dataclass(frozen=True)
class Returned:
    """A wish that was waiting for the floor has been overtaken, and was not sent."""

    wish: Wish
    reason: Phrase

    @property
    def notice(self) -> "Notice":
        return Notice(Phrase("notice.not-sent", reason=self.reason), returned=self.wish)


@dataclass(frozen=True)
class Said:
    name: str
    text: str


@dataclass(frozen=True)
class Notice:
    phrase: Phrase
    is_private: bool = False  # for this computer's owner alone
    returned: Wish | None = None  # a move that it gives back to its player

    @property
    def text(self) -> str:
        return str(self.phrase)


News: TypeAlias = Started | Happening | Newcomer | Returned | Said | Notice | TempoNews


def tempo_notice(news: TempoNews) -> Notice:
    if isinstance(news, Paused):
        return Notice(Phrase("notice.paused", form=news.is_declaring and "declaring", name=news.name))
    return Notice(
        Phrase("notice.went-on" if isinstance(news, WentOn) else "notice.timed-out", name=news.name)
    )


def handover_news(kept: Entry | Note, state: TableState) -> list[Notice]:
    notes = [(kept.author, kept.body)] if isinstance(kept.body, PlayedBy) else []
    return [Notice(Phrase("notice.handover", form=h.to, **vars(h))) for h in handovers(notes, state.players)]


def seating_news(result: Result, state: TableState, me: bytes) -> list[News]:
    """Of who sits where, after a round that has closed."""
    if result.seated:
        you = state.seat_of(me) if me in state.players else None
        return [Started(state.terms.rules, people(state.first_seats), you, state.words, state.team_letters)]
    if result.newcomer:
        everyone = dict(zip(state.players, people(list(state.players.values())), strict=True))
        return [Newcomer(state.seat_of(result.newcomer), everyone[result.newcomer])]
    return []
