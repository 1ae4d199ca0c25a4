"""Two ways to put the text table on a screen: line after line, or redrawn in place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from rich.console import Console, Group, RenderableType
from rich.segment import Segment, SegmentLines
from rich.table import Table
from rich.text import Text

from p2pfish.rules.hands import View
from p2pfish.ui.text.drawing import coloured, draw_hand, draw_table
from p2pfish.view.table_view import TableView
from p2pfish.words.phrase import say


@dataclass(frozen=True)
class Scene:
    seen_from: TableView
    view: View | None  # the table as it is now
    status: str  # a question for the player, or what the game is waiting for
    is_question: bool
    alert: str = ""  # who is missing
    has_seat: bool = True
    latecomers: str = ""  # who waits to be given a bot's seat

    @property
    def table(self) -> RenderableType:
        return draw_table(self.seen_from, self.view.game) if self.view else ""

    @property
    def hand(self) -> RenderableType:
        return draw_hand(self.view) if self.has_seat and self.view and self.view.game.is_dealt else ""


class Display(Protocol):
    def tell(self, text: str, starts_exchange: bool) -> None:
        """Something that happened in the game."""

    def forget(self, but: Sequence[tuple[str, bool]]) -> None:
        """What has been told so far leaves the screen, where that is possible."""

    def say(self, text: str) -> None:
        """A word to the player, which stays until they type something."""

    def refuse(self, reason: str) -> None:
        """Why what they typed did nothing. It may stop being true with the next thing that happens."""

    def page(self, content: RenderableType) -> None: ...

    def show_table(self) -> None: ...

    def alert(self) -> None:
        """The scene's alert has something new."""

    def prompt(self) -> None:
        """The player has a question to answer."""

    def refresh(self, is_stale: bool) -> None:
        """Called often. `is_stale` means that the game has been waiting for the same thing for a while."""

    def take_line(self, line: str) -> bool:
        """A line was typed. Returns whether it was meant for the display itself."""

    def close(self) -> None: ...


class Stream:
    """For pipes, plain terminals and the lobby."""

    def __init__(self, console: Console, scene: Callable[[], Scene]) -> None:
        self._console = console
        self._scene = scene
        self._last_status = ""

    def tell(self, text: str, starts_exchange: bool) -> None:
        self._console.print(coloured(text if starts_exchange else f"  {text}"))

    def forget(self, but: Sequence[tuple[str, bool]]) -> None:
        """What is printed stays."""

    def say(self, text: str) -> None:
        self._console.print(coloured(text))

    def refuse(self, reason: str) -> None:
        self.say(reason)

    def page(self, content: RenderableType) -> None:
        self._console.print(content)

    def show_table(self) -> None:
        scene = self._scene()
        self._console.print(Group("", scene.table, scene.hand))

    def alert(self) -> None:
        if alert := self._scene().alert:
            self.say(alert)

    def prompt(self) -> None:
        self._last_status = self._scene().status
        self._console.print(coloured(self._last_status, "bold"))

    def refresh(self, is_stale: bool) -> None:
        if is_stale and (status := self._scene().status) not in ("", self._last_status):
            self._last_status = status
            self._console.print(Text(status))

    def take_line(self, line: str) -> bool:
        return False

    def close(self) -> None:
        """Nothing to restore."""


class FullScreen:
    """Redraws all above the line that the player types on, so that no move disturbs their typing."""

    def __init__(self, console: Console, scene: Callable[[], Scene], cover: Callable[[str], None]) -> None:
        self._console = console
        self._scene = scene
        self._cover = cover
        self._told: list[str] = []
        self._message = ""
        self._refusal = ""
        self._paged: list[list[Segment]] = []
        self._drawn: object = None
        self._size = console.size

    def tell(self, text: str, starts_exchange: bool) -> None:
        self._refusal = ""
        if starts_exchange or not self._told:
            self._told.append(text)
        else:
            self._told[-1] += f" {text}"

    def forget(self, but: Sequence[tuple[str, bool]]) -> None:
        self._told.clear()
        for told in but:
            self.tell(*told)

    def say(self, text: str) -> None:
        self._message = text

    def refuse(self, reason: str) -> None:
        self._refusal = reason

    def page(self, content: RenderableType) -> None:
        self._paged = self._lines(content)

    def show_table(self) -> None:
        """The table is always on the screen."""

    def alert(self) -> None:
        """So is the alert."""

    def prompt(self) -> None:
        """So is the question."""

    def take_line(self, line: str) -> bool:
        was_paging = bool(self._paged)
        self._paged = [] if line else self._paged[self._height - 1 :]
        self._message = self._refusal = ""
        self._drawn = None
        return was_paging and line.casefold() in ("", "q")

    def close(self) -> None:
        self._cover("")

    @property
    def _note(self) -> str:
        return self._message or self._refusal

    @property
    def _height(self) -> int:
        """Two rows are left: one to type on, and one below it for completions."""
        return max(self._size.height - 2, 3)

    def refresh(self, is_stale: bool) -> None:
        if self._console.size != self._size:
            self._size, self._drawn = self._console.size, None
        scene = self._scene()
        if (state := (scene, self._told[-1:], len(self._told), self._note, len(self._paged))) == self._drawn:
            return
        self._drawn = state
        rows = []
        for number, line in enumerate(
            self._page_lines(scene) if self._paged else self._table_lines(scene), 1
        ):
            with self._console.capture() as capture:
                self._console.print(SegmentLines([line]), end="")
            rows.append(f"\x1b[{number};1H\x1b[2K{capture.get()}")
        self._cover(f"{''.join(rows)}\x1b[{self._height + 1};1H\x1b[J")

    def _page_lines(self, scene: Scene) -> list[list[Segment]]:
        room = self._height - 1
        hint = say("terminal.paging", form="more" * (len(self._paged) > room))
        footer = Text(f"{hint} {say('terminal.your-move')}" if scene.is_question else hint, "reverse")
        return (self._paged + [[]] * room)[:room] + self._lines(footer)[:1]

    def _table_lines(self, scene: Scene) -> list[list[Segment]]:
        top = self._lines(Group(scene.table, ""))
        status = coloured(scene.status, "bold" if scene.is_question else "")
        notes = [
            coloured(note, "yellow") for note in (scene.alert, scene.latecomers, self._note) if note
        ] or [Text()]
        bottom = self._lines(Group("", scene.hand, *notes, status))
        room = max(self._height - len(top) - len(bottom), 1)
        told = [line for text in self._told[-room:] for line in self._lines(_hanging(text))][-room:]
        return (top + told + [[]] * (room - len(told)) + bottom)[-self._height :]

    def _lines(self, content: RenderableType) -> list[list[Segment]]:
        return self._console.render_lines(content, self._console.options.update(height=None), pad=False)


def _hanging(text: str) -> RenderableType:
    grid = Table.grid(padding=(0, 1))
    grid.add_row("-", coloured(text))
    return grid
