"""The deduction's odds, revised by what the others chose to ask. What is certain stays as it is."""

from math import exp

from p2pfish.bots.expert.network import trained
from p2pfish.bots.expert.tells import Tells
from p2pfish.bots.knowledge import Knowledge
from p2pfish.cards import Cards, each
from p2pfish.rules.options import BLUFF

_BLUFFS = 0.03  # how much less likely an ask for a card is from its holder


def _up_to(count: int, most: int) -> float:
    return 2 * min(count, most) / most


class Belief:
    def __init__(self, knowledge: Knowledge, tells: Tells) -> None:
        self.knowledge = knowledge
        self.tells = tells
        rules, public = knowledge.view.game.rules, knowledge.public
        seats = range(rules.seats)
        self.shown = [[public.has_shown(seat, cards) for cards in rules.groups] for seat in seats]
        self.holds_any = [[knowledge.chance_of_any(seat, cards) for cards in rules.groups] for seat in seats]
        self.chances = [list(of_place) for of_place in knowledge.chances]  # by seat and card; then the pond
        for seat in seats:
            for group, cards in enumerate(rules.groups):
                if doubtful := knowledge.may[seat] & knowledge.in_doubt & cards:
                    self._revise(seat, group, doubtful)
        for card in each(knowledge.in_doubt):
            total = sum([of_place[card] for of_place in self.chances])
            for of_place in self.chances:
                of_place[card] /= total

    def expected(self, seat: int, cards: Cards) -> float:
        return sum(map(self.chances[seat].__getitem__, each(cards & self.knowledge.may[seat])))

    def _revise(self, seat: int, group: int, doubtful: Cards) -> None:
        network = trained(self.knowledge.view.game.rules.kind.name, "belief")
        of_cards, of_any = map(exp, network(self._clues(seat, group, doubtful)))
        asked_for = self.knowledge.public.asked_for[seat]
        for card in each(doubtful):
            self.chances[seat][card] *= of_cards * (_BLUFFS if asked_for >> card & 1 else 1)
        chance = self.holds_any[seat][group]
        self.holds_any[seat][group] = chance * of_any / (chance * of_any + 1 - chance)

    def _clues(self, seat: int, group: int, doubtful: Cards) -> list[float]:
        knowledge, tells = self.knowledge, self.tells
        view, public, tell = knowledge.view, knowledge.public, tells.of[seat][group]
        cards = view.game.rules.groups[group]
        face_up, showing, asks = [0, 0], [0, 0], [0, 0]  # of that seat's teammates, and of its opponents
        for other, shown in enumerate(self.shown):
            if other != seat:
                side = (other + seat) % 2
                face_up[side] += (public.face_up[other] & cards).bit_count()
                showing[side] += shown[group]
                asks[side] += tells.of[other][group].asks
        return [
            self.holds_any[seat][group],
            knowledge.expected(seat, doubtful) / 2,
            doubtful.bit_count() / 3,
            (cards & knowledge.in_doubt).bit_count() / 3,
            seat % 2 == view.seat % 2,
            view.game.counts[seat] / 9,
            len(public.face_down[seat]) / 9,
            (public.face_up[seat] & cards).bit_count() / 3,
            self.shown[seat][group],
            sum(self.shown[seat]) / 4,
            (view.hand & cards).bit_count() / 3,
            *(face_up[0] / 3, face_up[1] / 3),
            *(showing[0] / 2, showing[1] / 2),
            *(_up_to(asks[0], 8), _up_to(asks[1], 8)),
            _up_to(tell.asks, 6),
            _up_to(tell.returns, 4),
            tell.opened,
            _up_to(tell.elsewhere, 8),
            _up_to(tell.passed_open, 6),
            _up_to(tell.passed_sure, 2),
            _up_to(tell.lost, 4),
            _up_to(tell.draws, 12),
            tells.last_group[seat] == group,
            _up_to(tells.guesses[seat], 12),
            _up_to(tells.oversights[seat], 4),
            view.game.rules.has(BLUFF, True),
        ]
