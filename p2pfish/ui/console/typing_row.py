"""The row that a person types on, and the completions below it. Only this module knows prompt_toolkit."""

import asyncio
import signal
import sys
from collections.abc import Callable, Sequence
from typing import Any, TextIO, cast

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer, CompletionState
from prompt_toolkit.completion import Completion
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, VSplit, Window
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.styles import Style
from prompt_toolkit.widgets import CompletionsToolbar

from p2pfish.ui.console.backdrop import Backdrop
from p2pfish.ui.console.keyboard import typed_ahead
from p2pfish.ui.console.output import printable

_PROMPT = "> "
_CLEAR_ROW, _CLEAR_SCREEN = "\r\x1b[K", "\x1b[H\x1b[2J"
# The terminal's own colours, which suit any theme.
_STYLE = {
    "completion-toolbar": "noinherit",
    "completion-toolbar.arrow": "noinherit",
    "completion-toolbar.completion": "noinherit",
    "completion-toolbar.completion.current": "noinherit reverse",
}


class TypingRow:
    """`edit` takes a thread. Any other may call `redraw` and `stop`."""

    def __init__(
        self,
        backdrop: Backdrop,
        deliver: Callable[[str], None],
        complete: Callable[[str], tuple[int, Sequence[str]]],
    ) -> None:
        self._backdrop = backdrop
        self._deliver = deliver
        self._complete = complete
        self._terminal = cast(TextIO, sys.__stdout__)
        self._buffer = Buffer(history=InMemoryHistory(), multiline=False, accept_handler=self._accept)
        self._app = self._application()
        self._loop = asyncio.SelectorEventLoop()  # Windows' usual one would take trio's signals
        self._loop.set_exception_handler(self._fail)
        self._stopping = asyncio.Event()

    def edit(self) -> bool:
        """Returns True for Ctrl-Z, after which it may be called again, with the line as it was left."""
        try:
            ahead = typed_ahead()
            return self._loop.run_until_complete(
                self._app.run_async(lambda: self._begin(ahead), set_exception_handler=False)
            )
        except (EOFError, OSError):  # the terminal has gone
            return False

    def redraw(self) -> None:
        self._loop.call_soon_threadsafe(self._app.invalidate)

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)

    def close(self) -> None:
        self._loop.close()

    def _application(self) -> Application[bool]:
        output = create_output(self._terminal)
        if isinstance(output, Vt100_Output):
            output.enable_cpr = False  # a script would not say where the cursor is, and would be waited for
        prompt = Window(FormattedTextControl(_PROMPT), width=len(_PROMPT))
        row = VSplit([prompt, Window(BufferControl(self._buffer))], height=1)
        return Application(
            Layout(HSplit([row, CompletionsToolbar()])),
            Style.from_dict(_STYLE),
            include_default_pygments_style=False,
            key_bindings=self._keys(),
            erase_when_done=True,
            before_render=self._write_above,
            output=output,
        )

    def _keys(self) -> KeyBindings:
        actions: dict[str, Callable[[KeyPressEvent], None]] = {
            "enter": lambda _: self._enter(),
            "up": lambda _: self._buffer.history_backward(),
            "down": lambda _: self._buffer.history_forward(),
            "tab": lambda _: self._next_completion(),
            "c-l": lambda _: self._backdrop.add(_CLEAR_SCREEN),
            # The terminal no longer acts on these itself. On Windows, Ctrl-Z is the end of input.
            "c-c": lambda _: signal.raise_signal(signal.SIGINT),
            "c-d": lambda _: self._exit(),
            "c-z": lambda _: self._exit(suspends=sys.platform != "win32"),
            Keys.BracketedPaste: self._paste,
        }
        keys = KeyBindings()
        for key, action in actions.items():
            keys.add(key)(action)
        return keys

    def _begin(self, ahead: str) -> None:
        async def exit_when_stopped() -> None:
            await self._stopping.wait()
            self._exit()

        self._terminal.write(_CLEAR_ROW)  # the terminal itself has echoed any half of a line
        self._app.create_background_task(exit_when_stopped())
        Vt100Parser(self._app.key_processor.feed).feed_and_flush(ahead)

    def _exit(self, suspends: bool = False) -> None:
        if not self._app.is_done:
            self._app.exit(result=suspends)

    def _fail(self, _: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """asyncio would log a callback's error, and go on."""
        if self._app.is_running and not self._app.is_done:
            self._app.exit(exception=context.get("exception") or RuntimeError(context["message"]))

    def _write_above(self, _: Application[bool]) -> None:
        if text := self._backdrop.changes():
            self._app.renderer.erase()
            self._terminal.write(text)
            self._terminal.flush()

    def _enter(self) -> None:
        self._buffer.validate_and_handle()
        self._buffer.load_history_if_not_yet_loaded()  # or an Up that comes before the next drawing is lost

    def _accept(self, buffer: Buffer) -> bool:
        if not self._backdrop.has_picture:
            self._backdrop.add(f"{_PROMPT}{printable(buffer.text)}\n")
        self._deliver(buffer.text)
        return False

    def _paste(self, event: KeyPressEvent) -> None:
        """Each line is entered, as if it were typed. No other key is pressed by it."""
        *lines, rest = event.data.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ").split("\n")
        for line in lines:
            self._buffer.insert_text(line)
            self._enter()
        self._buffer.insert_text(rest)

    def _next_completion(self) -> None:
        """At once, where a Completer would answer later: keys that follow the Tab must find its word."""
        buffer = self._buffer
        if not buffer.complete_state:
            replaced, words = self._complete(buffer.document.text_before_cursor)
            words = list(map(printable, words))
            if len(words) == 1:
                buffer.apply_completion(Completion(f"{words[0]} ", -replaced))
            elif words:
                found = [Completion(word, -replaced, display=f"{word} ") for word in words]
                buffer.complete_state = CompletionState(buffer.document, found)
        buffer.complete_next()
