"""A phone's secret reaches its own seat, and nothing else."""

import base64
import json
import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from random import Random
from shutil import which

import pytest
from wsproto.utilities import LocalProtocolError

from p2pfish.ui.web.guest.sealed_wire import TOO_MANY_TRIES, UNKNOWN_SECRET
from p2pfish.ui.web.guest.site import TABS
from p2pfish.ui.web.http.server import MESSAGE_SIZE
from p2pfish.wire import limits
from tests.support.phones import Phone, initiator, seated, secret_of
from tests.support.processes import PATIENCE, JsonPlayer, run
from tests.support.secrecy import cards_in, check_secrecy
from tests.support.sockets import RawSocket, Refused, Socket, connect, fetch, origin

ANN = "--name", "Ann", "--port", 0


def door_of(owner):
    return owner.seat(lambda seat: seat["phones"]["door"])["phones"]["door"]["url"]


def refusal(link, secret=None):
    with pytest.raises(Refused) as refused:
        Phone(link, secret)
    return refused.value.args[0]


@pytest.mark.thorough
def test_a_guest_reaches_no_other_seat_and_no_route_of_the_owners(computer):
    anns = computer("host", "--name", "Ann", "--phones", "--seats", 3, "--rule", "deal=12")
    ann = Socket(anns.url)
    door, token = door_of(ann), anns.url.rpartition("/")[2]
    for path in ("/", f"/{token}", f"/{token}/hello", f"/{token}/records/opened", "/link"):
        assert fetch(origin(door) + path).status == 404
    assert fetch(origin(anns.url) + "/door").status == fetch(door, Host="evil.example").status == 403
    with pytest.raises(Refused):
        Socket(f"{origin(door)}/{token}")
    with pytest.raises(Refused):
        Phone(door, Origin="http://evil.example")

    ann.send("room")
    wall = Phone(ann.seat(lambda seat: seat["phones"]["room"])["phones"]["room"])
    wall.send("deal")
    assert "doesn't understand" in wall.next("error")
    pages = [ann, seated(door, "Bo"), seated(door, "Cy")]
    for owners in ({"move": "relink", "phone": 2}, {"move": "drop"}, {"move": "lend"}, {"move": "exit"}):
        pages[1].send(**owners)
        assert "doesn't understand" in pages[1].next("error")
    (visitor := Phone(door)).send("say", text="hello")
    assert "doesn't understand" in visitor.next("error")
    by_seat = {page.seat(lambda seat: seat["phase"] == "table")["you"]: page for page in pages}
    late = seated(door, "Di")
    random, since = Random(0), 0
    while True:
        status = ann.seat(lambda seat, since=since: seat["end"] or seat["status"]["round"] > since)["status"]
        if status["turn"] is None:
            break
        mover = by_seat[status["turn"]]
        seat = mover.seat(lambda seat, at=status["round"]: seat["status"]["round"] >= at)
        if seat["status"]["offers"] and seat["status"]["round"] == status["round"]:
            if len(mover.messages) % 5 == 0:
                (other := pages[2 if mover is pages[1] else 1]).send("ask", target=seat["you"], rank="A")
                assert f"It is {seat['name']}'s turn" in other.next("error")
            mover.ask_anything(random)
        since = status["round"]
    keepsake = pages[1].next("keepsake")
    for page in pages:
        assert page.seat(lambda seat: seat["end"])["end"]["verdict"] == "opened"
    (record,) = anns.home.glob("profiles/*/games/*/record.p2pfish")
    assert (base64.b64decode(keepsake["record"]), keepsake["replay"]["verdict"]) == (
        record.read_bytes(),
        "opened",
    )
    assert all(check_secrecy(page.messages, record.read_bytes()) > 30 for page in pages)
    for onlooker in (wall, late):
        assert onlooker.seat(lambda seat: seat["end"])["you"] is None
        assert check_secrecy(onlooker.messages, record.read_bytes()) > 30
    hands = [frame["board"]["hands"] for message in pages[2].messages for frame in message.get("frames", ())]
    with pytest.raises(AssertionError):  # the check does notice a leak
        check_secrecy([{"leak": hands[0]}, *pages[1].messages], record.read_bytes())
    assert not re.search(f"{token}|{door.partition('#')[2]}", json.dumps(pages[1].messages))
    visitor.claim("Ann has a seat for you")
    assert not cards_in(visitor.messages) and "Bo" not in json.dumps(visitor.messages)
    told = " ".join(run("audit", record).stdout.split())
    assert re.search("Ann's computer runs the seats of (Bo and Cy|Cy and Bo), and could see and play", told)

    ann.send("deal")
    assert pages[1].seat(lambda seat: seat["phase"] == "table" and not seat["end"])["name"] == "Bo"


