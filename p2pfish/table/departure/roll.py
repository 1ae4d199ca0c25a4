"""Who can be reached, from what each computer last said of its own links."""

from collections import deque
from collections.abc import Iterable

from p2pfish.table.verifier.signed import Signed
from p2pfish.table.verifier.terms import Terms
from p2pfish.wire.log import Here, Player

_RECENT_NOTES = 64


class Roll:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._signed: dict[bytes, Signed] = {}
        self.latest: dict[bytes, Here] = {}
        self.recent: deque[bytes] = deque(maxlen=_RECENT_NOTES)  # frames that need no second look

    @property
    def frames(self) -> list[bytes]:
        return [signed.frame for signed in self._signed.values()]

    def add(self, signed: Signed, here: Here) -> bool:
        """Whether it is news. A restarted computer may reuse a serial, so the bytes break a tie."""
        author = signed.message.author
        if author not in self._terms.runners:
            return False
        self.recent.appendleft(signed.frame)
        if author in self.latest:
            held = self.latest[author].serial, self._signed[author].payload
            if (here.serial, signed.payload) <= held:
                return False
        self._signed[author], self.latest[author] = signed, here
        return True

    def away(self, players: Iterable[Player]) -> list[Player]:
        """Those whose phones are not connected. Only their own runner's word counts."""
        return [p for p in players if p.runner in self.latest and p.identity in self.latest[p.runner].away]

    def is_hands_on(self, player: Player) -> bool:
        return player.runner in self.latest and player.identity in self.latest[player.runner].hands_on

    def reachable(self, me: bytes, linked: Iterable[bytes]) -> set[bytes]:
        """The last word of a computer that has vanished is never used, since nothing leads to it."""
        found, leads = {me}, list(linked)
        while leads:
            if (person := leads.pop()) in self._terms.runners and person not in found:
                found.add(person)
                leads += self.latest[person].linked if person in self.latest else ()
        return found
