"""The terms of a game: its rules and roster. Their hash is the game's id, which every entry signs."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from p2pfish.crypto.hashing import digest
from p2pfish.crypto.identity import is_acceptable
from p2pfish.rules.options import RuleError, Rules, make_rules
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.log import Player, TermsMessage
from p2pfish.wire.names import without_joiners

Teams: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]

_FORMAT = 1  # frozen: the log grows by new tags, and the terms by options added last
_decode = Decoder[TermsMessage](TermsMessage)


class Unknown(Malformed):
    """Terms that another version of p2pfish may have written."""


@dataclass(frozen=True)
class Terms:
    encoded: bytes
    game_id: bytes
    rules: Rules
    roster: tuple[Player, ...]
    teams: Teams

    @cached_property
    def runners(self) -> tuple[bytes, ...]:
        """The people at the table, each with a computer. Bots and guests come and go with their runner."""
        return tuple(player.identity for player in self.roster if player.has_computer)

    def leaves_majority(self, dropped: Container[bytes]) -> bool:
        return 2 * sum(player.runner not in dropped for player in self.roster) > len(self.roster)


def write_terms(rules: Rules, roster: Sequence[Player], teams: Teams = ((), ())) -> Terms:
    message = TermsMessage(_FORMAT, rules.kind.name, rules.settings(), tuple(roster), teams)
    return read_terms(encode(message))


def read_terms(encoded: bytes) -> Terms:
    message = _decode(encoded)
    if message.version != _FORMAT:
        raise Unknown(f"terms of format version {message.version}, not {_FORMAT}")
    rules = read_rules(message.game, len(message.roster), message.settings)
    check_roster(message.roster)
    _check_teams(message.teams, rules)
    return Terms(encoded, digest("game-id", encoded), rules, message.roster, message.teams)


def read_rules(game: str, seats: int, settings: tuple[str, ...]) -> Rules:
    """Rules from a peer, who must spell them as `Rules.settings` does.

    The list may stop short, as one does that is older than an option. The rest then have their defaults.
    """
    try:
        rules = make_rules(game, seats, settings)
    except RuleError:
        raise Unknown("rules that this p2pfish can't play") from None
    listed = max(len(settings), rules.kind.fewest_settings)
    if (rules.kind.name, rules.settings()[:listed]) != (game, settings):
        raise Malformed("rules that are not in canonical form")
    return replace(rules, typed=frozenset())


def check_roster(roster: Sequence[Player]) -> None:
    if len({player.identity for player in roster}) < len(roster):
        raise Malformed("a roster with one identity twice")
    # ASCII letters and joiners only: no verdict may depend on a peer's version of Unicode.
    if len({without_joiners(player.name).encode().lower() for player in roster}) < len(roster):
        raise Malformed("a roster with one name twice")
    if not all(is_acceptable(player.identity) for player in roster):
        raise Malformed("a roster with a key that anybody can sign for")
    runners = {player.identity for player in roster if player.has_computer}
    for player in roster:
        if player.runner not in runners or (player.has_computer and player.runner != player.identity):
            raise Malformed("a roster that misstates who runs a seat")


def _check_teams(teams: Teams, rules: Rules) -> None:
    fixed = teams[0] + teams[1]
    if max(map(len, teams)) > rules.team_size or len(set(fixed) & set(range(rules.seats))) < len(fixed):
        raise Malformed("teams that don't fit the table")
