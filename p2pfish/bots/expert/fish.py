"""The traits by which the expert rates each ask in Fish. scripts/training/tables/fish_traits.h must agree."""

from collections.abc import Iterator
from math import prod
from typing import TypeAlias

from p2pfish.bots.expert.belief import Belief
from p2pfish.cards import Card, Cards, each
from p2pfish.rules.moves import Ask, AskCard
from p2pfish.rules.options import BLUFF, DECLARE, REWARD

Candidate: TypeAlias = tuple[list[Ask], list[float]]  # asks that nothing tells apart, and their traits


class FishPosition:
    """The seat on turn has cards, and so has an opponent."""

    def __init__(self, belief: Belief) -> None:
        self._belief, self._knowledge, self._public = belief, belief.knowledge, belief.knowledge.public
        self._view = view = belief.knowledge.view
        self._rules, public = view.game.rules, self._public
        self._mates = self._rules.mates(view.seat)
        self._team = [view.seat, *self._mates]
        self._opponents = [seat for seat in range(self._rules.seats) if seat not in self._team]
        self._targets = [seat for seat in self._opponents if view.game.counts[seat]]
        # What the table thinks that each seat could hold. It takes an ask for no bluff.
        self._suspected = [
            public.could_hold(seat) & ~(public.asked_for[seat] & ~public.face_up[seat])
            for seat in range(self._rules.seats)
        ]
        self._wanted = sum(cards for cards in self._rules.groups if cards & view.hand) & ~view.hand
        self._unsaid = public.could_hold(view.seat) & ~public.asked_for[view.seat]
        # By card:
        of_team, of_opponents = (
            [belief.chances[seat] for seat in side] for side in (self._team, self._opponents)
        )
        self._ours = list(map(sum, zip(*of_team, strict=True)))
        self._placed = list(map(max, *of_team))
        self._catchable = list(map(max, *of_opponents))

    def candidates(self) -> Iterator[Candidate]:
        """An ask that can neither catch nor tell the team anything is one only if all are such."""
        useful = {seat: self._wanted & (self._unsaid | self._knowledge.may[seat]) for seat in self._targets}
        if not any(useful.values()):
            useful = dict.fromkeys(self._targets, self._wanted)
        of_table, threats = self._of_table(), self._threats()
        for group, cards in enumerate(self._rules.groups):
            if not cards & self._wanted:
                continue
            of_group = self._of_group(group, cards)
            of_holding = {target: self._of_holding(target, group, cards) for target in self._targets}
            for alike in self._kinds(cards & self._wanted):
                card = alike[0]
                others = [other for other in each(cards) if other != card]
                rest_ours = prod(self._ours[other] for other in others)
                rest_swept = prod(self._ours[other] + self._catchable[other] for other in others)
                of_card = self._of_card(card, rest_ours, rest_swept)
                for target in self._targets:
                    if useful[target] >> card & 1:
                        own = self._of_ask(target, card, rest_ours, rest_swept)
                        traits = [*own, *of_card, *of_holding[target], *of_group, *threats[target], *of_table]
                        yield [AskCard(target, same) for same in alike], traits

    def _kinds(self, cards: Cards) -> Iterator[list[Card]]:
        while cards:
            first, alike = cards & -cards, cards
            for some in (*self._suspected, *self._knowledge.may):
                alike &= some if some & first else ~some
            cards &= ~alike
            yield each(alike)

    def _suspects(self, seats: list[int], card: Card) -> int:
        return sum([self._suspected[seat] >> card & 1 for seat in seats])

    def _of_ask(self, target: int, card: Card, rest_ours: float, rest_swept: float) -> list[float]:
        hit, known = self._belief.chances[target][card], self._knowledge
        return [
            hit,
            known.must[target] >> card & 1,
            not known.may[target] >> card & 1,
            known.chances[target][card],
            self._suspected[target] >> card & 1,
            hit * rest_ours,
            hit * rest_swept,
        ]

    def _of_card(self, card: Card, rest_ours: float, rest_swept: float) -> list[float]:
        return [
            self._ours[card],
            self._unsaid >> card & 1,
            rest_ours,
            rest_swept,
            self._catchable[card],
            self._placed[card],
            self._suspects(self._team, card) / 3,
            self._suspects(self._opponents, card) / 3,
        ]

    def _of_holding(self, seat: int, group: int, cards: Cards) -> list[float]:
        belief = self._belief
        return [
            belief.holds_any[seat][group],
            belief.expected(seat, cards) / 3,
            (self._public.face_up[seat] & cards).bit_count() / 3,
            belief.shown[seat][group],
            min(belief.tells.of[seat][group].asks, 4) / 2,
            (cards & ~self._suspected[seat]).bit_count() / 3,
        ]

    def _of_group(self, group: int, cards: Cards) -> list[float]:
        me, of_sides, longest = self._view.seat, list[float](), []
        for side in (self._mates, self._opponents):
            any_held, held, face_up, shown, asks, _ = zip(
                *(self._of_holding(s, group, cards) for s in side), strict=True
            )
            known = sum((self._knowledge.must[seat] & cards).bit_count() for seat in side)
            of_sides += sum(held), sum(face_up), sum(shown) / 2, sum(any_held) / 2, known / 3, sum(asks) / 2
            longest.append(max(held))
        return [
            *of_sides,
            *longest,
            (self._view.hand & cards).bit_count() / 3,
            (self._public.face_up[me] & cards).bit_count() / 3,
            self._belief.shown[me][group],
            (cards & ~self._unsaid).bit_count() / 3,
            (cards & self._knowledge.in_doubt).bit_count() / 3,
            prod(self._ours[card] for card in each(cards)),
            prod(self._placed[card] for card in each(cards)),
            self._rules.worth(group) - 1,
        ]

    def _threats(self) -> dict[int, list[float]]:
        """What each opponent could do with the turn."""
        groups = self._rules.half_suits_in(self._view.game.in_play)
        stakes = [self._stakes(self._rules.groups[group]) for group in groups]
        threats = {}
        for target in self._targets:
            access = [self._belief.holds_any[target][group] for group in groups]
            *losses, sweeps = (
                [a * b for a, b in zip(access, of_groups, strict=True)]
                for of_groups in zip(*stakes, strict=True)
            )
            shown = sum(self._belief.shown[target][group] for group in groups)
            count = self._view.game.counts[target]
            threats[target] = [
                *map(sum, losses),
                sum(sweeps),
                max(sweeps),
                sum(access) / 5,
                shown / 3,
                count / 9,
            ]
        least = min(threat[0] for threat in threats.values())
        return {target: [*threat, threat[0] - least] for target, threat in threats.items()}

    def _stakes(self, cards: Cards) -> list[float]:
        """What the team stands to lose in a half-suit. The last is the chance of losing it in one run."""
        seen = sum((self._public.face_up[seat] & cards).bit_count() for seat in self._team)
        held = [self._ours[card] for card in each(cards)]
        found = [self._ours[card] / max(self._suspects(self._team, card), 1) for card in each(cards)]
        sweep = prod(1 - ours + lost for ours, lost in zip(held, found, strict=True))
        return [seen / 3, sum(found) / 6, seen * (6 - sum(held)) / 9, seen * sum(held) / 9, sweep]

    def _of_table(self) -> list[float]:
        game, rules, wanted = self._view.game, self._rules, each(self._wanted)
        sure = sum((self._knowledge.must[seat] & self._wanted).bit_count() for seat in self._targets)
        return [
            game.in_play.bit_count() / 54,
            game.counts[self._view.seat] / 9,
            sum(game.counts[seat] for seat in self._mates) / 18,
            sum(game.counts[seat] for seat in self._targets) / 27,
            sum(game.counts[seat] > 0 for seat in self._mates) / 2,
            len(self._targets) / 3,
            min(sure, 6) / 3,
            max((self._catchable[card] for card in wanted), default=0),
            (rules.seats - 6) / 2,
            rules[BLUFF],
            rules[REWARD] == "turn",
            rules[DECLARE] == "turn",
        ]
