"""A guest's link and cookie reach that seat, and nothing else."""

import json
import os
import re
import subprocess
import sys
import time
from random import Random
from shutil import which

import pytest

from p2pfish.ui.web.guest.site import TABS, WRONG_TOKENS
from tests.support.processes import PATIENCE, JsonPlayer, run
from tests.support.secrecy import check_secrecy
from tests.support.sockets import Refused, Socket, claim, connect, fetch, origin


def links_of(owner, count):
    phones = owner.seat(lambda seat: sum(bool(phone["url"]) for phone in seat["phones"]) == count)["phones"]
    return [phone["url"] for phone in phones if phone["url"]]


def test_a_guest_reaches_no_other_seat_and_no_route_of_the_owners(computer):
    anns = computer("host", "--name", "Ann", "--guests", 2, "--rule", "deal=12")
    ann = Socket(anns.url)
    bos, cys = links_of(ann, 2)
    bos_cookie, cys_cookie = claim(bos, "Bo"), claim(cys, "Cy")
    for cookie in (bos_cookie, "", "p2pfish-seat=", "p2pfish-seat=é"):
        assert fetch(cys, Cookie=cookie).status == fetch(f"{cys}/hello", Cookie=cookie).status == 403
        with pytest.raises(Refused):
            Socket(cys, Cookie=cookie.encode())
    token = anns.url.rpartition("/")[2]
    for path in ("/", f"/{token}", f"/{token}/hello", f"/{token}/records/opened", f"/guest/{token}"):
        assert fetch(origin(bos) + path, Cookie=bos_cookie).status == 404
    for path in (bos.removeprefix(origin(bos)), f"/{bos.rpartition('/')[2]}"):
        assert fetch(origin(anns.url) + path, Cookie=bos_cookie).status == 403
    with pytest.raises(Refused):
        Socket(f"{origin(bos)}/{token}", Cookie=bos_cookie)
    with pytest.raises(Refused):
        Socket(bos, Cookie=bos_cookie, Origin="http://evil.example")
    assert fetch(bos, Cookie=bos_cookie, Host="evil.example").status == 403

    pages = [ann, Socket(bos, Cookie=bos_cookie), Socket(cys, Cookie=cys_cookie)]
    for owners in ({"move": "relink", "phone": 2}, {"move": "drop"}, {"move": "exit"}):
        pages[1].send(**owners)
        assert "doesn't understand" in pages[1].next("error")
    by_seat = {page.seat(lambda seat: seat["phase"] == "table")["you"]: page for page in pages}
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
    for page in pages:
        assert page.seat(lambda seat: seat["end"])["end"]["verdict"] == "opened"
    (record,) = anns.home.glob("profiles/*/games/*/record.p2pfish")
    assert all(check_secrecy(page.messages, record.read_bytes()) > 30 for page in pages)
    hands = [frame["board"]["hands"] for message in pages[2].messages for frame in message.get("frames", ())]
    with pytest.raises(AssertionError):  # the check does notice a leak
        check_secrecy([{"leak": hands[0]}, *pages[1].messages], record.read_bytes())
    assert token not in json.dumps([pages[1].messages]) and cys not in json.dumps([pages[1].messages])
    told = " ".join(run("audit", record).stdout.split())
    assert re.search("Ann's computer runs the seats of (Bo and Cy|Cy and Bo), and could see and play", told)

    ann.send("rematch")
    assert pages[1].seat(lambda seat: seat["phase"] == "table" and not seat["end"])["name"] == "Bo"


