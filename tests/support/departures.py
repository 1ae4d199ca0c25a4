"""Tables from which somebody goes."""

from msgspec.structs import replace

from p2pfish.table.departure.ballot import Manner
from p2pfish.table.verifier.signed import sign
from p2pfish.wire.log import Drop, Note
from tests.support.table import Table, identity

ANN, BO, CY, DI, ED = (identity(number).public for number in range(5))
PERSON, AUTOPLAY = Manner(patience=20), Manner(patience=20, is_autoplay=True)


def dealt(seats=4, manner=PERSON, game="go-fish", **options):
    settings = ["deck=48"] if game == "fish" else ["book=2"]
    return Table(game, seats, settings, manner=manner, **options).settle()


def vanish(table, number, seconds=20):
    table.isolate(number)
    table.settle().wait(seconds)
    table.settle()


def vote(table, *numbers, go_on=True, without=None):
    for number in numbers:
        table.apply(table.peers[number], table.peers[number].seat.vote(go_on, without))


def note(table, number, body):
    return sign(identity(number), Note(table.terms.game_id, identity(number).public, body)).frame


def drop_note(table, number, *dropped, **changes):
    chain = table.peers[number].chain
    return note(table, number, replace(Drop(dropped, chain.round, chain.previous), **changes))


def dropped_by(table, *numbers):
    (dropped,) = {table.peers[number].chain.dropped for number in numbers}
    return dropped
