"""The text table: shows an evening's updates, and passes typed lines to the player's side."""

import sys
from collections.abc import Callable

import trio
from rich.console import Console, Group
from rich.text import Text

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Evening
from p2pfish.app.settings import Settings
from p2pfish.app.shell import quoted
from p2pfish.audit.standings import Standings
from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.problem import Problem
from p2pfish.rules.events import starts_exchange
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import HISTORY
from p2pfish.table.seat.news import Notice, Returned, Said, Started, tempo_notice
from p2pfish.table.seat.status import Status
from p2pfish.table.tempo.pauses import Paused, WentOn
from p2pfish.table.tempo.tempo import TimedOut
from p2pfish.telling.absence import (
    alert_key,
    alert_words,
    dropped_words,
    leaving_words,
    vote_question,
    waiting_words,
)
from p2pfish.telling.narration import Narrator
from p2pfish.telling.tempo import hostless_words, later_words, pause_words, watcher_words
from p2pfish.ui.console.keyboard import input_lines
from p2pfish.ui.console.output import printable, warn
from p2pfish.ui.text.audit_report import describe
from p2pfish.ui.text.display import Display, FullScreen, Scene, Stream
from p2pfish.ui.text.drawing import coloured
from p2pfish.ui.text.invitation import invitation_lines, latecomer_words
from p2pfish.ui.text.lobby import TextLobby
from p2pfish.ui.text.manual import help_page, rules_page
from p2pfish.ui.text.mover import Mover
from p2pfish.ui.text.standings import standings_text
from p2pfish.ui.text.typed_commands import read_command
from p2pfish.view.moves import TOO_LONG, DropMove, NotUnderstood, PhonesMove, ReadyMove, SeatMove
from p2pfish.view.story import Frame
from p2pfish.view.updates import (
    Begun,
    DoorCode,
    Ending,
    Hostless,
    Latecomers,
    PhoneNews,
    Recap,
    TableOpened,
    Update,
)
from p2pfish.words.phrase import say
from p2pfish.words.spellings import words_of

_FRAME_SECONDS = 0.03  # a move takes several rounds, and only their end is worth drawing
_RETOLD_EXCHANGES = 5
_STALE_SECONDS = 1
_WATCHER_STALE_SECONDS = 4  # longer than a bot's pause, which is no wait worth a line


