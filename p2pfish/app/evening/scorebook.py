"""A table's results, as one computer knows them. Its own records outweigh the host's word."""

from collections.abc import Iterable

from msgspec.structs import replace

from p2pfish.audit.standings import Standings, standings
from p2pfish.wire import limits
from p2pfish.wire.evening import Scored


class Scorebook:
    def __init__(self, own: Iterable[Scored] = (), announced: Iterable[Scored] = ()) -> None:
        self.own = {result.game_id: result for result in own}
        self.announced = {result.game_id: result for result in announced}

    @property
    def results(self) -> list[Scored]:
        """A record that stops early, as a quitter's does, gives way to the host's."""
        sure = {game_id: result for game_id, result in self.own.items() if result.is_final}
        return list((self.own | self.announced | sure).values())

    @property
    def standings(self) -> Standings:
        return standings(self.results)

    @property
    def disputed(self) -> list[bytes]:
        """The games whose ending this computer has seen, and which the host leaves out or gives otherwise."""
        return [
            game_id
            for game_id, own in self.own.items()
            if own.is_final
            and (game_id not in self.announced or replace(self.announced[game_id], is_final=True) != own)
        ]

    def to_ask_about(self, is_host: bool) -> list[bytes]:
        """The games of which somebody else's record may show more."""
        early = [game_id for game_id, result in self.own.items() if not result.is_final]
        return (
            early if is_host else [game_id for game_id in early + self.disputed if game_id in self.announced]
        )

    def note(self, result: Scored) -> None:
        self.own[result.game_id] = result

    def hear(self, result: Scored) -> bool:
        """Returns whether it is news."""
        before = self.announced.get(result.game_id)
        if is_news := result != before and bool(before or len(self.announced) < limits.GAMES):
            self.announced[result.game_id] = result
        return is_news
