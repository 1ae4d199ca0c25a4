"""Which question the player has to answer now, and the display that puts it."""

from rich.console import Console

from p2pfish.app.evening.evening import Evening
from p2pfish.table.seat.status import Status
from p2pfish.telling.absence import (
    alert_words,
    leaving_words,
    vote_question,
    waiting_words,
)
from p2pfish.telling.tempo import later_words, pause_words
from p2pfish.ui.text.display import Display, FullScreen, Scene, Stream
from p2pfish.ui.text.mover import Mover
from p2pfish.words.phrase import say


class Prompter:
    def __init__(self, evening: Evening, console: Console, autoplay: bool) -> None:
        self._evening = evening
        self._autoplay = autoplay
        self._prompted: tuple[int | None, str] | None = None
        self.display: Display = Stream(console, self.scene)
        self.mover = Mover(evening, evening.view)
        self.status: Status | None = None  # the last that was drawn
        self.is_quitting = False  # and has yet to confirm it
        self.latecomers = ""

    def end_game(self) -> None:
        self.status, self.is_quitting, self._prompted = None, False, None
        self.latecomers = ""

    def scene(self) -> Scene:
        view, status, question = self._evening.view, self.status, self._question()
        if status is None:
            return Scene(view, None, "", is_question=False)
        alert = alert_words(status, can_type=not self._autoplay)
        words = question or pause_words(status) or waiting_words(status, view.names, view.you)
        hand, is_running = view.you is not None, not (status.pauses or status.later or status.vote)
        if status.clock is not None and is_running and isinstance(self.display, FullScreen):
            words += f" {say('terminal.seconds-left', seconds=status.clock)}"
        return Scene(view, status.view, words, bool(question), alert, hand, self.latecomers)

    def _question(self) -> str | None:
        status = self.status
        if self.is_quitting and status:
            return say("terminal.quit", cost=leaving_words(status.leaving))
        if status and status.view and status.vote and status.vote.is_asking:
            return say("terminal.vote", question=vote_question(status.vote, status.view.game.rules.kind))
        if status and status.later and status.later.is_asking:
            return say("terminal.later", question=later_words(status))
        if status and status.pauses and not self.mover.is_declaring and not self._evening.is_only_watching:
            return say("terminal.paused", pauses=pause_words(status))
        return self.mover.question()

    def prompt(self, again: bool = False) -> None:
        """Put the player's question, if there is one that they haven't seen."""
        question = self._question()
        turn = self.status.round if self.status and self.status.deciding else None
        before, self._prompted = self._prompted, (turn, question) if question else None
        if self._prompted and (again or self._prompted != before):
            if before is None or before[0] != turn:
                self.display.show_table()
            self.display.prompt()
