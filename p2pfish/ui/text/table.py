"""The text table: shows a session's updates, and passes typed lines to the player's side."""

import sys
from collections.abc import Callable
from dataclasses import replace

import trio
from rich.console import Console, Group
from rich.text import Text

from p2pfish.app.changes import Changes
from p2pfish.app.evening.evening import Session
from p2pfish.app.evening.guests import Guest
from p2pfish.app.settings import Settings
from p2pfish.app.shell import quoted
from p2pfish.problem import Problem
from p2pfish.rules.events import Asked, Event, Fouled
from p2pfish.rules.moves import IllegalMove
from p2pfish.telling.absence import (
    alert_key,
    alert_words,
    dropped_words,
    leaving_words,
    vote_question,
    waiting_words,
)
from p2pfish.telling.narration import Narrator, starts_exchange
from p2pfish.ui.console.keyboard import input_lines
from p2pfish.ui.console.output import printable, warn
from p2pfish.ui.text.audit_report import describe
from p2pfish.ui.text.display import Display, FullScreen, Scene, Stream
from p2pfish.ui.text.drawing import coloured
from p2pfish.ui.text.invitation import invitation_lines
from p2pfish.ui.text.lobby import TextLobby
from p2pfish.ui.text.manual import help_page, rules_page
from p2pfish.ui.text.mover import Mover
from p2pfish.ui.text.typed_moves import TOO_LONG, NotUnderstood, seats_called, words_of
from p2pfish.view.updates import (
    Ending,
    Invitation,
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

_FRAME_SECONDS = 0.03  # a move takes several rounds, and only their end is worth drawing
_RETOLD_EXCHANGES = 5
_STALE_SECONDS = 1
_WATCHER_STALE_SECONDS = 4  # longer than a bot's pause, which is no wait worth a line


class TextTable:
    def __init__(self, settings: Settings) -> None:
        self.session = Session(settings, self.show)
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._autoplay = settings.autoplay
        self._is_typed = sys.stdin is not None and sys.stdin.isatty()
        self._lobby = TextLobby(self._console)
        self.choose = self._lobby.choose if self._is_typed else None
        self._display: Display = Stream(self._console, self._scene)
        self._mover: Mover | None = None
        self._status: Status | None = None
        self._told: list[tuple[str, bool]] = []  # each line, and whether it starts an exchange
        self._is_replaying = False
        self._is_quitting = False  # and has yet to confirm it
        self._prompted: tuple[int | None, str] | None = None
        self._changed = Changes()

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
            print("You have left the table.")
            return
        if isinstance(self._display, FullScreen):  # its last moves went with the screen
            for start in [index for index, (_, starts) in enumerate(self._told) if starts][-1:]:
                self._console.print(coloured(" ".join(text for text, _ in self._told[start:])))
        print(f"\n{describe(ending.report)}\nAnyone can check the record with p2pfish audit:")
        print(f"  {printable(quoted(str(ending.record)))}")
        if ending.dropped_by:
            print(f"\n{dropped_words(ending.dropped_by)}")

    def show(self, update: Update) -> None:
        match update:
            case TableOpened() | LobbyView():
                self._lobby.show(update)
            case Said():
                self._display.tell(f"{update.name} says: {update.text}", starts_exchange=True)
            case Notice() if self._mover is None:
                warn(update.text)
            case Notice():
                self._display.say(update.text)
            case Rejected():
                self._display.say(f"{update.reason} Your move was not sent.")
            case Started():
                self._start(update)
            case Newcomer() if self._mover:
                people = list(self._mover.started.people)
                people[update.seat] = update.person
                self._mover.started = replace(self._mover.started, people=tuple(people))
            case Replay():
                self._replay(update.is_under_way)
            case Status():
                self._follow(update)
            case _ if isinstance(update, Event):
                self._tell(update)
        self._changed.ring()

    def invite(self, invitation: Invitation) -> None:
        lines = invitation_lines(invitation)
        self._display.page(Text.from_ansi("\n".join(lines[:-1]), no_wrap=True))
        if isinstance(self._display, FullScreen):
            self._display.tell(lines[-1], starts_exchange=True)
        else:
            print(lines[-1], flush=True)  # whole, so that it can be copied
        self._changed.ring()

    def _follow(self, status: Status) -> None:
        before, self._status = self._status, status
        if self._mover:
            self._mover.follow(status)
        if self._is_replaying:
            return
        if before is None or alert_key(before) != alert_key(status):
            self._display.alert()
        for missing in before.missing if before else ():
            if missing.how == "unreachable" and missing.name in status.present:
                self._display.tell(f"{missing.name} is back.", starts_exchange=True)
        self._prompt()

    def _replay(self, is_under_way: bool) -> None:
        """Of what happened before the player resumed, only the end is told again."""
        self._is_replaying = is_under_way
        if not is_under_way:
            starts = [index for index, (_, starts) in enumerate(self._told) if starts]
            for told in self._told[min(starts[-_RETOLD_EXCHANGES:], default=0) :]:
                self._display.tell(*told)
            self._display.tell("You are back in the game.", starts_exchange=True)
            self._prompt()

    def _start(self, started: Started) -> None:
        self._mover = Mover(self.session, started)
        self._lobby.rules = started.rules  # a resumed game has had no lobby
        console = self._console
        can_redraw = console.is_terminal and not console.is_dumb_terminal and not console.legacy_windows
        if self._is_typed and can_redraw and not self._autoplay:
            self._display = FullScreen(console, self._scene)
            # The lobby, which showed them, is now hidden.
            if house_rules := "; ".join(meaning for _, meaning in started.rules.house_rules()):
                self._display.tell(f"House rules: {house_rules}.", starts_exchange=True)
            self._display.say(" ".join(f"Warning: {warning}" for warning in self._lobby.warnings))
        else:
            self._display.say(f"Table words: {' '.join(started.words)}")
        self._display.tell(Narrator(started.rules, started.names, None).seating(), starts_exchange=True)

    def _tell(self, event: Event) -> None:
        if self._mover is None:
            return
        started = self._mover.started
        if started.rules["history"] == "last" and isinstance(event, Asked | Fouled):
            self._told.clear()
            self._display.forget()
        if text := Narrator(started.rules, started.names, started.you).tell(event):
            self._told.append((text, starts_exchange(event)))
            if not self._is_replaying:
                self._display.tell(*self._told[-1])
        if warning := self._mover.observe(event):
            self._display.say(warning)

    def _scene(self) -> Scene:
        mover, status = self._mover, self._status
        if status is None:
            return Scene(None, None, "", is_question=False)
        started, question = mover.started if mover else None, self._question()
        waiting = waiting_words(status, started.names if started else ())
        alert = alert_words(status, can_type=not self._autoplay)
        return Scene(started, status.view, question or waiting, bool(question), alert)

    def _question(self) -> str | None:
        if self._is_quitting and self._status:
            return f"Quit for good? {leaving_words(self._status.leaving)} Type: yes, or no"
        if self._mover is None or self._status is None:
            return None
        if (vote := self._status.vote) and vote.is_asking:
            return f"{vote_question(vote, self._mover.started.rules.kind.has_teams)} Type: drop, or wait"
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
                self._display.refuse(TOO_LONG)
            elif self._display.take_line(line) or self._answers_quit(line):
                pass
            elif line and not self._command(line):
                await self._move(line)
            self._changed.ring()
        if self._mover:
            self._mover.cancel()
        if not self._autoplay:
            # With no input, there can be no move. A terminal's Ctrl-D says so; a script just ran out.
            while not self._is_typed and not (self._status and self._status.has_question):
                await self._changed.wait()
            self.session.put_aside()

    def _quit(self) -> None:
        """A script can't be asked, and there is nothing to lose in the lobby or after the last move."""
        if self._is_typed and self._status and self._status.stage != "ending":
            self._is_quitting = True
            self._display.say("To save the game instead, and come back to it later, press Ctrl-C.")
            self._display.prompt()
        else:
            self.session.quit()

    def _answers_quit(self, line: str) -> bool:
        """Whether the line was an answer. Any other line withdraws the question, and means what it says."""
        was_asked, self._is_quitting = self._is_quitting, False
        match words_of(line) if was_asked else None:
            case ["yes" | "y" | "quit" | "exit"]:
                self.session.quit()
            case ["no" | "n" | "cancel"] | []:
                self._display.say("You stay in the game.")
                self._prompt(again=True)
            case _:
                return False
        return True

    def _command(self, line: str) -> bool:
        rules = self._lobby.rules
        match ["help"] if line == "?" else words_of(line):
            case ["quit" | "exit"]:
                self._quit()
                return True
            case ["help"]:
                self._display.page(help_page(rules, bool(self.session.guests.all)))
            case ["rules"] if rules:
                self._display.page(rules_page(rules))
            case ["log" | "history"] if self._mover:
                if rules and rules["history"] == "last":
                    self._display.refuse("This table keeps only the last question (history=last).")
                else:
                    self._display.page(
                        Group(*(coloured("  " * (not new) + text) for text, new in self._told))
                    )
            case ["table" | "hand"] if self._mover:
                self._display.show_table()
            case ["say", _, *_] if line.split()[0].casefold() == "say":
                self._attempt(lambda: self.session.say(line.split(maxsplit=1)[1]))
            case ["relink" | "bot" as verb, *name] if guest := self._guest_called(" ".join(name)):
                guests = self.session.guests
                self._attempt(lambda: (guests.relink if verb == "relink" else guests.hand_to_bot)(guest))
            case ["wait"] | ["drop"] | ["go", "on"] as words if self._mover:
                self._vote(go_on=words != ["wait"])
            case ["drop", *name] if (
                self._mover and len(seats := seats_called(" ".join(name), self._mover.started.names, ())) == 1
            ):
                self._vote(go_on=True, without=seats[0])
            case _:
                return self._lobby.take_line(line)
        self._prompt(again=True)
        return True

    def _vote(self, go_on: bool, without: int | None = None) -> None:
        self._attempt(lambda: self.session.vote(go_on, without))

    def _attempt(self, act: Callable[[], None]) -> None:
        try:
            act()
        except (IllegalMove, Problem) as refusal:
            self._display.refuse(str(refusal))

    def _guest_called(self, typed: str) -> Guest | None:
        """By the guest's name, or the phone's number."""
        guests = self.session.guests.all
        named = seats_called(typed, [guest.name or "" for guest in guests], ()) if typed else []
        numbered = (guest for guest in guests if typed.removeprefix("phone ") == str(guest.number))
        return guests[named[0]] if len(named) == 1 else next(numbered, None)

    async def _move(self, line: str) -> None:
        # A script can't see when its turn comes, so its moves wait for it.
        while not (self._is_typed or self._autoplay or (self._mover and self._mover.is_ready_for(line))):
            if self._status and self._status.vote and self._status.vote.is_asking:
                self._vote(go_on=True)  # nor can it see the question
            await self._changed.wait()
        if self._mover is None:
            self._display.refuse("The game hasn't started yet. You can type help, rules or quit.")
            return
        try:
            self._mover.take_line(line)
        except NotUnderstood as unclear:
            self._display.refuse(str(unclear))
        except IllegalMove as illegal:
            self._display.refuse(illegal.told(self._mover.started.names))
        else:
            self._prompt()
            return
        self._prompt(again=True)
