"""The games that this computer's profiles have played."""

from dataclasses import dataclass
from pathlib import Path

from p2pfish.problem import Problem
from p2pfish.store.games import GameFolder, Summary, game_folders
from p2pfish.store.profile import default_home, profile_folder, profile_folders


@dataclass(frozen=True)
class PastGame:
    summary: Summary
    folder: GameFolder

    @property
    def record(self) -> Path | None:
        """None if the process was killed before it could write one."""
        return self.folder.record_path if self.folder.record_path.exists() else None

    @property
    def can_resume(self) -> bool:
        return 0 in self.folder.journal_paths()


def past_games(name: str | None, home: Path | None = None) -> tuple[list[PastGame], list[Problem]]:
    """Oldest first, for one profile or for all. A summary that can't be read hides no other game."""
    home = home or default_home()
    games, problems = [], []
    for profile in profile_folders(home) if name is None else [profile_folder(home, name)]:
        for folder in game_folders(profile):
            try:
                games.append(PastGame(folder.summary(), folder))
            except Problem as problem:
                problems.append(problem)
    return sorted(games, key=lambda game: game.summary.started.timestamp()), problems
