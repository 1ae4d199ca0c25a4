"""A joiner's seat in a lobby. The host is a stranger, so the terms are held to what the lobby showed."""

from collections.abc import Callable, Sequence

import trio
from msgspec.structs import replace

from p2pfish.app.nearby.dialling import decode_reply, refused
from p2pfish.crypto.identity import Identity
from p2pfish.lobby.effects import Gathering, guest_players, lobby_view, refusal_of_guests, team_places
from p2pfish.net.addresses import Address, as_ip
from p2pfish.net.link import Link, LinkClosed
from p2pfish.problem import Problem
from p2pfish.rules.options import RuleError
from p2pfish.table.verifier.terms import Terms, read_terms
from p2pfish.view.updates import Said, Screen
from p2pfish.wire import limits
from p2pfish.wire.codec import Malformed, encode
from p2pfish.wire.lobby import Bring, Brought, Join, Lobby, Refusal, Refused, Say, Start, as_seated
from p2pfish.wire.names import folded


class Joiner:
    def __init__(self, link: Link, offered: Lobby, join: Join, identity: Identity, screen: Screen) -> None:
        self._link = link
        self._offered = self._lobby = offered
        self._join = join  # with the guests that the host has agreed to
        self._identity = identity
        self._screen = screen
        self._asked: Bring | None = None
        self._answer: Refusal | None = None
        self._answered = trio.Event()

    async def wait(self, on_seated: Callable[[], None] = lambda: None) -> Gathering:
        """Take a seat, and keep it until the host starts the game."""
        self._screen(lobby_view(self._offered))
        self._link.send(encode(self._join))
        try:
            while not isinstance(reply := decode_reply(await self._link.receive()), Start):
                is_first = self._lobby is self._offered
                self._take(reply)
                if is_first and self._lobby is not self._offered:
                    on_seated()
                await trio.sleep(1 / limits.LOBBY_NEWS_PER_SECOND)
            terms = read_terms(reply.terms)
            self._check_terms(terms)
        except LinkClosed:
            raise Problem(
                f"{self._lobby.table} closed before the game began.", "Ask the host to open it again."
            ) from None
        except Malformed as fault:
            raise Problem(f"The host of {self._lobby.table} sent {fault}, so you have left.") from None
        finally:
            self._answered.set()
        return Gathering(terms, [self._link], _addresses(reply, self._link), self._lobby.allows_guests)

    async def bring(self, names: Sequence[str], held: int) -> None:
        self._asked, self._answer = Bring(guest_players(self._identity, names), held), "full"
        self._answered = trio.Event()
        self._link.send(encode(self._asked))
        # Shielded, since the host may agree whether or not anybody is still waiting to hear it.
        with trio.move_on_after(limits.HANDSHAKE_SECONDS, shield=True):
            await self._answered.wait()
        if not self._answered.is_set():
            self._link.close()
            raise Problem("The host doesn't answer.")
        if self._answer:
            raise refusal_of_guests(self._answer)

    def say(self, name: str, text: str) -> None:
        self._link.send(encode(Say(name, text)))

    def _take(self, reply: object) -> None:
        match reply:
            case Refused():
                raise refused(reply.reason, self._lobby.table, self._join, self._yet_to_come())
            case Lobby():
                self._check_rules(reply)
                self._lobby = reply
                self._screen(lobby_view(reply))
            case Say() if any(player.name == reply.name for player in self._lobby.players):
                self._screen(Said(reply.name, reply.text))
            case Brought() if self._asked:
                if reply.refusal is None:
                    self._join = replace(self._join, guests=self._asked.guests)
                self._asked, self._answer = None, reply.refusal
                self._answered.set()
            case _:
                raise Malformed("a message out of turn")

    def _yet_to_come(self) -> str:
        seated = {folded(other.name) for other in self._lobby.players}
        return ", ".join(name for team in self._lobby.teams for name in team if folded(name) not in seated)

    def _check_rules(self, lobby: Lobby) -> None:
        """The table may shrink, and its teams may change."""
        first = self._offered
        try:
            expected = lobby_view(first).rules.for_seats(min(lobby.seats, first.seats))
        except RuleError:
            expected = None
        if lobby_view(lobby).rules != expected or lobby.allows_guests != first.allows_guests:
            raise Malformed("other rules than it first showed")

    def _check_terms(self, terms: Terms) -> None:
        lobby, me = self._lobby, self._join.player
        if (
            terms.rules != lobby_view(lobby).rules
            or as_seated(terms.roster) != lobby.players
            or terms.teams != team_places(lobby.teams, terms.roster)
            or terms.roster[0].identity != self._link.peer
        ):
            raise Malformed("terms that differ from its lobby")
        if len({folded(player.name) for player in terms.roster}) < len(terms.roster):
            raise Malformed("terms that have two names alike")
        if [player for player in terms.roster if player.runner == me.identity] != [me, *self._join.guests]:
            raise Malformed("terms that misstate your seat")


def _addresses(start: Start, host_link: Link) -> dict[bytes, Address]:
    addresses = {}
    for peer in start.peers:
        if ip := as_ip(peer.address):
            # The host sees a player on its own computer at a loopback address.
            addresses[peer.identity] = Address(
                host_link.address.host if ip.is_loopback else str(ip), peer.port
            )
    return addresses | {host_link.peer: host_link.address}
