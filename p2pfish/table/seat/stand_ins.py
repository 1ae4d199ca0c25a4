"""Noticing when somebody new may be playing a seat: a bot, or whoever has a fresh link."""

from collections.abc import Iterator

from p2pfish.table.seat.news import Notice
from p2pfish.table.seat.seat import Seat
from p2pfish.wire.log import Phone
from p2pfish.words.phrase import Phrase


class StandIns:
    def __init__(self, seat: Seat) -> None:
        self._roll = seat.roll
        self._state = seat.log.chain.state
        self._autoplaying = {p.identity for p in seat.log.terms.roster if p.kind == "autoplay"}
        self._phones: dict[bytes, Phone] = {}

    def news(self) -> Iterator[Notice]:
        """Since the last call."""
        players = self._state.players
        for person, here in self._roll.latest.items():
            if here.is_autoplay and person not in self._autoplaying:
                self._autoplaying.add(person)
                yield Notice(Phrase("notice.bot-plays", name=players[person].name))
        for guest, phone in self._roll.phones():
            before = self._phones.get(guest.identity, Phone(guest.identity, "away", 0))
            self._phones[guest.identity] = phone
            if phone.relinks != before.relinks:
                yield Notice(Phrase("notice.fresh-link", runner=players[guest.runner].name, name=guest.name))
            if (phone.state == "bot") != (before.state == "bot"):
                key = "notice.bot-plays" if phone.state == "bot" else "notice.bot-stops"
                yield Notice(Phrase(key, name=guest.name))
