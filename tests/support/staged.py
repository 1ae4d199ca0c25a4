"""The hardest moments for a page, staged with the engine and no cryptography, as the page's own messages."""

from dataclasses import replace
from random import Random

import msgspec

from p2pfish.app.preferences import Preferences
from p2pfish.audit.standings import Standings, Total
from p2pfish.cards import each, mask_of
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.rules.events import Declared, Drew
from p2pfish.rules.moves import Declare
from p2pfish.rules.options import make_rules
from p2pfish.rules.referee import Referee
from p2pfish.table.people import Person
from p2pfish.table.seat.news import Started
from p2pfish.table.seat.status import Status
from p2pfish.telling.scoreboard import Placing
from p2pfish.ui.web.contract.evening import EveningJson, standings_json
from p2pfish.ui.web.contract.home import catalogue
from p2pfish.ui.web.contract.message import StateJson, look_json
from p2pfish.ui.web.contract.seat import EndJson, seat_json
from p2pfish.ui.web.http.tab import Tab
from p2pfish.view.table_view import TableView
from p2pfish.wire.evening import Customs

SHORT_NAMES = "Ann", "Bo", "Cy", "Di", "Ed", "Flo"
LONG_NAMES = [
    f"{first} {last}".ljust(32, "m")
    for first, last in zip(
        (
            "Alexandrina",
            "Bartholomew",
            "Christabel",
            "Dietlinde",
            "Emmanuelle",
            "Ferdinand",
            "Gwendolyn",
            "Hieronymus",
        ),
        ("Featherstonehaugh", "Wolfeschlegelstein") * 4,
        strict=True,
    )
]


class SeatsReferee(Referee):
    """It knows seat 0's hand, as that seat does."""

    def _apply(self, mover, outcome):
        self.game = outcome.game
        return [seen._replace(hands={0: seen.hands[0]}) for seen in self.hands.witness(mover, outcome)]


class Stage:
    """Seat 0's page."""

    def __init__(self, game, seats, settings=(), names=LONG_NAMES, seed=0):
        self.rules, self.random = make_rules(game, seats, settings), Random(seed)
        self.referee, self.view = SeatsReferee(self.rules, self.random), TableView()
        people = tuple(Person(name, "8fae-b153-dcf8-a1ce-3152", "person", None) for name in names[:seats])
        self.view.follow(LobbyView("W" * 40, self.rules, people, ((), ()), customs=Customs(0), played=3))
        totals = tuple(Total(person.name, 12, 3.33, 108, ()) for person in people)
        self.evening = EveningJson(standings_json(Standings(12, totals)), True, False, True, False, "", False)

    def deal(self):
        words = "squirrel", "umbrella", "mushroom", "elephant"
        self.view.follow(Started(self.rules, self.view.lobby.people, 0, words))
        self._follow(self.referee.settle())
        return self

    def ask_until(self, is_wanted):
        while not (self.referee.game.turn == 0 and is_wanted(self.view.story.frames)):
            view = self.referee.view(self.referee.game.turn)
            self._follow(
                self.referee.wish(view.seat, self.random.choice(view.choices())) + self.referee.settle()
            )
        return self

    def to_own_turn(self):
        """Just after a miss, which has the most to tell."""
        return self.ask_until(
            lambda frames: (self.rules.teams and len(frames) > 2) or isinstance(frames[-1].event, Drew)
        )

    def foul(self):
        return self._follow(self.referee.wish(0, self.referee.game.offers(0, self.referee.hands.held[0])[-1]))

    def misdeclare(self):
        half_suit = len(self.referee.game.declared)
        self._follow(self.referee.wish(1, Declare(half_suit, (3,) * 6)) + self.referee.settle())
        assert isinstance(self.view.story.now.event, Declared)
        return self

    def holding(self, of_each):
        """So many cards of every rank or half-suit, whoever really has them."""
        groups = (each(group & self.referee.game.in_play) for group in self.rules.groups)
        self.referee.hands.held[0] = hand = mask_of(card for group in groups for card in group[-of_each:])
        story = self.view.story
        game = replace(story.now.game, counts=(hand.bit_count(), *story.now.game.counts[1:]))
        story.now = replace(story.now, game=game, hands={0: hand})
        return self._follow([])

    def with_status(self, **changes):
        self.view.follow(replace(self.view.status, **changes))
        return self

    def message(self, is_over=False, **preferences):
        seat = seat_json(self.view, self.view.lobby.people[0].name, self.evening)
        seat = msgspec.structs.replace(seat, games=catalogue(), end=self._end() if is_over else None)
        state = StateJson(look_json(Preferences(**preferences)), seat=seat)
        return msgspec.json.encode(msgspec.structs.replace(Tab().news(self.view), state=state)).decode()

    def _end(self):
        names = self.view.names
        sides = [", ".join(names[seat] for seat in team) for team in self.rules.teams] or names
        placings = [Placing(side, 13, not place) for place, side in enumerate(sides)]
        verdict = "The deal was fair, nobody lied, and every hand has been opened and agrees."
        return EndJson("opened", verdict, "", [], [], placings, f"{names[1]} wins", f"{sides[0]} won.", "")

    def _follow(self, happenings):
        for happening in happenings:
            self.view.follow(happening)
        view = self.referee.view(0)
        self.view.follow(Status(9, "move", view, view.on_turn, ()))
        return self
