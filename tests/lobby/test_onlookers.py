"""Watchers and the line, honest or not; and a host who lies about an evening."""

import pytest
from msgspec.structs import replace

from p2pfish.lobby.effects import HangUp, Seen
from p2pfish.lobby.lobby_view import as_seated
from p2pfish.lobby.reopening import TableBefore
from p2pfish.problem import Problem
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.effects import Send
from p2pfish.table.seat.news import Said
from p2pfish.table.seat.party import Aftermath
from p2pfish.table.verifier.signed import sign
from p2pfish.wire import limits
from p2pfish.wire.codec import encode
from p2pfish.wire.evening import Customs, NowPlaying, Ready, ShowMe, Style
from p2pfish.wire.lobby import Asking, Bring, Brought, Join, Refused, TermsStored
from p2pfish.wire.log import Chat, Note, Player
from tests.lobby.scripts import (
    ANN,
    BO,
    CY,
    FRONT,
    KEYS,
    LOBBY,
    ROSTER,
    START,
    guest_of,
    host_of,
    introduction,
    joiner_told,
    joining,
    kept,
    last_word,
    line_of,
    seated_joiner,
    visit,
)
from tests.support.table import identity

NOBODY = frozenset()
FEED = b"a message of the game"


def stranger(number, wants):
    key = identity(10 + number)
    player = Player(
        key.public,
        f"Stranger {chr(ord('a') + number % 26) * (1 + number // 26)}",
        "person",
        key.public,
        bytes(32),
    )
    return Join(player, 1, signature=KEYS.claim(key, "dialler"), wants=wants)


def in_mid_game(**plan):
    """Ann and a bot. Returns the game's id too."""
    host = host_of(seats=2, **plan)
    (terms,) = kept(host.add_bot())
    host.show_game(lambda: iter([[FEED], *[[]] * 99]).__next__)
    return host, terms.game_id


def end(host, cheats=NOBODY):
    return host.end_game(ANN, Aftermath(((), ()), cheats, NOBODY, NOBODY, (), ()), 0)


def sent(effects):
    return [effect.frame for effect in effects if isinstance(effect, Send)]


def names(seated):
    return [each.name for each in seated]


def test_a_watcher_is_sent_the_game_once_however_often_it_asks():
    host, game = in_mid_game()
    effects = visit(host, stranger(0, "watch"), ShowMe(bytes(32)), ShowMe(game), ShowMe(game), stays=True)
    assert (sent(effects).count(FEED), host.onlookers) == (1, ["Stranger a"])


def test_where_watchers_are_forbidden_the_line_is_shown_nothing():
    host, game = in_mid_game(games=2, allows_watchers=False)
    assert last_word(host, stranger(0, "watch")) == encode(Refused("no-watchers"))
    assert FEED not in sent(visit(host, stranger(1, "turn"), ShowMe(game), stays=True))
    assert names(host.lobby.line) == ["Stranger b"]


@pytest.mark.parametrize(
    "junk",
    [
        "junk",
        TermsStored(),
        Bring((guest_of(BO, 3),), 0),
        Bring((), 1),
        Note(bytes(32), BO.identity, Chat(1, "hi")),
    ],
)
def test_a_watcher_who_sends_anything_else_is_only_hung_up_on(junk):
    host, _ = in_mid_game()
    before = host.lobby
    effects = visit(host, replace(joining(BO), wants="watch"), junk, stays=True)
    assert (sum(isinstance(effect, HangUp) for effect in effects), host.lobby) == (1, before)


def test_a_watcher_cannot_talk_during_a_game():
    host, _ = in_mid_game()
    effects = visit(host, replace(joining(BO), wants="watch"), line_of(BO, "She has nines", [ANN, BO]))
    assert not any(isinstance(effect, Said) for effect in effects)


def test_only_so_many_look_on():
    host, _ = in_mid_game(games=2)
    for number in range(limits.ONLOOKERS):
        visit(host, stranger(number, ("watch", "turn")[number % 2]), stays=True)
    assert [last_word(host, stranger(20, wants)) for wants in ("watch", "turn")] == [
        encode(Refused("crowded"))
    ] * 2


def test_only_so_many_come_and_go_in_a_minute():
    host, _ = in_mid_game()
    words = [last_word(host, stranger(0, "watch")) for _ in range(limits.ARRIVALS + 1)]
    assert words.index(encode(Refused("busy"))) == limits.ARRIVALS


def test_the_last_game_has_no_line():
    assert last_word(in_mid_game()[0], stranger(0, "turn")) == encode(Refused("full"))


def test_the_line_is_seated_in_order_and_nobody_is_ready_for_another():
    host, _ = in_mid_game(games=3)
    visit(host, replace(joining(CY), wants="turn"), stays=True)
    visit(host, replace(joining(BO), wants="turn"), Ready((ANN.identity, CY.identity)), stays=True)
    assert not kept(end(host) + host.set_ready(["Ann"]))
    assert (names(host.lobby.players), names(host.lobby.line)) == (["Ann", "Cy"], ["Bo"])


