"""Standings follow the rulings."""

from random import Random

import pytest
from msgspec.structs import replace

from p2pfish.app.evening.scorebook import Scorebook
from p2pfish.audit.standings import scored, standings
from p2pfish.audit.verdict import audit, audit_together
from p2pfish.wire import limits
from p2pfish.wire.evening import Earned, Scored
from tests.support.disputes import case


def game(number, *players, is_final=True):
    earned = tuple(Earned(name, key, has_won, points) for name, key, has_won, points in players)
    return Scored(bytes([number]) * 32, is_final, sum(each.has_won for each in earned) or 1, earned)


WON = game(1, ("Ann", "a", True, 9), ("Bo", "b", False, 4))
TIED = game(2, ("ANN", "a2", True, 4), ("Bo", "b", True, 4), ("Cy", "c", True, 4))


def totals(games):
    return [(each.name.title(), each.games, each.wins, each.points) for each in standings(games).players]


def test_ties_are_split_and_a_game_counts_once_in_any_order():
    games = [WON, TIED, WON]
    assert totals(games) == [("Ann", 2, 4 / 3, 13), ("Bo", 2, 1 / 3, 8), ("Cy", 1, 1 / 3, 4)]
    assert all(standings(Random(seed).sample(games, 3)) == standings(games) for seed in range(6))


def test_only_a_name_with_several_keys_lists_them():
    assert [each.get("keys") for each in standings([WON, TIED]).as_json()["players"]] == [
        ["a", "a2"],
        None,
        None,
    ]


@pytest.mark.parametrize(
    ("cases", "expected"),
    [
        (["split-a", "split-b"], [("Bo", 1, 1, 10), ("Ann", 1, 0, 9), ("Cy", 1, 0, 0)]),  # Cy cheated
        (["expelled-ann"], [("Ann", 1, 0, 0), ("Bo", 1, 0, 0), ("Minnow", 1, 0, 0)]),  # no result
        (["replayed-ann", "replayed-bo"], [("Bo", 1, 1, 7), ("Minnow", 1, 0, 6), ("Ann", 1, 0, 0)]),
    ],
)
@pytest.mark.sample(1)
def test_a_dispute_counts_as_it_is_ruled(cases, expected):
    report, *_ = audit_together([case(name).read_bytes() for name in cases])
    assert totals([scored(report.ruling)]) == expected


def test_a_finished_game_is_final_and_a_quitters_record_is_not(finished):
    assert scored(audit(finished.peers[0].record).ruling).is_final
    assert not scored(audit(case("leaver-bo").read_bytes()).ruling).is_final


@pytest.mark.parametrize("announced", [[], [game(1, ("Ann", "a", False, 0), ("Bo", "b", True, 13))]])
def test_a_host_cannot_change_or_leave_out_a_game_that_was_seen_to_its_end(announced):
    book = Scorebook([WON], announced)
    assert (book.results, book.disputed) == ([WON], [WON.game_id])


def test_the_hosts_word_stands_for_a_game_that_was_missed_or_left_early():
    book = Scorebook([game(1, ("Ann", "a", False, 0), is_final=False)], [WON, TIED])
    assert (book.results, book.disputed, book.to_ask_about(is_host=False)) == ([WON, TIED], [], [WON.game_id])


def test_a_host_can_announce_only_so_many_games():
    book = Scorebook()
    for number in range(limits.GAMES + 1):
        book.hear(replace(WON, game_id=number.to_bytes(32)))
    assert book.standings.games == limits.GAMES
