"""Laptops and phones on the LAN test bed, each with a Chromium of its own in its own network namespace.

It needs what scripts.lan does, and Chromium. CI plays Fish.

    sudo .venv/bin/python -m scripts.lan_phones [go-fish] [fish]
"""

import json
import shlex
import subprocess
import sys
import time
from contextlib import ExitStack
from random import Random

from playwright.sync_api import Browser, Playwright, expect, sync_playwright

from p2pfish import DEFAULT_PORT, GUEST_PORT
from p2pfish.cards import codes
from p2pfish.words.card_names import half_suit_name
from scripts.bed import Failed, Host, lan, require
from scripts.wiretap import check_recording, recording
from tests.support.browser import (
    CHROMIUM,
    PHONE,
    SIDEWAYS,
    Tab,
    WebPlayer,
    play_out,
    play_until,
    prefer,
    scanned,
)
from tests.support.processes import COMMAND, run
from tests.support.rigging import FISH_RULES

_NO_NETWORK = ("ERR_INTERNET_DISCONNECTED", "ERR_NETWORK_CHANGED", "ERR_ADDRESS_UNREACHABLE", "WebSocket")


class Room:
    def __init__(self, stack: ExitStack, playwright: Playwright) -> None:
        self._stack, self._playwright = stack, playwright

    def browser(self, host: Host) -> Browser:
        launcher = host.folder / "chromium"
        launcher.write_text(f'#!/bin/sh\nexec {shlex.join(host.command(CHROMIUM))} "$@"\n')
        launcher.chmod(0o700)
        return self._stack.enter_context(self._playwright.chromium.launch(executable_path=launcher))

    def laptop(self, host: Host) -> Tab:
        prefer(host.folder, pace="instant", name=host.name)
        command = host.command("env", "P2PFISH_INTERFACE=", *COMMAND)  # only the namespace confines it
        return Tab(self.browser(host), self._stack.enter_context(WebPlayer(host.folder, command=command)).url)

    def phone(self, host: Host, door: str, name: str = "") -> Tab:
        """A scan, a name and one tap."""
        phone = Tab(self.browser(host), door, PHONE)
        phone.sit_down(name or host.name)
        expect(phone.find(".claim")).to_have_count(0)
        return phone


def open_door(laptop: Tab) -> str:
    laptop.click("Add phones")
    return scanned(laptop)


def ports_on_the_lan(host: Host) -> set[int]:
    listing = subprocess.run(host.command("ss", "-ltnH"), check=True, capture_output=True, text=True).stdout
    addresses = [line.split()[3] for line in listing.splitlines()]
    return {int(address.rpartition(":")[2]) for address in addresses if not address.startswith("127.")}


def audited(host: Host) -> dict:
    (record,) = host.folder.glob("profiles/*/games/*/record.p2pfish")
    report = json.loads(run("audit", "--json", record).stdout)
    require(report["verdict"] == "opened", f"{host.name}'s verdict is {report['verdict']}")
    return report


def go_fish(room: Room, hosts: list[Host]) -> list[Tab]:
    """A laptop, a real peer and two phones. One phone reloads, and the other loses its Wi-Fi."""
    ann = room.laptop(hosts[0])
    ann.click("Host a table")
    require(ports_on_the_lan(hosts[0]) == set(), "the home page listens on the LAN")
    ann.click("Open the table")
    peer = hosts[1].play("join")
    ann.click("Let in Bo")
    ann.sees("played by a bot")
    require(ports_on_the_lan(hosts[0]) == {DEFAULT_PORT}, "the page listens on the LAN, with no guest")
    door = open_door(ann)
    tabs = [ann, cy := room.phone(hosts[2], door), di := room.phone(hosts[3], door)]
    require(ports_on_the_lan(hosts[0]) == {DEFAULT_PORT, GUEST_PORT}, "the guests have no port of their own")
    ann.click("Deal the cards")

    play_until([ann, di], lambda: cy.has_turn)
    cy.move()
    play_until([ann, di], lambda: cy.has_turn)
    hand = cy.hand()
    cy.page.reload()
    cy.sees("Your turn")
    require(cy.hand() == hand, "the reload changed Cy's hand")

    hosts[3].set_port("down")
    ann.sees("phone is away")
    di.sees("No connection to Ann's computer")
    cy.move()
    hosts[3].set_port("up")
    expect(di.find(".link-down")).to_have_count(0)
    di.errors[:] = [error for error in di.errors if not any(cause in error for cause in _NO_NETWORK)]

    play_out(*tabs)
    require(peer.finish()[-1]["verdict"] == "opened", "the real peer's verdict is not opened")
    require(audited(hosts[0])["run_by"].count("Ann") == 2, "the audit doesn't say who ran the guests' seats")
    ann.click("Home")
    ann.sees("Deal me in")
    require(ports_on_the_lan(hosts[0]) == set(), "the guests' listener outlived their seats")
    return tabs


