"""Passing messages on, so that any connected graph of links serves.

A peer passes on what it accepts. One that can't use a message yet drops it, and asks for all that it lacks,
so nothing needs a buffer.
"""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from p2pfish.table.departure.roll import Roll
from p2pfish.table.seat.chat import TableChat
from p2pfish.table.seat.effects import LinkId, Send
from p2pfish.table.verifier.log import Log
from p2pfish.table.verifier.signed import Signed
from p2pfish.wire.codec import encode
from p2pfish.wire.limits import CATCH_UP_SECONDS, HERE_NOTES_PER_TICK
from p2pfish.wire.log import Done, Entry, Have


@dataclass
class _Link:
    peer: bytes
    must_ask: bool = True
    asked_at: float = -math.inf
    awaits_answer: bool = False
    has_answered: bool = False
    request: Have | None = None
    answered_at: float = -math.inf

    @property
    def is_listening(self) -> bool:
        """Until it has had its first answer, it is sent no messages."""
        return self.answered_at > -math.inf


class Relay:
    def __init__(self, log: Log, roll: Roll, chat: TableChat) -> None:
        self._log = log
        self._roll = roll
        self._chat = chat
        self._links: dict[LinkId, _Link] = {}
        self._news: dict[bytes, tuple[Signed, LinkId | None]] = {}  # here notes yet to be passed on
        self._news_sent = Counter[bytes]()
        self._news_since = -math.inf
        self.has_caught_up = False  # with another computer, at least once

    @property
    def linked(self) -> set[bytes]:
        """A link counts from its first answer, before which the peer's news of its own links may be old."""
        return {link.peer for link in self._links.values() if link.has_answered}

    @property
    def is_settled(self) -> bool:
        return not self._news and not any(
            link.must_ask or link.awaits_answer for link in self._links.values()
        )

    def peer(self, link: LinkId) -> bytes:
        return self._links[link].peer

    def link_up(self, link: LinkId, peer: bytes) -> None:
        self._links[link] = _Link(peer)

    def link_down(self, link: LinkId) -> None:
        del self._links[link]

    def ask(self, link: LinkId) -> None:
        self._links[link].must_ask = True

    def ask_everyone(self) -> None:
        for link in self._links:
            self.ask(link)

    def take(self, link: LinkId, message: Have | Done) -> None:
        state = self._links[link]
        if isinstance(message, Have):
            state.request = message
        else:
            state.awaits_answer, state.has_answered = False, True
            self.has_caught_up |= state.peer in self._log.terms.runners

    def due(self, now: float) -> list[Send]:
        """The here notes, requests and answers whose time has come."""
        chain, sends = self._log.chain, self._due_news(now)
        for link, state in self._links.items():
            if state.must_ask and now >= state.asked_at + CATCH_UP_SECONDS:
                state.must_ask, state.awaits_answer, state.asked_at = False, True, now
                sends.append(Send(link, encode(Have(chain.round, chain.previous))))
            if state.request and now >= state.answered_at + CATCH_UP_SECONDS:
                sends += (Send(link, frame) for frame in self._answer(state.request))
                state.request, state.answered_at = None, now
        return sends

    def announce(self, here: Signed, source: LinkId | None) -> None:
        """Of a flood of one person's notes, only the latest goes on."""
        self._news[here.message.author] = here, source

    def _due_news(self, now: float) -> list[Send]:
        if now >= self._news_since + CATCH_UP_SECONDS:
            self._news_sent, self._news_since = Counter(), now
        sends = []
        for author in [author for author in self._news if self._news_sent[author] < HERE_NOTES_PER_TICK]:
            self._news_sent[author] += 1
            here, source = self._news.pop(author)
            sends += self.spread([here], source)
        return sends

    def _answer(self, have: Have) -> list[bytes]:
        """What the peer lacks. On another chain it gets all of ours, and finds the double entry."""
        chain = self._log.chain
        forked = have.round <= chain.round and not chain.trail.passes_through(have.round, have.previous)
        start = 0 if forked else have.round
        evidence = {signed.frame for found in self._log.convictions.values() for signed in found.evidence}
        frames = [
            signed.frame
            for signed in self._log.kept
            if not isinstance(signed.message, Entry)
            or signed.message.round >= start
            or signed.frame in evidence
        ]
        return [*frames, *self._roll.frames, *self._chat.frames, encode(Done())]

    def spread(self, messages: Iterable[Signed], source: LinkId | None) -> list[Send]:
        links = [link for link, state in self._links.items() if state.is_listening and link != source]
        return [
            Send(link, signed.frame, source is not None and self._is_spare(signed, self.peer(link)))
            for signed in messages
            for link in links
        ]

    def _is_spare(self, signed: Signed, peer: bytes) -> bool:
        if not isinstance(signed.message, Entry) or peer not in self._roll.latest:
            return False
        origin = self._log.runner_of(signed.message.author)
        return origin in self.linked and origin in (peer, *self._roll.latest[peer].linked)
