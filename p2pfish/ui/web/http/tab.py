"""One connection to a page, and how much of the story it has been sent."""

from collections.abc import Mapping

from msgspec.structs import replace

from p2pfish.cards import Cards
from p2pfish.ui.web.contract.frames import board_json, frame_json
from p2pfish.ui.web.contract.message import KeepsakeJson, MessageJson, SoFarJson
from p2pfish.view.story import Story
from p2pfish.view.table_view import TableView


class Tab:
    def __init__(self) -> None:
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
        self._story, self._sent = story, len(story.frames) if story else 0
        late = view.with_hand(story.now).hands if view and story and not story.now.hands else {}
        is_new, self._late_hands = is_new or (bool(late and sent) and late != self._late_hands), late
        if view and story and is_new:
            past = [frame_json(frame, you, is_past=True) for frame in story.shown]
            return MessageJson(so_far=SoFarJson(board_json(view.with_hand(story.now)), past))
        return MessageJson(
            frames=[frame_json(frame, you) for frame in story.frames[sent:]] or None if story else None
        )
