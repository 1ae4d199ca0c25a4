"""One connection to a page, and how much of the story it has been sent."""

from collections.abc import Mapping

from msgspec.structs import replace

from p2pfish.cards import Cards
from p2pfish.rules.events import Drew
from p2pfish.ui.web.contract.frames import board_json, frame_json
from p2pfish.ui.web.contract.message import KeepsakeJson, MessageJson, SoFarJson
from p2pfish.view.story import Story
from p2pfish.view.table_view import TableView
from p2pfish.words.voice import ENGLISH


def _is_undrawn(view: TableView) -> bool:
    """Whether the last frame is a draw that its player has yet to make by hand."""
    due = view.status and view.status.chore
    return bool(due and due.chore.kind == "draw" and view.story and isinstance(view.story.now.event, Drew))


class Tab:
    def __init__(self, language: str = ENGLISH) -> None:
        self.language = language
        self._story: Story | None = None
        self._sent = 0
        self._late_hands: Mapping[int, Cards] = {}  # a substitute's, which come with no event
        self._keepsake: KeepsakeJson | None = None

    def news(self, view: TableView | None, keepsake: KeepsakeJson | None = None) -> MessageJson:
        """What it lacks."""
        is_new, self._keepsake = keepsake is not self._keepsake, keepsake
        return replace(self._frames(view), keepsake=keepsake if is_new else None)

    def _frames(self, view: TableView | None) -> MessageJson:
        story, you = (view.story, view.you) if view else (None, None)
        is_new, sent = story is not self._story, self._sent
        self._story = story
        self._sent = (
            max(len(story.frames) - _is_undrawn(view), 0 if is_new else sent) if view and story else 0
        )
        late = view.with_hand(story.now).hands if view and story and not story.now.hands else {}
        is_new, self._late_hands = is_new or (bool(late and sent) and late != self._late_hands), late
        if view and story and is_new:
            self._sent = len(story.frames)
            past = [frame_json(frame, you, is_past=True) for frame in story.shown]
            return MessageJson(so_far=SoFarJson(board_json(view.with_hand(story.now)), past))
        return MessageJson(
            frames=[frame_json(frame, you, is_live=True) for frame in story.frames[sent : self._sent]] or None
            if story
            else None
        )
