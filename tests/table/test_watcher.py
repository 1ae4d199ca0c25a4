"""A watcher checks a game with no key."""

import pytest

from p2pfish.audit.verdict import audit
from p2pfish.cheats.kinds import find_cheat
from p2pfish.rules.hands import Happening
from p2pfish.table.seat.watcher import Feed, Watcher
from p2pfish.wire.codec import Malformed
from p2pfish.wire.record import encode_record
from tests.support.cheating import play_with
from tests.support.table import Table, as_seen_by


def watch(table, frames):
    watcher = Watcher(table.terms)
    news = [each for frame in frames for each in watcher.receive(frame, 0)]
    return watcher, [each for each in news if isinstance(each, Happening)]


def test_it_sees_what_is_public_and_no_hand(finished):
    watcher, seen = watch(finished, Feed(finished.peers[0].seat)())
    report = audit(encode_record(watcher.record()))
    assert (report.verdict, watcher.has_seen_all) == ("opened", True)
    assert [each.event for each in seen] == as_seen_by(None, finished.peers[0].events)
    assert not any(each.hands for each in seen)


def test_a_lie_that_the_host_passes_on_is_not_played():
    table, has_cheated = play_with(find_cheat("false-go-fish"), "go-fish", 2, ["deal=20"], 0)
    watcher, seen = watch(table, Feed(table.peers[0].seat)())
    report = audit(encode_record(watcher.record()))
    assert (has_cheated, [culprit.name for culprit in report.culprits]) == (True, ["Bo"])
    assert [each.event for each in seen] == as_seen_by(None, table.peers[0].events)


def test_a_host_cannot_alter_a_message_or_show_another_games(finished):
    first = Feed(finished.peers[0].seat)()[0]
    for frame in (
        first[:-1] + bytes([first[-1] ^ 1]),
        Feed(Table(seats=3, seed=1).start().peers[0].seat)()[0],
    ):
        with pytest.raises(Malformed):
            watch(finished, [frame])


def test_a_feed_gives_each_message_once_and_nothing_that_is_not_stored(finished):
    is_stored = [False]
    feed = Feed(finished.peers[0].seat, lambda: is_stored[0])
    assert feed() == []
    is_stored[0] = True
    assert (len(feed()) > 100, feed()) == (True, [])
