"""Tables of Fish from which several players leave, at chosen moments."""

from p2pfish.rules.steps import Over
from p2pfish.table.departure.ballot import Manner
from p2pfish.wire.limits import CATCH_UP_SECONDS
from scripts.vectors.common.peeking import choose
from tests.support.table import Table


def dealt(seats=6, **options):
    return Table("fish", seats, ["deck=48"], manner=Manner(is_autoplay=True), **options).settle()


def staying(table):
    """The peers that are still in the game, substitutes included."""
    quitters = {peer.seat.identity.public for peer in table.peers if has_quit(peer)}
    runners = {who: p.runner for peer in table.peers for who, p in peer.chain.state.players.items()}
    return [peer for peer in table.peers if runners[peer.seat.identity.public] not in quitters]


def has_quit(peer):
    return peer.seat.log.reason_of(peer.seat.identity.public) in ("quit", "gave-up")


def runner(table):
    """The person in the lowest seat, who runs the next substitute."""
    people = [peer for peer in staying(table) if peer.seat.identity.public in table.terms.runners]
    return min(people, key=lambda peer: peer.seat.view.seat)


def leave(table, *peers):
    for peer in peers:
        table.apply(peer, peer.seat.quit())


def run_until(table, is_reached):
    while not is_reached():
        if not table.deliver_one():
            if table.now > 60:
                raise TimeoutError("the table has stalled")
            table._seat_substitutes()
            table.wait(CATCH_UP_SECONDS)


def hands(table):
    return {peer.seat.view.seat: peer.seat.view.hand for peer in staying(table)}


def play_on(table, moves=1000):
    """With players who see every hand, so that the game is short."""
    for _ in range(moves):
        seated = {peer.seat.view.seat: peer for peer in staying(table)}
        game = seated[0].chain.state.game
        if game.due == Over():
            break
        seat, wish = choose(game, hands(table), table.random)
        table.wish(seated[seat], wish)
        table.settle()
    return table
