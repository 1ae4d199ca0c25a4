from random import Random

import pytest

from p2pfish.rules.events import Asked
from p2pfish.rules.hands import Happening
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import make_rules
from p2pfish.table.people import people
from p2pfish.table.seat.news import Started
from p2pfish.table.seat.status import Status
from p2pfish.view.table_view import TableView
from tests.rules.test_fish import SIX_HANDS, position
from tests.support.rigging import ask, cards, declare, rigged
from tests.support.staged import Stage
from tests.support.table import player


def watcher_at(rules):
    view = TableView()
    view.follow(Started(rules, people([player(number) for number in range(rules.seats)]), None, ()))
    return view


def test_a_book_stays_in_the_hand_until_its_own_frame():
    referee = rigged(make_rules("go-fish", 2, ["book=2", "deal=5"]), "2C 2D 3C 3D 4C 5C 6C 7C 8C 9C")
    referee.step()
    view, hands = watcher_at(referee.game.rules), referee.hands
    lay = referee.game.play(0, referee.game.reply(hands.held[0], 0, Random(0)))
    for happening in hands.witness(0, lay):
        view.follow(happening)
    assert [(f.hands[0], f.game.counts[0], f.game.scores[0]) for f in view.story.frames] == [
        (cards("2C 2D 4C"), 3, 1),
        (cards("4C"), 1, 2),
    ]


def test_a_declaration_is_overtaken_only_by_a_card_of_its_own_that_its_player_has_not_seen_move():
    table = position(*SIX_HANDS)
    view = watcher_at(table.game.rules)
    for event in table.wish(0, ask(1, "TS")) + table.settle():
        view.follow(Happening(event, table.game, {}))
    spades, hearts = declare("9S=0 TS=0 JS=0 QS=0 KS=0 AS=0"), declare("2H=0 3H=0 4H=0 5H=0 6H=0 7H=0")
    with pytest.raises(IllegalMove, match="high spades has just changed hands"):
        view.check_not_overtaken(spades, seen=1)
    view.check_not_overtaken(spades, seen=2), view.check_not_overtaken(hearts, seen=0)


@pytest.mark.parametrize(("game", "seats", "in_play"), [("go-fish", 2, True), ("fish", 6, False)])
def test_chat_is_open_until_the_deal_and_then_as_the_game_has_it(game, seats, in_play):
    view = watcher_at(make_rules(game, seats))
    assert view.why_not_chat is None
    view.follow(Status(0, "commit", None, False, (), (), (), None, None, "ends"))
    assert (view.why_not_chat is None) == in_play


@pytest.mark.parametrize(("history", "questions"), [("last", 1), ("two", 2), ("full", 4)])
def test_the_screen_keeps_as_many_questions_as_the_rules_say(history, questions):
    stage = Stage("fish", 6, [f"history={history}"]).deal()
    frames = stage.ask_until(lambda frames: len(frames) > 8).view.story.frames
    asks = [frame for frame in frames if isinstance(frame.event, Asked)]
    shown = [frame for frame in stage.view.story.shown if isinstance(frame.event, Asked)]
    assert shown == (asks if history == "full" else asks[-questions:]) and len(asks) >= questions
    assert asks[-1].keeps == {"last": 0, "two": 2, "full": None}[history]
