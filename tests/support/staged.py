"""The hardest moments for a page, staged with the engine and no cryptography, as the page's own messages."""

from dataclasses import replace
from random import Random

import msgspec

from p2pfish.app.preferences import Preferences
from p2pfish.audit.standings import Standings, Total
from p2pfish.cards import each, mask_of
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.rules.chores import chores_of
from p2pfish.rules.events import Declared, Drew
from p2pfish.rules.moves import Declare
from p2pfish.rules.options import make_rules
from p2pfish.rules.referee import Referee
from p2pfish.table.people import Person
from p2pfish.table.seat.by_hand import DueChore
from p2pfish.table.seat.news import Started
from p2pfish.table.seat.status import Status
from p2pfish.telling.scoreboard import Placing
from p2pfish.ui.web.contract.evening import EveningJson, standings_json
from p2pfish.ui.web.contract.home import catalogue
from p2pfish.ui.web.contract.message import StateJson, look_json
from p2pfish.ui.web.contract.seat import EndJson, seat_json
from p2pfish.ui.web.http.tab import Tab
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import Begun
from p2pfish.wire.evening import Customs, Style
from p2pfish.words.phrase import say
from p2pfish.words.voice import voice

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

    def __init__(self, game, seats, settings=(), names=LONG_NAMES, seed=0, faces="cards"):
        self.rules, self.random = make_rules(game, seats, settings), Random(seed)
        self.referee, self.view = SeatsReferee(self.rules, self.random), TableView()
        people = tuple(Person(name, "8fae-b153-dcf8-a1ce-3152", "person", None) for name in names[:seats])
        style = Style(faces, badges=tuple((person.name, badge) for badge, person in enumerate(people)))
        lobby = LobbyView("W" * 40, self.rules, people, ((), ()), customs=Customs(0), played=3, style=style)
        self.view.follow(lobby)
        totals = tuple(Total(person.name, 12, 3.33, 108, ()) for person in people)
        self.evening = EveningJson(standings_json(Standings(12, totals)), True, False, True, False, "", False)

    def deal(self):
        words = "squirrel", "umbrella", "mushroom", "elephant"
        self.view.follow(Begun(self.view.lobby.style))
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

    def being_asked(self):
        """With the answer to be made by hand."""
        while (turn := self.referee.game.turn) == 0:
            self._follow(self.referee.wish(0, self.referee.view(0).choices()[0]) + self.referee.settle())
        self._follow(
            self.referee.wish(turn, next(a for a in self.referee.view(turn).choices() if a.target == 0))
        )
        view = self.referee.view(0)
        (chore,) = chores_of(view, view.game.reply(view.hand, 0, self.random), 0, None)
        return self.with_status(chore=DueChore(1, chore))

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
        with voice(faces=self.view.style.faces, is_for_page=True):
            return self._message(is_over, preferences)

    def _message(self, is_over, preferences):
        seat = seat_json(self.view, self.view.lobby.people[0].name, self.evening)
        seat = msgspec.structs.replace(seat, games=catalogue(), end=self._end() if is_over else None)
        state = StateJson(look_json(Preferences(**preferences)), seat=seat)
        return msgspec.json.encode(msgspec.structs.replace(Tab().news(self.view), state=state)).decode()

    def _end(self):
        names = self.view.names
        sides = [", ".join(names[seat] for seat in team) for team in self.rules.teams] or names
        placings = [Placing(side, 13, not place) for place, side in enumerate(sides)]
        verdict, headline = say("audit.verdict", form="opened"), say("ruling.wins", count=1, name=names[1])
        summary = say("ruling.forfeit", count=1, names=sides[:1])
        return EndJson("opened", verdict, "", [], [], placings, headline, summary, "", [1])

    def _follow(self, happenings):
        for happening in happenings:
            self.view.follow(happening)
        view = self.referee.view(0)
        self.view.follow(Status(9, "move", view, view.on_turn, ()))
        return self
