"""One peer's CPU for a six-seat deal, beside that of PyPI's mentalpoker. Neither uses a network."""

import time
from collections import Counter
from contextlib import contextmanager
from statistics import mean, median

from tests.support.table import Table

SEATS, HAND, RUNS = 6, 5, 9


@contextmanager
def charged(clocks, peer):
    began = time.process_time()
    yield
    clocks[peer] += time.process_time() - began


def ours(seed):
    """From keys until it has its hand, each seat makes its proofs, and checks the others' in full."""
    clocks = Counter()

    class TimedTable(Table):
        def deliver(self, source, target, frame):
            seat = self.peers[target].seat
            with charged(clocks, "later" if seat.view and seat.view.hand else target):
                effects = seat.receive(source, frame)
            self.apply(self.peers[target], effects)

    table = TimedTable(seats=SEATS, seed=seed)
    for peer in table.peers:
        with charged(clocks, peer.number):
            effects = peer.seat.start()
        table.apply(peer, effects)
    table.settle()
    if any(peer.seat.view.hand.bit_count() != HAND for peer in table.peers):
        raise RuntimeError("the deal did not finish")
    return mean(clocks[seat] for seat in range(SEATS))


def theirs():
    """As its README deals: all shuffle, all lock each card, and each unlocks their own hand."""
    from mentalpoker import DealerEC

    clocks, dealers = Counter(), []
    for seat in range(SEATS):
        with charged(clocks, seat):
            dealers.append(DealerEC())
    deck = dealers[0].new_deck
    for step in (DealerEC.shuffle, DealerEC.deal):
        for seat, dealer in enumerate(dealers):
            with charged(clocks, seat):
                deck = step(dealer, deck)
    for place in range(SEATS * HAND):
        with charged(clocks, place // HAND):
            dealers[place // HAND].reveal_card(
                deck[place], [dealer.get_card_key(place) for dealer in dealers]
            )
    return mean(clocks.values())


def deal():
    runs = [(ours(seed), theirs()) for seed in range(RUNS)]
    p2pfish, mentalpoker = map(median, zip(*runs, strict=True))
    yield f"{p2pfish * 1000:.0f} ms, and mentalpoker {mentalpoker * 1000:.0f} ms: {p2pfish / mentalpoker:.2f}"
