"""The `doctor` command: what was measured, what that suggests, and what to do."""

import sys
from argparse import Namespace

from p2pfish.app.nearby.doctor import Diagnosis, Measured, Way, diagnose, measure
from p2pfish.cli import exits
from p2pfish.cli.networked import networked
from p2pfish.ui.console.output import emit, printable, warn, wrapped
from p2pfish.words.phrase import counted, listed

_HOTSPOT = "Put all the computers on one phone's hotspot, which needs no mobile data, or on a home router."
_STORIES: dict[Diagnosis, tuple[str, list[str]]] = {
    "healthy": ("The network is healthy: a table can be both found and reached.", ["Run: p2pfish join"]),
    "inconclusive": (
        "Nothing is wrong on this computer. With no open table to test against, the rest is unknown.",
        [
            "Have the other player run: p2pfish host",
            "Then run this again with the address on their screen: p2pfish doctor HOST:PORT",
        ],
    ),
    "no-network": ("This computer is on no network.", ["Turn on Wi-Fi or plug in a cable.", _HOTSPOT]),
    "no-listening": (
        "A firewall on this computer, or a VPN's kill switch, blocks connections to it.",
        ["Allow p2pfish, or TCP port {port}, in the firewall.", "Until then, let somebody else host."],
    ),
    "blocked-here": (
        "This computer refuses to send to the network: a VPN's kill switch, a firewall or a privacy setting "
        "stops it. That says nothing about the other computer.",
        [
            "If a VPN is installed, allow local traffic in it, or switch off both it and its kill switch.",
            "Allow p2pfish to send, in this computer's firewall.",
        ],
    ),
    "large-packets-lost": (
        "Small packets get through, but large ones vanish: something on the way has too small an MTU. "
        "p2pfish on Linux keeps its packets small. With macOS, Windows or a phone, the game may stall.",
        ["Set the MTU of each computer's network adapter to 1280, or switch off any VPN.", _HOTSPOT],
    ),
    "multicast-dropped": (
        "Multicast is being dropped, by the network or a firewall, and broadcast found nothing either. "
        "So tables can't be found by name.",
        [
            "Join by address, which needs no multicast: p2pfish join {address}",
            "To find tables by name, allow UDP ports 5353 and 23474 in both computers' firewalls.",
        ],
    ),
    "port-closed": (
        "The other computer is there, but its port is closed: the table isn't open at that port, "
        "or a firewall blocks it.",
        [
            "Check that the table is still open, and the address on its screen.",
            "On that computer, allow p2pfish, or TCP port {their_port}, in the firewall. Or swap who hosts.",
        ],
    ),
    "isolated": (
        "The network isolates its clients from each other, as guest and campus Wi-Fi often do. "
        "It would look the same if that computer were off or had another address.",
        ["Check the address on the host's screen.", _HOTSPOT],
    ),
    "unreachable": (
        "That address is on another network, or something other than p2pfish is there.",
        ["Check the address on the host's screen, and that you are both on one network.", _HOTSPOT],
    ),
    "they-must-update": (
        "The other computer can be reached, but its p2pfish is too old to play with this one.",
        ["Whoever is at {address} must update p2pfish."],
    ),
    "you-must-update": (
        "The other computer can be reached, but this p2pfish is too old to play with it.",
        ["You must update p2pfish."],
    ),
}
_VPN = "If {tunnels} is a VPN, switch it off or allow local traffic in it: its kill switch may be the cause."
_ON_THIS_SYSTEM = {
    "darwin": ["In System Settings, under Privacy & Security, give your terminal Local Network access."],
    "win32": ["To Windows, a computer that is off or isolated looks the same as one with a closed port."],
}.get(sys.platform, [])


@networked
async def run(arguments: Namespace) -> int:
    if not arguments.json:
        warn("Checking the network…")
    measured = await measure(arguments.interface, arguments.address, arguments.port)
    diagnosis = diagnose(measured)
    is_fine = diagnosis in ("healthy", "inconclusive")
    guess, steps = _STORIES[diagnosis]
    blames_network = not is_fine and diagnosis not in ("they-must-update", "you-must-update")
    way = min(measured.ways, key=lambda way: (way.answer == "table", way.answer == "player"), default=None)
    advice = [
        step.format(
            port=measured.port,
            address=way.address if way else "HOST:PORT",
            their_port=way.address.port if way else "",
            tunnels=listed(measured.tunnels),
        )
        for step in steps + ([_VPN] * bool(measured.tunnels) + _ON_THIS_SYSTEM) * blames_network
    ]
    facts = _facts(measured)
    if arguments.json:
        emit({"diagnosis": diagnosis, "measured": facts, "guess": guess, "advice": advice})
    else:
        for heading, lines in (("Measured", facts), ("Best guess", [guess]), ("What to do", advice)):
            print("\n".join([f"{heading}:", *(wrapped(printable(line), indent="  ") for line in lines)]))
    return exits.DONE if is_fine else exits.FAILED


def _facts(measured: Measured) -> list[str]:
    addresses = ", ".join(f"{host} ({interface})" for interface, host in measured.addresses) or "none"
    listening = {
        "works": f"port {measured.port} is free, and this computer can connect to it.",
        "taken": f"{measured.listening_detail} Another port works, and would be used.",
        "fails": f"this computer can't connect to its own port: {measured.listening_detail}.",
    }
    echo = "hears" if measured.hears_itself else "does not hear"
    tables = counted(measured.tables_by_multicast, "table")
    return [
        f"Interfaces: {addresses}{'; confined by --interface' * measured.is_confined}.",
        f"Listening: {listening[measured.listening]}",
        f"Multicast: this computer {echo} its own test message, and heard {tables}. "
        f"{measured.multicast_detail}".rstrip(),
        "Broadcast: this computer refuses to send one."
        if measured.is_blocked
        else f"Broadcast: {counted(measured.tables_by_broadcast, 'table')} answered.",
        *(f"The way to {way.address}: {_way_words(way)}" for way in measured.ways),
    ]


def _way_words(way: Way) -> str:
    reached = {"table": f"{way.detail} answers", "player": "p2pfish answers, but has no free seat"}
    heard = "was" if way.is_heard else "was not"
    near = "is" if way.is_on_this_network else "is not"
    return (
        f"{reached.get(way.answer, way.detail.rstrip('.'))}. It {heard} heard nearby, "
        f"and the address {near} within this computer's subnets."
        f"{' A large message got no answer.' * way.loses_large_packets}"
    )
