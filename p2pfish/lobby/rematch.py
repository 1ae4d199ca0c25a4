"""The same people and rules again, with a new deal. Each computer works out the same table."""

from p2pfish.crypto.link_keys import pass_key
from p2pfish.lobby.lobby_view import FrontView
from p2pfish.lobby.plan import TablePlan
from p2pfish.table.seat.party import Aftermath
from p2pfish.table.verifier.terms import Terms
from p2pfish.words.phrase import say


class Rematch:
    def __init__(self, terms: Terms, aftermath: Aftermath, allows_guests: bool) -> None:
        """Its host is the first who is left. A dropped player is welcome back, and a cheat is not."""
        invited = [runner for runner in terms.runners if runner not in aftermath.cheats] or terms.runners
        host = min(invited, key=lambda runner: runner in aftermath.dropped)
        self.last_game = terms.game_id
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
            invited={pass_key(terms.game_id, who).public: who for who in invited},
        )

    def is_at(self, table: FrontView) -> bool:
        return (table.rules, table.allows_guests) == (self.plan.rules, self.plan.allows_guests)
