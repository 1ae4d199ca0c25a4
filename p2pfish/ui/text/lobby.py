"""The text table before the game: choosing a table, and watching it fill."""

from collections.abc import Sequence
from contextlib import suppress

import trio
from rich.console import Console

from p2pfish.app.nearby.tables import Sighting
from p2pfish.app.shell import quoted
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.ui.console.output import wrapped
from p2pfish.ui.text.drawing import lobby_lines, rules_summary
from p2pfish.view.updates import TableOpened
from p2pfish.words.phrase import counted, say

_ADDRESSES_SHOWN = 4


def sighting_lines(table: Sighting) -> list[str]:
    if table.trouble:
        return [f"{table.name}  {table.address}", wrapped(table.trouble, indent="  ")]
    free = counted(table.free_seats, "free-seat") if table.free_seats else say("terminal.full")
    details = [say("terminal.private")]
    if lobby := table.lobby:
        details = [*rules_summary(lobby.rules), say("terminal.sitting", names=[p.name for p in lobby.people])]
    return [f"{table.name}  {table.address}  {free}", *(wrapped(line, indent="  ") for line in details)]


def _invitation(table: TableOpened) -> list[str]:
    code = f" --code {table.code}" if table.code else ""
    commands = [f"p2pfish join {quoted(address)}{code}" for address in table.addresses[:_ADDRESSES_SHOWN]]
    how = say("terminal.how-to-join", code=code, commands="\n  ".join(commands))
    return [*[say("terminal.code", code=table.code)] * bool(code), how]


class TextLobby:
    def __init__(self, console: Console) -> None:
        self._has_introduced = False
        self._console = console
        self._answers: trio.MemorySendChannel[str] | None = None

    def show(self, update: LobbyView, opened: TableOpened | None) -> None:
        lines = []
        if not self._has_introduced:
            self._has_introduced = True
            first, *house_rules = rules_summary(update.rules)
            lines += [f"{update.table}: {first}", *house_rules]
            lines += [say("terminal.one-team", names=team) for team in update.teams if team]
            lines += [say("terminal.no-guests")] * (not update.allows_guests)
            if opened and update.free_seats:
                lines += _invitation(opened)
        self._console.print("\n".join([*lines, "", *lobby_lines(update)]))

    async def choose(self, tables: Sequence[Sighting]) -> Sighting:
        for number, table in enumerate(tables, 1):
            self._console.print(f"{number}. " + "\n".join(sighting_lines(table)))
        self._answers, answers = trio.open_memory_channel[str](1)
        while True:
            self._console.print(say("terminal.which-table", last=len(tables)))
            line = await answers.receive()
            for number, table in enumerate(tables, 1):
                if line.rstrip(".") == str(number) or table.answers_to(line):
                    self._answers = None
                    return table

    def take_line(self, line: str) -> bool:
        """Whether the line was an answer to the choice of table."""
        if self._answers is None:
            return False
        with suppress(trio.WouldBlock):
            self._answers.send_nowait(line)
        return True
