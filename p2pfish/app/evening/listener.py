"""A session's port. A dialler's first message says whether the lobby or the game is to have the link."""

from collections.abc import Callable
from contextlib import suppress

import trio

from p2pfish.app.evening.joined_table import JoinedTable
from p2pfish.app.evening.lobby_links import LobbyLinks
from p2pfish.app.match.mesh import Mesh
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
        given: int | None,
        usual: int,
        on_other_version: Callable[[OtherVersion], None],
    ) -> None:
        """`on_other_version` hears of those who dial a lobby that this computer hosts."""
        self.endpoint = endpoint
        self.port = usual  # until it is open
        self.hosted: LobbyLinks | None = None  # it answers a look during the game too
        self.joined: JoinedTable | None = None
        self._given = given
        self._on_other_version = on_other_version
        self._is_open = False
        self._mesh: Mesh | None = None
        self._game_began = trio.Event()

    def open(self) -> int:
        if not self._is_open:
            self.port = self.endpoint.listen(self._given, self._answer, self.port, self._note_version)
            self._is_open = True
        return self.port

    def close(self) -> None:
        self.endpoint.stop_listening()
        self._is_open = False

    def begin_game(self, mesh: Mesh) -> None:
        self._mesh = mesh
        self._game_began.set()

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
        if isinstance(request, Moved) and self.joined:
            self.joined.note_call(link)
        with trio.move_on_after(limits.HANDSHAKE_SECONDS):
            if isinstance(request, Look | Echo):
                link.send(encode(Refused("no-table") if isinstance(request, Look) else request))
                await link.receive()  # until they hang up, so that the answer arrives
            elif isinstance(request, Connect):
                await self._game_began.wait()  # they may have been told to begin before this computer was
        if isinstance(request, Connect) and self._mesh:
            await self._mesh.answer(link)
        link.close()
