"""A host who doesn't keep to the lobby's protocol."""

from random import Random

import pytest
from msgspec.structs import replace

from p2pfish.lobby.code_exchange import CodeExchange
from p2pfish.lobby.effects import Answered, ForgetTerms, KeepTerms
from p2pfish.lobby.joiner import decode_reply
from p2pfish.lobby.lobby_view import as_seated
from p2pfish.problem import Problem
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.effects import Send
from p2pfish.table.seat.news import Said
from p2pfish.table.verifier.terms import write_terms
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.lobby import (
    Asking,
    Brought,
    CalledOff,
    CodeOffer,
    CodeProof,
    Go,
    Private,
    Refused,
    Say,
    Start,
    TermsStored,
)
from tests.lobby.scripts import (
    ANN,
    BO,
    CY,
    FRONT,
    KEYS,
    LOBBY,
    OFFER,
    ROSTER,
    RULES,
    START,
    guest_of,
    host_of,
    introduction,
    joiner_told,
    joining,
    kept,
    key_of,
    last_word,
    line_of,
    seated_joiner,
    visit,
)


def test_a_joiner_stores_the_terms_before_saying_so_and_plays_only_once_told():
    joiner, effects = seated_joiner(START)
    assert (type(effects[-2]), effects[-1], joiner.is_ready) == (
        KeepTerms,
        Send(0, encode(TermsStored())),
        False,
    )
    assert [terms.roster for terms in kept(effects)] == [tuple(ROSTER)]
    assert seated_joiner(START, Go())[0].is_ready


def test_terms_that_were_called_off_are_forgotten_and_cannot_be_begun():
    assert ForgetTerms() in seated_joiner(START, CalledOff(CY.identity))[1]
    with pytest.raises(Problem, match="out of turn"):
        seated_joiner(START, CalledOff(CY.identity), Go())


@pytest.mark.parametrize(
    ("messages", "fault"),
    [
        ([OFFER], "out of turn"),
        ([Go()], "out of turn"),
        ([START, START], "out of turn"),
        ([START, LOBBY], "out of turn"),
        ([Asking()], "out of turn"),
        ([Brought("agreed")], "out of turn"),
        ([replace(LOBBY, seats=6)], "other rules"),
        (
            [replace(LOBBY, settings=make_rules("fish", 4, ["deck=48", "finish=all"]).settings())],
            "other rules",
        ),
        ([replace(LOBBY, allows_guests=False)], "other rules"),
        ([replace(LOBBY, held=(ANN.identity,))], "doesn't fit"),
        ([replace(LOBBY, players=LOBBY.players[:2], held=(CY.identity,))], "doesn't fit"),
        ([replace(LOBBY, players=LOBBY.players[::-1])], "somebody else as its host"),
        ([replace(LOBBY, players=as_seated([ANN, BO, replace(CY, name="ＢＯ")]))], "two names alike"),
        ([Start(write_terms(RULES, ROSTER, ((0, 2), ())).encoded, ())], "differ from its lobby"),
    ],
)
def test_a_joiner_leaves_a_host_who_lies(messages, fault):
    with pytest.raises(Problem, match=fault):
        seated_joiner(*messages)


@pytest.mark.parametrize(
    "false",
    [
        replace(introduction(CY), identity=ANN.identity),
        introduction(ANN, end="dialler"),
        *(introduction(ANN, KEYS._replace(**{part: bytes(32)})) for part in KEYS._fields),
    ],
)
def test_an_introduction_holds_only_for_its_signer_at_that_end_of_that_link(false):
    with pytest.raises(Problem, match="false proof of who it is"):
        joiner_told(FRONT, false)


@pytest.mark.parametrize("before", [[], [Asking()]])
def test_a_host_cannot_skip_its_introduction(before):
    with pytest.raises(Problem, match="out of turn"):
        joiner_told(FRONT, *before, LOBBY)


@pytest.mark.parametrize("skipping", [FRONT, introduction(ANN), LOBBY])
def test_a_private_table_cannot_skip_its_own_proof(skipping):
    with pytest.raises(Problem, match="out of turn"):
        joiner_told(Private("Table", 1), skipping, code="a code")


def test_somebody_who_comes_back_holds_the_table_to_its_host():
    with pytest.raises(Problem, match="false proof of who it is"):
        joiner_told(introduction(CY), host=ANN.identity)
    with pytest.raises(Problem, match="out of turn"):
        joiner_told(FRONT, host=ANN.identity)


@pytest.mark.parametrize(
    ("message", "old"),
    [
        (LOBBY, b"Table"),
        (LOBBY, b"Ann"),
        (FRONT, b"Table"),
        (Private("Table", 1), b"Table"),
        (Refused("reserved", ("Zed",)), b"Zed"),
        (line_of(ANN, "hello"), b"hello"),
    ],
)
def test_no_text_in_a_lobby_can_drive_a_terminal(message, old):
    with pytest.raises(Malformed):
        Decoder(type(message))(encode(message).replace(old, b"\x1b" + old[1:]))


