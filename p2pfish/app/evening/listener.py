"""A stay's port. A dialler's first message says whether the lobby or a game is to have the link."""

from collections.abc import Callable
from contextlib import suppress

import trio

from p2pfish.app.changes import Changes
from p2pfish.app.evening.lobby_links import LobbyLinks
from p2pfish.app.evening.record_desk import RecordDesk
from p2pfish.app.match.mesh import Mesh
from p2pfish.crypto.identity import Identity
from p2pfish.net.endpoint import Endpoint
from p2pfish.net.handshake import OtherVersion
from p2pfish.net.link import Link
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.lobby import Connect, Echo, Look, Moved, Refused

_decode_first = Decoder[Look | Echo | Connect | Moved](Look | Echo | Connect | Moved)


class Listener:
    def __init__(
        self,
        endpoint: Endpoint,
        me: Identity,
        given: int | None,
        usual: int,
        on_other_version: Callable[[OtherVersion], None],
    ) -> None:
        """`on_other_version` hears of those who dial a lobby that this computer hosts."""
        self.endpoint = endpoint
        self.port = usual  # until it is open
        self.hosted: LobbyLinks | None = None  # it answers a look during the game too
        self.on_moved: Callable[[Link], None] = lambda _: None
        self.desk = RecordDesk(endpoint, me)
        self._given = given
        self._on_other_version = on_other_version
        self.is_open = False
        self._mesh: Mesh | None = None
        self._games = Changes()

    def open(self) -> int:
        if not self.is_open:
            self.port = self.endpoint.listen(self._given, self._answer, self.port, self._note_version)
            self.is_open = True
        return self.port

    def close(self) -> None:
        self.endpoint.stop_listening()
        self.is_open = False

    def set_game(self, mesh: Mesh | None) -> None:
        self._mesh = mesh
        self._games.ring()

    async def _note_version(self, other: OtherVersion) -> None:
        if self._mesh:
            await self._mesh.note_other_version(other)
        elif self.hosted:
            self._on_other_version(other)

    async def _answer(self, link: Link) -> None:
        request = None
        with trio.move_on_after(limits.HANDSHAKE_SECONDS), suppress(Malformed):
            request = _decode_first(await link.receive())
        if isinstance(request, Look) and self.hosted:
            await self.hosted.carry(link)
            return
        if isinstance(request, Moved):
            self.on_moved(link)
        with trio.move_on_after(limits.HANDSHAKE_SECONDS):
            if isinstance(request, Look | Echo):
                link.send(encode(Refused("no-table") if isinstance(request, Look) else request))
                await link.receive()  # until they hang up, so that the answer arrives
        if isinstance(request, Connect) and not await self.desk.answer(link):
            with trio.move_on_after(limits.HANDSHAKE_SECONDS):
                while not self._mesh:
                    await self._games.wait()  # they may have been told to begin before this computer was
            if self._mesh:
                await self._mesh.answer(link)
        link.close()