@pytest.mark.thorough
def test_a_link_is_claimed_once_by_a_tap_and_can_be_cancelled():
    with JsonPlayer("host", *ANN, "--guests", 1) as ann:
        link = ann.next("guest")["url"]
        assert (reply := fetch(link)).status == 200 and "set-cookie" not in reply.headers
        preview = Phone(link)
        assert preview.claim()["title"] == "Ann has a seat for you"
        preview.sit("")
        assert "visible characters" in preview.next("error")
        preview.sit("Cy", b"short")
        assert "doesn't understand" in preview.next("error")
        cy = seated(link, "Cy")
        assert "used on another phone" in preview.next("farewell")
        assert "used on another phone" in Phone(link).next("farewell")
        start = ann.next("start")
        assert set(zip(start["kinds"], start["run_by"], strict=True)) == {("person", None), ("guest", "Ann")}

        for tab in [cy, *(cy.again() for _ in range(TABS - 1))]:
            tab.seat(lambda seat: seat["phase"] == "table")
        assert "too many tabs" in cy.again().next("farewell")
        cy.send("say", text="  Hello\n there ")
        assert ann.next("chat") == {"type": "chat", "name": "Cy", "text": "Hello there"}
        ann.send({"move": "relink", "phone": 1})
        fresh = ann.next("guest")["url"]
        assert "fresh link" in cy.next("farewell")
        assert Phone(fresh).claim()["title"] == "Take Cy's seat"
        cy = seated(fresh, "Somebody Else")
        assert cy.seat()["name"] == "Cy"
        ann.process.kill()
    with JsonPlayer("resume", "--name", "Ann", "--autoplay") as ann:
        ann.next("start")
        ann.send({"move": "phones"})
        ann.next("door")
        cy = cy.again()
        assert cy.seat()["name"] == "Cy"
        ann.send({"move": "hand-to-bot", "phone": 1})
        assert "handed your seat to a bot" in cy.next("farewell")
        record = ann.next("end")["record"]
        assert "A bot is now playing for Cy" in ann.finish()[1]
    changes = {
        (each["player"], each["to"])
        for each in json.loads(run("audit", "--json", record).stdout)["handovers"]
    }
    assert changes == {("Cy", "link"), ("Cy", "bot"), ("Ann", "bot")}


