"""Passing messages on, so that any connected graph of links serves.

A link keeps order, and a peer passes on only what it has accepted, in the order in which it did. So an
honest link never delivers an entry before the rounds that it builds on, and nothing needs a buffer.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from p2pfish.table.effects import LinkId, Send
from p2pfish.table.log import Log
from p2pfish.table.signed import Signed
from p2pfish.wire.codec import encode
from p2pfish.wire.log import Entry, Have


@dataclass
class _Link:
    asked: int = -1  # our round when we last sent a Have
    answered: int = -1  # the round of their last Have; until the first, they are sent nothing
    sent_whole_chain: bool = False


class Relay:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._links: dict[LinkId, _Link] = {}

    def link_up(self, link: LinkId) -> list[Send]:
        self._links[link] = _Link()
        return self.ask(link)

    def link_down(self, link: LinkId) -> None:
        del self._links[link]

    def ask(self, link: LinkId) -> list[Send]:
        """Say where our chain stands, at most once a round."""
        chain, state = self._log.chain, self._links[link]
        if state.asked == chain.round:
            return []
        state.asked = chain.round
        return [Send(link, encode(Have(chain.round, chain.rounds[-1].previous)))]

    def answer(self, link: LinkId, have: Have) -> list[Send]:
        """Send what the peer lacks. On another chain it gets all of ours, and finds the double entry."""
        chain, state = self._log.chain, self._links[link]
        forked = have.round <= chain.round and not chain.passes_through(have.round, have.previous)
        if state.sent_whole_chain or (have.round <= state.answered and not forked):
            return []
        state.answered, state.sent_whole_chain = have.round, forked
        start = 0 if forked else have.round
        evidence = {signed.frame for found in self._log.convictions.values() for signed in found.evidence}
        return [
            Send(link, signed.frame)
            for signed in self._log.kept
            if not isinstance(signed.message, Entry)
            or signed.message.round >= start
            or signed.frame in evidence
        ]

    def spread(self, messages: Iterable[Signed], source: LinkId | None) -> list[Send]:
        links = [link for link, state in self._links.items() if state.answered >= 0 and link != source]
        return [Send(link, signed.frame) for signed in messages for link in links]
