"""One seat's page: built from that seat's updates alone, so it holds nothing that the seat may not know."""

from collections import deque
from dataclasses import dataclass
from itertools import count

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Session
from p2pfish.app.evening.guests import Guest
from p2pfish.cards import HALF_SUIT_NAMES
from p2pfish.rules.moves import Declare, IllegalMove
from p2pfish.table.people import Person
from p2pfish.telling.absence import (
    alert_words,
    dropped_words,
    leaving_words,
    unaware_words,
    vote_question,
    waiting_words,
)
from p2pfish.ui.web.contract.home import lobby_json
from p2pfish.ui.web.contract.replay import findings_json
from p2pfish.ui.web.contract.requests import Composing, Declaring, Saying, SeatRequest
from p2pfish.view.board import Json
from p2pfish.view.offers import offers_json, why_not_declare
from p2pfish.view.story import Story, game_json
from p2pfish.view.updates import (
    Ending,
    LobbyView,
    Newcomer,
    Notice,
    Rejected,
    Replay,
    Said,
    Started,
    Status,
    TableOpened,
    Update,
)

_LINES_KEPT = 60
_ROUNDS_BEFORE_SHUFFLES = 2


@dataclass(eq=False)
class Tab:
    """One connection, and how much of the story it has been sent."""

    story: Story | None = None
    frames: int = 0


class SeatPage:
    def __init__(self, changes: Changes) -> None:
        self._changes = changes
        self._lines: deque[Json] = deque(maxlen=_LINES_KEPT)  # chat and notices
        self._line_numbers, self._game_numbers = count(1), count(1)
        self.clear()

    def clear(self) -> None:
        self._game_number = next(self._game_numbers)
        self.ending: Ending | None = None
        self._opened: TableOpened | None = None
        self._lobby: LobbyView | None = None
        self._started: Started | None = None
        self._people: list[Person] = []
        self._story: Story | None = None
        self._status: Status | None = None
        self._lines.clear()

    def show(self, update: Update | Ending) -> None:
        match update:
            case TableOpened():
                self._opened = update
            case LobbyView():
                if self.ending:  # a rematch
                    self.clear()
                self._lobby = update
            case Started():
                self._started, self._people = update, list(update.people)
                self._story = Story(update.rules, update.names, update.you, [update.you])
            case Newcomer():
                self._people.append(update.person)
            case Status():
                self._status = update
            case Said():
                self._add_line(update.name, update.text)
            case Notice():
                self._add_line(None, update.text)
            case Rejected():
                self._add_line(None, f"{update.reason} Your move was not sent.")
            case Ending():
                self.ending = update
            case Replay():
                pass
            case _ if self._story:
                self._story.tell(update)
        self._changes.ring()

    def _add_line(self, name: str | None, text: str) -> None:
        self._lines.append({"number": next(self._line_numbers), "name": name, "text": text})

    def take(self, request: SeatRequest, tab: Tab, session: Session, guest: Guest | None) -> None:
        """Raises IllegalMove, with the players' names in its reason."""
        try:
            if isinstance(request, Composing):
                session.hold_bots(request.is_open, tab)
            elif isinstance(request, Saying):
                session.say(request.text, guest)
            else:
                wish = request.wish()
                if isinstance(request, Declaring) and isinstance(wish, Declare):
                    self._check_is_current(wish, request.handovers)
                session.move(wish, guest)
        except IllegalMove as illegal:
            raise IllegalMove(
                illegal.told(self._story.board.names) if self._story else str(illegal)
            ) from None

    def _check_is_current(self, declare: Declare, seen: int) -> None:
        if self._story and self._story.board.handovers[declare.half_suit] != seen:
            name = HALF_SUIT_NAMES[declare.half_suit]
            raise IllegalMove(f"One of the {name} has just changed hands. Your declaration was not sent.")

    def news(self, tab: Tab) -> Json:
        """The frames that a tab lacks. A new one gets the table as it stands, and the words still on show."""
        story, sent = self._story, tab.frames
        is_new = tab.story is not story
        tab.story, tab.frames = story, len(story.frames) if story else 0
        if story is None:
            return {}
        if not is_new:
            return {"frames": story.frames[sent:]} if sent < tab.frames else {}
        past: list[Json] = [
            {**frame, "board": None, "flights": []} for frame in story.frames[story.first_shown :]
        ]
        return {"so_far": {"board": story.board.as_json(), "frames": past}}

    def state(self) -> Json:
        started, status, ending = self._started, self._status, self.ending
        is_dealt = bool(status and status.view and status.view.game.is_dealt)
        phase = "table" if is_dealt else "dealing" if status else "lobby" if self._lobby else "connecting"
        rules = started.rules if started else self._lobby.rules if self._lobby else None
        return {
            "number": self._game_number,
            "phase": phase,
            "lobby": lobby_json(self._lobby) if self._lobby and not is_dealt else None,
            "warnings": self._lobby.warnings if self._lobby else (),
            "invitation": vars(self._opened) if self._opened and not status else None,
            "game": game_json(started.rules, self._people, started.words) if started else None,
            "you": started.you if started else None,
            "status": self._status_json(status, rules.seats if rules else 2) if status else None,
            "lines": list(self._lines),
            "can_chat": bool(rules) and not ending and not (status and rules and rules.kind.has_teams),
            "end": self._end_json(ending) if ending else None,
        }

    def _status_json(self, status: Status, seats: int) -> Json:
        view, vote, names = status.view, status.vote, self._story.board.names if self._story else []
        is_playing = status.stage != "ending"
        return {
            "round": status.round,
            "progress": min(status.round / (_ROUNDS_BEFORE_SHUFFLES + seats + 1), 1),
            "turn": view.game.turn if view and is_playing else None,
            "waiting": waiting_words(status, names),
            "offers": offers_json(view) if view and status.deciding else None,
            "why_not_declare": why_not_declare(view, names) if view and is_playing else "The game is over.",
            "alert": alert_words(status, can_type=False),
            "missing": [missing.name for missing in status.missing],
            "can_start_vote": status.can_start_vote,
            "leaving": leaving_words(status.leaving),
            "is_stranded": bool(status.obstacle),
            "away": status.away,
            "by_bot": status.by_bot,
            "vote": vote
            and view
            and {
                "question": vote_question(vote, view.game.rules.kind.has_teams),
                "is_asking": vote.is_asking,
                "is_cast": vote.is_cast,
                "stallers": vote.stallers,
            },
        }

    def _end_json(self, ending: Ending) -> Json:
        return {
            **findings_json(ending.report),
            "dropped": dropped_words(ending.dropped_by),
            "unaware": unaware_words(ending.unaware),
        }
