"""The same people and rules again, with a new deal."""

from contextlib import suppress
from dataclasses import dataclass

import trio

from p2pfish.app.nearby.dialling import look
from p2pfish.app.settings import TablePlan
from p2pfish.lobby.effects import lobby_view
from p2pfish.net.addresses import Address
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.link import Link
from p2pfish.net.network import Unreachable
from p2pfish.problem import Problem
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.lobby import Lobby
from p2pfish.wire.log import Player

_RETRY_SECONDS = 0.5


@dataclass(frozen=True)
class Rematch:
    terms: Terms
    seats: tuple[str, ...]  # the names, in the order in which they played
    host: Player
    invited: frozenset[bytes]
    allows_guests: bool
    port: int  # where this computer listened
    host_addresses: tuple[Address, ...]

    def plan(self) -> TablePlan:
        """It is neither advertised nor shown to anybody else, and Fish keeps its teams."""
        terms = self.terms
        return TablePlan(
            f"{self.host.name}'s table",
            terms.rules,
            bots=tuple(player.name for player in terms.roster if player.kind == "bot"),
            teams=(self.seats[0::2], self.seats[1::2]) if terms.rules.kind.has_teams else ((), ()),
            is_advertised=False,
            allows_guests=self.allows_guests,
            invited=self.invited,
        )

    async def find(self, endpoint: Endpoint) -> tuple[Link, Lobby]:
        """Wait until the host has opened it."""
        while True:
            with suppress(Unreachable):
                link, front = await look(endpoint, self.host_addresses, self.host.identity)
                # The last game's lobby answers until its host is done with that game.
                if isinstance(front, Lobby) and all(
                    p.identity != endpoint.identity.public for p in front.players
                ):
                    break
                link.close()
            await trio.sleep(_RETRY_SECONDS)
        if (lobby_view(front).rules, front.allows_guests) != (self.terms.rules, self.allows_guests):
            raise Problem(f"{self.host.name} has opened another kind of table.", "Join it from the list.")
        return link, front