def _declare_what_a_team_holds(players: dict[str, Tab], teams: list[list[str]]) -> bool:
    holders = {card: name for name, tab in players.items() for card in tab.hand()}
    for title, cards in zip(map(half_suit_name, range(9)), map(codes, FISH_RULES.half_suits), strict=True):
        if any(all(holders.get(card) in team for card in cards) for team in teams):
            tab = players[holders[cards[0]]]
            tab.click("Declare…", title)
            for card in cards:
                if players[holders[card]] is not tab:
                    row = tab.find(f".holders > div:has([data-card='{card}'])")
                    tab.press(row.get_by_role("radio", name=holders[card]))
            tab.click("Declare the")
            expect(tab.find("dialog")).to_have_count(0)
            return True
    return False


def _ask_well(asker: Tab, players: dict[str, Tab]) -> None:
    wanted = asker.wanted()
    catches = [
        (card, name)
        for name, tab in players.items()
        for card in tab.hand()
        if card in wanted and asker.find(f"[aria-label='Ask {name}']").count()
    ]
    if not catches:
        asker.move()
    for card, name in catches[:1]:
        asker.pick_card(card)
        asker.click(f"Ask {name} for")
        expect(asker.find(f".hand [data-card='{card}']")).to_be_attached()


def fish(room: Room, hosts: list[Host]) -> list[Tab]:
    """A laptop, and five phones from one code. All that crosses the laptop's adapter is recorded."""
    names = [
        "Ann",
        "Bartholomew",
        "Cyprian",
        "Dietlinde",
        "Eduardo",
        "Florence",
    ]  # too long to occur by chance
    ann = room.laptop(hosts[0])
    ann.click("Host a table")
    ann.choose("Game", "Fish")
    ann.click("Open the table")
    door = open_door(ann)
    with recording(hosts[0]) as tape:
        tabs = [ann, *(room.phone(host, door, name) for host, name in zip(hosts[1:], names[1:], strict=True))]
        tabs[-1].page.set_viewport_size(SIDEWAYS)
        ann.click("Deal the cards")
        play_well(dict(zip(names, tabs, strict=True)))
        for phone in tabs[1:]:
            phone.sees("Save the record")
    report = audited(hosts[0])
    asks = sum(event["type"] == "ask" for event in report["events"])
    print(f"{asks} asks, and a score of {report['scores'][:2]}")
    own_secrets = [phone.page.evaluate("history.state.held.own") for phone in tabs[1:]]
    print(check_recording(tape, door, own_secrets, names[1:], hosts[1]))
    tabs[1].page.reload()
    tabs[1].sees("Save the record")
    return tabs


def play_well(players: dict[str, Tab]) -> None:
    """The script sees every screen."""
    tabs, random = list(players.values()), Random(0)
    ann = tabs[0]
    teams = [
        [name for name, tab in players.items() if team in tab.find(".near").get_attribute("aria-label")]
        for team in ("Team A", "Team B")
    ]
    while True:
        play_until([], lambda: ann.has_ended or any(tab.has_turn for tab in tabs))
        if ann.has_ended:
            break
        time.sleep(0.3)  # for every screen to show the last move
        if not _declare_what_a_team_holds(players, teams):
            asker = next(tab for tab in tabs if tab.has_turn)
            asker.move() if random.random() < 0.1 else _ask_well(asker, players)
    play_out(*tabs)


def main() -> None:
    games = {"go-fish": (go_fish, 4), "fish": (fish, 6)}
    for play, size in (games[name] for name in sys.argv[1:] or games):
        began = time.monotonic()
        try:
            with lan(size) as hosts, sync_playwright() as playwright, ExitStack() as stack:
                tabs = play(Room(stack, playwright), hosts)
                require(
                    not any(tab.errors for tab in tabs), f"console errors: {[tab.errors for tab in tabs]}"
                )
        except Failed as failure:
            sys.exit(f"FAILED: {failure}")
        print(f"{play.__name__} with phones: ok, in {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main()
