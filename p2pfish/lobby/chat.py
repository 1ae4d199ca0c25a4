"""The lobby's chat. The host passes each line on, and can neither forge one nor play one again.

A line is signed over the visit of each computer that is to hear it, so it is worth nothing in another lobby.
"""

from collections.abc import Sequence

from p2pfish.crypto.identity import Identity, is_signed
from p2pfish.lobby.lobby_view import as_seated
from p2pfish.rules.moves import IllegalMove
from p2pfish.table.seat.chat import Allowance, checked_line
from p2pfish.table.seat.news import Said
from p2pfish.wire.codec import Malformed
from p2pfish.wire.lobby import Say, Seated
from p2pfish.wire.log import Player


class LobbyChat:
    def __init__(self, me: Player, identity: Identity) -> None:
        (self._me,) = as_seated([me])
        self._identity = identity
        self._allowance = Allowance()
        self._spoken = 0
        self._serials: dict[tuple[bytes, bytes], int] = {}  # by author and visit

    def write(self, name: str, typed: str, players: Sequence[Seated], now: float) -> Say:
        """For this computer's owner, or a guest of theirs. Raises IllegalMove."""
        text, me = checked_line(typed), self._me
        author = self._identity if name == me.name else self._identity.for_guest(name)
        if not any(player.identity == author.public for player in players):
            raise IllegalMove("illegal.no-seat-here")
        if not self._allowance.has_room(self, now, is_own=True):
            raise IllegalMove("illegal.too-fast")
        self._allowance.spend(self, now)
        self._spoken += 1
        visits = me.visit, *(p.visit for p in players if p.identity == p.runner != me.identity)
        signature = author.sign("lobby-chat", self._spoken, text, b"".join(visits))
        return Say(author.public, self._spoken, text, visits, signature)

    def read(self, line: Say, players: Sequence[Seated], now: float) -> Said | None:
        """None for a line that is not for this visit, has been heard, or comes too fast. Raises Malformed."""
        if not is_signed(
            line.author, line.signature, "lobby-chat", line.serial, line.text, b"".join(line.visits)
        ):
            raise Malformed("a line of chat that its speaker didn't sign")
        seated = {player.identity: player for player in players}
        speaker, source = seated.get(line.author), (line.author, line.visits[0])
        if (
            speaker is None
            or seated[speaker.runner].visit != line.visits[0]
            or self._me.visit not in line.visits
        ):
            return None
        if line.serial <= self._serials.get(source, 0) or not self._allowance.has_room(speaker.runner, now):
            return None
        self._allowance.spend(speaker.runner, now)
        self._serials[source] = line.serial
        return Said(speaker.name, line.text)
