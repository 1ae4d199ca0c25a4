"""The tables that this computer has left without closing them, and which game or table `resume` means."""

import time
from dataclasses import dataclass
from pathlib import Path

from p2pfish.app.history.past_games import past_games
from p2pfish.app.history.unfinished import unfinished_game
from p2pfish.problem import Problem
from p2pfish.store.evenings import StoredEvening, stored_evenings
from p2pfish.store.games import GameFolder
from p2pfish.store.profile import default_home, profile_folder, profile_folders

_OFFERED_SECONDS = 24 * 3600  # on the first screen


@dataclass(frozen=True)
class LeftTable:
    path: Path
    stored: StoredEvening

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def is_recent(self) -> bool:
        return time.time() - self.stored.saved.timestamp() < _OFFERED_SECONDS

    def folder_of(self, game_id: bytes) -> GameFolder:
        return GameFolder(self.path.parents[1] / "games" / self.stored.folders[game_id])

    @property
    def unfinished(self) -> bytes | None:
        """The id of the game that was being played."""
        scored = {result.game_id for result in self.stored.own}
        unscored = (game_id for game_id in self.stored.folders if game_id not in scored)
        return next((game_id for game_id in unscored if self.folder_of(game_id).journal_paths()), None)


@dataclass(frozen=True)
class WayBack:
    """A game, with its table if that is kept; or else a table between two games."""

    id: str
    port: int
    autoplay: str | None  # the level of the bot that has this player's seat
    level: str  # of this computer's other bots
    folder: GameFolder | None
    table: LeftTable | None

    @property
    def look(self) -> dict[str, object]:
        return self.table.stored.look if self.table else self.folder.summary().look if self.folder else {}


def tables_left_in(profile: Path) -> list[LeftTable]:
    """The oldest first."""
    tables = (LeftTable(*pair) for pair in stored_evenings(profile)[0].items())
    return sorted(tables, key=lambda table: table.stored.saved.timestamp())


def tables_between_games(home: Path | None) -> list[LeftTable]:
    profiles = profile_folders(home or default_home())
    return [table for profile in profiles for table in tables_left_in(profile) if not table.unfinished]


def way_back_in(home: Path | None, name: str, wanted: str | None) -> WayBack:
    """To what starts with that id, or else to the latest. Raises Problem."""
    profile = profile_folder(home or default_home(), name)
    tables, start = tables_left_in(profile), (wanted or "").strip().casefold()
    between = [
        table
        for table in tables
        if not table.unfinished
        and (wanted is None or (start and any(i.startswith(start) for i in _ids(table))))
    ]
    if between:
        unfinished = [game for game in past_games(name, home)[0] if game.is_unfinished and wanted is None]
        if all(
            game.summary.started.timestamp() < between[-1].stored.saved.timestamp() for game in unfinished
        ):
            stored = between[-1].stored
            return WayBack(between[-1].id, stored.port, stored.autoplay, stored.level, None, between[-1])
    try:
        game = unfinished_game(home, name, wanted)
    except Problem:
        if damaged := stored_evenings(profile)[1]:  # it may be the table that is meant
            raise damaged[0] from None
        raise
    ours = (table for table in tables if table.unfinished and table.unfinished.hex() == game.summary.id)
    summary, folder = game.summary, game.folder
    return WayBack(
        summary.id, folder.contacts().port, summary.autoplay, summary.level, folder, next(ours, None)
    )


def _ids(table: LeftTable) -> list[str]:
    return [table.id, *(game_id.hex() for game_id in table.stored.folders)]
