"""The traits by which the expert rates each ask in Go Fish for two. The trainer's go_fish.h must agree.

Once the pond is dry every ask completes a book, so whoever is on turn takes all that are left. A miss takes
one card and passes the turn, unless it is lucky. So much depends on whether the pond's count is odd.
"""

from collections.abc import Iterator
from math import prod

from p2pfish.bots.expert.belief import Belief
from p2pfish.bots.expert.fish import Candidate
from p2pfish.cards import Cards, each
from p2pfish.rules.game import POND
from p2pfish.rules.moves import AskRank
from p2pfish.rules.options import Rules, make_rules

_NO_MATTER = ("tie", "foul", "next", "history")  # to how two who never foul should play


def is_trained_for(rules: Rules) -> bool:
    usual = make_rules(rules.kind.name, 2).values
    return rules.seats == 2 and all(rules.values[name] == usual[name] for name in usual.keys() - _NO_MATTER)


class GoFishPosition:
    def __init__(self, belief: Belief) -> None:
        self._belief, self._knowledge, self._view = belief, belief.knowledge, belief.knowledge.view
        self._other = 1 - self._view.seat
        groups = enumerate(self._view.game.rules.groups)
        self._held = {rank: cards for rank, cards in groups if cards & self._view.hand}
        self._parity = 1 if self._view.game.pond % 2 else -1

    def candidates(self) -> Iterator[Candidate]:
        of_table = self._of_table()
        for rank, cards in self._held.items():
            yield [AskRank(self._other, rank)], [*self._of_rank(rank, cards), *self._of_asks(rank), *of_table]

    def _luck(self, rank: int) -> float:
        """The chance of a miss, and then of drawing that rank."""
        missing = (self._held[rank] & ~self._view.hand).bit_count()
        return (1 - self._belief.holds_any[self._other][rank]) * min(
            missing / max(self._view.game.pond, 1), 1
        )

    def _of_rank(self, rank: int, cards: Cards) -> list[float]:
        belief, known, view, other = self._belief, self._knowledge, self._view, self._other
        hit, held = belief.holds_any[other][rank], (view.hand & cards).bit_count()
        return [
            hit,
            known.must_hold_one(other, cards),
            not known.may[other] & cards,
            *(held == 1, held == 2, held == 3),
            belief.expected(other, cards) / 2,
            belief.expected(POND, cards) / 2,
            prod(belief.chances[other][card] for card in each(cards & ~view.hand)),
            self._luck(rank),
            self._luck(rank) * self._parity,
            (1 - hit) * self._parity,
            belief.shown[view.seat][rank],
            (known.public.face_up[view.seat] & cards).bit_count() / 2,
            (known.public.face_up[other] & cards).bit_count() / 2,
            belief.shown[other][rank],
            held == view.hand.bit_count(),  # a book would empty this hand
            hit * (view.game.counts[other] <= 4 - held),  # a catch may empty theirs
        ]

    def _of_asks(self, rank: int) -> list[float]:
        tells, me, other = self._belief.tells, self._view.seat, self._other
        theirs = tells.of[other][rank]
        return [
            min(theirs.asks, 6) / 3,
            tells.last_group[other] == rank,
            min(theirs.elsewhere, 8) / 4,
            min(theirs.draws, 12) / 6,
            min(tells.of[me][rank].asks, 6) / 3,
            tells.last_group[me] == rank,
        ]

    def _of_style(self) -> list[float]:
        """Some opponents keep to their longest rank, and others try many."""
        tells = self._belief.tells
        theirs = tells.of[self._other]
        asks = 1 + sum(tell.asks for tell in theirs)
        ranks, returns = sum(tell.asks > 0 for tell in theirs), sum(tell.returns for tell in theirs)
        return [asks / 10, 2 * ranks / asks, 2 * returns / asks, min(tells.oversights[self._other], 2)]

    def _of_table(self) -> list[float]:
        belief, game, me, other = self._belief, self._view.game, self._view.seat, self._other
        lengths, scores = (
            [(self._view.hand & cards).bit_count() for cards in self._held.values()],
            game.scores,
        )
        return [
            game.pond / 19,
            self._parity,
            self._parity / (1 + game.pond / 4),
            *(game.pond == left for left in (1, 2, 3, 4)),
            (scores[me] - scores[other]) / 3,
            game.in_play.bit_count() / 26,
            *((scores[seat] - 7) / 3 for seat in (me, other)),
            *(game.counts[seat] / 10 for seat in (me, other)),
            len(self._knowledge.public.face_down[other]) / 10,
            sum(self._knowledge.must_hold_one(other, cards) for cards in self._held.values()) / 2,
            sum(belief.shown[me][rank] for rank in self._held) / 4,
            sum(1 - belief.holds_any[other][rank] for rank in self._held) / 4,
            sum(belief.shown[other]) / 4,
            *(lengths.count(length) / 4 for length in (1, 2, 3)),
            max(map(self._luck, self._held)),
            *self._of_style(),
        ]
