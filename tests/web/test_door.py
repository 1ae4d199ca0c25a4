"""The host's page: the door, those who are away, and this computer's other addresses."""

import signal

import pytest
from playwright.sync_api import expect

from p2pfish.wire import limits
from tests.support.browser import HOSTILE, PHONE
from tests.support.processes import JsonPlayer, run


def address_on(page):
    return page.find("code.link", has_text="p2pfish join").inner_text().split()[2]


def test_somebody_new_waits_for_let_in_and_a_guest_sees_nothing_of_it(computer, tab, axe):
    ann = tab(computer("host", "--name", "Ann", "--seats", 4, "--guests", 1).url, PHONE)
    cy = tab(ann.link_of_phone(), PHONE)
    cy.sit_down("Cy")
    zed = tab(computer("join", address_on(ann), "--name", HOSTILE).url, PHONE)
    zed.sees("to let you in")
    ann.sees(f"{HOSTILE} wants to join")
    expect(ann.page).to_have_title("● Somebody is at the door · p2pfish")
    axe(ann)
    cy.page.get_by_label("Say something").fill("who is it?")
    cy.click("Send")
    ann.sees("who is it?")
    ann.click("Keep out")
    zed.sees("has not let you in")
    assert "onerror" not in str(cy.messages) and "Cy" not in str(zed.messages)


@pytest.mark.thorough
def test_a_double_click_lets_in_one_caller(computer, tab):
    ann = tab(computer("host", "--name", "Ann", "--seats", 3).url)
    join = "join", address_on(ann), "--port", 0, "--name"
    with JsonPlayer(*join, "Bo") as bo:
        ann.sees("Bo wants to join")
        with JsonPlayer(*join, "Zed") as zed:
            ann.sees("Zed wants to join")
            ann.button("Let in Bo").dblclick(delay=150)
            bo.next("lobby")
            ann.click("Keep out Zed")
            assert "has not let you in" in zed.finish()[1]


@pytest.mark.thorough
@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs POSIX signals")
def test_somebody_who_falls_silent_is_shown_as_away_and_comes_back(computer, tab):
    ann = tab(computer("host", "--name", "Ann", "--seats", 3).url)
    with JsonPlayer("join", address_on(ann), "--name", "Bo", "--port", 0) as bo:
        ann.click("Let in Bo")
        bo.next("lobby")
        bo.process.send_signal(signal.SIGSTOP)
        expect(ann.find(".roster .away")).to_contain_text("Bo")
        bo.process.send_signal(signal.SIGCONT)
        expect(ann.find(".roster .away")).to_have_count(0)
        ann.click("Start with these 2")
        assert sorted(bo.next("start")["seats"]) == ["Ann", "Bo"]


@pytest.mark.thorough
def test_the_host_lifts_a_lockout(computer, tab, axe):
    ann = tab(computer("host", "--name", "Ann", "--private").url, PHONE)
    join = "join", address_on(ann), "--name", "Bo", "--port", 0, "--code"
    for _ in range(limits.WRONG_CODES_PER_ADDRESS):
        refused = run(*join, "apple-banjo-camel")
    assert "locked out" in refused.stderr
    ann.sees("Locked out for wrong codes")
    axe(ann)
    ann.click("Let them try again")
    expect(ann.find(".door .banner")).to_have_count(0)
    with JsonPlayer(*join, ann.find(".code").inner_text()) as bo:
        assert sorted(bo.next("start")["seats"]) == ["Ann", "Bo"]


def test_another_address_takes_one_click(computer, tab):
    ann = tab(computer("host", "--name", "Ann", "--seats", 3, "--guests", 1, "--advertise", "192.0.2.7").url)
    assert ann.link_of_phone().startswith("http://192.0.2.7:")
    ann.click("127.0.0.1")
    expect(ann.find("code.link", has_text="127.0.0.1:")).to_have_count(2)
