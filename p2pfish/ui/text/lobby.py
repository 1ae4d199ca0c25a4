"""The text table before the game: choosing a table, and watching it fill."""

from collections.abc import Sequence
from contextlib import suppress

import trio
from rich.console import Console

from p2pfish.app.nearby.tables import Sighting
from p2pfish.app.shell import quoted
from p2pfish.rules.options import Rules
from p2pfish.telling.phrases import counted, listed
from p2pfish.ui.console.output import wrapped
from p2pfish.ui.text.drawing import lobby_lines, rules_summary
from p2pfish.view.updates import LobbyView, TableOpened

_ADDRESSES_SHOWN = 4


def sighting_lines(table: Sighting) -> list[str]:
    if table.trouble:
        return [f"{table.name}  {table.address}", wrapped(table.trouble, indent="  ")]
    free = counted(table.free_seats, "free seat") if table.free_seats else "full"
    if table.lobby is None:
        return [f"{table.name}  {table.address}  {free}", "  Private: joining takes its code."]
    names = listed([person.name for person in table.lobby.people])
    details = [*rules_summary(table.lobby.rules), f"Seated: {names}."]
    return [f"{table.name}  {table.address}  {free}", *(wrapped(line, indent="  ") for line in details)]


def _invitation(table: TableOpened) -> list[str]:
    code = f" --code {table.code}" if table.code else ""
    commands = [f"p2pfish join {quoted(address)}{code}" for address in table.addresses[:_ADDRESSES_SHOWN]]
    return [
        *[f"The table is private. Its code is: {table.code}"] * bool(code),
        "Others on this network type:",
        f"  p2pfish join{code}",
        "or, by address:",
        *(f"  {command}" for command in commands),
    ]


class TextLobby:
    def __init__(self, console: Console) -> None:
        self.rules: Rules | None = None
        self.warnings: tuple[str, ...] = ()
        self._console = console
        self._opened: TableOpened | None = None
        self._answers: trio.MemorySendChannel[str] | None = None

    def show(self, update: TableOpened | LobbyView) -> None:
        if isinstance(update, TableOpened):
            self._opened = update
            return
        lines, self.warnings = [], update.warnings
        if self.rules and self.rules.seats != update.rules.seats:
            self.rules = update.rules
        if self.rules is None:
            self.rules = update.rules
            first, *house_rules = rules_summary(update.rules)
            lines += [f"{update.table}: {first}", *house_rules]
            lines += [f"  On one team: {listed(team)}" for team in update.teams if team]
            lines += ["  No guests, and no bots but the host's."] * (not update.allows_guests)
            if self._opened and update.free_seats:
                lines += _invitation(self._opened)
        self._console.print("\n".join([*lines, "", *lobby_lines(update)]))

    async def choose(self, tables: Sequence[Sighting]) -> Sighting:
        for number, table in enumerate(tables, 1):
            self._console.print(f"{number}. " + "\n".join(sighting_lines(table)))
        self._answers, answers = trio.open_memory_channel[str](1)
        while True:
            self._console.print(f"Which table? Type a number from 1 to {len(tables)}.")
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