class TextTable:
    def __init__(self, settings: Settings) -> None:
        self.evening = Evening(settings, self.show)
        self._view = self.evening.view
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._autoplay = settings.autoplay
        self._is_typed = sys.stdin is not None and sys.stdin.isatty()
        self._lobby = TextLobby(self._console)
        self.choose = self._lobby.choose if self._is_typed else None
        self._display: Display = Stream(self._console, self._scene)
        self._mover = Mover(self.evening, self._view)
        self._status: Status | None = None  # the last that was drawn
        self._door_code = DoorCode(None)
        self._is_recap = False
        self._is_quitting = False  # and has yet to confirm it
        self._prompted: tuple[int | None, str] | None = None
        self._changed = Changes()
        self._has_lobby = False
        self._standings: Standings | None = None  # the last that were printed, until the next game
        self._is_person = settings.is_person
        self.on_ending: Callable[[Ending], None] = self.end  # of each game but the last

    async def run(self) -> None:
        try:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self._read_lines)
                while True:
                    with trio.move_on_after(
                        _WATCHER_STALE_SECONDS if self._autoplay else _STALE_SECONDS
                    ) as quiet:
                        await self._changed.wait()
                        quiet.deadline += _FRAME_SECONDS
                        await trio.sleep(_FRAME_SECONDS)
                    self._display.refresh(is_stale=quiet.cancelled_caught)
        finally:
            self._display.close()

    def end(self, ending: Ending | None) -> None:
        if ending is None:
            print(say("terminal.left"))
            return
        if isinstance(self._display, FullScreen):  # its last moves went with the screen
            self._display.close()
            self._display = Stream(self._console, self._scene)
            self._console.print(coloured(" ".join(text for text, _ in self._told(1))))
        if ending.is_put_away:
            print(f"\n{say('evening.put-away')}. {say('evening.put-away-about')}")
            return
        print(f"\n{describe(ending.report)}\n{say('terminal.check-it')}")
        print(f"  {printable(quoted(str(ending.record)))}")
        if ending.dropped_by:
            print(f"\n{dropped_words(ending.dropped_by)}")
        if ending.has_standings:
            self._print_standings()

    def _print_standings(self) -> None:
        self._standings = self.evening.views.standings
        print(f"\n{standings_text(self._standings)}\n", flush=True)

    def show(self, update: Update) -> None:
        match update:
            case LobbyView():
                self._show_lobby(update)
            case Begun():
                self._mover, self._standings = Mover(self.evening, self._view), None
            case Ending():
                self._status, self._is_quitting, self._prompted = None, False, None
                if not update.is_last:
                    self.on_ending(update)
            case Standings() if self._standings not in (None, update):
                self._print_standings()
            case Hostless():
                self._display.say(
                    " ".join([hostless_words(update), *[say("terminal.take-over")] * update.can_take_over])
                )
            case Paused() | WentOn() | TimedOut():
                self._display.tell(tempo_notice(update).text, starts_exchange=True)
            case TableOpened():
                self._lobby.invite(update)
            case DoorView():
                self._show_door(update)
            case Said():
                self._display.tell(say("terminal.chat", **vars(update)), starts_exchange=True)
            case Notice() if not (self._view.started and self._view.is_in_game):
                warn(update.text)
            case Notice():
                self._display.say(update.text)
            case Returned():
                self._display.say(update.notice.text)
            case Started():
                self._start(update)
            case Recap():
                self._recap(update.is_under_way)
            case Status():
                self._follow(update)
            case _ if frame := self._view.new_frame:
                self._tell(frame)
        self._changed.ring()

    def _show_lobby(self, lobby: LobbyView) -> None:
        had_lobby, self._has_lobby = self._has_lobby, True
        if (had_lobby and lobby.is_playing) or self._view.is_in_game:
            return
        self._lobby.show(lobby, self._view.opened)
        if self._door_code.url and lobby.free_seats and sys.stdout.isatty():
            self.invite(self._door_code)  # which the lobby has just pushed off the screen
        if lobby.played and not (self.evening.guests.own.is_ready or self.evening.is_only_watching):
            self._console.print(
                say("terminal.next-game", form=self._view.is_hosting and "host"), style="bold"
            )

    def _show_door(self, door: DoorView) -> None:
        lines = list(self._lobby.door_lines(door, self._view.lobby))
        if not isinstance(self._display, FullScreen):
            for text, asks in lines:
                self._console.print(text, style="bold" if asks else "")
        elif lines:
            self._display.say(" ".join(" ".join(text for text, _ in lines).split()))

    def invite(self, news: PhoneNews) -> None:
        if isinstance(news, Latecomers):
            if waiting := list(map(latecomer_words, news.waiting)):
                self._display.say(" ".join(waiting))
                self._changed.ring()
            return
        if isinstance(news, DoorCode):
            self._door_code = news
        lines = invitation_lines(news)
        if drawing := lines[:-1]:
            self._display.page(Text.from_ansi("\n".join(drawing), no_wrap=True))
        if isinstance(self._display, FullScreen):
            self._display.tell(lines[-1], starts_exchange=True)
        else:
            print(lines[-1], flush=True)  # whole, so that it can be copied
            if news.url and self._is_typed and len(self.evening.addresses.candidates()) > 1:
                self._display.say(say("terminal.other-address"))
        self._changed.ring()

    def _follow(self, status: Status) -> None:
        before, self._status = self._status, status
        self._mover.follow(status)
        if self._is_recap:
            return
        if before is None or alert_key(before) != alert_key(status):
            self._display.alert()
        if status.watchers != (before.watchers if before else ()) and status.watchers:
            self._display.tell(watcher_words(status), starts_exchange=True)
        if status.later and not status.later.is_asking and status.later != (before and before.later):
            self._display.tell(later_words(status), starts_exchange=True)
        for missing in before.missing if before else ():
            if missing.how == "unreachable" and missing.name in status.present:
                self._display.tell(say("terminal.is-back", name=missing.name), starts_exchange=True)
        self._prompt()

    def _recap(self, is_under_way: bool) -> None:
        """Of what happened before the player resumed, only the end is told again."""
        self._is_recap = is_under_way
        if not is_under_way:
            for told in self._told(_RETOLD_EXCHANGES):
                self._display.tell(*told)
            self._display.tell(say("terminal.resumed"), starts_exchange=True)
            self._prompt()

    def _told(self, exchanges: int | None = None) -> list[tuple[str, bool]]:
        """The last few, or all that are on show: each line, and whether it starts an exchange."""
        frames = self._view.story.shown if self._view.story else []
        starts = [index for index, frame in enumerate(frames) if starts_exchange(frame.event)]
        first = min(starts[-exchanges:], default=0) if exchanges else 0
        return [self._line(frame) for frame in frames[first:]]

    def _line(self, frame: Frame) -> tuple[str, bool]:
        narrator = Narrator(frame.game.rules, frame.names_before, self._view.you)
        return narrator.tell(frame.event), starts_exchange(frame.event)

    def _start(self, started: Started) -> None:
        console, lobby = self._console, self._view.lobby
        can_redraw = console.is_terminal and not console.is_dumb_terminal and not console.legacy_windows
        if self._is_typed and can_redraw and not self._autoplay:
            self._display = FullScreen(console, self._scene)
            # The lobby, which showed them, is now hidden.
            if house_rules := "; ".join(str(meaning) for _, meaning in started.rules.house_rules()):
                self._display.tell(say("terminal.house-rules", rules=house_rules), starts_exchange=True)
            self._display.say(
                " ".join(say("terminal.warning", warning=w) for w in (lobby.warnings if lobby else ()))
            )
        else:
            self._display.say(say("terminal.words", words=started.words))
        self._display.tell(Narrator(started.rules, started.names, None).seating(), starts_exchange=True)

    def _tell(self, frame: Frame) -> None:
        if frame.clears:
            self._display.forget()
        if not self._is_recap:
            self._display.tell(*self._line(frame))
        if warning := self._mover.observe(frame.event):
            self._display.say(warning)

    def _scene(self) -> Scene:
        view, status, question = self._view, self._status, self._question()
        if status is None:
            return Scene(view, None, "", is_question=False)
        alert = alert_words(status, can_type=not self._autoplay)
        words, hand = question or waiting_words(status, view.names), view.you is not None
        if status.clock is not None and isinstance(self._display, FullScreen):
            words += f" {say('terminal.seconds-left', seconds=status.clock)}"
        return Scene(view, status.view, words, bool(question), alert, hand)

    def _question(self) -> str | None:
        status = self._status
        if self._is_quitting and status:
            return say("terminal.quit", cost=leaving_words(status.leaving))
        if status and status.view and status.vote and status.vote.is_asking:
            return say("terminal.vote", question=vote_question(status.vote, status.view.game.rules.kind))
        if status and status.later and status.later.is_asking:
            return say("terminal.later", question=later_words(status))
        if status and status.pauses and not self._mover.is_declaring and not self.evening.is_only_watching:
            return say("terminal.paused", pauses=pause_words(status))
        return self._mover.question()

    def _prompt(self, again: bool = False) -> None:
        """Put the player's question, if there is one that they haven't seen."""
        question = self._question()
        turn = self._status.round if self._status and self._status.deciding else None
        before, self._prompted = self._prompted, (turn, question) if question else None
        if self._prompted and (again or self._prompted != before):
            if before is None or before[0] != turn:
                self._display.show_table()
            self._display.prompt()

    async def _read_lines(self) -> None:
        async for line in input_lines():
            if line is None:
                self._display.take_line("")
                self._display.refuse(str(TOO_LONG))
            elif self._display.take_line(line) or self._answers_quit(line):
                pass
            elif not line and self._is_person and self._is_between_games:
                await self._attempt(ReadyMove())
            elif line and not await self._command(line):
                await self._move(line)
            self._changed.ring()
        self._mover.cancel()
        if not self._autoplay:
            # With no input, there can be no move. A terminal's Ctrl-D says so; a script just ran out.
            while not self._is_typed and not (self._status and self._status.has_question):
                await self._changed.wait()
            self.evening.put_aside()

    @property
    def _is_between_games(self) -> bool:
        return (
            bool(self._view.lobby and (self._view.lobby.played or self._view.ending))
            and not self._view.is_in_game
        )

    def _quit(self) -> None:
        """A script can't be asked, and there is nothing to lose in the lobby or after the last move."""
        if self._is_typed and self._status and self._status.stage != "ending" and self._view.you is not None:
            self._is_quitting = True
            self._display.say(say("terminal.save-instead"))
            self._display.prompt()
        else:
            self.evening.quit()

    def _answers_quit(self, line: str) -> bool:
        """Whether the line was an answer. Any other line withdraws the question, and means what it says."""
        was_asked, self._is_quitting = self._is_quitting, False
        match words_of(line) if was_asked else None:
            case ["yes" | "y" | "quit" | "exit"]:
                self.evening.quit()
            case ["no" | "n" | "cancel"] | []:
                self._display.say(say("terminal.staying"))
                self._prompt(again=True)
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
                self._display.page(help_page(view, self.evening.guests))
            case ["rules"] if rules:
                self._display.page(rules_page(view.lobby.rules if view.lobby and view.ending else rules))
            case ["log" | "history"] if rules and view.started and rules[HISTORY] == "last":
                self._display.refuse(say("terminal.no-log"))
            case ["log" | "history"] if view.started:
                self._display.page(Group(*(coloured("  " * (not new) + text) for text, new in self._told())))
            case ["standings"]:
                self._display.page(standings_text(self.evening.views.standings))
            case ["table" | "hand"] if view.is_in_game:
                self._display.show_table()
            case _ if move := read_command(
                line, view, self.evening.guests.all, self.evening.guests.door is not None
            ):
                await self._attempt(move)
                if move == PhonesMove() and self._door_code.url:
                    self.invite(self._door_code)
            case _:
                return self._lobby.take_line(line)
        self._prompt(again=True)
        return True

    async def _attempt(self, move: SeatMove) -> None:
        try:
            await self.evening.take(move)
        except (IllegalMove, Problem) as refusal:
            self._display.refuse(str(refusal))

    async def _move(self, line: str) -> None:
        # A script can't see when its turn comes, so its moves wait for it.
        while not (
            self._is_typed
            or self._autoplay
            or self.evening.is_only_watching
            or self._mover.is_ready_for(line)
        ):
            if self._status and self._status.vote and self._status.vote.is_asking:
                await self._attempt(DropMove())  # nor can it see the question
            await self._changed.wait()
        if self._view.started is None or self._view.ending:
            self._display.refuse(
                say("terminal.not-between-games" if self._is_between_games else "terminal.too-early")
            )
            return
        try:
            self._mover.take_line(line)
        except (NotUnderstood, IllegalMove) as refusal:
            self._display.refuse(str(refusal.phrase.among(self._view.names)))
        else:
            self._prompt()
            return
        self._prompt(again=True)