def test_a_proved_cheat_has_to_be_let_in_again():
    host = host_of(seats=2, games=3)
    visit(host, replace(joining(BO), wants="turn"), TermsStored(), stays=True)
    end(host, cheats=frozenset([BO.identity]))
    visit(host, replace(joining(replace(BO, nonce=bytes(32))), wants="turn"), stays=True)
    assert names(host.lobby.everyone) == ["Ann"]


def test_a_table_for_one_game_keeps_its_rules():
    with pytest.raises(Problem, match="for one game"):
        host_of().change(make_rules("fish", 6), 0, Style())


@pytest.mark.parametrize("customs", [Customs(0), Customs(1, 5), Customs(1, 0, False)])
def test_a_host_cannot_change_the_customs_that_a_joiner_came_for(customs):
    with pytest.raises(Problem, match="other rules"):
        seated_joiner(replace(LOBBY, customs=customs))


def test_a_host_cannot_deal_in_a_watcher():
    with pytest.raises(Problem, match="misstate your seat"):
        joiner_told(FRONT, introduction(ANN), LOBBY, START, wants="watch")


def test_a_game_is_taken_only_from_a_table_that_is_playing_and_only_once_asked_for():
    frame = sign(identity(0), Note(bytes(32), ANN.identity, Chat(1, "hi"))).frame
    playing = replace(LOBBY, is_playing=True, players=as_seated([ANN, CY]), line=as_seated([ROSTER[1]]))
    with pytest.raises(Problem, match="out of turn"):
        seated_joiner(NowPlaying(START.terms))
    with pytest.raises(Problem, match="out of turn"):
        seated_joiner(playing)[0].receive(0, frame, 0)
    joiner, _ = seated_joiner(playing, NowPlaying(START.terms))
    joiner.ask_to_see(bytes(32))
    assert joiner.receive(0, frame, 0) == [Seen(frame)]


def test_somebody_in_line_who_is_away_at_the_deal_leaves_no_phantom_seat():
    host = host_of(seats=3, games=3)
    host.add_bot(), host.add_bot()
    link = visit(host, replace(joining(CY), wants="turn"), stays=True)[0].link
    host.link_down(link, True, 0)
    end(host), host.deal(), end(host)
    assert last_word(host, joining(BO)) == encode(Refused("full"))


def test_a_guest_gets_no_seat_while_their_computer_waits_in_line():
    host = host_of(seats=3, games=3)
    host.add_bot(), host.add_bot()
    link = visit(host, replace(joining(BO), wants="turn"), stays=True)[0].link
    host.link_down(link, True, 0)
    end(host), host.remove("Minnow")
    assert last_word(host, joining(BO, (guest_of(BO, 3),))) == encode(Refused("full"))


def test_names_are_no_way_to_talk_for_long():
    host, _ = in_mid_game(games=2)
    guests = (
        replace(guest_of(BO, 3), name="Q" * (1 + n // 2) + "ab"[n % 2]) for n in range(limits.LATE_NAMES)
    )
    effects = visit(host, replace(joining(BO), wants="turn"), *(Bring((guest,), 0) for guest in guests))
    assert sent(effects).count(encode(Brought("crowded"))) == 1


def test_somebody_who_was_let_in_to_watch_must_ask_again_for_a_seat():
    host = host_of(is_open=False)
    visit(host, replace(joining(BO), wants="watch"), stays=True)
    host.let_in("Bo")
    assert last_word(host, replace(joining(BO), wants="watch")) != encode(Asking())
    assert last_word(host, joining(BO), stays=True) == encode(Asking())


@pytest.mark.parametrize("cheat", [BO, CY])
def test_a_cheat_does_not_walk_into_a_table_that_was_taken_over(cheat):
    host, last = host_of(games=0), replace(LOBBY, players=as_seated([BO, ANN, CY]))
    host.reopen(TableBefore(last, 1, cheats=frozenset([cheat.identity])), 0)
    assert last_word(host, replace(joining(cheat), wants="turn"), stays=True) == encode(Asking())
    assert cheat.name not in names(host.lobby.everyone)


def test_a_host_cannot_spring_a_short_clock():
    front, short = replace(FRONT, customs=Customs(0)), Customs(0, 1)
    joiner_told(front, introduction(ANN), replace(LOBBY, customs=Customs(0, limits.SHORTENED_CLOCK_SECONDS)))
    with pytest.raises(Problem, match="other rules"):
        joiner_told(front, introduction(ANN), replace(LOBBY, customs=short))
    with pytest.raises(Problem, match="other rules"):
        joiner_told(introduction(ANN), replace(FRONT, customs=short), host=ANN.identity, last=LOBBY)
    with pytest.raises(Problem, match="less than 10 seconds"):
        host_of(games=0).change(make_rules("fish", 6), 1, Style())


def test_a_lobby_is_hosted_by_a_person():
    bot = replace(ANN, kind="bot", runner=CY.identity)
    with pytest.raises(Problem, match="doesn't fit"):
        seated_joiner(replace(LOBBY, players=as_seated([bot]), watchers=as_seated([CY])))


def test_being_ready_for_one_game_does_not_deal_the_next():
    host, _ = in_mid_game(games=0)
    host.set_ready(["Ann"])
    assert (kept(end(host)), len(kept(host.set_ready(["Ann"])))) == ([], 1)
