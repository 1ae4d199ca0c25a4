"""Those who watch a game from this computer: its owner, and any guests. Each sees their own seat alone."""

from functools import partial

from p2pfish.app.evening.guests import Guests
from p2pfish.rules.events import Left
from p2pfish.table.people import people
from p2pfish.table.seat.effects import Returned, Show, Tossed
from p2pfish.table.seat.party import OWNER, Party
from p2pfish.table.seat.status import status_of
from p2pfish.view.updates import Newcomer, Notice, Rejected, Screen, Started, Status, Update
from p2pfish.wire.log import Phone


class Audience:
    def __init__(self, party: Party, screen: Screen, guests: Guests) -> None:
        self._party = party
        self._state = party.owner.log.chain.state
        self.guests = {
            number: guest for number, player in party.others() if (guest := guests.named(player.name))
        }
        self._screens: dict[int, Screen] = {OWNER: screen}
        self._screens |= {number: partial(guests.screen, guest) for number, guest in self.guests.items()}
        self._statuses: dict[int, Status] = {}
        self._autoplaying = {p.identity for p in self._state.terms.roster if p.kind == "autoplay"}
        self._phones: dict[bytes, Phone] = {}

    def is_bots(self, number: int) -> bool:
        """Whether a bot is playing that seat of the party."""
        if number == OWNER:
            return self._party.owner.manner.is_autoplay
        return number not in self.guests or self.guests[number].is_bot

    def phones(self) -> tuple[Phone, ...]:
        players = dict(self._party.others())
        return tuple(
            Phone(players[n].identity, guest.state, guest.relinks) for n, guest in self.guests.items()
        )

    def tell_all(self, update: Update) -> None:
        for screen in self._screens.values():
            screen(update)

    def show_owner(self, update: Update) -> None:
        self._screens[OWNER](update)

    def show(self, number: int, effect: Show) -> None:
        if not (screen := self._screens.get(number)):
            return
        seat, news = self._party.seats[number], effect.news
        state = seat.log.chain.state
        if isinstance(news, Tossed):
            you = state.seat_of(seat.identity.public)
            screen(Started(state.terms.rules, people(state.first_seats), you, state.words))
        elif isinstance(news, Left) and news.substitute:
            everyone = people(list(state.players.values()))
            screen(news)
            screen(Newcomer(news.seat, next(p for p in everyone if p.name == news.substitute)))
        elif not isinstance(news, Returned):
            screen(news)
        elif not self.is_bots(number):
            screen(Rejected(news.reason))

    def follow(self) -> Status:
        """Show each the status of their seat, if it has changed. Returns the owner's."""
        for number, seat in enumerate(self._party.seats):
            if number in self._screens:
                status = status_of(seat, self._party.owner, self.is_bots(number))
                if status != self._statuses.get(number):
                    self._statuses[number] = status
                    self._screens[number](status)
        return self._statuses[OWNER]

    def tell_of_other_hands(self) -> None:
        """Say so when somebody new may be playing a seat."""
        roll, players = self._party.owner.roll, self._state.players
        for person, here in roll.latest.items():
            if here.is_autoplay and person not in self._autoplaying:
                self._autoplaying.add(person)
                self.tell_all(Notice(f"A bot is now playing for {players[person].name}."))
        for guest, phone in roll.phones():
            before = self._phones.get(guest.identity, Phone(guest.identity, "away", 0))
            self._phones[guest.identity] = phone
            if phone.relinks != before.relinks:
                runner = players[guest.runner].name
                self.tell_all(Notice(f"{runner} has given out a fresh link to {guest.name}'s seat."))
            if (phone.state == "bot") != (before.state == "bot"):
                how = "now" if phone.state == "bot" else "no longer"
                self.tell_all(Notice(f"A bot is {how} playing for {guest.name}."))
