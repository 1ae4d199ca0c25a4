"""The player's own browser."""

import os
import sys
import threading
import webbrowser


def can_open_browser() -> bool:
    """Without a screen, Python would start a text browser, which can't show the page."""
    has_screen = sys.platform in ("darwin", "win32") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))
    )
    try:
        return bool((has_screen or os.environ.get("BROWSER")) and webbrowser.get())
    except webbrowser.Error:
        return False


def open_browser(url: str) -> None:
    """In a thread, since some browsers return only when they are closed."""
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
