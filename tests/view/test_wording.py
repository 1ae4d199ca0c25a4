"""Words that depend on who reads them, and on what was chosen in the lobby."""

from dataclasses import replace

import pytest

from p2pfish.audit.verdict import audit
from p2pfish.cheats.kinds import find_cheat
from p2pfish.table.seat.news import Notice, Said, Started
from p2pfish.table.seat.status import Countdown, Status, Vote
from p2pfish.telling.absence import alert_words, waiting_words
from p2pfish.telling.narration import Narrator
from p2pfish.telling.scoreboard import own_placings
from p2pfish.view.table_view import TableView
from p2pfish.view.updates import Begun
from p2pfish.words.phrase import Phrase
from tests.support.cheating import play_with
from tests.support.pages import replay_json
from tests.support.table import Table

STATUS = Status(9, "shares", None, False, ("Ann", "Cy"))


@pytest.mark.parametrize("teams", [((0,), ()), ((), (1, 2))])
def test_a_team_keeps_its_letter_whichever_the_toss_puts_first(without_proofs, teams):
    orders = set()
    for seed in range(3, 9):
        peer = Table("fish", 4, ["deck=48"], seed, teams=teams).settle().peers[0]
        (start,) = (news for news in peer.shown if isinstance(news, Started))
        line_ups = Narrator(start.rules, start.names, None, start.team_letters).seating().split(". ")
        for told in (line_ups, [placing.name for placing in own_placings(audit(peer.record))]):
            assert next(team for team in told if "Ann" in team).startswith("Team A")
        orders.add(start.team_letters)
    assert orders == {"ab", "ba"}


def test_nobody_is_told_that_they_wait_for_themselves():
    names = "Ann", "Cy"
    assert waiting_words(STATUS, names, 1) == "Waiting for Ann…"
    assert waiting_words(replace(STATUS, awaited=("Cy",)), names, 1) == "One moment…"


def test_a_guest_is_not_spoken_to_as_the_computers_owner():
    vote = Vote((1,), ("Bo",), False, True, (), (), (), 0)
    status = replace(STATUS, runner="Ann", vote=vote, countdown=Countdown(("Di",), 9), unanswered=("Bo",))
    told = f"{alert_words(status, can_type=False)} {waiting_words(status, ())}"
    assert "Ann has voted" in told
    assert not any(words in told for words in ("You have", "Move within", "this computer"))


def test_a_notice_goes_with_its_screen_and_the_chat_stays():
    view = TableView()
    for update in (Notice(Phrase("notice.looking")), Said("Bo", "hi"), Begun()):
        view.follow(update)
    assert list(view.lines) == [(2, Said("Bo", "hi"))]


@pytest.mark.sample(1)
@pytest.mark.parametrize("seed", [3, 0], ids=["after a draw", "otherwise"])
def test_the_replay_shows_the_book_that_was_hidden(seed):
    table, _ = play_with(find_cheat("hidden-book"), "go-fish", 2, ["book=2", "deal=2"], seed)
    (finding,) = (
        step for step in replay_json(audit(table.peers[0].record))["steps"] if step["kind"] == "cheat"
    )
    ranks = [code[0] for code in finding["board"]["hands"][finding["seat"]]]
    assert len(set(ranks)) < len(ranks) == finding["board"]["counts"][finding["seat"]]
