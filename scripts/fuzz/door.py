"""A host's lobby, given whatever its visitors like. A frame of one byte is something that the host does."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.joiner import decode_reply
from p2pfish.problem import Problem
from p2pfish.table.seat.effects import Send
from p2pfish.wire.evening import Ready, ShowMe, Wear
from p2pfish.wire.lobby import Bring, CodeProof, TermsStored
from scripts.fuzz.games import BETWEEN, in_a_row
from tests.lobby.scripts import BO, CY, KEYS, OFFER, guest_of, host_of, joining, line_of

_DEEDS: list[Callable[[HostLobby], list[object]]] = [
    lambda host: host.let_in("Bo"),
    lambda host: host.keep_out("Bo"),
    lambda host: host.remove("Bo"),
    lambda host: host.add_bot(),
    lambda host: host.deal(),
]
NEW_LINK, LOST_LINK, WAIT = (bytes([len(_DEEDS) + number]) for number in range(3))


def fuzz(data: bytes) -> None:
    """Whatever the host then sends must be something that a joiner can read."""
    kind, link, now = data[0] if data else 0, 0, 0.0
    host = host_of(is_private=kind % 16 == 8, is_open=bool(kind & 1), games=1 + (kind & 2))
    host.link_up(link, KEYS, "192.0.2.1", now)
    for frame in data[1:].split(BETWEEN):
        effects, now = [], now + 0.2
        if frame == NEW_LINK:
            effects = host.link_up(link := link + 1, KEYS, "192.0.2.1", now)
        elif frame == LOST_LINK:
            effects = host.link_down(link, True, now)
        elif frame == WAIT:
            effects = host.tick(now := now + 20)
        elif len(frame) == 1:
            with suppress(Problem):
                effects = _DEEDS[frame[0] % len(_DEEDS)](host)
        elif not host.hands_over(link):
            effects = host.receive(link, frame, now)
        for effect in effects:
            if isinstance(effect, Send):
                decode_reply(effect.frame)


def samples() -> list[bytes]:
    bo, guest = joining(BO), guest_of(BO, 3)
    visits = [
        [bo, b"\0", Bring((guest,), 0), TermsStored(), NEW_LINK, replace(joining(CY), wants="watch")],
        [bo, line_of(BO, "hello"), Wear("Bo", 3), Ready((BO.identity,)), LOST_LINK, WAIT, NEW_LINK, bo],
        [joining(BO, (guest,), 0), NEW_LINK, replace(joining(CY), wants="turn"), ShowMe(bytes(32)), b"\2"],
        [joining(BO, held=1), b"\3", b"\4", TermsStored()],
        [OFFER, CodeProof(bytes(32)), bo],
    ]
    return [bytes([kind]) + in_a_row(visit) for kind in (0, 1, 3, 8) for visit in visits]
