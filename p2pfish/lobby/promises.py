"""What a joiner holds a host to: the rules that the table first showed, and the last lobby."""

from contextlib import suppress

from msgspec.structs import replace

from p2pfish.lobby.lobby_view import FrontView, as_seated, lobby_view, team_places
from p2pfish.rules.options import RuleError, make_rules
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.codec import Malformed
from p2pfish.wire.lobby import Join, Lobby
from p2pfish.wire.names import appearance


def check_rules(lobby: Lobby, first: FrontView, host: bytes) -> None:
    """A table for one game may shrink, and change its teams. Any other may change its game and clock too."""
    rules, customs = lobby_view(lobby).rules, first.customs
    # An option keeps its value, unless that was its default: then it may take the new one.
    kept = {*first.rules.choices(), *(set(first.rules.settings()) & set(rules.settings()))}
    expected = None
    with suppress(RuleError):
        expected = make_rules(first.rules.kind.name, min(lobby.seats, first.rules.seats), kept)
    if customs.games != 1 and customs.may_change_clock(lobby.customs.clock):
        expected, customs = rules, replace(customs, clock=lobby.customs.clock)
    if (rules, lobby.allows_guests, lobby.customs) != (expected, first.allows_guests, customs):
        raise Malformed("other rules than it first showed")
    if lobby.players[0].identity != host:
        raise Malformed("a lobby with somebody else as its host")
    if len({appearance(player.name) for player in lobby.everyone} - {""}) < len(lobby.everyone):
        raise Malformed("a lobby that has two names alike, or a blank one")


def check_return(front: FrontView, last: Lobby) -> None:
    """Of a table that is found again, perhaps with a new host, who may lift its limit of games."""
    kept = front.allows_guests, front.customs.allows_watchers, front.customs.allows_hints
    is_same = kept == (last.allows_guests, last.customs.allows_watchers, last.customs.allows_hints)
    if not (is_same and last.customs.may_change_clock(front.customs.clock)):
        raise Malformed("other rules than it first showed")


def check_terms(terms: Terms, lobby: Lobby, join: Join) -> None:
    me = join.player
    if (
        terms.rules != lobby_view(lobby).rules
        or as_seated(terms.roster) != lobby.players
        or terms.teams != team_places(lobby.teams, terms.roster)
    ):
        raise Malformed("terms that differ from its lobby")
    in_line = {player.identity for player in lobby.line if lobby.customs.games != 1}
    expected = [me, *(guest for guest in join.guests if guest.identity not in in_line)]
    if (
        join.wants == "watch"
        or [player for player in terms.roster if player.runner == me.identity] != expected
    ):
        raise Malformed("terms that misstate your seat")
