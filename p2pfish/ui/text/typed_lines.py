"""What each typed line does: it turns a page, answers a question, or is a command or a move."""

from collections.abc import Callable

from rich.console import Group

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Evening
from p2pfish.app.settings import Settings
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove
from p2pfish.ui.console.keyboard import input_lines, is_typed
from p2pfish.ui.console.line_editor import LineEditor
from p2pfish.ui.text.completion import Completer
from p2pfish.ui.text.display import Display
from p2pfish.ui.text.drawing import coloured
from p2pfish.ui.text.lobby import TextLobby
from p2pfish.ui.text.manual import commands_now, help_page, rules_page
from p2pfish.ui.text.notebook import notebook_page
from p2pfish.ui.text.prompter import Prompter
from p2pfish.ui.text.retelling import retold
from p2pfish.ui.text.standings import standings_text
from p2pfish.ui.text.typed_commands import read_command
from p2pfish.view.moves import TOO_LONG, DropMove, HintMove, NotUnderstood, PhonesMove, ReadyMove, SeatMove
from p2pfish.words.phrase import say
from p2pfish.words.spellings import words_of
from p2pfish.words.voice import voice


class TypedLines:
    def __init__(
        self,
        evening: Evening,
        settings: Settings,
        prompter: Prompter,
        lobby: TextLobby,
        changed: Changes,
        show_door_code: Callable[[], None],
        editor: LineEditor | None,
    ) -> None:
        self._evening = evening
        self._view = evening.view
        self._autoplay = settings.autoplay
        self._is_person = settings.is_person
        self._is_typed = is_typed()
        self._prompter = prompter
        self._lobby = lobby
        self._changed = changed
        self._show_door_code = show_door_code
        self._editor = editor

    @property
    def _display(self) -> Display:
        return self._prompter.display

    async def read(self) -> None:
        lines = self._editor.lines if self._editor else input_lines()
        with lines:  # so that nobody waits to hand over another
            async for line in lines:
                with voice(faces=self._view.style.faces):
                    await self._take(line)
                self._changed.ring()
        self._prompter.mover.cancel()
        if not self._autoplay:
            # With no input, there can be no move. A terminal's Ctrl-D says so; a script just ran out.
            while not self._is_typed and not (self._prompter.status and self._prompter.status.has_question):
                await self._changed.wait()
            self._evening.put_aside()

    async def _take(self, line: str | None) -> None:
        """None stands for a line that is too long."""
        if line is None:
            self._display.take_line("")
            self._display.refuse(str(TOO_LONG))
        elif self._display.take_line(line) or self._answers_quit(line):
            pass
        elif not line and self._is_person and self._is_between_games:
            await self._attempt(ReadyMove())
        elif line and not await self._command(line):
            await self._move(line)

    def complete(self, typed: str) -> tuple[int, list[str]]:
        guests = self._evening.guests
        answers = ["yes", "no"] if self._prompter.is_quitting else self._prompter.mover.answers()
        with voice(faces=self._view.style.faces):
            return Completer(self._view, guests.all, commands_now(self._view, guests), answers).complete(
                typed
            )

    @property
    def _is_between_games(self) -> bool:
        return (
            bool(self._view.lobby and (self._view.lobby.played or self._view.ending))
            and not self._view.is_in_game
        )

    def _quit(self) -> None:
        """A script can't be asked, and there is nothing to lose in the lobby or after the last move."""
        if (
            self._is_typed
            and self._prompter.status
            and self._prompter.status.stage != "ending"
            and self._view.you is not None
        ):
            self._prompter.is_quitting = True
            self._display.say(say("terminal.save-instead"))
            self._display.prompt()
        else:
            self._evening.quit()

    def _answers_quit(self, line: str) -> bool:
        """Whether the line was an answer. Any other line withdraws the question, and means what it says."""
        was_asked, self._prompter.is_quitting = self._prompter.is_quitting, False
        match words_of(line) if was_asked else None:
            case ["yes" | "y" | "quit" | "exit"]:
                self._evening.quit()
            case ["no" | "n" | "cancel"] | []:
                self._display.say(say("terminal.staying"))
                self._prompter.prompt(again=True)
            case _:
                return False
        return True

    async def _command(self, line: str) -> bool:
        view, rules = self._view, self._view.rules
        match ["help"] if line == "?" else words_of(line):
            case ["quit" | "exit"]:
                self._quit()
                return True
            case ["help"]:
                self._display.page(help_page(view, self._evening.guests, has_editor=self._editor is not None))
            case ["rules"] if rules:
                self._display.page(rules_page(view.lobby.rules if view.lobby and view.ending else rules))
            case ["log" | "history"] if rules and view.started and rules.questions_shown == 1:
                self._display.refuse(say("terminal.no-log"))
            case ["log" | "history"] if view.started:
                self._display.page(Group(*(coloured("  " * (not new) + text) for text, new in retold(view))))
            case ["hint"]:
                await self._attempt(HintMove())
            case ["notebook" | "notes"] if view.coach and rules:
                coach, seen = view.coach
                self._display.page(notebook_page(coach.notebook(seen), rules, view.names))
            case ["notebook" | "notes"]:
                self._display.refuse(str(view.why_no_coach))
            case ["standings"]:
                self._display.page(standings_text(self._evening.views.standings))
            case ["table" | "hand"] if view.is_in_game:
                self._display.show_table()
            case _ if move := read_command(
                line, view, self._evening.guests.all, self._evening.guests.door is not None
            ):
                await self._attempt(move)
                if move == PhonesMove():
                    self._show_door_code()
            case _:
                return self._lobby.take_line(line)
        self._prompter.prompt(again=True)
        return True

    async def _attempt(self, move: SeatMove) -> None:
        try:
            await self._evening.take(move)
        except (IllegalMove, Problem) as refusal:
            self._display.refuse(str(refusal))

    async def _move(self, line: str) -> None:
        # A script can't see when its turn comes, so its moves wait for it.
        while not (
            self._is_typed
            or self._autoplay
            or self._evening.is_only_watching
            or self._prompter.mover.is_ready_for(line)
        ):
            if self._prompter.status and self._prompter.status.vote and self._prompter.status.vote.is_asking:
                await self._attempt(DropMove())  # nor can it see the question
            await self._changed.wait()
        if self._view.started is None or self._view.ending:
            self._display.refuse(
                say("terminal.not-between-games" if self._is_between_games else "terminal.too-early")
            )
            return
        try:
            with voice(faces=self._view.style.faces):  # a script's line may have come before the lobby
                self._prompter.mover.take_line(line)
        except (NotUnderstood, IllegalMove) as refusal:
            self._display.refuse(str(refusal.phrase.among(self._view.names)))
        else:
            self._prompter.prompt()
            return
        self._prompter.prompt(again=True)
