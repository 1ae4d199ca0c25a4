"""What the page remembers on this computer."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeAlias

import msgspec
from msgspec.structs import asdict, replace

from p2pfish.cards import Faces
from p2pfish.problem import Problem
from p2pfish.store.files import read_json, write_json
from p2pfish.store.home import prepare_home
from p2pfish.store.profile import default_home
from p2pfish.wire import limits
from p2pfish.wire.names import is_blank, is_name
from p2pfish.words.phrase import Phrase

VERSION = 1
Pace: TypeAlias = Literal["slow", "normal", "fast", "instant"]
Theme: TypeAlias = Literal["auto", "light", "dark"]
PACES: dict[Pace, float] = {"slow": 2.4, "normal": 1.3, "fast": 0.6, "instant": 0}  # as in Settings
CHILDRENS_LOOK = {"pace": "slow", "large_cards": True, "speech": True, "hands_on": True, "signs": True}


class TableForm(msgspec.Struct, frozen=True):
    """The host's form, as it was last sent."""

    preset: str
    game: str
    seats: int
    bots: int
    level: str
    values: dict[str, str]  # of the house rules that were chosen
    table: str = ""
    is_private: bool = False
    is_open: bool = False
    allows_guests: bool = True
    allows_watchers: bool = True
    clock: int = 0
    allows_hints: bool = False
    faces: Faces | None = None  # or else the preset's


class Preferences(msgspec.Struct, frozen=True):
    name: str | None = None
    pace: Pace = "normal"
    sound: bool = True
    large_cards: bool = False
    theme: Theme = "auto"
    last_table: TableForm | None = None
    language: str = ""  # or else the browser's
    speech: bool = False
    hands_on: bool = False
    signs: bool = False  # in place of words

    def overridden(self, settings: Mapping[str, object]) -> "Preferences":
        """By those of the settings that can be read."""
        preferences = self
        for setting, value in settings.items():
            with suppress(ValueError, msgspec.ValidationError):
                preferences = msgspec.convert({**asdict(preferences), setting: value}, Preferences)
        return preferences


class _Faultless(Preferences, frozen=True, forbid_unknown_fields=True):
    """The file, if it has no slip. A misspelt setting is one."""

    version: int = VERSION

    def __post_init__(self) -> None:
        if self.name is not None and not is_name(self.name, limits.NAME_CHARACTERS):
            raise ValueError(f"Expected 1 to {limits.NAME_CHARACTERS} visible characters as the `name`")


def look_at_table(usual: Preferences, is_for_children: bool, chosen: Mapping[str, object]) -> Preferences:
    """A children's table brings its own settings to every screen, whose player may then choose others."""
    return replace(usual, **(CHILDRENS_LOOK if is_for_children else {})).overridden(chosen)


def _path(home: Path | None) -> Path:
    return (home or default_home()) / "preferences.json"


def load_preferences(home: Path | None) -> Preferences:
    """All that can be read. They are too slight to stop a game for, so `check_preferences` tells of slips."""
    with suppress(Problem):
        return Preferences().overridden(read_json(_path(home), VERSION, dict[str, object]))
    return Preferences()


def check_preferences(home: Path | None) -> None:
    """Raises Problem for a file that can't be used as it is."""
    try:
        if os.path.exists(path := _path(home)):  # noqa: PTH110 (this never raises)
            read_json(path, VERSION, _Faultless)
    except Problem as problem:
        raise Problem(problem.why, Phrase("fault.unsaved-settings", hint=problem.what_to_do)) from None


def remembered_name() -> str | None:
    name = load_preferences(None).name
    return name if name and is_name(name, limits.NAME_CHARACTERS) and not is_blank(name) else None


def change_preferences(home: Path | None, **changes: object) -> None:
    """The file is read afresh, since it may have been edited, for better or worse. Raises Problem."""
    check_preferences(home)
    prepare_home(home or default_home())
    write_json(_path(home), VERSION, replace(load_preferences(home), **changes))
