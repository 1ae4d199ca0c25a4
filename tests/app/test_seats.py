import pytest

from p2pfish.app.seats import FIRST_REMOTE_LINK, LocalSeats
from p2pfish.problem import Problem
from p2pfish.rules.options import make_rules
from p2pfish.store.games import GameFolder
from p2pfish.store.journal import Journal
from p2pfish.table.terms import write_terms
from p2pfish.wire.codec import encode
from p2pfish.wire.log import Have
from tests.support.table import identity, player


def test_an_entry_that_could_not_be_stored_is_not_sent_to_a_peer_who_asks_later(tmp_path, monkeypatch):
    def full(*_):
        raise Problem("The disk is full.")

    terms, outward = write_terms(make_rules("go-fish", 2), [player(0), player(1)]), []
    seats = LocalSeats(terms, identity(0), GameFolder(tmp_path), outward.append, lambda: None)
    monkeypatch.setattr(Journal, "append", full)
    with pytest.raises(Problem):
        seats.start()
    seat = seats.owner.seat
    seat.link_up(FIRST_REMOTE_LINK)
    unstored = seat.receive(FIRST_REMOTE_LINK, encode(Have(0, terms.game_id)))
    seats.apply(seats.owner, unstored)
    assert (len(unstored), outward) == (1, [])
