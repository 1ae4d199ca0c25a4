"""The host's side of a deal: everybody stores the terms, and only then does the game begin."""

from p2pfish.lobby.effects import ForgetTerms, Gathering, KeepTerms, Outbox
from p2pfish.lobby.lobby_view import team_places
from p2pfish.lobby.members import Attendee, Members
from p2pfish.lobby.roster import Roster
from p2pfish.table.seat.effects import LinkId
from p2pfish.table.seat.news import Notice
from p2pfish.table.verifier.terms import write_terms
from p2pfish.wire import limits
from p2pfish.wire.lobby import CalledOff, Go, Lobby, Start, Whereabouts
from p2pfish.wire.log import Player
from p2pfish.words.phrase import Phrase


class Deal:
    def __init__(self, roster: Roster, members: Members, out: Outbox, now: float) -> None:
        """For those who are present. Raises Problem."""
        self._reopen = roster.close_ranks()
        self.terms = write_terms(roster.rules, roster.players, team_places(roster.teams, roster.players))
        self.deadline = now + limits.STORING_SECONDS
        self.joiners = {who: at for who in self.terms.runners[1:] if (at := members[who].address)}
        self._members = members
        self._out = out

    @property
    def yet_to_store(self) -> list[Attendee]:
        return [self._members[who] for who in self.joiners if self._members[who].starts_unanswered]

    def offer(self, lobby: Lobby) -> None:
        gathering = Gathering(self.terms, self.joiners, lobby.allows_guests, lobby.customs, lobby.style)
        self._out.add(KeepTerms(gathering))
        peers = (Whereabouts(who, host.partition("%")[0], port) for who, (host, port) in self.joiners.items())
        self._members.tell(Start(self.terms.encoded, tuple(peers)), self.joiners)
        for who in self.joiners:
            self._members[who].starts_unanswered += 1

    def call_off(self, cause: Player) -> None:
        self._reopen()
        self._members.tell(CalledOff(cause.identity), self.joiners)
        self._out.add(ForgetTerms(), Notice(Phrase("notice.called-off", name=cause.name)))

    def go(self) -> set[LinkId]:
        """Returns the links that now belong to the game."""
        self._members.tell(Go(), self.joiners)
        return {m.visitor.link for m in map(self._members.get, self.joiners) if m and m.visitor}
