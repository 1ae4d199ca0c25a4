"""Sitting down: by the one code for all phones, or by a seat's own link. In mid-game a phone waits."""

from collections.abc import Callable, Sequence

from p2pfish.app.guests.guest import Guest, new_secret
from p2pfish.app.guests.guests import Guests
from p2pfish.lobby.plan import checked_name
from p2pfish.lobby.side import refusal_of_guests
from p2pfish.problem import Problem
from p2pfish.wire import limits
from p2pfish.wire.names import appearance


class PhoneDoor:
    def __init__(
        self, guests: Guests, bots_seats: Callable[[], Sequence[str]], takes_latecomers: Callable[[], bool]
    ) -> None:
        """`bots_seats` names this computer's that a bot is playing now."""
        self.bots_seats = bots_seats
        self._takes_latecomers = takes_latecomers
        self._guests = guests
        self._sitting: list[bytes] = []  # the secrets of those for whom the host is being asked

    def open(self) -> None:
        self._guests.door = self._guests.door or new_secret()
        self._guests.note_change()

    def close(self) -> None:
        if code := self._guests.door:
            self._guests.spend(code, "door-closed")
            self._guests.door = None
            self._guests.note_change()

    def secrets(self) -> list[bytes]:
        """All that this computer answers to."""
        return [*self._settled_secrets(), *self._sitting]

    async def settle(self, secret: bytes) -> None:
        """A phone that dials again while it is being seated must not be told that it has no seat."""
        while secret in self._sitting:
            await self._guests.changes.wait()

    def _settled_secrets(self) -> list[bytes]:
        guests = self._guests
        own = (secret for guest in guests.everyone for secret in (guest.secret, guest.link))
        return [*filter(None, [*own, guests.door, guests.room]), *guests.spent]

    def knows_phone(self, secret: bytes) -> bool:
        return bool(self._guests.holding(secret))

    async def sit(self, link: bytes, typed_name: str, secret: bytes) -> None:
        """The phone has made `secret`, and has stored it, so a lost answer costs nothing. Raises Problem."""
        self._sitting.append(secret)
        try:
            async with self._guests.turn:
                if not self.knows_phone(secret):
                    await self._sit(link, typed_name, secret)
        finally:
            self._sitting.remove(secret)
            self._guests.changes.ring()

    async def _sit(self, link: bytes, typed_name: str, secret: bytes) -> None:
        guests, guest = self._guests, self._guests.offered_by(link)
        if secret in self._settled_secrets() or not (guest or link == guests.door):
            raise Problem.of("lobby.spent-link")
        if guest is None and guests.is_playing:
            self._wait(checked_name(typed_name), secret)
            return
        if guest is None:
            guest = await self._any_seat(checked_name(typed_name))
        elif guest.name is None:
            await guests.name(guest, checked_name(typed_name))
            if guest.link != link:  # it was replaced while the host was asked
                return
        if guest in guests.everyone:
            guests.seat(guest, secret)

    async def _any_seat(self, name: str) -> Guest:
        """A free one, or else one whose own link nobody has used."""
        guests = self._guests
        lobby, unused = guests.own.view.lobby, [guest for guest in guests.all if guest.name is None]
        if unused and lobby and not lobby.free_seats:
            await guests.name(unused[-1], name)
            return unused[-1]
        guest = guests.add()
        try:
            await guests.name(guest, name)
        except Problem:
            guests.all = [other for other in guests.all if other is not guest]
            raise
        return guest

    def _wait(self, name: str, secret: bytes) -> None:
        guests, seats = self._guests, self.bots_seats()
        if not self.is_open_in_game:
            raise Problem.of("lobby.no-bots-seat")
        if len(guests.latecomers) >= limits.LATECOMERS:
            raise Problem.of("lobby.many-latecomers")
        view = guests.own.view
        left = [p.name for p in view.people if p.kind == "guest" and p.name in seats]  # who may want it back
        taken = [
            *(person.name for person in view.people if person.name not in left),
            *(other for seat, other in (view.status.by_other if view.status else ()) if seat not in seats),
            *(guest.name for guest in guests.all if guest.name and not guest.is_bot),
        ]
        if appearance(name) in map(appearance, taken):
            raise refusal_of_guests("name-taken")
        guest = guests.add()
        guest.name = next((own for own in left if appearance(own) == appearance(name)), name)
        guests.seat(guest, secret)

    @property
    def is_open_in_game(self) -> bool:
        """Whether a latecomer has anything to wait for. Not before the toss has shown the names."""
        return bool(self._guests.own.view.started and (self.bots_seats() or self._takes_latecomers()))

    def seats_for(self, name: str) -> list[str]:
        """Somebody who has the name of a seat can take no other, or two would answer to it."""
        is_seats = any(person.name == name for person in self._guests.own.view.people)
        return [seat for seat in self.bots_seats() if seat == name or not is_seats]

    def is_waiting(self, who: str) -> bool:
        return bool(self._called(who))

    def let_in(self, who: str, instead_of: str) -> None:
        """Either may be left out, for the only latecomer and the first of their seats."""
        late, guests = self._latecomer(who), self._guests
        name, secret = late.name or "", late.secret
        seats = self.seats_for(name)
        seat = next((s for s in seats if not instead_of or appearance(s) == appearance(instead_of)), None)
        if seat is None or secret is None:
            raise Problem.of("lobby.no-bots-seat")
        late.secret = None
        guests.drop([late], "relinked")
        guest = guests.at(seat) or guests.add(seat)
        for before in (other for other in guests.all if appearance(other.name or "") == appearance(name)):
            before.name = before.seat  # they have left that one, and no two phones may have one name
        guest.name = name
        guests.seat(guest, secret)

    def keep_out(self, who: str) -> None:
        self._guests.drop([self._latecomer(who)], "kept-out")
        self._guests.change_door()

    def _called(self, who: str) -> list[Guest]:
        return [g for g in self._guests.latecomers if not who or appearance(g.name or "") == appearance(who)]

    def _latecomer(self, who: str) -> Guest:
        if len(found := self._called(who)) != 1:
            raise Problem.of("lobby.which-latecomer", form="nobody" * (not found))
        return found[0]
