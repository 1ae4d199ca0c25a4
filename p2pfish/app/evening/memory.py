"""What this computer knows of its table beyond one game. It is stored at each change."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from p2pfish.app.evening.scorebook import Scorebook
from p2pfish.app.history.left_tables import LeftTable, tables_left_in
from p2pfish.app.settings import Settings
from p2pfish.crypto.hashing import digest
from p2pfish.net.addresses import Address
from p2pfish.problem import Problem
from p2pfish.store.evenings import Hosted, StoredEvening, evening_path, remove_evening, save_evening
from p2pfish.store.games import GameFolder
from p2pfish.store.phones import StoredPhones
from p2pfish.wire.lobby import Lobby


class TableMemory:
    def __init__(self, on_trouble: Callable[[Problem], None]) -> None:
        self.lobby: Lobby | None = None  # the last
        self.code: str | None = None
        self.hosted: Hosted | None = None
        self.scorebook = Scorebook()
        self.folders: dict[bytes, GameFolder] = {}  # of its games, by their ids
        self.addresses: dict[bytes, Sequence[Address]] = {}  # at which the others listened
        self.path: Path | None = None  # while it is on disk
        self._on_trouble = on_trouble
        self._saved: StoredEvening | None = None
        self._has_failed = False

    @property
    def played(self) -> int:
        return len(self.scorebook.results)

    @property
    def has_next_game(self) -> bool:
        return bool(self.lobby and self.lobby.customs.has_game_after(self.played))

    def restore(self, table: LeftTable) -> None:
        stored, self.path = table.stored, table.path
        self.lobby, self.code, self.hosted = stored.lobby, stored.code, stored.hosted
        self.scorebook = Scorebook(stored.own, stored.announced)
        self.folders |= {game_id: table.folder_of(game_id) for game_id in stored.folders}
        self.addresses = {who: [Address(*pair) for pair in pairs] for who, pairs in stored.addresses.items()}

    def note_addresses(self, addresses: Mapping[bytes, Sequence[Address]]) -> None:
        self.addresses |= {who: known for who, known in addresses.items() if known}

    def save(self, profile: Path, settings: Settings, port: int, phones: StoredPhones) -> None:
        """The games are safe without it, so a failure is only told."""
        if not (self.lobby and self._is_worth_keeping(self.lobby, phones)):
            self.forget()
            return
        book, path = self.scorebook, evening_path(profile, digest("evening", self.lobby.secret).hex()[:32])
        stored = StoredEvening(
            saved=self._saved.saved if self._saved else datetime.now().astimezone(),
            player=settings.name,
            lobby=replace(self.lobby, ready=(), away=()),
            port=port,
            code=self.code,
            hosted=self.hosted,
            addresses={who: tuple(known) for who, known in self.addresses.items()},
            folders={game_id: folder.path.name for game_id, folder in self.folders.items()},
            own=tuple(book.own.values()),
            announced=tuple(book.announced.values()),
            phones=phones,
            autoplay=settings.autoplay,
            level=settings.level,
            look=dict(settings.look),
        )
        if stored == self._saved and self.path:
            return
        try:
            save_evening(path, stored := replace(stored, saved=datetime.now().astimezone()))
        except Problem as problem:
            if not self._has_failed:
                self._has_failed = True
                self._on_trouble(problem)
            return
        if path != self.path:
            for table in tables_left_in(profile):
                if not (table.path == path or table.unfinished or table.is_recent):
                    remove_evening(table.path)
        self._saved, self.path = stored, path

    def forget(self) -> None:
        """Unless it has a game to finish."""
        if self.path and not self._is_in_game:
            remove_evening(self.path)
            self.path = None

    @property
    def _is_in_game(self) -> bool:
        return not self.folders.keys() <= self.scorebook.own.keys()

    def _is_worth_keeping(self, lobby: Lobby, phones: StoredPhones) -> bool:
        """A table of bots, or one that nobody has come to, is quicker opened afresh."""
        has_phones = bool(phones.guests or phones.door or phones.room)
        has_company = lobby.customs.games > 1 or sum(player.kind != "bot" for player in lobby.everyone) > 1
        is_lasting = lobby.customs.games != 1 and self.has_next_game
        return self._is_in_game or (is_lasting and (has_phones or (has_company and self.played > 0)))
