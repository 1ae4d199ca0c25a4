"""A visitor who doesn't keep to the lobby's protocol."""

import pytest
from msgspec.structs import replace

from p2pfish.lobby.effects import Admitted, ForgetTerms, HangUp
from p2pfish.lobby.lobby_view import DoorView, LobbyView
from p2pfish.lobby.plan import plan_table
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.effects import Send
from p2pfish.table.seat.news import Said
from p2pfish.wire import limits
from p2pfish.wire.codec import encode
from p2pfish.wire.lobby import Bring, Brought, CodeProof, Refused, TermsStored
from tests.lobby.scripts import (
    ANN,
    BO,
    CY,
    KEYS,
    OFFER,
    guest_of,
    host_of,
    hosting,
    joining,
    key_of,
    last_word,
    line_of,
    visit,
)
from tests.support.table import identity


def shown_by(*arguments):
    return [effect for effect in visit(host_of(), *arguments) if isinstance(effect, LobbyView | Said)]


@pytest.mark.parametrize("claimed", [CY, replace(BO, runner=ANN.identity), replace(BO, kind="bot")])
def test_a_visitor_takes_only_a_seat_of_their_own(claimed):
    shown = shown_by(joining(claimed, signer=BO))
    assert shown == []


def test_one_identity_gets_one_seat():
    refusal = last_word(host_of(), joining(replace(ANN, name="Eve")))
    assert refusal == encode(Refused("identity-taken"))


def test_a_visitor_must_prove_the_code_before_asking_for_a_seat():
    assert last_word(host_of(True), OFFER, joining(BO)) == encode(Refused("wrong-code"))


def test_a_table_that_takes_no_guesses_starts_no_exchange():
    guessed, full = host_of(True), host_of(True, allows_watchers=False)
    for _ in range(limits.WRONG_CODES_PER_ADDRESS):
        last_word(guessed, OFFER, CodeProof(bytes(32)))
    full.add_bot(), full.add_bot()
    refusals = [last_word(host, OFFER) for host in (guessed, full)]
    assert refusals == [encode(Refused("locked")), encode(Refused("full"))]


@pytest.mark.parametrize(
    "guest",
    [
        guest_of(ANN, 2),
        replace(guest_of(BO, 2), kind="bot"),
        CY,
        replace(guest_of(BO, 2), identity=bytes(32)),
    ],
)
def test_a_joiner_brings_only_guests_of_their_own(guest):
    shown = shown_by(joining(BO, (guest,))) + shown_by(joining(BO), Bring((guest,), 0))
    assert [len(lobby.people) for lobby in shown] == [2, 1]


@pytest.mark.parametrize(
    ("bring", "refusal"),
    [
        (Bring((), 2), "full"),
        (Bring((replace(guest_of(BO, 2), name="ANN"),), 0), "name-taken"),
        (Bring((replace(guest_of(BO, 0), name="Eve"),), 0), "identity-taken"),
    ],
)
def test_guests_who_do_not_fit_are_refused_and_the_joiner_stays(bring, refusal):
    assert last_word(host_of(), joining(BO), bring) == encode(Brought(refusal))


def test_a_guest_with_the_key_of_one_of_the_hosts_bots_does_not_spoil_the_terms():
    host = host_of(seats=4)
    guest = replace(guest_of(BO, 2), identity=identity(0).for_bot("Minnow").public)
    visit(host, joining(BO, (guest,)), stays=True)
    lobby = next(effect for effect in host.add_bot() if isinstance(effect, LobbyView))
    assert [person.name for person in lobby.people] == ["Ann", "Perch", "Bo", "Cy"]


def test_a_visitor_who_calls_themself_a_bot_keeps_no_seat():
    last_word(host := host_of(), joining(replace(BO, kind="bot")))
    assert host.free_seats == 2


@pytest.mark.parametrize(
    "join", [joining(BO, held=1), joining(BO, (guest_of(BO, 2),)), joining(replace(BO, kind="autoplay"))]
)
def test_a_table_without_guests_turns_them_away(join):
    host = host_of(allows_guests=False)
    assert last_word(host, join) == encode(Refused("no-guests"))


def test_once_the_table_is_full_its_roster_stays():
    host = host_of()
    answer = last_word(host, joining(BO, (guest_of(BO, 2),)), Bring((), 0), stays=True)
    assert answer == encode(Brought("full"))
    with pytest.raises(Problem, match="has started"):
        host.set_teams([])


def test_a_bot_needs_a_free_seat_and_a_free_name(monkeypatch):
    (host := host_of()).bring([], 2, 0)
    with pytest.raises(Problem, match="is full"):
        host.add_bot()
    monkeypatch.setattr("p2pfish.lobby.roster.NAMES", ["ANN"])
    with pytest.raises(Problem, match="name is taken"):
        host_of().add_bot()