def test_a_replayed_reordered_or_altered_frame_gets_nothing():
    def dialled(*frames):
        socket = RawSocket(f"{origin(door)}/link")
        for frame in frames:
            socket.send_frame(frame)
        return socket

    def after(spoil):
        """What the table hears of two lines of chat, once they are spoilt."""
        noise = initiator(cy.secret)
        socket = dialled(first := bytes(noise.write_message()))
        noise.read_message(socket.frame())
        sealed = [noise.encrypt(text) for text in (b"", *(b'{"move":"say","text":"%d"}' % n for n in (1, 2)))]
        recorded[:] = first, *sealed
        for frame in spoil(*sealed):
            socket.send_frame(frame)
        while socket.frame():
            pass
        cy.send("say", text="end")
        return list(iter(lambda: ann.next("chat")["text"], "end"))

    with JsonPlayer("host", *ANN, "--phones", "--seats", 3) as ann:
        door, recorded = ann.next("door")["url"], []
        cy = seated(door, "Cy")
        assert after(lambda empty, one, two: [empty, one, one, two]) == ["1"]
        assert after(lambda empty, one, two: [empty, two, one]) == []
        assert after(lambda empty, one, two: [empty, one[:-1] + bytes([one[-1] ^ 1]), two]) == []
        assert after(lambda empty, one, two: [empty, '{"move":"say","text":"plain"}']) == []
        replayed = dialled(*recorded)
        assert (len(replayed.frame()), replayed.frame()) == (48, None)  # a fresh key, and then nothing
        for junk in ("text", b"", recorded[0][:-1], bytes(48), bytes(MESSAGE_SIZE + 1)):
            assert dialled(junk).frame() is None
        assert "Cy" in [person["name"] for person in cy.seat()["lobby"]["people"]]


def test_wrong_secrets_and_sittings_are_limited_but_a_seated_phone_gets_in():
    with JsonPlayer("host", *ANN, "--phones", "--seats", 3) as ann:
        door = ann.next("door")["url"]
        cy, visitor = seated(door, "Cy"), Phone(door)
        for _ in range(limits.SITTINGS):
            visitor.sit("Cy")
        errors = [visitor.next("error") for _ in range(limits.SITTINGS)]
        assert ["too many tries" in error for error in errors] == [False] * (limits.SITTINGS - 1) + [True]
        guesses = [refusal(door, os.urandom(32)) for _ in range(limits.WRONG_HANDSHAKES + 1)]
        assert guesses == [UNKNOWN_SECRET] * limits.WRONG_HANDSHAKES + [TOO_MANY_TRIES]
        assert refusal(door, secret_of(door)) == TOO_MANY_TRIES
        back = cy.again()
        assert back.seat()["name"] == "Cy"
        with suppress(OSError, LocalProtocolError):
            for _ in range(100):
                back.send(raw=" " * 4000)
        assert sum("error" in message for message in iter(back.receive, None)) <= 256 * 1024 // 4000
        with connect(door) as flood, pytest.raises(OSError):
            flood.sendall(b"POST /door HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n")
            for _ in range(1000):
                flood.sendall(bytes(65536))


@pytest.mark.thorough
def test_a_handshake_that_is_never_finished_is_closed_and_takes_no_tab():
    with JsonPlayer("host", *ANN, "--phones", "--seats", 3) as ann:
        cy = seated(ann.next("door")["url"], "Cy")
        stalled = [RawSocket(f"{origin(cy.link)}/link") for _ in range(TABS + 1)]
        for socket in stalled[1:]:
            socket.send_frame(bytes(initiator(cy.secret).write_message()))
            assert socket.frame()
        assert cy.again().seat()["name"] == "Cy"
        assert [socket.frame() for socket in stalled] == [None] * len(stalled)


def test_a_program_lets_a_latecomer_in_and_the_phone_has_the_game_before_the_process_ends():
    with JsonPlayer("host", *ANN, "--phones", "--bots", 1, "--rule", "deal=24") as ann:
        door = ann.next("door")["url"]
        visitor = Phone(door)
        assert visitor.claim("began without you")["button"] == "Ask for a seat"
        secret = visitor.sit("Di")
        visitor.next("redial")
        di = Phone(door, secret)
        assert di.seat(lambda seat: seat["phase"] == "table")["you"] is None
        assert ann.next("latecomers")["latecomers"] == [{"name": "Di", "seats": ["Minnow"]}]
        ann.send({"move": "let-in", "who": "Di"})
        di.next("redial")
        di = di.again()
        assert di.seat(lambda seat: seat["you"] is not None)["name"] == "Di"
        ann.send({"move": "quit"})
        assert di.next("keepsake")["file_name"].endswith(".p2pfish")
        assert "closed the table" in di.next("farewell")
        assert {"type": "door", "url": door} in ann.seen


