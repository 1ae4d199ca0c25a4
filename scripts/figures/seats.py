"""One seat's CPU at a table of six, without a network, and that of PyPI's mentalpoker."""

import time
from collections import Counter
from collections.abc import Sequence
from contextlib import contextmanager
from statistics import mean, median, quantiles

from tests.support.table import Table

SEATS, HAND, RUNS = 6, 5, 9


@contextmanager
def charged(clocks, peer):
    began = time.process_time()
    yield
    clocks[peer] += time.process_time() - began


class TimedTable(Table):
    """Each seat makes its own proofs, and checks all the others' proofs and signatures."""

    def __init__(self, game, seed):
        super().__init__(game, SEATS, seed=seed)
        self.clocks = Counter()
        self.dealt_after = {}

    def deliver(self, source, target, frame):
        seat = self.peers[target].seat
        with charged(self.clocks, target):
            effects = seat.receive(source, frame)
        if seat.view and seat.view.hand:
            self.dealt_after.setdefault(target, self.clocks[target])
        self.apply(self.peers[target], effects)


def ours(seed):
    """From making its key until it has its hand."""
    table = TimedTable("go-fish", seed)
    for peer in table.peers:
        with charged(table.clocks, peer.number):
            effects = peer.seat.start()
        table.apply(peer, effects)
    table.settle()
    return mean(table.dealt_after[seat] for seat in range(SEATS))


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


def p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20)[-1]


def percentiles(times):
    return f"median {1000 * median(times):.0f} ms, 95% within {1000 * p95(times):.0f} ms, of {len(times)}"
