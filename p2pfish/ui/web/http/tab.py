"""One connection to a page, and how much of the story it has been sent."""

from collections.abc import Mapping

from msgspec.structs import replace

from p2pfish.cards import Cards
from p2pfish.rules.events import Booked, Dealt, Drew
from p2pfish.ui.web.contract.frames import board_json, frame_json
from p2pfish.ui.web.contract.message import KeepsakeJson, MessageJson, SoFarJson
from p2pfish.view.story import Story
from p2pfish.view.table_view import TableView
from p2pfish.words.voice import ENGLISH


def _is_undrawn(view: TableView) -> bool:
    """Whether the last frame is a draw that its player has yet to make by hand."""
    due = view.status and view.status.chore
    return bool(due and due.chore.kind == "draw" and view.story and isinstance(view.story.now.event, Drew))


def _is_at_the_deal(story: Story) -> bool:
    return all(isinstance(frame.event, Dealt | Booked) for frame in story.frames)


class Tab:
    def __init__(self, language: str = ENGLISH) -> None:
        self.language = language
        self._story: Story | None = None
        self._sent = 0
        self._has_news = False
        self._late_hands: Mapping[int, Cards] = {}  # a substitute's, which come with no event
        self._keepsake: KeepsakeJson | None = None

    def news(self, view: TableView | None, keepsake: KeepsakeJson | None = None) -> MessageJson:
        """What it lacks."""
        is_new, self._keepsake = keepsake is not self._keepsake, keepsake
        return replace(self._frames(view), keepsake=keepsake if is_new else None)

    def _frames(self, view: TableView | None) -> MessageJson:
        story, was_here = view.story if view else None, self._has_news
        is_new, self._story, self._has_news = story is not self._story, story, True
        if not (view and story):
            return MessageJson()
        sent = 0 if is_new else self._sent
        late = {} if story.now.hands else view.with_hand(story.now).hands
        has_new_hand, self._late_hands = bool(late and sent) and late != self._late_hands, late
        # A page that was waiting for the game is shown its deal, however quickly that has come.
        has_missed_some = is_new and not (was_here and _is_at_the_deal(story))
        if has_new_hand or has_missed_some:
            self._sent = len(story.frames)
            past = [frame_json(frame, view.you, is_past=True) for frame in story.shown]
            return MessageJson(so_far=SoFarJson(board_json(view.with_hand(story.now)), past))
        self._sent = max(len(story.frames) - _is_undrawn(view), sent)
        return MessageJson(
            so_far=SoFarJson(board_json(story.start), []) if is_new else None,
            frames=[frame_json(frame, view.you, is_live=True) for frame in story.frames[sent : self._sent]]
            or None,
        )
