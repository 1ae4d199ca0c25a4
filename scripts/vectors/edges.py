"""edges.json: as rulings.json, for the corners of taking in a message and of the tree."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from p2pfish.table.verifier.drops import in_order
from p2pfish.table.verifier.signed import authenticate, sign
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, encode
from p2pfish.wire.log import Chat, CommitBody, DropWithQuits, Note, OpenBody, Stop
from scripts.vectors.common.courses import Frames, Game
from scripts.vectors.common.layout import json_file
from scripts.vectors.rulings import Names, case
from tests.protocol.frozen import Json
from tests.support.table import NAMES, identity

_decode_commit = Decoder[CommitBody](CommitBody)


def edge(
    game: Game,
    name: str,
    how: str,
    records: Sequence[tuple[str, Frames, Names]],
    rounds: dict[str, int] | None = None,
    dropped_by: Names = (),
) -> Json:
    """Each record comes with its verdict and whom it shows as dropped. `rounds` is by culprit."""
    culprits = sorted(rounds := rounds or {})
    pairs = [(verdict, frames) for verdict, frames, _ in records]
    return {
        "rounds": [rounds[culprit] for culprit in culprits],
        "dropped": [sorted(dropped) for _, _, dropped in records],
    } | case(game, name, how, pairs, culprits=culprits, dropped_by=dropped_by)


def refusals(game: Game) -> Iterator[Json]:
    start, place, mover = game.frames[: game.dealt], game.places[game.dealt], game.author(game.dealt)
    lied = [*start, game.entry(mover, place, b"junk")]
    foreign = sign(identity(0), Note(bytes(32), identity(0).public, Stop("quit"))).frame
    yield edge(game, "foreign", "a note of another game, after a lie", [("damaged", [*lied, foreign], ())])
    chat = game.note("Ann", Chat(1, "Hello"))
    yield edge(game, "chat", "a line of chat, after a lie", [("damaged", [*lied, chat], ())])
    commit = _decode_commit(authenticate(game.terms, game.frames[0]).message.body)
    unproved = game.entry(game.author(0), game.places[0], encode(replace(commit, proof=b"")))
    after = [unproved, *game.frames[1:5], game.false_seed(game.author(1))]
    how = "a false seed, after a commit round that only the openings pass closes"
    yield edge(game, "after-the-lie", how, [("cheated", after, ())], {game.author(0): 0})
    room = limits.FRAME_BYTES + 1000 - len(game.entry(mover, place, bytes(1000)))
    largest, larger = (game.entry(mover, place, bytes(size)) for size in (room, room + 1))
    yield edge(game, "largest", "junk of 64 KiB", [("cheated", [*start, largest], ())], {mover: place.round})
    yield edge(game, "too-large", "one byte more", [("damaged", [*start, larger], ())])


def chapters(game: Game) -> Iterator[Json]:
    at, mover = game.dealt, game.author(game.dealt)
    start, place = game.frames[:at], game.places[at]
    stays, too, late, gone = (name for name in game.states[-1].names if name != mover)
    three, four = [mover, stays, too], [mover, stays, too, late]
    both = in_order(game.terms, [identity(NAMES.index(name)).public for name in (late, gone)])
    small = game.drop(four, gone, at)
    large = [game.note(name, DropWithQuits(both, place.round, place.previous, ())) for name in three]
    first = game.place_after([*start, *small])

    how = "a second chapter begins before the first has opened, and the old chapter's entry takes both back"
    back = [*start, *small, *large, game.frames[at]]
    yield edge(game, "back-past-two", how, [("incomplete", back, [late, gone])], dropped_by=four)
    how = "an entry of the first of those chapters is void"
    void = [*start, *small, *large, game.entry(stays, first, encode(OpenBody()))]
    yield edge(game, "not-back-to-the-first", how, [("damaged", void, ())])
    how = "the notes for two sets lie in two records, and each set gives a drop"
    halves = [*start, small[0], large[0]], [*start, *small[1:], *large[1:]]
    yield edge(game, "every-set", how, [("incomplete", half, ()) for half in halves], dropped_by=four)
    how = "the chain goes back even after a conviction, and so the dropped player's junk convicts too"
    lies = [*start, *small, game.entry(stays, first, b"junk"), game.entry(gone, place, b"junk")]
    rounds = dict.fromkeys((stays, gone), place.round)
    yield edge(game, "back-after-a-lie", how, [("cheated", lies, [gone])], rounds, four)
    how = "two notes for one set lie in two records, and convict in the lower of their rounds"
    rivals = [[*game.frames[:point], *game.drop([stays], gone, point)] for point in (at + 1, at)]
    yield edge(game, "rival-notes", how, [("cheated", each, ()) for each in rivals], {stays: place.round})


def files() -> dict[str, bytes]:
    five = Game.played("five", 5, lambda game: True)
    return {"five.p2pfish": five.record, "edges.json": json_file([*refusals(five), *chapters(five)])}
