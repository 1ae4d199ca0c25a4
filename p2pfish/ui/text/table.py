"""The text table: shows an evening's updates."""

import sys
from collections.abc import Callable

import trio
from rich.console import Console
from rich.text import Text

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Evening
from p2pfish.app.settings import Settings
from p2pfish.app.shell import quoted
from p2pfish.audit.standings import Standings
from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.table.seat.news import Notice, Returned, Said, Started, tempo_notice
from p2pfish.table.seat.status import Status
from p2pfish.table.tempo.pauses import Paused, WentOn
from p2pfish.table.tempo.tempo import TimedOut
from p2pfish.telling.absence import alert_key, dropped_words
from p2pfish.telling.coaching import hint_words
from p2pfish.telling.narration import Narrator
from p2pfish.telling.tempo import hostless_words, later_words, watcher_words
from p2pfish.ui.console.keyboard import is_typed
from p2pfish.ui.console.line_editor import LineEditor
from p2pfish.ui.console.output import printable, warn
from p2pfish.ui.text.audit_report import describe
from p2pfish.ui.text.display import Display, FullScreen, Stream
from p2pfish.ui.text.drawing import coloured
from p2pfish.ui.text.invitation import invitation_lines, latecomer_words
from p2pfish.ui.text.lobby import TextLobby
from p2pfish.ui.text.mover import Mover
from p2pfish.ui.text.prompter import Prompter
from p2pfish.ui.text.retelling import retold, told_line
from p2pfish.ui.text.standings import standings_text
from p2pfish.ui.text.typed_lines import TypedLines
from p2pfish.view.story import Frame
from p2pfish.view.updates import (
    Advice,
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
from p2pfish.words.voice import voice

_FRAME_SECONDS = 0.03  # a move takes several rounds, and only their end is worth drawing
_RETOLD_EXCHANGES = 5
_STALE_SECONDS = 1
_WATCHER_STALE_SECONDS = 4  # longer than a bot's pause, which is no wait worth a line


def _can_redraw(console: Console) -> bool:
    is_plain = console.is_dumb_terminal or console.legacy_windows
    return sys.stdout.isatty() and console.is_terminal and not is_plain


class TextTable:
    def __init__(self, settings: Settings) -> None:
        self.evening = Evening(settings, self.show)
        self._view = self.evening.view
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._autoplay = settings.autoplay
        self._is_typed = is_typed()
        self._lobby = TextLobby(self._console)
        self.choose = self._lobby.choose if self._is_typed else None
        self._prompter = Prompter(self.evening, self._console, bool(settings.autoplay))
        self._door_code = DoorCode(None)
        self._is_recap = False
        self._changed = Changes()
        self._has_lobby = False
        self._standings: Standings | None = None  # the last that were printed, until the next game
        can_edit = self._is_typed and _can_redraw(self._console)
        self._editor = LineEditor(lambda typed: self._typed.complete(typed)) if can_edit else None
        self._typed: TypedLines = TypedLines(
            self.evening,
            settings,
            self._prompter,
            self._lobby,
            self._changed,
            self._show_door_code,
            self._editor,
        )
        self.on_ending: Callable[[Ending], None] = self.end  # of each game but the last

    @property
    def _display(self) -> Display:
        return self._prompter.display

    async def run(self) -> None:
        try:
            async with trio.open_nursery() as nursery:
                if self._editor:
                    nursery.start_soon(self._editor.run)
                nursery.start_soon(self._typed.read)
                while True:
                    with trio.move_on_after(
                        _WATCHER_STALE_SECONDS if self._autoplay else _STALE_SECONDS
                    ) as quiet:
                        await self._changed.wait()
                        quiet.deadline += _FRAME_SECONDS
                        await trio.sleep(_FRAME_SECONDS)
                    with voice(faces=self._view.style.faces):
                        self._display.refresh(is_stale=quiet.cancelled_caught)
        finally:
            self._display.close()

    def end(self, ending: Ending | None) -> None:
        if ending is None:
            print(say("terminal.left"))
            return
        if isinstance(self._display, FullScreen):  # its last moves went with the screen
            self._display.close()
            self._prompter.display = Stream(self._console, self._prompter.scene)
            with voice(faces=self._view.style.faces):
                self._console.print(coloured(" ".join(text for text, _ in retold(self._view, 1))))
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
        with voice(faces=self._view.style.faces):
            self._show(update)
        self._changed.ring()

    def _show(self, update: Update) -> None:
        match update:
            case LobbyView():
                self._show_lobby(update)
            case Begun():
                self._prompter.mover, self._standings = Mover(self.evening, self._view), None
            case Ending():
                self._prompter.end_game()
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
            case Advice():
                self._display.say(hint_words(update))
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

    def _show_lobby(self, lobby: LobbyView) -> None:
        had_lobby, self._has_lobby = self._has_lobby, True
        if (had_lobby and lobby.is_playing) or self._view.is_in_game:
            return
        self._lobby.show(lobby, self._view.opened)
        if lobby.free_seats and sys.stdout.isatty():
            self._show_door_code()  # which the lobby has just pushed off the screen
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

    def _show_door_code(self) -> None:
        if self._door_code.url:
            self.invite(self._door_code)

    def invite(self, news: PhoneNews) -> None:
        if isinstance(news, Latecomers):
            self._show_latecomers(news)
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

    def _show_latecomers(self, news: Latecomers) -> None:
        """On a full screen their question has its own row, where no notice can replace it."""
        asking = [late for late in news.waiting if late.seats and isinstance(self._display, FullScreen)]
        self._prompter.latecomers = " ".join(map(latecomer_words, asking))
        if others := [latecomer_words(late) for late in news.waiting if late not in asking]:
            self._display.say(" ".join(others))
        self._changed.ring()

    def _follow(self, status: Status) -> None:
        before, self._prompter.status = self._prompter.status, status
        self._prompter.mover.follow(status)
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
        self._prompter.prompt()

    def _recap(self, is_under_way: bool) -> None:
        """Of what happened before the player resumed, only the end is told again."""
        self._is_recap = is_under_way
        if not is_under_way:
            for told in retold(self._view, _RETOLD_EXCHANGES):
                self._display.tell(*told)
            self._display.tell(say("terminal.resumed"), starts_exchange=True)
            self._prompter.prompt()

    def _start(self, started: Started) -> None:
        lobby = self._view.lobby
        if self._editor and not self._autoplay:
            self._prompter.display = FullScreen(self._console, self._prompter.scene, self._editor.cover)
            # The lobby, which showed them, is now hidden.
            if house_rules := "; ".join(str(meaning) for _, meaning in started.rules.house_rules()):
                self._display.tell(say("terminal.house-rules", rules=house_rules), starts_exchange=True)
            self._display.say(
                " ".join(say("terminal.warning", warning=w) for w in (lobby.warnings if lobby else ()))
            )
        else:
            self._display.say(say("terminal.words", words=started.words))
        self._display.tell(
            Narrator(started.rules, started.names, None, started.team_letters).seating(), starts_exchange=True
        )

    def _tell(self, frame: Frame) -> None:
        if frame.keeps is not None and not self._is_recap:
            self._display.forget(but=retold(self._view)[:-1])
        if not self._is_recap:
            self._display.tell(*told_line(self._view, frame))
        if warning := self._prompter.mover.observe(frame.event):
            self._display.say(warning)
