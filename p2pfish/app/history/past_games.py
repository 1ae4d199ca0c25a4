"""The games that this computer's profiles have played."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from p2pfish.app.history.acquaintances import met_in
from p2pfish.audit.report import Report
from p2pfish.audit.verdict import audit_together
from p2pfish.problem import Problem
from p2pfish.rules.options import GAMES
from p2pfish.store.games import GameFolder, Summary, game_folders, stored_record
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
    def title(self) -> str:
        kind = GAMES.get(self.summary.game)
        return str(kind.title) if kind else self.summary.game

    def read_record(self) -> bytes:
        return stored_record(self.folder.record_path)

    @property
    def can_resume(self) -> bool:
        return 0 in self.folder.journal_paths()

    @property
    def is_unfinished(self) -> bool:
        """One that has ended can be resumed too, until the others have heard the ending."""
        return self.can_resume and self.summary.verdict == "incomplete"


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
    return sorted(games, key=_start), problems


def _start(game: PastGame) -> datetime:
    """Not a timestamp, which a date near the year 1 or 9999 lacks."""
    started = game.summary.started
    return started.replace(tzinfo=started.tzinfo or UTC)


def with_ruling(summary: Summary, report: Report, record_sizes: Iterable[int]) -> Summary:
    return replace(
        summary,
        seats=tuple(person.name for person in report.people),
        winners=report.winners,
        basis=report.ruling.basis,
        verdict=report.verdict,
        met=() if summary.was_watched else met_in(report),
        stand_ins=report.ruling.stand_ins,
        ruled_from=tuple(sorted(record_sizes)),
    )


def records_beside(game: PastGame, games: Iterable[PastGame]) -> list[bytes]:
    """All the other records of it on this computer that can be read."""
    records = []
    for path in (
        path for each in games if each.summary.id == game.summary.id for path in each.folder.records()
    ):
        with suppress(Problem):
            if path != game.folder.record_path:
                records.append(stored_record(path))
    return records


def _sizes(copies: Iterable[PastGame]) -> tuple[int, ...]:
    """A record is only ever replaced by a longer one."""
    with suppress(OSError):
        return tuple(sorted(path.stat().st_size for game in copies for path in game.folder.records()))
    return ()


def unruled(games: Iterable[PastGame]) -> list[list[PastGame]]:
    """The profiles' copies of each game whose summaries don't come from all the records that are here now."""
    copies = defaultdict(list)
    for game in games:
        if game.record:
            copies[game.summary.id].append(game)
    return [each for each in copies.values() if any(game.summary.ruled_from != _sizes(each) for game in each)]


def rule_again(copies: Sequence[PastGame]) -> list[PastGame]:
    """It takes an audit of each record, so the ruling is saved where that can be done."""
    records = {path: stored_record(path) for game in copies for path in game.folder.records()}
    reports, ruled = dict(zip(records, audit_together(records.values()), strict=True)), []
    for game in copies:
        summary = replace(game.summary, ruled_from=tuple(sorted(map(len, records.values()))))
        if (
            isinstance(report := reports.get(game.folder.record_path), Report)
            and report.game_id == summary.id
        ):
            summary = with_ruling(summary, report, summary.ruled_from)
        with suppress(Problem):
            if game.folder.summary() == game.summary:  # unless its game has been filed meanwhile
                game.folder.save_summary(summary)
        ruled.append(PastGame(summary, game.folder))
    return ruled