def heard(*lines):
    return [effect for effect in seated_joiner(*lines)[1] if isinstance(effect, Said)]


@pytest.mark.parametrize(
    "change", [{"text": "I cheat"}, {"author": ANN.identity}, {"serial": 2}, {"visits": (bytes(32),)}]
)
def test_a_host_cannot_forge_a_line_of_chat(change):
    with pytest.raises(Problem, match="didn't sign"):
        heard(replace(line_of(CY, "hello"), **change))


def test_a_host_cannot_play_a_line_again_nor_one_from_another_lobby():
    elsewhere = line_of(CY, "yes", [ANN, replace(BO, nonce=bytes(32)), CY])
    assert heard(elsewhere, line_of(CY, "no"), line_of(CY, "no")) == [Said("Cy", "no")]


def test_nobody_speaks_who_has_no_seat():
    assert heard(replace(LOBBY, players=LOBBY.players[:2]), line_of(CY, "hello")) == []


def test_a_host_cannot_put_a_guest_on_a_joiners_computer():
    roster = [ANN, BO, CY, guest_of(BO, 3)]
    with pytest.raises(Problem, match="misstate your seat"):
        seated_joiner(
            replace(LOBBY, players=as_seated(roster)), Start(write_terms(RULES, roster).encoded, ())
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
    with pytest.raises(Problem, match="doesn't allow"):
        joiner_told(
            replace(FRONT, allows_guests=False),
            introduction(ANN),
            replace(LOBBY, allows_guests=False, **change),
        )


@pytest.mark.parametrize(
    ("answers", "cause"), [([], "doesn't answer"), ([Brought("name-taken")], "has that name")]
)
def test_a_guest_is_seated_only_if_the_host_agrees(answers, cause):
    joiner, _ = seated_joiner()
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


def test_a_host_cannot_flood_the_chat_nor_speak_for_another_visit():
    def line(serial, visits):
        return Say(
            ANN.identity, serial, "hi", visits, key_of(ANN).sign("lobby-chat", serial, "hi", b"".join(visits))
        )

    visits = line_of(ANN, "hi").visits
    assert len(heard(*(line(serial, visits) for serial in range(1, 30)))) == limits.CHAT_BURST
    assert heard(line(1, (bytes(32), *visits))) == []


@pytest.mark.parametrize(
    "terms",
    [
        write_terms(make_rules("fish", 4, ["deck=48", "finish=all"]), ROSTER),
        write_terms(RULES, [ANN, BO, replace(CY, name="Eve"), ROSTER[3]]),
    ],
)
def test_the_terms_have_the_lobbys_rules_and_people(terms):
    with pytest.raises(Problem, match="differ from its lobby"):
        seated_joiner(Start(terms.encoded, ()))


def test_a_table_that_does_not_know_the_code_learns_nothing_of_the_joiner():
    guess = CodeExchange("a guess", KEYS.dialler, KEYS.listener, is_host=True, random=Random(1))
    with pytest.raises(Problem, match="false proof that it knows the code"):
        joiner_told(Private("Table", 1), CodeOffer(guess.message), CodeProof(bytes(32)), code="a code")
    with pytest.raises(Problem, match="not a private table"):
        joiner_told(FRONT, code="a code")


@pytest.mark.parametrize("neutral", [1, 1 + 2**255, 2**255 - 18])
def test_no_encoding_of_the_neutral_point_is_a_key_exchange(neutral):
    offer = CodeOffer(b"B" + neutral.to_bytes(32, "little"))
    with pytest.raises(Problem, match="can't be read"):
        joiner_told(Private("Table", 1), offer, code="a code")


def test_a_joiner_without_a_seat_does_not_wait_for_a_host_who_hangs_up():
    with pytest.raises(Problem, match="hung up"):
        joiner_told(FRONT)[0].link_down(0, False, 0)


def test_a_joiner_sends_no_guest_and_no_chat_in_the_deal_or_while_cut_off():
    dealing, cut_off = seated_joiner(START)[0], seated_joiner()[0]
    cut_off.link_down(0, True, 0)
    for joiner, cause in (dealing, "has started"), (cut_off, "doesn't answer"):
        with pytest.raises(Problem, match=cause):
            joiner.bring(["Eve"], 0, 0)
        with pytest.raises(IllegalMove):
            joiner.say("Bo", "hello", 0)


def test_a_deal_that_may_be_called_off_does_not_shrink_the_table_that_a_stranger_is_shown():
    host = host_of(seats=3)
    visit(host, joining(BO), stays=True)
    host.deal()
    assert host.rules.seats == 2
    assert decode_reply(last_word(host)).seats == 3
