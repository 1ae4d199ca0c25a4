"""What can go wrong between opening a table and its deal."""

import subprocess
import time

from p2pfish import DEFAULT_PORT, GUEST_PORT
from scripts.bed import Host, Process, lan, require
from scripts.lan.scenarios import deafen, scenario


def names(lobby: dict) -> list[str]:
    return [player["name"] for player in lobby["players"]]


def seat(hosts: list[Host], *table: object) -> list[Process]:
    """With one seat left free."""
    players = [hosts[0].play("host", "--seats", len(hosts) + 1, *table)]
    code = players[0].sees("table").get("code")
    players += [
        host.play("join", hosts[0].table_address, *["--code", code] * bool(code)) for host in hosts[1:]
    ]
    for player in players:
        player.sees("lobby", such_that=lambda lobby: lobby["free"] == 1)
    return players


def vanish(host: Host, player: Process) -> float:
    host.set_port("down")
    player.kill()
    return time.monotonic()


@scenario
def seat_back_from_another_address() -> None:
    with lan(3) as (ann, bo, cy):
        players = seat([ann, bo])
        vanish(bo, players[1])
        bo.move_to(52)
        bo.set_port("up")
        bo.wait_until_up("eth0")
        bo.play("join", ann.table_address).sees(
            "lobby", such_that=lambda lobby: names(lobby) == ["Ann", "Bo"]
        )
        cy.play("join", ann.table_address).sees("deal")


@scenario
def vanishes_from_the_lobby() -> str:
    """Cy takes the last seat at once, and the table doesn't deal."""
    with lan(4) as (ann, bo, cy, di):
        host, leaver = seat([ann, bo])
        since = vanish(bo, leaver)
        late = cy.play("join", ann.table_address)
        away = late.sees("lobby", "start", such_that=lambda line: line.get("away", True))
        require(away.get("away") == ["Bo"] and away["at"] - since < 10, f"not shown as away in time: {away}")
        freed = late.sees("lobby", such_that=lambda lobby: "Bo" not in names(lobby))["at"] - since
        require(freed < 60, f"the seat was freed after {freed:.0f} s")
        di.play("join", ann.table_address).sees("deal")
        require(sorted(host.sees("start")["seats"]) == ["Ann", "Cy", "Di"], "Bo was dealt in")
    return f"away after {away['at'] - since:.1f} s, freed after {freed:.0f} s"


@scenario
def full_disk_at_the_deal() -> None:
    with lan(4) as (ann, bo, cy, di), bo.small_disk() as fill:
        host, unlucky = seat([ann, bo])
        fill()
        third = cy.play("join", ann.table_address)
        unlucky.finish(status=1)
        require("No space left" in unlucky.errors, f"Bo wasn't told why: {unlucky.errors}")
        back = third.sees("lobby", "start", such_that=lambda line: "Bo" not in str(line) or "you" in line)
        require(back["type"] == "lobby" and "without Bo" in third.errors, f"not back in the lobby: {back}")
        di.play("join", ann.table_address)
        host.sees("deal")
        require(len(cy.run("games", "--json").finish()) == 1, "the deal that failed left a game behind")


def host_moves(is_deaf: bool, joiner_moves: bool) -> str:
    with lan(3) as (ann, bo, cy):
        for host in (ann, bo):
            host.drop_incoming("meta nfproto ipv6")  # or a link-local address would carry on
        deafen(*[ann, bo] * is_deaf)
        host, joiner = seat([ann, bo], "--private")
        ann.move_to(51)
        if joiner_moves:
            bo.move_to(52)
        since = time.monotonic()
        host.sees("lobby", such_that=lambda lobby: lobby.get("away"))
        back = joiner.sees("lobby", such_that=lambda lobby: lobby["at"] > since)["at"] - since
        code = host.sees("table", such_that=lambda table: table["address"] == ann.table_address)["code"]
        cy.play("join", ann.table_address, "--code", code)
        joiner.sees("deal")
    return f"back after {back:.1f} s"


@scenario
def host_moves_in_the_lobby() -> str:
    """Nothing can be found by name, so the host must call."""
    return host_moves(is_deaf=True, joiner_moves=False)


@scenario
def all_move_in_the_lobby() -> str:
    return host_moves(is_deaf=False, joiner_moves=True)


@scenario
def private_by_its_hosts_name() -> None:
    with lan(3) as (ann, bo, cy):
        tables = [host.play("host", "--private") for host in (ann, cy)]
        code, _ = (table.sees("table")["code"] for table in tables)
        key = tables[0].sees("lobby")["players"][0]["fingerprint"]
        seen = bo.run("tables", "--json").finish()
        require(len(seen) == 2 and "Ann" not in str(seen) and key not in str(seen), f"tables shows: {seen}")
        (codeless := bo.play("join", "Ann")).finish(status=1)
        require("--code" in codeless.errors, f"not the real cause: {codeless.errors}")
        require("Ann" in bo.play("join", "Ann", "--code", code).sees("start")["seats"], "at the wrong table")


_PHONE = "import urllib.request; print(urllib.request.urlopen('{url}').status)"


@scenario
def behind_a_port_forward() -> None:
    """Bo's computer stands for the router: Ann's has no such address."""
    with lan(3) as (ann, router, cy):
        subprocess.run(router.command("sysctl", "-q", "net.ipv4.ip_forward=1"), check=True)
        forwards = {8080: GUEST_PORT, DEFAULT_PORT: DEFAULT_PORT}
        rules = "; ".join(
            f"tcp dport {outer} dnat to {ann.address}:{inner}" for outer, inner in forwards.items()
        )
        chains = (
            f"chain inward {{ type nat hook prerouting priority 0; {rules}; }}; "
            "chain outward { type nat hook postrouting priority 0; masquerade; }"
        )
        subprocess.run(router.command("nft", f"table ip router {{ {chains}; }}"), check=True)
        host = ann.play("host", "--seats", 3, "--guests", 1, "--advertise", f"{router.address}:8080")
        address, url = host.sees("table")["address"], host.sees("guest")["url"]
        require(address == router.table_address and f"//{router.address}:8080/" in url, f"{address} {url}")
        cy.python(_PHONE.format(url=url))
        cy.play("join", address).sees("lobby")