def test_a_removed_player_who_stays_on_the_line_is_hung_up_on_and_never_reaches_the_game():
    host = host_of()
    (admitted,) = (e for e in visit(host, joining(BO), stays=True) if isinstance(e, Admitted))
    host.remove("Bo"), host.add_bot(), host.add_bot()
    assert (host.is_ready, host.hands_over(admitted.link)) == (True, False)
    assert host.tick(limits.HANDSHAKE_SECONDS) == [HangUp(admitted.link)]


def test_only_a_visitor_without_a_seat_is_hung_up_on_for_silence():
    host = host_of()
    visit(host, joining(BO), stays=True)
    (shown,) = visit(host, stays=True)
    assert (host.tick(limits.HANDSHAKE_SECONDS - 1), host.tick(1000)) == ([], [HangUp(shown.link)])


@pytest.mark.parametrize(("keys", "end"), [(KEYS._replace(nonce=bytes(32)), "dialler"), (KEYS, "listener")])
def test_a_join_from_another_link_gets_no_seat(keys, end):
    assert shown_by(replace(joining(BO), signature=keys.claim(key_of(BO), end))) == []


def test_in_the_lobby_a_joiner_speaks_only_for_their_own_seats_and_not_without_end():
    def line(serial):
        first = line_of(BO, "hi")
        signature = key_of(BO).sign("lobby-chat", serial, "hi", b"".join(first.visits))
        return replace(first, serial=serial, signature=signature)

    shown = shown_by(joining(BO), line_of(ANN, "overheard"), *map(line, range(1, 20)))
    said = [update for update in shown if isinstance(update, Said)]
    assert set(said) == {Said("Bo", "hi")} and limits.CHAT_BURST <= len(said) <= limits.CHAT_BURST + 2


def test_exchanges_that_are_started_and_dropped_count_as_guesses():
    host = host_of(True)
    for _ in range(limits.WRONG_CODES_PER_ADDRESS):
        effects = visit(host, OFFER)
    assert effects[-1] == DoorView(locked=("192.0.2.1",))
    assert last_word(host, OFFER) == encode(Refused("locked"))


def test_no_more_exchanges_are_under_way_than_there_are_guesses_left():
    host = host_of(True)
    effects = [effect for _ in range(20) for effect in visit(host, OFFER, stays=True)]
    offers = [effect for effect in effects if isinstance(effect, Send) and b"offer" in effect.frame]
    assert len(offers) == limits.WRONG_CODES_PER_ADDRESS


def test_a_joiner_cannot_say_in_advance_that_the_terms_are_stored():
    visit(host := host_of(), joining(BO), TermsStored(), stays=True), host.add_bot()
    assert (host.is_ready, host.free_seats) == (False, 1)


def test_a_joiner_who_never_stores_the_terms_loses_the_seat_and_the_lobby_opens_again():
    visit(host := host_of(seats=2), joining(BO), stays=True)
    effects = host.tick(limits.STORING_SECONDS)
    assert [effect.frame for effect in effects if isinstance(effect, Send)] == [encode(Refused("too-slow"))]
    assert (ForgetTerms() in effects, host.free_seats) == (True, 1)


def test_a_joiner_who_holds_up_the_deal_can_be_removed():
    visit(host := host_of(seats=2), joining(BO), stays=True)
    assert (ForgetTerms() in host.remove("Bo"), host.free_seats) == (True, 1)


def test_somebody_who_would_not_fit_is_refused_without_troubling_the_host():
    host = host_of(is_open=False)
    assert last_word(host, joining(BO, held=2)) == encode(Refused("full"))


def test_a_stranger_cannot_take_a_seat_that_is_kept_for_a_team():
    host = hosting(plan_table("Ann", make_rules("fish", 4, ["deck=48"]), is_open=True))
    host.set_teams([["Ann", "Eve"], ["Fay", "Gus"]])
    assert last_word(host, joining(BO)) == encode(Refused("reserved", ("Eve", "Fay", "Gus")))


@pytest.mark.parametrize(
    "change",
    [
        lambda host: host.bring([], 0, 0),
        lambda host: host.let_in("anybody"),
        lambda host: host.add_bot(),
        lambda host: host.remove("Minnow"),
        lambda host: host.deal(),
    ],
)
def test_the_host_changes_nothing_once_the_terms_are_out(change):
    visit(host := host_of(), joining(BO), stays=True), host.add_bot()
    with pytest.raises(Problem, match="has started"):
        change(host)


def test_a_computer_speaks_only_for_its_own_seats_and_not_without_end():
    host = host_of()
    with pytest.raises(IllegalMove, match="seat"):
        host.say("Bo", "hello", 0)
    with pytest.raises(IllegalMove, match="too much"):
        for _ in range(limits.CHAT_BURST + 1):
            host.say("Ann", "hello", 0)
