"""What a terminal shows above the line that is being typed. One thread adds to it, and another writes it."""

import threading
from collections.abc import Callable
from typing import Any, TextIO

_TO_ALTERNATE_SCREEN, _TO_MAIN_SCREEN = "\x1b[?1049h", "\x1b[?1049l"


class Backdrop:
    """Printed text, on the main screen. A picture, on the alternate screen, may cover it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._printed = ""
        self._picture = ""
        self._is_drawn = False
        self._is_covered = False  # on the terminal

    @property
    def has_picture(self) -> bool:
        return bool(self._picture)

    def add(self, text: str) -> None:
        with self._lock:
            self._printed += text

    def cover(self, picture: str) -> None:
        """It is to leave the cursor where the player types. An empty one uncovers the text."""
        with self._lock:
            self._picture, self._is_drawn = picture, False

    def changes(self, with_picture: bool = True) -> str:
        """What to write to bring the terminal up to date."""
        with self._lock:
            text, self._printed = self._printed, ""
            picture = self._picture if with_picture else ""
            if self._is_covered and (text or not picture):
                text, self._is_covered = _TO_MAIN_SCREEN + text, False
            if picture and not (self._is_covered and self._is_drawn):
                text += picture if self._is_covered else _TO_ALTERNATE_SCREEN + picture
                self._is_covered = self._is_drawn = True
            return text


class Diverted:
    """Stands in for a stream, and hands on whole lines, since the typed line is drawn again after each."""

    def __init__(self, stream: TextIO, take: Callable[[str], None]) -> None:
        self._stream = stream
        self._take = take
        self._pending = ""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._pending += text
        if text.endswith("\n"):
            self.flush()
        return len(text)

    def flush(self) -> None:
        text, self._pending = self._pending, ""
        if text:
            self._take(text)
