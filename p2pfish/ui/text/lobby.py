"""The text table before the game: choosing a table, and watching it fill."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import trio
from rich.console import Console

from p2pfish.app.nearby.finding import answers_to
from p2pfish.app.nearby.tables import Sighting
from p2pfish.app.shell import quoted
from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.telling.callers import caller_warnings, caller_words, locked_words
from p2pfish.ui.console.output import wrapped
from p2pfish.ui.text.drawing import lobby_lines, rules_summary
from p2pfish.view.updates import TableOpened
from p2pfish.words.phrase import counted, say
from p2pfish.words.spellings import words_of

_ADDRESSES_SHOWN = 4


def sighting_lines(table: Sighting) -> list[str]:
    if table.trouble:
        return [f"{table.name}  {table.address}", wrapped(table.trouble, indent="  ")]
    free = (
        counted(table.free_seats, "free-seat")
        if table.free_seats
        else say("terminal.full", form=table.kept_seats and "kept")
    )
    details = rules_summary(table.front.rules) if table.front else [say("terminal.private")]
    return [f"{table.name}  {table.address}  {free}", *(wrapped(line, indent="  ") for line in details)]


def _invitation(table: TableOpened) -> list[str]:
    code = f" --code {table.code}" if table.code else ""
    commands = [f"p2pfish join {quoted(address)}{code}" for address in table.addresses[:_ADDRESSES_SHOWN]]
    how = say("terminal.how-to-join", code=code, commands="\n  ".join(commands))
    return [*[say("terminal.code", code=table.code)] * bool(code), how]


class TextLobby:
    def __init__(self, console: Console) -> None:
        self._heading: object = None
        self._has_invited = False
        self._door = DoorView()
        self._console = console
        self._answers: trio.MemorySendChannel[str] | None = None

    def show(self, update: LobbyView, opened: TableOpened | None) -> None:
        lines, customs = [], update.customs
        heading = update.table, update.rules, customs, update.teams if update.played else None, update.played
        if self._heading != heading:
            self._heading = heading
            first, *house_rules = rules_summary(update.rules)
            lines += [f"{update.table}: {first}", *house_rules]
            lines += [say("terminal.one-team", names=team) for team in update.teams if team]
            lines += [say("terminal.no-guests")] * (not update.allows_guests)
            lines += [say("coach.allowed")] * customs.allows_hints
            lines += [say("terminal.clock", seconds=customs.clock)] * bool(customs.clock)
            lines += [say("terminal.game-of", number=update.played + 1, games=customs.games)] * (
                customs.games > 1
            )
        self._console.print("\n".join([*lines, *self._invite(opened), "", *lobby_lines(update)]))

    def invite(self, opened: TableOpened) -> None:
        """At a table that had no seat to offer when it opened."""
        if self._heading and (lines := self._invite(opened)):
            self._console.print("\n".join(lines))

    def _invite(self, opened: TableOpened | None) -> list[str]:
        if self._has_invited or not (opened and opened.port):
            return []
        self._has_invited = True
        return _invitation(opened)

    def door_lines(self, door: DoorView, lobby: LobbyView | None) -> Iterator[tuple[str, bool]]:
        """What is new at the door, each with whether it asks for an answer."""
        before, self._door = self._door, door
        here = [*(caller.person for caller in door.callers), *(lobby.everyone if lobby else ())]
        for gone in (caller.person for caller in before.callers if caller.person not in here):
            yield say("terminal.caller-gone", name=gone.name), False
        names = [words_of(caller.person.name) for caller in door.callers]
        for caller in (caller for caller in door.callers if caller not in before.callers):
            person = caller.person
            typed = person.name if names.count(words_of(person.name)) == 1 else person.fingerprint
            about = {"caller": caller_words(caller), "key": person.fingerprint, "address": caller.address}
            self._console.bell()
            yield say("terminal.caller", **about, typed=typed), True
            for warning in caller_warnings(caller):
                yield say("terminal.warning", warning=warning), False
        if (locked := locked_words(door)) and locked != locked_words(before):
            yield say("terminal.locked", locked=locked), True

    async def choose(self, tables: Sequence[Sighting]) -> Sighting:
        for number, table in enumerate(tables, 1):
            self._console.print(f"{number}. " + "\n".join(sighting_lines(table)))
        self._answers, answers = trio.open_memory_channel[str](1)
        while True:
            self._console.print(say("terminal.which-table", last=len(tables)))
            line = await answers.receive()
            for number, table in enumerate(tables, 1):
                if line.rstrip(".") == str(number) or answers_to(table.name, line):
                    self._answers = None
                    return table

    def take_line(self, line: str) -> bool:
        """Whether the line was an answer to the choice of table."""
        if self._answers is None:
            return False
        with suppress(trio.WouldBlock):
            self._answers.send_nowait(line)
        return True
