"""Where phones reach this computer."""

import trio

from p2pfish import GUEST_PORT
from p2pfish.app.own_addresses import OwnAddresses
from p2pfish.app.settings import Settings
from p2pfish.net.addresses import Address
from p2pfish.net.network import Network


class PhonePort:
    def __init__(self, settings: Settings, own: OwnAddresses) -> None:
        self.number = 0 if settings.port == 0 else GUEST_PORT
        self._own = own
        self._network = Network(settings.interface)

    def listen(self) -> trio.SocketListener:
        listener = self._network.listen(None, usual=self.number)
        self.number = listener.socket.getsockname()[1]
        return listener

    def addresses(self) -> list[str]:
        """As a browser writes them. The first is the one to give out."""
        own = self._own.of_phones(self.number)
        return [str(Address(host.partition("%")[0], port)).removesuffix(":80") for host, port in own]
