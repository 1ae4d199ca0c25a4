"""What a joiner holds a host to: the rules that the table first showed, and the last lobby."""

from p2pfish.lobby.lobby_view import FrontView, as_seated, lobby_view, team_places
from p2pfish.rules.options import RuleError
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.codec import Malformed
from p2pfish.wire.lobby import Join, Lobby
from p2pfish.wire.names import appearance


def check_rules(lobby: Lobby, first: FrontView, host: bytes) -> None:
    """The table may shrink, and its teams may change."""
    try:
        expected = first.rules.for_seats(min(lobby.seats, first.rules.seats))
    except RuleError:
        expected = None
    if lobby_view(lobby).rules != expected or lobby.allows_guests != first.allows_guests:
        raise Malformed("other rules than it first showed")
    if lobby.players[0].identity != host:
        raise Malformed("a lobby with somebody else as its host")
    if len({appearance(player.name) for player in lobby.players} - {""}) < len(lobby.players):
        raise Malformed("a lobby that has two names alike, or a blank one")


def check_terms(terms: Terms, lobby: Lobby, join: Join) -> None:
    me = join.player
    if (
        terms.rules != lobby_view(lobby).rules
        or as_seated(terms.roster) != lobby.players
        or terms.teams != team_places(lobby.teams, terms.roster)
    ):
        raise Malformed("terms that differ from its lobby")
    if [player for player in terms.roster if player.runner == me.identity] != [me, *join.guests]:
        raise Malformed("terms that misstate your seat")
