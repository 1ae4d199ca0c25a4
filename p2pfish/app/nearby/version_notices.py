"""Telling a screen who must update p2pfish: once for each computer, however often it dials."""

import math
from collections.abc import Sequence

import trio

from p2pfish.net.handshake import OtherVersion
from p2pfish.table.seat.news import Notice
from p2pfish.view.updates import Screen
from p2pfish.words.phrase import Phrase

MOST_STRANGERS = 3  # keys and addresses cost a stranger nothing
_SAME_COMPUTER_SECONDS = 2  # one computer dials from all its addresses at once


class VersionNotices:
    def __init__(self, me: str, screen: Screen, advice: str) -> None:
        """`me` is a name and not "you", since guests may read it too. `advice` is a sentence's key."""
        self.named: set[str] = set()
        self._me = me
        self._screen = screen
        self._advice = advice
        self._hosts: set[str] = set()
        self._strangers = 0
        self._quiet_until = -math.inf

    def tell_of_player(self, other: OtherVersion, name: str) -> None:
        """For a proved key that this computer knows. No stranger can crowd this out."""
        if name not in self.named:
            self.named.add(name)
            self._hosts.add(other.host)
            self._tell(other, Phrase("notice.player-version", name=name, what=other.what), name)

    def tell_of_stranger(self, other: OtherVersion, awaited: Sequence[str] = ()) -> None:
        """`awaited` names those whose computer it may be."""
        if other.host in self._hosts or self._strangers >= MOST_STRANGERS:
            return
        self._hosts.add(other.host)
        if trio.current_time() < self._quiet_until:
            return
        self._strangers += 1
        self._quiet_until = trio.current_time() + _SAME_COMPUTER_SECONDS
        fact = Phrase(
            "notice.stranger-version",
            form=awaited and "awaited",
            address=other.host,
            what=other.what,
            awaited=awaited,
        )
        self._tell(other, fact, Phrase("notice.they"))

    def _tell(self, other: OtherVersion, fact: Phrase, them: Phrase | str) -> None:
        who = them if other.is_older else self._me
        self._screen(Notice(Phrase(self._advice, fact=fact, who=who), is_private=True))
