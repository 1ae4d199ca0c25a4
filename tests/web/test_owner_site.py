"""The owner's site lets in its own page alone."""

import base64
import json
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from wsproto.extensions import PerMessageDeflate

from p2pfish.app.old_tabs import Run, is_own_connection
from p2pfish.ui.web.assets import assets
from p2pfish.ui.web.http.server import CONNECTIONS_PER_ADDRESS, MESSAGE_SIZE
from tests.support.browser import WebPlayer, play_until
from tests.support.processes import COMMAND, PATIENCE, run
from tests.support.sockets import Refused, Socket, connect, fetch, origin

PATHS = ["", "/hello", "/key", "/opened/{}", "/records/opened-{}-0/replay"]
JUNK = b'[{"name":"junk","size":4}]\njunk'


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with WebPlayer(tmp_path_factory.mktemp("home"), "--name", "Ann", "--interface", "127.0.0.1") as ann:
        yield ann.url


@pytest.fixture(scope="module")
def serial(url):
    return json.loads(fetch(f"{url}/opened", JUNK, Origin=origin(url)).text)["serial"]


@pytest.mark.parametrize("path", PATHS)
def test_every_route_takes_the_token_and_this_host(url, serial, path):
    path = path.format(serial)
    assert fetch(url + path).status == 200
    assert fetch(url.replace("127.0.0.1", "localhost") + path).status == 200
    for wrong in (origin(url), url[:-1], f"{url}x", f"{origin(url)}/%FF%00"):
        refusal = fetch(wrong + (path or "/" * (wrong == origin(url))))
        assert (refusal.status, "link that p2pfish printed" in refusal.text) == (403, True)
    port = origin(url).rpartition(":")[2]
    for headers in ({"Host": f"evil.example:{port}"}, {"Origin": "http://evil.example"}, {"Origin": "null"}):
        assert fetch(url + path, **headers).status == 403


def test_a_socket_and_an_upload_take_the_token_and_this_origin(url):
    assert Socket(url).next("state")["home"]["name"] == "Ann"
    foreign = [{"Origin": ""}, {"Origin": "http://evil.example"}, {"Origin": "http://127.0.0.1:1"}]
    for headers in [*foreign, {"host": "evil.example", "Origin": "http://evil.example"}]:
        with pytest.raises(Refused, match="403"):
            Socket(url, **headers)
        assert fetch(f"{url}/opened", b"", **headers).status == 403
    for wrong in (origin(url), f"{url}x"):
        with pytest.raises(Refused, match="403"):
            Socket(wrong)
    assert fetch(f"{url}x/opened", b"", Origin=origin(url)).status == 403


