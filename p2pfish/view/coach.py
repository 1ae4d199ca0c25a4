"""What the coach works from: one seat's own story and hand, and nothing else."""

from p2pfish.bots.deduction import Deduction
from p2pfish.bots.knowledge import Knowledge
from p2pfish.bots.notebook import GroupNotes, notebook
from p2pfish.rules.events import Event
from p2pfish.rules.hands import View
from p2pfish.view.story import Story


class Coach:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._deduction = Deduction(story.now.game.rules)
        self._read = 0  # frames
        self._notes: tuple[View | None, list[GroupNotes]] = None, []

    @property
    def events(self) -> list[Event]:
        return [event for frame in self._story.frames for event in frame.events]

    def notebook(self, view: View) -> list[GroupNotes]:
        """In the middle of a move, it is the last that was read."""
        if view.game.is_between_moves and view != self._notes[0]:
            for frame in self._story.frames[self._read :]:
                for event in frame.events:
                    self._deduction.observe(event)
            self._read = len(self._story.frames)
            self._notes = view, notebook(Knowledge(self._deduction, view))
        return self._notes[1]
