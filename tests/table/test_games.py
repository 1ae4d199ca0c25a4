"""Honest games between real seats."""

from random import Random

import pytest

from p2pfish.audit.verdict import audit
from p2pfish.crypto.elgamal import decrypt
from p2pfish.rules.events import Asked
from p2pfish.rules.moves import IllegalMove
from p2pfish.table.verifier.signed import authenticate
from p2pfish.wire.codec import Malformed
from p2pfish.wire.log import Entry, Here, Reveal, StopAt
from tests.support.rigging import random_rules
from tests.support.table import Table, as_seen_by


def assert_all_agree(table):
    report = audit(table.peers[0].record)
    assert report.verdict == "opened"
    for peer in table.peers:
        assert peer.seat.is_finished
        assert peer.chain.rounds[-1].previous == table.peers[0].chain.rounds[-1].previous
        assert peer.events == as_seen_by(peer.seat.view.seat, report.events)


def test_every_seat_sees_the_same_game_and_only_its_own_cards(finished):
    assert_all_agree(finished)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("game", "seed"), [("go-fish", s) for s in (1, 2, 3, 4, 5)] + [("fish", s) for s in (1, 2)]
)
def test_a_sample_of_options_through_the_full_cryptography(game, seed):
    rules = random_rules(game, Random(seed))
    assert_all_agree(Table(game, rules.seats, rules.settings(), seed).play())


def test_any_connected_graph_of_links_serves():
    assert_all_agree(Table(seats=3, settings=["book=2"], links=[(0, 1), (1, 2)]).play())


def test_a_peer_that_was_cut_off_catches_up_through_another():
    table = Table(seats=3, settings=["book=2"], links=[(0, 1), (0, 2)]).play(moves=3)
    table.cut(0, 2)
    table.play()
    assert not table.peers[0].seat.has_stopped
    table.connect(1, 2)
    assert_all_agree(table.play())


def own_messages(table, peer):
    for frame, durable in peer.sent:
        try:
            message = authenticate(table.terms, frame).message
        except Malformed:
            continue  # a Have or a Done
        if message.author == peer.seat.identity.public and not isinstance(message.body, Here):
            yield frame, message, durable


def test_what_a_seat_signs_is_on_disk_before_it_is_sent(finished):
    for peer in finished.peers:
        sent = list(own_messages(finished, peer))
        assert len(sent) > 50
        for frame, _, durable in sent:
            assert any(frame in item for item in reversed(peer.journal[:durable]))


def test_no_secret_is_sent_before_the_reveal(finished):
    for peer in finished.peers:
        seed = finished.peers[0].seat.log.seeds[peer.seat.identity.public]
        key = peer.seat.speaker.prover.key.to_bytes(32)
        for frame, message, _ in own_messages(finished, peer):
            assert key not in frame
            assert (seed in frame) == isinstance(message.body, Reveal)


def test_no_seat_can_turn_over_a_card_of_another_hand_or_the_pond():

    table = Table(seats=3, settings=["deal=1"]).settle()
    state = table.peers[0].chain.state
    for seat in range(3):
        key = table.at(seat).seat.speaker.prover.key
        assert [decrypt(hand, key) is not None for hand in state.hands] == [s == seat for s in range(3)]
        assert [decrypt(row[0], key) for row in state.pond] == [None] * 49


def test_a_seed_stays_closed_until_everyone_has_stopped():
    table = Table(seats=3).play(moves=2)
    table.cut(0, 2), table.cut(1, 2)
    for peer in table.peers[:2]:
        table.apply(peer, peer.seat.quit())
    table.settle()
    assert [stop.reason for stop in table.peers[1].seat.log.stops.values()] == ["quit", "quit"]
    assert not table.peers[1].seat.log.seeds
    table.connect(1, 2)
    table.settle()
    assert all(peer.seat.is_finished for peer in table.peers)
    report = audit(table.peers[2].record)
    assert (report.verdict, report.unopened) == ("incomplete", [])
    assert list(report.ruling.quitters) == sorted(peer.seat.view.seat for peer in table.peers[:2])


def test_a_stopped_seat_signs_no_entry():
    table = Table().settle()
    asker, asked = table.at(0), table.at(1)
    wish = asker.seat.view.choices()[0]
    table.apply(asked, asked.seat.quit())
    table.wish(asker, wish)
    table.settle()
    signed = [message for _, message, _ in own_messages(table, asked)]
    assert [type(message.body) for message in signed[-2:]] == [StopAt, Reveal]
    assert isinstance(signed[-3], Entry)
    with pytest.raises(IllegalMove, match="over"):
        asker.seat.wish(wish)


def test_an_illegal_wish_sends_nothing():
    table = Table().settle()
    waiting = table.at(1)
    with pytest.raises(IllegalMove, match="turn"):
        waiting.seat.wish(table.at(0).seat.view.choices()[0])
    assert waiting.seat.start() == []


@pytest.mark.parametrize(
    ("links", "has_spares"), [([(0, 1), (1, 2), (0, 2)], True), ([(0, 1), (1, 2)], False)]
)
def test_a_copy_is_spare_only_for_a_peer_that_is_linked_to_its_author(links, has_spares):
    class Lossy(Table):
        spares = 0

        def apply(self, peer, effects):
            needed = [effect for effect in effects if not getattr(effect, "is_spare", False)]
            self.spares += len(effects) - len(needed)
            super().apply(peer, needed)

    table = Lossy(seats=3, links=links).play(moves=3)
    assert len({peer.chain.previous for peer in table.peers}) == 1
    assert table.peers[0].chain.round > 12
    assert bool(table.spares) == has_spares


def test_a_bluff_is_as_long_as_an_honest_ask_and_is_proved_alike():
    sizes = set()
    for is_bluff in (False, True):
        table = Table("fish", 4, ["deck=48", "bluff"]).settle()
        view = (asker := table.at(0)).seat.view
        table.wish(asker, next(ask for ask in view.choices() if view.is_bluff(ask) == is_bluff))
        assert not any(peer.seat.log.convictions for peer in table.settle().peers)
        assert any(isinstance(event, Asked) for event in table.at(1).events)
        sizes.add(next(len(signed.frame) for signed in asker.seat.log.kept if b"ask-card" in signed.frame))
    assert len(sizes) == 1
