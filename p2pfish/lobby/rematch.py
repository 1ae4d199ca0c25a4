"""The same people and rules again, with a new deal. Each computer works out the same table."""

from p2pfish.lobby.lobby_view import lobby_view
from p2pfish.lobby.plan import TablePlan
from p2pfish.problem import Problem
from p2pfish.table.seat.party import Aftermath
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.lobby import Lobby, Private
from p2pfish.words.phrase import say


class Rematch:
    def __init__(self, terms: Terms, aftermath: Aftermath, allows_guests: bool) -> None:
        """Its host is the first who is left. A dropped player is welcome back, and a cheat is not."""
        invited = [runner for runner in terms.runners if runner not in aftermath.cheats] or terms.runners
        host = min(invited, key=lambda runner: runner in aftermath.dropped)
        self.host = next(player for player in terms.roster if player.identity == host)
        first, second = (
            tuple(aftermath.seats[seat] for seat in team) for team in terms.rules.teams or ((), ())
        )
        self.plan = TablePlan(
            say("lobby.table-name", host=self.host.name),
            terms.rules,
            bots=tuple(player.name for player in terms.roster if player.kind == "bot"),
            teams=(first, second),
            is_advertised=False,
            allows_guests=allows_guests,
            invited=frozenset(invited),
        )

    def is_open_at(self, front: Lobby | Private, me: bytes) -> bool:
        """The last game's lobby answers until its host is done with that game. Raises Problem."""
        if not isinstance(front, Lobby) or any(player.identity == me for player in front.players):
            return False
        if (lobby_view(front).rules, front.allows_guests) != (self.plan.rules, self.plan.allows_guests):
            raise Problem.of("lobby.other-table", host=self.host.name)
        return True
