"""Hints and the notebook, from a seat's own view."""

from random import Random

import pytest

from p2pfish.bots.bot import Bot
from p2pfish.bots.hints import hint
from p2pfish.cards import each
from p2pfish.rules.events import event_json
from p2pfish.rules.hands import Happening
from p2pfish.rules.moves import IllegalMove, asked_cards
from p2pfish.rules.options import make_rules
from p2pfish.rules.referee import Referee
from p2pfish.rules.steps import Over
from p2pfish.telling.coaching import hint_words
from p2pfish.view.coach import Coach
from p2pfish.view.story import Story
from p2pfish.view.updates import Advice
from tests.support.rigging import random_rules, sometimes_foul

NAMES = tuple("ABCDEFGH")


class Coached:
    """A game from a given deck, as seat 0's screen and its coach follow it."""

    def __init__(self, rules, deck):
        self.referee, self.story = Referee(rules, Random(0)), Story(rules, NAMES[: rules.seats])
        self.referee.pond, self.coach = list(deck), Coach(self.story)
        self.opening = self._settle([])

    def play(self, wish):
        return self._settle(self.referee.wish(self.referee.game.turn, wish))

    def _settle(self, events):
        referee, public = self.referee, []
        while events is not None:
            public += events
            for event in events:
                self.story.follow(
                    Happening(referee.as_seen(0, event), referee.game, {0: referee.hands.held[0]})
                )
            events = referee.step()
        return public

    def advice(self):
        view = self.referee.view(0)
        found = hint(self.coach.events, view, Random(0))
        return found, hint_words(Advice(found, view, NAMES)), self.coach.notebook(view)

    def seen(self):
        return list(map(event_json, self.coach.events))


def course(rules, random):
    """The game before each move, with its deck and its moves so far."""
    deck = random.sample(each(rules.deck), rules.deck.bit_count())
    game, wishes = Coached(rules, deck), []
    bots = [Bot(rules, random, "hard") for _ in range(rules.seats)]
    events = game.opening
    while game.referee.game.due != Over():
        yield game, deck, wishes
        for bot in bots:
            for event in events:
                bot.observe(event)
        view = game.referee.view(game.referee.game.turn)
        wishes.append(sometimes_foul(view, bots[view.seat].choose(view), random))
        events = game.play(wishes[-1])


def twin(game, deck, wishes, random):
    """The same moves with two cards swapped, if a hand then differs and seat 0 sees just the same."""
    other, (a, b) = list(deck), random.sample(range(len(deck)), 2)
    other[a], other[b] = other[b], other[a]
    copy = Coached(game.referee.game.rules, other)
    try:
        for wish in wishes:
            copy.play(wish)
    except IllegalMove:
        return None
    return copy if copy.seen() == game.seen() and copy.referee.hands.held != game.referee.hands.held else None


@pytest.mark.parametrize(("kind", "seats"), [("fish", 6), ("go-fish", 2), ("go-fish", 4)])
def test_two_deals_that_a_seat_cannot_tell_apart_get_the_same_hint_and_notebook(kind, seats):
    compared = 0
    for seed in range(4):
        for game, deck, wishes in course(make_rules(kind, seats), random := Random(seed)):
            if game.referee.game.turn == 0 and len(wishes) < 25:
                for copy in filter(None, (twin(game, deck, wishes, random) for _ in range(5))):
                    assert copy.advice() == game.advice()
                    compared += 1
    assert compared > 10


@pytest.mark.parametrize(("kind", "games"), [("fish", 4), ("go-fish", 30)])
def test_every_must_and_cannot_and_every_reason_is_true(kind, games):
    reasons, marked = set(), set()
    for seed in range(games):
        rules = random_rules(kind, random := Random(seed))
        for game, _, _ in course(rules, random):
            referee = game.referee
            places = [
                *referee.hands.held.values(),
                *([] if rules.teams else [sum(1 << c for c in referee.pond)]),
            ]
            for entry in game.coach.notebook(referee.view(0)):
                rows = {rules.groups[entry.group]: entry.any_card} | {
                    1 << c: m for c, m in entry.cards.items()
                }
                for cards, marks in rows.items():
                    for held, mark in zip(places, marks, strict=True):
                        assert mark != ("cannot" if held & cards else "must"), seed
                    marked.update(marks)
            if referee.game.turn == 0:
                (wish, reason, _), words, _ = game.advice()
                referee.game.prepare(0, places[0], wish)
                assert words.count(".") == 1
                if is_sure := {"seen": 1, "asked": 1, "deduced": 1, "signal": -1, "fishing": -1}.get(reason):
                    assert bool(places[wish.target] & asked_cards(wish)) == (is_sure > 0), seed
                reasons.add(reason)
    assert marked == {"must", "may", "cannot"} and len(reasons) > 3