def test_a_link_is_claimed_once_by_a_tap_and_can_be_cancelled():
    with JsonPlayer("host", "--name", "Ann", "--guests", 1, "--port", 0) as ann:
        link = ann.next("guest")["url"]
        for _ in range(3):  # previews
            assert (reply := fetch(link)).status == 200 and "set-cookie" not in reply.headers
        assert fetch(f"{link}/claim").status == 405
        assert fetch(f"{link}/claim", "{}").status == 403
        with pytest.raises(Refused):
            Socket(link)
        for body, status in (("[", 400), (b'{"name":"\xff"}', 400), (" " * 2000, 413)):
            assert fetch(f"{link}/claim", body, Origin=origin(link)).status == status
        assert "visible characters" in fetch(f"{link}/claim", "{}", Origin=origin(link)).text
        cookie = claim(link, "Cy")
        again = fetch(f"{link}/claim", '{"name":"Eve"}', Origin=origin(link))
        assert (again.status, again.text.startswith("This link has been used on another phone")) == (
            403,
            True,
        )
        start = ann.next("start")
        assert set(zip(start["kinds"], start["run_by"], strict=True)) == {("person", None), ("guest", "Ann")}

        tabs = [Socket(link, Cookie=cookie) for _ in range(TABS)]
        with pytest.raises(Refused):
            Socket(link, Cookie=cookie)
        tabs[0].seat(lambda seat: seat["phase"] == "table")
        tabs[0].send("say", text="  Hello\n there ")
        assert ann.next("chat") == {"type": "chat", "name": "Cy", "text": "Hello there"}
        ann.send({"move": "relink", "phone": 1})
        fresh = ann.next("guest")
        assert "has been cancelled" in tabs[0].next("farewell")
        old = fetch(link, Cookie=cookie)
        assert (old.status, old.text) == (
            410,
            "This link has been cancelled. To play, ask Ann for a fresh one.",
        )
        with pytest.raises(Refused):
            Socket(fresh["url"], Cookie=cookie)
        cookie = claim(fresh["url"], "Somebody Else")

        guesses = [fetch(f"{origin(link)}/guest/{number}").status for number in range(WRONG_TOKENS + 1)]
        assert guesses == [404] * WRONG_TOKENS + [429]
        assert Socket(fresh["url"], Cookie=cookie).seat()["name"] == "Cy"
        with connect(link) as flood, pytest.raises(OSError):
            flood.sendall(b"POST /guest/x/claim HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n")
            for _ in range(1000):
                flood.sendall(bytes(65536))

        ann.process.kill()
    with JsonPlayer("resume", "--name", "Ann", "--autoplay") as ann:
        ann.next("start")
        ann.send({"move": "hand-to-bot", "phone": 1})
        assert ann.next("end")["verdict"] == "opened"
        assert "A bot is now playing for Cy" in ann.finish()[1]


def listening(process):
    listing = subprocess.run(["ss", "-ltnpH"], capture_output=True, text=True, check=True).stdout
    return {line.split()[3] for line in listing.splitlines() if f"pid={process.pid}," in line}


@pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8")
@pytest.mark.skipif(not which("ss") and not os.environ.get("CI"), reason="needs ss, of iproute2")
def test_the_guests_listener_exists_only_with_a_guest_and_on_the_interface(computer):
    anns = computer("host", "--name", "Ann", "--interface", "127.0.0.9")
    ann = Socket(anns.url)
    (table,) = ann.seat(lambda seat: seat["invitation"])["invitation"]["addresses"]
    without_guests = {table, origin(anns.url).removeprefix("http://")}
    assert listening(anns.process) == without_guests
    ann.send("add-phone")
    (link,) = links_of(ann, 1)
    assert link.startswith("http://127.0.0.9:")
    assert listening(anns.process) == {*without_guests, origin(link).removeprefix("http://")}
    ann.send("remove-phone", phone=1)
    deadline = time.monotonic() + PATIENCE
    while listening(anns.process) != without_guests:
        assert time.monotonic() < deadline


@pytest.mark.thorough
def test_a_joiner_brings_a_guest_and_a_strict_table_takes_none():
    with JsonPlayer("host", "--name", "Ann", "--no-guests", "--seats", 3, "--port", 0) as ann:
        address = ann.next("table")["address"]
        for extra in (["--guests", 1], ["--autoplay"]):
            refused = run("join", address, "--name", "Bo", "--port", 0, *extra)
            assert (refused.returncode, "allows no guests" in refused.stderr) == (1, True)
    with JsonPlayer("host", "--name", "Ann", "--seats", 3, "--port", 0) as ann:
        address = ann.next("table")["address"]
        assert "too few free seats" in run("join", address, "--name", "Bo", "--guests", 2, "--port", 0).stderr
        with JsonPlayer("join", address, "--name", "Bo", "--guests", 1, "--port", 0) as bo:
            link = bo.next("guest")["url"]
            assert "has that name" in fetch(f"{link}/claim", '{"name":"ann"}', Origin=origin(link)).text
            cy = Socket(link, Cookie=claim(link, "Cy"))
            assert "Bo" in ann.next("start")["run_by"]
            assert [lobby["held"] for lobby in ann.seen if lobby["type"] == "lobby"] == [[], ["Bo"], []]
            cy.seat(lambda seat: seat["phase"] == "table")
            cy.send("quit")
            assert "cancelled" in cy.next("farewell")
