"""Table chat: signed lines beside the chain, which are in no journal or record."""

from collections import deque
from collections.abc import Hashable

from p2pfish.rules.moves import IllegalMove
from p2pfish.table.verifier.log import Log
from p2pfish.table.verifier.signed import Signed
from p2pfish.wire import limits
from p2pfish.wire.log import Chat
from p2pfish.wire.names import as_line, is_blank

_SPARE_LINES = 2  # a speaker stops short of the limit, since delay can bunch lines up


class Allowance:
    """A burst for each speaker, and after it one line a second."""

    def __init__(self) -> None:
        self._full_at: dict[Hashable, float] = {}

    def has_room(self, who: Hashable, now: float, is_own: bool = False) -> bool:
        return self._full_at.get(who, now) - now <= limits.CHAT_BURST - 1 - _SPARE_LINES * is_own

    def spend(self, who: Hashable, now: float) -> None:
        self._full_at[who] = max(self._full_at.get(who, now), now) + 1


def checked_line(typed: str) -> str:
    if is_blank(line := as_line(typed)):
        raise IllegalMove("illegal.empty-line")
    if len(line) > limits.CHAT_CHARACTERS:
        raise IllegalMove("illegal.long-line")
    return line


class TableChat:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._allowance = Allowance()
        self._serials: dict[bytes, int] = {}
        self._recent: deque[Signed] = deque()

    @property
    def is_open(self) -> bool:
        return self._log.terms.rules.kind.has_chat

    @property
    def frames(self) -> list[bytes]:
        """Each player's last few lines, for a peer that has been away."""
        return [signed.frame for signed in self._recent]

    def next_line(self, author: bytes, typed: str, now: float) -> Chat:
        if not self.is_open:
            raise IllegalMove("illegal.no-chat")
        if not self._allowance.has_room(author, now, is_own=True):
            raise IllegalMove("illegal.too-fast")
        return Chat(self._serials.get(author, 0) + 1, checked_line(typed))

    def add(self, signed: Signed, chat: Chat, now: float) -> bool:
        """Whether it is to be shown and passed on."""
        author, chain = signed.message.author, self._log.chain
        player = chain.state.players.get(author)
        if not self.is_open or player is None or player.runner in chain.dropped:
            return False
        if chat.serial <= self._serials.get(author, 0) or not self._allowance.has_room(author, now):
            return False
        self._allowance.spend(author, now)
        self._serials[author] = chat.serial
        self._recent.append(signed)
        theirs = [line for line in self._recent if line.message.author == author]
        if len(theirs) > limits.CHAT_BURST - _SPARE_LINES:
            self._recent.remove(theirs[0])
        return True
