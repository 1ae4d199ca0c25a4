"""Who sits where, and how the game stands: the part of a table's state that has no cryptography."""

from collections.abc import Container, Mapping
from dataclasses import dataclass

from p2pfish.rules.game import Game
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.log import Player


@dataclass
class Lineup:
    """Its fields are replaced and never changed in place, so a snapshot can share them."""

    terms: Terms
    game: Game
    # Members hold a part of the joint key and speak in rounds. Seats are places in the game.
    members: tuple[bytes, ...]
    players: Mapping[bytes, Player]  # all who ever sat here
    seats: tuple[Player, ...]
    first_seats: tuple[Player, ...]
    seat_numbers: Mapping[bytes, int]
    words: tuple[str, ...] = ()  # none until the coins have decided the seats

    def snapshot(self) -> "Lineup":
        seating = self.seats, self.first_seats, self.seat_numbers
        return Lineup(self.terms, self.game, self.members, self.players, *seating, self.words)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.seats]

    @property
    def team_letters(self) -> str:
        """Of the even seats and the odd. The toss may put either first, and each keeps its lobby's letter."""
        even = set(self.first_seats[0::2])
        first, second = ({self.terms.roster[place] for place in team} for team in self.terms.teams)
        return "ba" if self.words and (first - even or second & even) else "ab"

    def seat_of(self, identity: bytes) -> int:
        """Also for a player who has left it."""
        return self.seat_numbers[identity]

    def members_without(self, dropped: Container[bytes]) -> tuple[bytes, ...]:
        return tuple(member for member in self.members if self.players[member].runner not in dropped)

    def seats_lost_with(self, dropped: Container[bytes]) -> list[int]:
        return sorted(map(self.seat_of, set(self.members) - set(self.members_without(dropped))))

    def can_go_on_without(self, dropped: Container[bytes]) -> bool:
        return self.terms.leaves_majority(dropped) and self.game.can_lose(self.seats_lost_with(dropped))
