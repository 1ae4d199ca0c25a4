"""A host, or a visitor, who doesn't keep to the lobby's protocol."""

import dataclasses
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from p2pfish.lobby.code_exchange import CodeExchange
from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.joiner import JoinerLobby
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.lobby.plan import plan_table
from p2pfish.lobby.side import Admitted, Answered, HangUp
from p2pfish.problem import Problem
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.effects import Send
from p2pfish.table.seat.news import Said
from p2pfish.table.verifier.terms import write_terms
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.lobby import (
    Bring,
    Brought,
    CodeProof,
    Join,
    Knock,
    Lobby,
    Private,
    Refused,
    Say,
    Start,
    as_seated,
)
from tests.support.table import identity, player

ROSTER = [player(number) for number in range(4)]
ANN, BO, CY, _ = ROSTER
RULES = make_rules("fish", 4, ["deck=48"])
LOBBY = Lobby("Table", "fish", 4, RULES.settings(), as_seated(ROSTER), ((), ()))
START = Start(write_terms(RULES, ROSTER).encoded, ())
LINKS = count()
KNOCK = Knock(CodeExchange("a guess", b"", b"", is_host=False, random=Random(0)).message)


def joiner_at(front, code=None, host=ANN):
    joiner = JoinerLobby(front, Join(BO, 1), code, identity(1), Random(0))
    joiner.link_up(0, host.identity, "127.0.0.1", 0)
    return joiner


def take_seat(host, *messages, offered=LOBBY):
    joiner = joiner_at(offered, host=host)
    for message in messages:
        joiner.receive(0, encode(message), 0)
    return joiner.start()[0]


def test_this_script_seats_a_joiner():
    gathering = take_seat(ANN, LOBBY, START)
    assert gathering.terms.roster == tuple(ROSTER)


@pytest.mark.parametrize(
    ("host", "messages", "fault"),
    [
        (ANN, [KNOCK], "out of turn"),
        (ANN, [replace(LOBBY, seats=6)], "other rules"),
        (
            ANN,
            [replace(LOBBY, settings=make_rules("fish", 4, ["deck=48", "finish=all"]).settings())],
            "other rules",
        ),
        (ANN, [replace(LOBBY, allows_guests=False)], "other rules"),
        (ANN, [replace(LOBBY, held=(ANN.identity,))], "doesn't fit"),
        (ANN, [replace(LOBBY, players=LOBBY.players[:2], held=(CY.identity,))], "doesn't fit"),
        (ANN, [Brought("agreed")], "out of turn"),
        (ANN, [Say("Zed", "I am not at the table")], "out of turn"),
        (ANN, [Start(write_terms(RULES, ROSTER, ((0, 2), ())).encoded, ())], "differ from its lobby"),
        (CY, [START], "differ from its lobby"),
    ],
)
def test_a_joiner_leaves_a_host_who_lies(host, messages, fault):
    with pytest.raises(Problem, match=fault):
        take_seat(host, *messages)


def test_a_private_table_cannot_skip_its_own_proof():
    with pytest.raises(Problem, match="out of turn"):
        joiner_at(Private("Table", 1), "a code").receive(0, encode(LOBBY), 0)


@pytest.mark.parametrize(
    ("message", "old"), [(LOBBY, b"Table"), (LOBBY, b"Ann"), (Private("Table", 1), b"Table")]
)
def test_a_name_in_a_lobby_cannot_drive_a_terminal(message, old):
    with pytest.raises(Malformed):
        Decoder(type(message))(encode(message).replace(old, b"\x1b" + old[1:]))


def hosting(plan):
    return HostLobby(plan, ANN, identity(0), Random(0))


def host_of(is_private):
    return hosting(plan_table("Ann", make_rules("go-fish", 3), code="a code" if is_private else None))


def visit(host, visitor, *messages, stays=False):
    """All that the host does about it. The messages come as fast as a link lets them."""
    link = next(LINKS)
    host.tick(0)  # the empty lobby has been shown
    effects = host.link_up(link, visitor.identity, "127.0.0.1", 0)
    for number, message in enumerate(messages):
        effects += host.receive(link, encode(message), number / host.frames_per_second)
    return effects if stays else effects + host.link_down(link)


def last_word(host, visitor, *messages):
    return [effect.frame for effect in visit(host, visitor, *messages) if isinstance(effect, Send)][-1]


def shown_by(*arguments):
    return [effect for effect in visit(host_of(False), *arguments) if isinstance(effect, LobbyView | Said)]


@pytest.mark.parametrize("claimed", [CY, replace(BO, runner=ANN.identity), replace(BO, kind="bot")])
def test_a_visitor_takes_only_a_seat_of_their_own(claimed):
    shown = shown_by(BO, Join(claimed, 1))
    assert shown == []


def test_one_identity_gets_one_seat():
    refusal = last_word(host_of(False), ANN, Join(replace(ANN, name="Eve"), 1))
    assert refusal == encode(Refused("identity-taken"))


def test_a_visitor_must_prove_the_code_before_asking_for_a_seat():
    assert last_word(host_of(True), BO, KNOCK, Join(BO, 1)) == encode(Refused("wrong-code"))


def test_a_table_that_takes_no_guesses_starts_no_exchange():
    guessed, full = host_of(True), host_of(True)
    for _ in range(limits.WRONG_CODES_PER_ADDRESS):
        last_word(guessed, BO, KNOCK, CodeProof(bytes(32)))
    full.add_bot(), full.add_bot()
    refusals = [last_word(host, BO, KNOCK) for host in (guessed, full)]
    assert refusals == [encode(Refused("locked")), encode(Refused("full"))]


