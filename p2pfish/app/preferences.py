"""What the page remembers on this computer."""

from pathlib import Path
from typing import Literal, TypeAlias

import msgspec

from p2pfish.problem import Problem
from p2pfish.store.files import read_json, reporting, write_json
from p2pfish.store.profile import default_home
from p2pfish.wire import limits
from p2pfish.wire.names import is_name

VERSION = 1
Pace: TypeAlias = Literal["slow", "normal", "fast", "instant"]
Theme: TypeAlias = Literal["auto", "light", "dark"]
PACES: dict[Pace, float] = {"slow": 2.4, "normal": 1.3, "fast": 0.6, "instant": 0}  # as in Settings


class Preferences(msgspec.Struct, frozen=True):
    name: str | None = None
    pace: Pace = "normal"
    sound: bool = True
    large_cards: bool = False
    theme: Theme = "auto"


def _path(home: Path | None) -> Path:
    return (home or default_home()) / "preferences.json"


def load_preferences(home: Path | None) -> Preferences:
    """They are too slight to stop a game for."""
    try:
        return read_json(_path(home), VERSION, Preferences)
    except Problem:
        return Preferences()


def remembered_name() -> str | None:
    name = load_preferences(None).name
    return name if name and is_name(name, limits.NAME_CHARACTERS) else None


def save_preferences(preferences: Preferences, home: Path | None) -> None:
    path = _path(home)
    with reporting("create", path.parent):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_json(path, VERSION, preferences)
