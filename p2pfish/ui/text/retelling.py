"""A game's events as lines of text, each with whether it starts an exchange."""

from p2pfish.rules.events import starts_exchange
from p2pfish.telling.narration import Narrator
from p2pfish.view.story import Frame
from p2pfish.view.table_view import TableView


def told_line(view: TableView, frame: Frame) -> tuple[str, bool]:
    narrator = Narrator.of(frame, view.you)
    return narrator.tell(frame.event), starts_exchange(frame.event)


def retold(view: TableView, exchanges: int | None = None) -> list[tuple[str, bool]]:
    """The last few, or all that are on show."""
    frames = view.story.shown if view.story else []
    starts = [index for index, frame in enumerate(frames) if starts_exchange(frame.event)]
    first = min(starts[-exchanges:], default=0) if exchanges else 0
    return [told_line(view, frame) for frame in frames[first:]]