def guest_of(runner, number):
    return replace(player(number), kind="guest", runner=runner.identity)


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
    shown = shown_by(BO, Join(BO, 1, (guest,))) + shown_by(BO, Join(BO, 1), Bring((guest,), 0))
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
    assert last_word(host_of(False), BO, Join(BO, 1), bring) == encode(Brought(refusal))


def test_in_the_lobby_a_joiner_speaks_only_for_their_own_seats_and_not_without_end():
    shown = shown_by(BO, Join(BO, 1), Say("Ann", "forged"), *[Say("Bo", "hi")] * 20)
    said = [update for update in shown if isinstance(update, Said)]
    assert set(said) == {Said("Bo", "hi")} and limits.CHAT_BURST <= len(said) <= limits.CHAT_BURST + 2


def test_a_host_cannot_put_a_guest_on_a_joiners_computer():
    roster = [ANN, BO, CY, guest_of(BO, 3)]
    with pytest.raises(Problem, match="misstate your seat"):
        take_seat(
            ANN, replace(LOBBY, players=as_seated(roster)), Start(write_terms(RULES, roster).encoded, ())
        )


@pytest.mark.parametrize(
    "change",
    [
        {"players": as_seated([ANN, BO, guest_of(ANN, 2)])},
        {"players": as_seated([ANN, BO, replace(CY, kind="autoplay")])},
        {"players": as_seated([ANN, BO]), "held": (ANN.identity,)},
    ],
)
def test_a_table_without_guests_is_held_to_that(change):
    strict = replace(LOBBY, allows_guests=False)
    with pytest.raises(Problem, match="doesn't allow"):
        take_seat(ANN, replace(strict, **change), offered=strict)


def test_a_rematch_shows_itself_to_nobody_else():
    plan = dataclasses.replace(plan_table("Ann", make_rules("go-fish", 2)), invited=frozenset([BO.identity]))
    assert last_word(hosting(plan), CY, Join(CY, 1)) == encode(Refused("no-table"))


def test_a_guest_with_the_key_of_one_of_the_hosts_bots_does_not_spoil_the_terms():
    host = hosting(plan_table("Ann", make_rules("go-fish", 4)))
    guest = replace(guest_of(BO, 2), identity=identity(0).for_bot("Minnow").public)
    visit(host, BO, Join(BO, 1, (guest,)), stays=True)
    host.add_bot()
    assert [seated.name for seated in host.start()[0].terms.roster] == ["Ann", "Perch", "Bo", "Cy"]


def test_a_visitor_who_calls_themself_a_bot_keeps_no_seat():
    last_word(host := host_of(False), BO, Join(replace(BO, kind="bot"), 1))
    assert host.free_seats == 2


@pytest.mark.parametrize(
    "join", [Join(BO, 1, held=1), Join(BO, 1, (guest_of(BO, 2),)), Join(replace(BO, kind="autoplay"), 1)]
)
def test_a_table_without_guests_turns_them_away(join):
    host = hosting(plan_table("Ann", make_rules("go-fish", 3), allows_guests=False))
    assert last_word(host, BO, join) == encode(Refused("no-guests"))


def test_once_the_table_is_full_its_roster_stays():
    host = host_of(False)
    answer = last_word(host, BO, Join(BO, 1, (guest_of(BO, 2),)), Bring((), 0))
    assert answer == encode(Brought("full"))
    with pytest.raises(Problem, match="has started"):
        host.set_teams([])


def test_a_bot_needs_a_free_seat_and_a_free_name(monkeypatch):
    (host := host_of(False)).bring([], 2, 0)
    with pytest.raises(Problem, match="is full"):
        host.add_bot()
    monkeypatch.setattr("p2pfish.lobby.roster.NAMES", ["ANN"])
    with pytest.raises(Problem, match="name is taken"):
        host_of(False).add_bot()


@pytest.mark.parametrize(
    ("answers", "cause"), [([], "doesn't answer"), ([Brought("name-taken")], "has that name")]
)
def test_a_guest_is_seated_only_if_the_host_agrees(answers, cause):
    joiner = joiner_at(LOBBY)
    effects = joiner.bring(["Cy"], 0, 0)
    for brought in answers:
        effects += joiner.receive(0, encode(brought), 0)
    effects += joiner.tick(limits.HANDSHAKE_SECONDS)
    (answer,) = (effect for effect in effects if isinstance(effect, Answered))
    with pytest.raises(Problem, match=cause):
        raise answer.problem


def test_the_answer_to_a_bring_is_never_nil():
    decode = Decoder[Brought](Brought)
    assert decode(encode(["brought", "agreed"])).refusal is None
    assert decode(encode(["brought", "full"])).refusal == "full"
    with pytest.raises(Malformed):
        decode(encode(["brought", None]))


def test_a_removed_player_who_stays_on_the_line_is_hung_up_on_and_never_reaches_the_game():
    host = host_of(False)
    (admitted,) = (e for e in visit(host, BO, Join(BO, 1), stays=True) if isinstance(e, Admitted))
    host.remove("Bo", 0), host.add_bot(), host.add_bot()
    assert (host.is_ready, host.hands_over(admitted.link)) == (True, False)
    assert host.tick(limits.HANDSHAKE_SECONDS) == [HangUp(admitted.link)]


def test_only_a_visitor_without_a_seat_is_hung_up_on_for_silence():
    host = host_of(False)
    visit(host, BO, Join(BO, 1), stays=True)
    (shown,) = visit(host, CY, stays=True)
    assert (host.tick(limits.HANDSHAKE_SECONDS - 1), host.tick(1000)) == ([], [HangUp(shown.link)])
