"""Finishing later. It takes every computer, and one that has accepted holds to that for a while."""

from collections.abc import Collection, Mapping

from p2pfish.rules.moves import IllegalMove
from p2pfish.wire import limits
from p2pfish.wire.log import Here


class Adjournment:
    """An offer is numbered one more than the moves so far, so there is at most one between two moves."""

    def __init__(self) -> None:
        self.accepted = self.declined = 0  # the last offers that this computer has answered so
        self.in_favour: list[bytes] = []  # of the offer that is open
        self.awaited: list[bytes] = []
        self.is_agreed = False
        self.is_believed = False  # somebody has yet to hear that an offer which this computer accepted is off
        self._offer = self._closed = 0
        self._since = 0.0

    @property
    def is_accepted(self) -> bool:
        return self.accepted > self._closed

    @property
    def standing_yes(self) -> int:
        return self.accepted if self.is_accepted or self.is_agreed else 0

    @property
    def is_asking(self) -> bool:
        return bool(self.in_favour) and not self.is_accepted and self.declined < self._offer

    def accept(self, moves: int) -> None:
        """Or make the offer. Raises IllegalMove."""
        if moves + 1 <= max(self._closed, self.declined):
            raise IllegalMove("illegal.later-declined")
        if not self.is_accepted:
            self.accepted = moves + 1

    def decline(self) -> None:
        if self.is_asking:
            self.declined = self._offer

    def follow(self, heard: Mapping[bytes, Here], people: Collection[bytes], moves: int, now: float) -> None:
        """`people` are those who are still in the game."""
        reached = range(moves + 2)
        self._closed = max([self._closed, *(h.not_later for h in heard.values() if h.not_later in reached)])
        offers = {who: here.later for who, here in heard.items() if self._closed < here.later <= moves + 1}
        self._since = self._since if self.in_favour else now
        self._offer = max(offers.values(), default=0)
        self.in_favour = [who for who in people if who in offers]
        self.awaited = [who for who in people if offers and who not in offers]
        self.is_agreed |= bool(offers) and not self.awaited
        self.is_believed = any(0 < self.accepted == here.later for here in heard.values())
        if self.is_accepted and now - self._since >= limits.WITHDRAWAL_SECONDS:
            self.declined = max(self._offer, self.accepted)
        elif now - self._since >= limits.OFFER_SECONDS:
            self.decline()
