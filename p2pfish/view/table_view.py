"""One seat's picture of its table, or a watcher's. It is built from their updates alone."""

from collections import deque
from dataclasses import replace
from typing import Literal

from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.rules.hands import Happening, View
from p2pfish.rules.moves import Declare, IllegalMove
from p2pfish.rules.options import Rules
from p2pfish.table.people import Person
from p2pfish.table.seat.news import Newcomer, Notice, Returned, Said, Started, tempo_notice
from p2pfish.table.seat.status import Status
from p2pfish.table.tempo.pauses import Paused, WentOn
from p2pfish.table.tempo.tempo import TimedOut
from p2pfish.view.coach import Coach
from p2pfish.view.story import Frame, Story
from p2pfish.view.updates import Advice, Begun, Ending, TableOpened, Update
from p2pfish.wire.evening import Style
from p2pfish.words.phrase import Phrase

_LINES_KEPT = 60


class TableView:
    def __init__(self) -> None:
        self.games = 0  # how often it has begun afresh
        self.lines_ever = 0
        self.opened: TableOpened | None = None
        self.lobby: LobbyView | None = None
        self.door = DoorView()
        self.lines: deque[tuple[int, Said | Notice]] = deque(maxlen=_LINES_KEPT)  # each with its number
        self._style = Style()
        self._clear_game()

    def _clear_game(self) -> None:
        self.games += 1
        self.started: Started | None = None
        self.people: list[Person] = []  # by their first seats, and then any substitutes
        self.story: Story | None = None
        self.new_frame: Frame | None = None  # that the last update made
        self.status: Status | None = None
        self.advice: Advice | None = None
        self._coach: Coach | None = None
        self.ending: Ending | None = None

    def follow(self, update: Update) -> None:
        self.new_frame = None
        match update:
            case TableOpened():
                self.opened = update
            case LobbyView():
                if self.lobby is None:
                    self._drop_notices()
                self.lobby = update
            case Begun():
                self._drop_notices()
                self._clear_game()
                self._style = update.style
            case DoorView():
                self.door = update
            case Started():
                self.started, self.people = update, list(update.people)
                self.story = Story(update.rules, update.names, update.team_letters)
                self._coach = Coach(self.story)
            case Happening() if self.story:
                self.new_frame, self.advice = self.story.follow(update), None
            case Advice():
                self.advice = update
            case Newcomer():
                self.people.append(update.person)
            case Status():
                self.status = update
            case Said() | Notice():
                self.lines_ever += 1
                self.lines.append((self.lines_ever, update))
            case Returned():
                self.follow(update.notice)
            case Paused() | WentOn() | TimedOut():
                self.follow(tempo_notice(update))
            case Ending():
                self._drop_notices()
                self.ending = update

    def _drop_notices(self) -> None:
        """They were for the screen before. The chat stays."""
        self.lines = deque((line for line in self.lines if isinstance(line[1], Said)), _LINES_KEPT)

    @property
    def rules(self) -> Rules | None:
        """Of the game on show, or else the next."""
        return known.rules if (known := self.started or self.lobby) else None

    @property
    def style(self) -> Style:
        """Of the game on show, or else the next."""
        return self.lobby.style if self.lobby and not (self.status or self.started) else self._style

    @property
    def is_in_game(self) -> bool:
        return bool(self.status or self.started) and not self.ending

    @property
    def is_hosting(self) -> bool:
        return bool(self.opened and self.lobby)

    @property
    def you(self) -> int | None:
        return self.started.you if self.started else None

    @property
    def names(self) -> tuple[str, ...]:
        """By seat, as they are now."""
        return self.story.now.names if self.story else ()

    def with_hand(self, frame: Frame) -> Frame:
        """A substitute gets its cards with no event, so until the next one only its status has them."""
        own = self.status.view if self.status and self.you is not None else None
        return replace(frame, hands={own.seat: own.hand}) if own and not frame.hands else frame

    def person_at(self, seat: int) -> Person:
        named = (person for person in reversed(self.people) if person.name == self.names[seat])
        return next(named, self.people[seat])

    @property
    def phase(self) -> Literal["connecting", "lobby", "dealing", "table"]:
        if self.status is None:
            return "lobby" if self.lobby else "connecting"
        return "table" if self.status.view and self.status.view.game.is_dealt else "dealing"

    @property
    def why_not_chat(self) -> Phrase | None:
        if self.ending:
            return Phrase("illegal.chat-is-over") if self.ending.is_last else None
        return (
            None
            if self.rules and (self.rules.kind.has_chat or not self.status)
            else Phrase("illegal.no-chat")
        )

    @property
    def why_not_declare(self) -> Phrase | None:
        if not (self.status and self.status.view) or self.status.stage == "ending":
            return Phrase("illegal.over")
        try:
            self.status.view.game.check_may_declare(self.status.view.seat)
        except IllegalMove as illegal:
            return illegal.phrase.among(self.names)
        return None

    @property
    def coach(self) -> tuple[Coach, View] | None:
        """For a player whose table allows one, while their cards are in play."""
        status = self.status
        if self._coach and status and status.has_coach and status.view and status.view.game.is_dealt:
            return None if self.ending or status.stage == "ending" else (self._coach, status.view)
        return None

    @property
    def why_no_coach(self) -> Phrase:
        return Phrase("coach.not-allowed" if self.phase == "table" and self.is_in_game else "coach.no-game")

    def check_not_overtaken(self, declare: Declare, seen: int) -> None:
        """Its player had seen only that many events."""
        if (
            self.story
            and self.story.moved_since(seen) & self.story.now.game.rules.half_suits[declare.half_suit]
        ):
            raise IllegalMove("illegal.overtaken", half_suit=declare.half_suit)
