"""Each kind of message, alone."""

from contextlib import suppress
from functools import cache, reduce
from operator import or_

from msgspec.structs import replace

from p2pfish.audit.standings import standings
from p2pfish.rules.moves import Move
from p2pfish.table.verifier import signed
from p2pfish.table.verifier.chain import Chain
from p2pfish.table.verifier.log import Log
from p2pfish.table.verifier.parts import Cheating, already_proved
from p2pfish.table.verifier.terms import read_rules, read_terms
from p2pfish.ui.text.standings import standings_text
from p2pfish.wire import evening, lobby, log
from p2pfish.wire.codec import Decoder, Malformed, Message, encode
from scripts.fuzz.games import GAMES

_TAGGED = [kind for kind in Message.__subclasses__() if kind.__struct_config__.tag]
LOBBY = reduce(or_, (kind for kind in _TAGGED if kind.__module__ in (lobby.__name__, evening.__name__)))
FRAME = log.Have | log.Done | log.SignedEntry | log.SignedNote
DECODERS = [Decoder(kind) for kind in (LOBBY, FRAME, log.Entry, log.Note, log.Body, Move)]


@cache
def places() -> list[tuple[Chain, log.Entry]]:
    """For each kind of entry in each of the vectors' games, one such entry and the chain that it followed."""
    found = {}
    for game in GAMES:
        terms = read_terms(game.terms)
        messages = [signed.authenticate(terms, frame) for frame in game.messages]
        for count, (entry, _, _) in enumerate(messages):
            if not isinstance(entry, log.Entry):
                continue
            body = Decoder(log.Body)(entry.body)
            kind = game.terms, type(Decoder(Move)(body.move) if isinstance(body, log.MoveBody) else body)
            if kind not in found:
                so_far = Log(terms)
                for earlier in messages[:count]:
                    so_far.add(earlier, already_proved)
                found[kind] = so_far.chain, entry
    return list(found.values())


def fuzz(data: bytes) -> None:
    """Every message type, and then the bytes as the body of a well-signed entry."""
    for decode in DECODERS:
        with suppress(Malformed):
            if isinstance(message := decode(data[1:]), lobby.Lobby | lobby.Front):
                read_rules(message.game, message.seats, message.settings)
            elif isinstance(message, evening.Scored):
                standings_text(standings([message]))
    with suppress(Malformed):
        read_terms(data[1:])
    if data:
        chain, entry = places()[data[0] % len(places())]
        with suppress(Cheating):
            chain.check(replace(entry, body=data[1:]), already_proved)


def samples() -> list[bytes]:
    bodies = [bytes([number]) + entry.body for number, (_, entry) in enumerate(places())]
    table = lobby.Lobby("t", "go-fish", 2, read_terms(GAMES[0].terms).rules.settings(), (), ((), ()))
    key = bytes(32)
    answer = log.Holding(bytes(16), key, key, 1, key)
    others = [
        GAMES[0].terms,
        GAMES[0].messages[0],
        GAMES[0].messages[-1],
        encode(table),
        encode(log.Here(1, (), (), (), ((key, 9),), (("a", 1),), (key,), bytes(16), (answer,))),
        encode(log.Note(key, key, log.StopAt("quit", key, 1, key))),
        encode(log.Note(key, key, log.PlayedBy(1, 1, key, "other", "Di"))),
        encode(log.Chat(1, "hello")),
        encode(log.Here(1, (), (), (), (), (), (), halts=(log.Halt(key, True, 1),), watchers=("Wes",))),
        encode(evening.Scored(key, True, 1, (evening.Earned("Ann", "ab-cd", True, 7),))),
    ]
    return [*bodies, *(b"\x00" + other for other in others)]
