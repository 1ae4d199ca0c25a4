"""Who has a coach, and that bots think beside the event loop."""

import threading

import pytest
import trio

from p2pfish.bots.bot import Bot
from p2pfish.rules.events import Asked
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.news import Said
from p2pfish.table.seat.status import Status
from p2pfish.view.moves import HintMove, SayMove
from p2pfish.view.updates import Advice

RULES = make_rules("go-fish", 2, ["ranks=6", "deal=3"])


def is_in_play(status):
    return bool(status.view and status.view.game.is_between_moves)


@pytest.mark.parametrize("allows_hints", [False, True])
async def test_with_company_there_are_hints_only_if_the_host_allows_them_and_all_are_told(
    player, allows_hints
):
    ann = player("Ann")
    bo = player("Bo").join(await ann.host(RULES, allows_hints=allows_hints))
    await bo.sees(Status, is_in_play)
    assert bo.evening.view.lobby.customs.allows_hints == bool(bo.evening.view.coach) == allows_hints
    if not allows_hints:
        with pytest.raises(IllegalMove, match="This table has no hints"):
            await bo.evening.take(HintMove())
        return
    await bo.evening.take(HintMove())
    assert (await bo.sees(Advice)).view.seat == bo.evening.view.you
    assert bo.evening.views.public.advice is bo.evening.views.public.coach is ann.evening.view.advice is None


async def test_against_bots_alone_there_is_always_a_hint_and_it_can_be_played(player):
    await (ann := player("Ann")).host(RULES, bots=1)
    await ann.sees(Status, lambda status: status.deciding)
    await ann.evening.take(HintMove())
    advice = await ann.sees(Advice)
    await ann.evening.take(HintMove())
    assert await ann.sees(Advice) == advice
    ann.evening.move(advice.hint.wish)
    assert (await ann.sees(Asked)).ask == advice.hint.wish
    assert ann.evening.view.advice is None


async def test_a_bot_that_is_thinking_does_not_hold_up_its_computers_links(player, monkeypatch):
    is_thinking, may_finish, choose = threading.Event(), threading.Event(), Bot.choose

    def slowly(bot, view):
        is_thinking.set()
        assert may_finish.wait(30)
        return choose(bot, view)

    monkeypatch.setattr(Bot, "choose", slowly)
    ann = player("Ann", autoplay="normal")
    bo = player("Bo", autoplay="normal").join(await ann.host(RULES))
    await trio.to_thread.run_sync(is_thinking.wait)
    await bo.sees(Status, is_in_play)
    await bo.evening.take(SayMove("Still there?"))
    assert (await ann.sees(Said)).text == "Still there?"
    may_finish.set()
    assert (await ann.ends()).report.verdict == "opened"