def test_the_policy_is_strict_and_only_listed_files_are_served(url):
    policy = fetch(url).headers["content-security-policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert fetch(f"{origin(url)}/static/js/main.js").headers["content-type"].startswith("text/javascript")
    for path in ("../assets.py", "%2e%2e/assets.py", "/etc/passwd", "js"):
        assert fetch(f"{origin(url)}/static/{path}").status == 404
    scripts = b"".join(text for name, text in assets().items() if name.startswith(("js/", "css/")))
    assert b"innerHTML" not in scripts and b"https://" not in scripts
    assert all(address.startswith(b"http://www.w3.org/") for address in re.findall(rb"http://\S+", scripts))


def test_no_picture_is_fetched_when_its_card_shows(url):
    sheets = b"".join(text for name, text in assets().items() if name.endswith(".css"))
    assert set(re.findall(rb'url\("(.{5})', sheets)) == {b"data:"}
    assert fetch(f"{origin(url)}/static/vendor/cards/KH.svg").status == 404


def hosting(name="Ann", **changes):
    form = {"preset": "", "game": "go-fish", "seats": 2, "bots": 0, "level": "easy", "values": {}}
    return json.dumps({"move": "host", "name": name, "form": form | changes})


@pytest.mark.parametrize(
    ("request_", "error"),
    [
        ("[" * 4000, "doesn't understand"),
        ('{"move":"ask","target":-1}', "doesn't understand"),
        (hosting(" "), "visible characters"),
        (hosting(game="fish", seats=5), "the deck of eight half-suits"),
        (hosting(level="god"), "no level called"),
        ('{"move":"join","name":"Ann","address":"127.0.0.1:1","code":"not a code"}', "not a table's code"),
        ('{"move":"resume","game":"../.."}', "no longer on this computer"),
    ],
)
def test_a_bad_request_gets_its_reason(url, request_, error):
    page = Socket(url)
    page.send(raw=request_)
    assert error in page.next("error")


@pytest.mark.parametrize(
    ("body", "error"),
    [
        (b"", "didn't arrive whole"),
        (b"\xff\n", "didn't arrive whole"),
        (JUNK[:-1], "didn't arrive whole"),
        (b'[{"name":"a","size":-1},{"name":"b","size":1}]\n', "didn't arrive whole"),
        (b"[]\n", "no records"),
        (b'[{"name":"a.zip","size":4}]\nPK\x03\x04', "the zip is damaged"),
        (json.dumps([{"name": "a", "size": 0}] * 1001).encode() + b"\n", "over 1,000 records"),
    ],
    ids=range(7),
)
def test_a_bad_upload_gets_its_reason_and_leaves_the_last_one_open(url, serial, body, error):
    assert error in json.loads(fetch(f"{url}/opened", body, Origin=origin(url)).text)["error"]
    assert "not a p2pfish record" in fetch(f"{url}/records/opened-{serial}-0/replay").text


@pytest.mark.parametrize(
    "path", ["opened/2", "records/opened-{}-1/replay", "records/opened-{}-x/replay", "records/a"]
)
def test_a_record_that_is_not_there_is_refused(url, serial, path):
    path = path.format(serial)
    refusal = fetch(f"{url}/{path}")
    assert (refusal.status, "no longer" in refusal.text) == (404, True)


def test_the_one_patch_to_hypercorn_keeps_compression_off(url):
    page = Socket(url, extensions=[PerMessageDeflate()])
    assert page.accepted.extensions == []


def test_sizes_and_connections_are_capped(url):
    page = Socket(url)
    page.send(raw=" " * (MESSAGE_SIZE + 1))
    while message := page.receive():
        assert "error" not in message
    huge = fetch(f"{url}/opened", b"", Origin=origin(url), **{"Content-Length": str(2**32)})
    assert "over 2 GiB" in huge.text
    with ExitStack() as stack:
        idle = [stack.enter_context(connect(url)) for _ in range(CONNECTIONS_PER_ADDRESS + 5)]
        idle[-1].sendall(b"\x00junk\r\n\r\n")
        idle[0].settimeout(2)  # sooner than an idle connection is closed anyway
        assert (idle[0].recv(1), fetch(url).status) == (b"", 200)


def test_it_listens_on_loopback_alone(url):
    with pytest.raises(OSError):
        socket.create_connection(("127.0.0.2", int(origin(url).rpartition(":")[2])), 2)


@pytest.mark.skipif(os.name != "posix", reason="stands a script in for the browser")
def test_the_link_on_the_browsers_command_line_works_once(tmp_path):
    (browser := tmp_path / "browser").write_text(
        f'#!/bin/sh\necho "$1" > {tmp_path}/a; mv {tmp_path}/a {tmp_path}/b'
    )
    browser.chmod(0o700)
    environment = os.environ | {"BROWSER": str(browser)}
    with subprocess.Popen(COMMAND, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            printed, deadline = process.stdout.readline().strip(), time.monotonic() + PATIENCE
            while not (tmp_path / "b").exists() and time.monotonic() < deadline:
                time.sleep(0.02)
            ticket = (tmp_path / "b").read_text().strip()
            thief = Socket(lent := origin(printed) + fetch(ticket).headers["location"])
            assert printed not in (ticket, lent) and thief.next("state")
            assert json.loads(fetch(f"{lent}/key").text)  # since this is the same user
            assert fetch(ticket).status == 403
            assert "printed" in thief.next("farewell") and fetch(lent).status == 403
            (page := Socket(printed)).send("exit")
            assert "has closed" in page.next("farewell") and process.wait(PATIENCE) == 0
        finally:
            process.kill()


def test_without_a_browser_the_home_is_text(monkeypatch):
    for variable in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.delenv(variable, raising=False)
    if sys.platform != "linux":
        pytest.skip("a browser can always open here")
    result = run()
    assert (result.returncode, "p2pfish host --bots" in result.stdout) == (0, True)


def test_the_name_and_the_settings_are_remembered(computer):
    first = computer()
    (page := Socket(first.url)).send("name", name=" Zoë  B ")
    page.send("prefer", sound=False)
    while page.next("state")["look"]["sound"]:
        pass
    state = Socket(computer(home=first.home).url).next("state")
    assert (state["home"]["name"], state["look"]["sound"]) == ("Zoë B", False)
    (first.home / "preferences.json").write_text(json.dumps({"version": 1, "name": "\x1b", "pace": 3}))
    assert Socket(computer(home=first.home).url).next("state")["look"]["pace"] == "normal"


def test_clients_that_vanish_while_they_are_refused_leave_no_traceback(computer):
    parts = urlsplit(url := computer().url)
    headers = f"Host: {parts.netloc}\r\nOrigin: {origin(url)}\r\nContent-Length: {2**40}\r\n"
    for number in range(200):
        with connect(url) as client:
            client.sendall(f"POST {parts.path}/opened HTTP/1.1\r\n{headers}\r\n".encode())
            client.recv(number % 2)
    assert Socket(url).next("state")["home"]


def test_the_old_port_gives_only_the_last_runs_tabs_the_new_link(computer):
    first = computer("--name", "Ann")
    key = base64.b64decode(json.loads(fetch(f"{first.url}/key").text))
    first.process.kill(), first.process.wait()
    second = computer("--name", "Ann", home=first.home)
    assert fetch(second.url).status == 200
    nonce, sealed = map(base64.b64decode, json.loads(fetch(f"{origin(first.url)}/return/now").text))
    assert AESGCM(key).decrypt(nonce, sealed, b"now").decode() == second.url
    for other_key, challenge in ((bytes(32), b"now"), (key, b"earlier")):
        with pytest.raises(InvalidTag):
            AESGCM(other_key).decrypt(nonce, sealed, challenge)
    assert fetch(origin(first.url) + urlsplit(second.url).path).status == 403


def test_another_users_connection_is_not_taken_for_ones_own(url, monkeypatch):
    with connect(url) as own:
        ports = own.getsockname()[1], own.getpeername()[1]
        assert (is_own_connection(*ports), is_own_connection(1, ports[1])) == (True, False)
        monkeypatch.setattr("psutil.process_iter", lambda _: [SimpleNamespace(info={"username": "eve"})])
        assert not is_own_connection(*ports)


@pytest.mark.thorough
def test_a_tab_believes_nobody_else_who_listens_at_its_port(computer, tab):
    ann = tab((anns := computer("--name", "Ann")).url)
    ann.sees("Deal me in")
    play_until([], (anns.home / "page.json").exists)
    anns.process.kill()
    asked, forged = (
        [],
        [base64.b64encode(part).decode() for part in Run(1, bytes(32)).sealed("http://127.0.0.1:1/", "")],
    )
    ann.page.route("**/*", lambda route: (asked.append(route.request.url), route.fulfill(json=forged)))
    play_until([], lambda: ann.page.wait_for_timeout(50) or len(asked) > 1)
    assert all("/return/" in address for address in asked) and ann.page.url == anns.url
    ann.forgive("ERR_CONNECTION_REFUSED")
