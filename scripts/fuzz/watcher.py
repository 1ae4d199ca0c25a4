"""A watcher, given whatever its host likes: the lobby, and then a game."""

from contextlib import suppress

from msgspec.structs import replace

from p2pfish.crypto import linear
from p2pfish.lobby.lobby_view import as_seated
from p2pfish.problem import Problem
from p2pfish.table.seat.watcher import Watcher
from p2pfish.table.verifier.signed import sign
from p2pfish.table.verifier.terms import read_terms
from p2pfish.view.table_view import TableView
from p2pfish.wire import log
from p2pfish.wire.codec import Malformed
from p2pfish.wire.evening import Closed, Earned, NowPlaying, Scored
from p2pfish.wire.record import decode_record
from scripts.fuzz.games import BETWEEN, in_a_row
from tests.lobby.scripts import ANN, BO, CY, FRONT, LOBBY, START, introduction, joiner_told
from tests.protocol.frozen import stored
from tests.support.table import identity

GAME = decode_record(stored("forfeits"))
TERMS = read_terms(GAME.terms)
vars(linear)["verify"] = lambda *_: True  # so that its input reaches the rules, and quickly


def fuzz(data: bytes) -> None:
    frames = data[1:].split(BETWEEN)
    if data[:1] == b"L":
        joiner, _ = joiner_told(FRONT, introduction(ANN), wants="watch")
        with suppress(Problem):
            for frame in frames:
                joiner.receive(0, frame, 0)
        return
    watcher, view = Watcher(TERMS, clock=10), TableView()
    with suppress(Malformed):
        for now, frame in enumerate([*GAME.messages[: sum(data[:1]) % 16], *frames]):
            for news in (*watcher.receive(frame, now), watcher.status):
                view.follow(news)


def samples() -> list[bytes]:
    ann, key, place = identity(0), ANN.identity, (TERMS.game_id, 0, TERMS.game_id)
    bo = [TERMS.roster[1].identity]
    bodies = [
        log.Here(1, (), (*bo,), (), (), (), (key,), halts=(log.Halt(key, False, 0),), later=1, timeouts=(0,)),
        log.Chat(1, "hello"),
        log.PlayedBy(1, 1, key, "other", "Di"),
        log.StopAt("quit", *place),
        log.DropWithQuits((*bo,), 0, TERMS.game_id, ()),
        log.Reveal(bytes(32)),
    ]
    notes = [sign(ann, log.Note(TERMS.game_id, key, body)).frame for body in bodies]
    lobby = replace(LOBBY, is_playing=True, players=as_seated([ANN, CY]), watchers=as_seated([BO]))
    scored = Scored(TERMS.game_id, True, 1, (Earned("Ann", "ab-cd", True, 7),))
    return [
        b"L" + in_a_row([lobby, NowPlaying(START.terms), notes[0], scored, Closed()]),
        *(bytes([count]) + in_a_row([GAME.messages[count], note]) for count in (0, 9, 15) for note in notes),
    ]
