"""The items of a seat's journal: one Opening, then every message that the seat kept and each vote."""

from p2pfish.wire.codec import Message
from p2pfish.wire.log import Bytes32

GAP = b""  # stands for items that damage has made unreadable


class Opening(Message, frozen=True, tag="opening"):
    terms: bytes
    identity: Bytes32
    seed: Bytes32
    coin: Bytes32

    def __repr__(self) -> str:
        return "Opening(…)"


class Kept(Message, frozen=True, tag="kept"):
    frame: bytes
    is_evidence: bool  # otherwise its proof held, and a replay need not check it again


class Voted(Message, frozen=True, tag="voted"):
    dropped: tuple[Bytes32, ...]