def test_the_computers_page_is_sent_no_hand_while_its_owner_plays_from_a_phone(computer):
    ann = Socket(computer("host", "--name", "Ann", "--seats", 2, "--rule", "deal=20").url)
    ann.seat(lambda seat: seat["lobby"])
    ann.send("own-phone", is_on=True)
    phone = seated(
        ann.seat(lambda seat: (seat["phones"]["own"] or {}).get("code"))["phones"]["own"]["code"]["url"]
    )
    assert phone.seat()["invitation"] is None
    ann.send("add-bot")
    phone.seat(lambda seat: seat["status"] and seat["status"]["offers"])
    phone.send("lend")
    ann.seat(lambda seat: seat["end"])
    frames = [frame for message in ann.messages for frame in message.get("frames", ())]
    hidden = [f for frame in frames for f in frame["flights"] if f["private_to"] is not None]
    assert hidden and not cards_in([hidden, [frame["board"]["hands"] for frame in frames]])
    draws = [
        frame for frame in frames if frame["kind"] == "draw" and frame["flights"][0]["private_to"] is not None
    ]
    states = [message["state"] for message in ann.messages if "state" in message]
    assert not cards_in([states, [frame["text"] for frame in draws]])
    phone.send("quit")
    assert "back on the computer" in phone.next("farewell")
    assert ann.seat(lambda seat: seat["you"] is not None)["phones"]["own"] is None


def listening(process):
    listing = subprocess.run(["ss", "-ltnpH"], capture_output=True, text=True, check=True).stdout
    return {line.split()[3] for line in listing.splitlines() if f"pid={process.pid}," in line}


@pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8")
@pytest.mark.skipif(not which("ss") and not os.environ.get("CI"), reason="needs ss, of iproute2")
def test_the_guests_listener_exists_only_for_phones_and_on_the_interface(computer):
    anns = computer("host", "--name", "Ann", "--interface", "127.0.0.9")
    ann = Socket(anns.url)
    (table,) = ann.seat(lambda seat: seat["invitation"])["invitation"]["addresses"]
    without_guests = {table, origin(anns.url).removeprefix("http://")}
    assert listening(anns.process) == without_guests
    ann.send("phones")
    link = ann.seat(lambda seat: seat["phones"]["door"])["phones"]["door"]["url"]
    assert link.startswith("http://127.0.0.9:")
    assert listening(anns.process) == {*without_guests, origin(link).removeprefix("http://")}
    ann.send("phones", open=False)
    deadline = time.monotonic() + PATIENCE
    while listening(anns.process) != without_guests:
        assert time.monotonic() < deadline


@pytest.mark.thorough
def test_a_joiner_brings_a_guest_and_a_strict_table_takes_none():
    assert run("host", "--phones", "--no-guests").returncode == 2
    with JsonPlayer("host", *ANN, "--no-guests", "--seats", 3) as ann:
        address = ann.next("table")["address"]
        for extra in (["--guests", 1], ["--autoplay"]):
            refused = run("join", address, "--name", "Bo", "--port", 0, *extra)
            assert (refused.returncode, "allows no guests" in refused.stderr) == (1, True)
    with JsonPlayer("host", *ANN, "--seats", 3) as ann:
        address = ann.next("table")["address"]
        assert "too few free seats" in run("join", address, "--name", "Bo", "--guests", 2, "--port", 0).stderr
        with JsonPlayer("join", address, "--name", "Bo", "--guests", 1, "--port", 0) as bo:
            link = bo.next("guest")["url"]
            (visitor := Phone(link)).sit("ann")
            assert "has that name" in visitor.next("error")
            cy = seated(link, "Cy")
            assert "Bo" in ann.next("start")["run_by"]
            assert [lobby["held"] for lobby in ann.seen if lobby["type"] == "lobby"] == [[], ["Bo"], []]
            cy.seat(lambda seat: seat["phase"] == "table")
            cy.send("quit")
            assert "You have left the game" in cy.next("farewell")
