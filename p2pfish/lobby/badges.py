"""The picture and colour by which a child knows each player, as a number. The page draws it."""

from collections.abc import Sequence

from p2pfish.wire import limits
from p2pfish.wire.log import Player


class Badges:
    def __init__(self) -> None:
        self.worn: dict[str, int] = {}  # by name

    def share_out(self, players: Sequence[Player]) -> None:
        """Each keeps theirs for as long as they have a seat. Bots take theirs from the far end."""
        worn = {player.name: self.worn[player.name] for player in players if player.name in self.worn}
        for player in players:
            free = [badge for badge in range(limits.BADGES) if badge not in worn.values()]
            worn.setdefault(player.name, free[-(player.kind == "bot")])
        self.worn = dict(sorted(worn.items()))

    def pick(self, name: str, badge: int, players: Sequence[Player]) -> None:
        """A bot gives way, and another person doesn't."""
        wearer = next((player for player in players if self.worn.get(player.name) == badge), None)
        if wearer is None or wearer.kind == "bot":
            self.worn = {other: worn for other, worn in self.worn.items() if worn != badge} | {name: badge}
