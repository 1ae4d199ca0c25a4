"""Where the other players of a running game may be found."""

from collections.abc import Iterable

import trio

from p2pfish.net.addresses import Address
from p2pfish.net.advert import SEATS, addresses_under, dialable, seat_tag
from p2pfish.net.discovery import Browser, advertise
from p2pfish.net.network import Network
from p2pfish.store.games import Contacts, GameFolder


class Directory:
    def __init__(self, network: Network, folder: GameFolder, game_id: bytes, contacts: Contacts) -> None:
        self.port = contacts.port
        self._network = network
        self._folder = folder
        self._game_id = game_id
        self._browser = Browser(network, SEATS)
        self._saved = contacts
        self._known = {peer: [Address(*pair) for pair in pairs] for peer, pairs in contacts.peers.items()}
        self._announced: dict[bytes, tuple[Address, ...]] = {}

    def addresses(self, peer: bytes) -> list[Address]:
        heard = addresses_under(seat_tag(self._game_id, peer), self._browser.heard.values())
        return list(dict.fromkeys([*self._known.get(peer.hex(), ()), *heard]))

    def reached(self, peer: bytes, address: Address) -> None:
        self._known[peer.hex()] = list(dict.fromkeys([address, *self._announced.get(peer, ())]))

    def announced(self, peer: bytes, claimed: Iterable[tuple[str, int]]) -> None:
        """A player's own word replaces all but the address that last worked."""
        if self._announced.get(peer) != (addresses := dialable(claimed)):
            self._announced[peer] = addresses
            self._known[peer.hex()] = list(dict.fromkeys([*self._known.get(peer.hex(), [])[:1], *addresses]))

    def save(self) -> None:
        contacts = Contacts(self.port, {peer: tuple(known) for peer, known in self._known.items()})
        if contacts != self._saved:
            self._folder.save_contacts(contacts)
            self._saved = contacts

    async def search(self, me: bytes) -> None:
        """Advertise this seat and look for the others', until cancelled."""
        text = {"seat": seat_tag(self._game_id, me).decode()}
        try:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(advertise, self._network, SEATS.kind, self.port, text, lambda _: None)
                await self._browser.run(lambda _: None)
        finally:
            self._browser.heard.clear()
