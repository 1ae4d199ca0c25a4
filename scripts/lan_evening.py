"""A club's evening on the LAN test bed: four games, on five phones, three laptops and the room's screen.

It needs what scripts.lan_phones does. With a folder, it saves pictures of the screens there.

    sudo .venv/bin/python -m scripts.lan_evening [FOLDER]
"""

import json
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from scripts.bed import Failed, Host, lan, require
from scripts.lan_phones import Room, open_door, play_well
from tests.support.browser import PHONE, WALL, Tab, play_out, play_until, scanned
from tests.support.processes import run


class Club:
    def __init__(self, room: Room, hosts: list[Host], look: Callable[[str, dict[str, Tab]], None]) -> None:
        """Ann hosts, and plays from her phone. Bo and Cy have laptops, and the rest scan the wall."""
        self._room, self._hosts, self._look = room, hosts, look
        desk = self.desk = room.laptop(hosts[0])
        desk.click("Host a table")
        desk.choose("Game", "Fish")
        desk.click("Open the table", "Play from my phone")
        ann = Tab(room.browser(hosts[7]), scanned(desk), PHONE)
        ann.click("Sit down")
        open_door(desk)
        desk.click("A screen for the room")
        self.wall = Tab(room.browser(hosts[8]), desk.find(".room-link code").inner_text(), WALL)
        self.players = {"Ann": ann}
        for host in hosts[1:3]:
            self.players[host.name] = room.laptop(host)
            self.players[host.name].click("Join Ann's table")
            ann.click(f"Let in {host.name}")
        for host in hosts[3:6]:
            self.players[host.name] = room.phone(host, scanned(self.wall))

    def look(self, moment: str) -> None:
        self._look(moment, {"desk": self.desk, "wall": self.wall, **self.players})

    def deal(self) -> None:
        self.players["Ann"].click("Deal the cards")
        for tab in self.players.values():
            expect(tab.find(".hand .card").first).to_be_attached()

    def gather(self, games: int) -> list[list[str]]:
        """Back in the lobby, every screen must have the same standings."""
        self.look(f"result-{games}")
        for tab in (self.desk, *self.players.values()):
            tab.click("Back to the table")
        screens = [self.wall, self.desk, *self.players.values()]
        for tab in screens:
            tab.sees(f"Standings after {games} game")
        require(all(tab.standings() == self.wall.standings() for tab in screens), "the standings differ")
        return self.wall.standings()

    def play_fish(self, teams: list[list[str]]) -> None:
        ann = self.players["Ann"]
        for name in self.players:
            ann.choose(f"{name}'s team", "Any")
        for letter, team in zip("AB", teams, strict=True):
            for name in team:
                ann.choose(f"{name}'s team", letter)
        self.look("fish-lobby")
        self.deal()
        for letter, team in zip("AB", teams, strict=True):
            for name in team:
                expect(self.players[name].find(".near")).to_contain_text(f"Team {letter}")
        play_until(list(self.players.values()), lambda: self.wall.find(".bubble.ask").count() > 0)
        self.look("fish")
        play_well(self.players)

    def change_to_go_fish(self) -> None:
        ann = self.players["Ann"]
        ann.click("Change the game…")
        ann.choose("Game", "Classic")
        self.look("change")
        ann.click("Change it")
        self.wall.sees("Go Fish for 6")

    def play_go_fish_while_gus_comes(self) -> Tab:
        self.deal()
        tabs = list(self.players.values())
        play_until(tabs, lambda: self.wall.find(".books .chip").count() > 0)
        gus = Tab(self._room.browser(self._hosts[6]), scanned(self.wall), PHONE)
        gus.page.get_by_label("Your name").fill("Gus")
        gus.click("Come in")
        self.players["Bo"].sees("Watching: Gus")
        self._look("go-fish", {"desk": self.desk, "wall": self.wall, "Gus": gus, **self.players})
        play_out(*tabs, gus)
        return gus


def evening(club: Club, folder: Path) -> list[Tab]:
    club.play_fish([["Ann", "Bo", "Di"], ["Cy", "Ed", "Flo"]])
    club.gather(1)
    club.play_fish([["Ann", "Cy", "Ed"], ["Bo", "Di", "Flo"]])
    club.gather(2)
    club.change_to_go_fish()
    club.players["Gus"] = club.play_go_fish_while_gus_comes()
    club.gather(3)
    (cy := club.players.pop("Cy")).click("Leave")
    club.wall.sees("Go Fish for 6")
    club.players["Bo"].sees("Gone: Cy")
    club.look("lobby")
    club.deal()
    play_out(*club.players.values())
    shown = club.gather(4)
    with club.desk.page.expect_download() as download:
        club.desk.click("Save the evening")
    download.value.save_as(saved := folder / download.value.suggested_filename)
    audited = json.loads(run("audit", "--json", "--standings", saved).stdout.splitlines()[-1])
    print(audited)
    totals = [(p["name"], p["games"], round(p["wins"], 2), p["points"]) for p in audited["players"]]
    rows = [(name, int(games), float(wins), int(points)) for name, games, wins, points in shown]
    require((audited["games"], totals) == (4, rows), f"the zip's standings are not {shown}")
    games = {name: games for name, games, *_ in rows}
    require((games["Ann"], games["Cy"], games["Gus"]) == (4, 3, 1), f"wrong counts of games: {games}")
    return [club.desk, club.wall, cy, *club.players.values()]


def main() -> None:
    def look(moment: str, screens: dict[str, Tab]) -> None:
        for name, tab in screens.items() if sys.argv[1:] else ():
            tab.page.screenshot(path=Path(sys.argv[1], f"{moment}-{name}.png"), full_page=True)

    began = time.monotonic()
    try:
        with lan(9) as hosts, sync_playwright() as playwright, ExitStack() as stack:
            tabs = evening(Club(Room(stack, playwright), hosts, look), hosts[0].folder)
            require(not any(tab.errors for tab in tabs), f"console errors: {[tab.errors for tab in tabs]}")
    except Failed as failure:
        sys.exit(f"FAILED: {failure}")
    print(f"an evening of four games: ok, in {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main()
