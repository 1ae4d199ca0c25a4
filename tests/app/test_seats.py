from random import Random

import pytest

from p2pfish.app.match.local_seats import LocalSeats
from p2pfish.app.settings import Settings
from p2pfish.problem import Problem
from p2pfish.rules.options import make_rules
from p2pfish.store.games import GameFolder
from p2pfish.store.journal import Journal
from p2pfish.table.seat.journal import first_item
from p2pfish.table.seat.party import FIRST_REMOTE_LINK, OWNER
from p2pfish.table.verifier.terms import write_terms
from p2pfish.wire.codec import encode
from p2pfish.wire.log import Have, Player
from tests.support.table import identity, player


def test_an_entry_that_could_not_be_stored_is_not_sent_to_a_peer_who_asks_later(tmp_path, monkeypatch):
    def full(*_):
        raise Problem("The disk is full.")

    terms, outward = write_terms(make_rules("go-fish", 2), [player(0), player(1)]), []
    folder = GameFolder(tmp_path)
    folder.new_journal(OWNER, first_item(terms, identity(0), Random(0))).close()
    seats = LocalSeats(identity(0), folder, Settings("Ann"), False, outward.append, lambda: None)
    monkeypatch.setattr(Journal, "append", full)
    with pytest.raises(Problem, match="p2pfish resume"):
        seats.tick(0)
    seats.owner.link_up(FIRST_REMOTE_LINK, identity(1).public)
    unstored = seats.owner.receive(FIRST_REMOTE_LINK, encode(Have(0, terms.game_id)))
    seats.apply(unstored)
    assert seats.owner.log.kept[0].frame in [send.frame for send in unstored]
    assert outward == []


def test_a_seat_that_is_behind_is_noticed_before_any_other_is_handed_a_frame(tmp_path):
    me = identity(0)
    bots = [Player(me.for_bot(name).public, name, "bot", me.public, bytes(32)) for name in ("Koi", "Eel")]
    terms, folder = write_terms(make_rules("go-fish", 3), [player(0), *bots]), GameFolder(tmp_path)
    folder.new_journal(OWNER, first_item(terms, me, Random(0))).close()
    seats = LocalSeats(me, folder, Settings("Ann"), False, lambda *_: None, lambda: None)
    seats.tick(0)
    seats.party.seats[1].is_behind = True
    with pytest.raises(Problem, match="Another copy"):
        seats.settle()
    assert seats.is_closed and not seats.party.is_quiet
