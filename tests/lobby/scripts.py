"""One side of a lobby, fed whatever messages a test likes."""

from itertools import count
from random import Random

from msgspec.structs import replace

from p2pfish.crypto.link_keys import LinkKeys
from p2pfish.lobby.chat import LobbyChat
from p2pfish.lobby.code_exchange import CodeExchange
from p2pfish.lobby.effects import KeepTerms
from p2pfish.lobby.host import HostLobby
from p2pfish.lobby.joiner import JoinerLobby
from p2pfish.lobby.lobby_view import as_seated
from p2pfish.lobby.plan import plan_table
from p2pfish.rules.options import make_rules
from p2pfish.table.seat.effects import Send
from p2pfish.table.verifier.terms import write_terms
from p2pfish.wire.codec import encode
from p2pfish.wire.lobby import CodeOffer, Front, Introduction, Join, Lobby, Start
from tests.support.table import identity, player

ROSTER = [player(number, bytes([number + 1]) * 32) for number in range(4)]
ANN, BO, CY, _ = ROSTER
KEYS = LinkKeys(b"L" * 32, b"D" * 32, b"N" * 32)
RULES = make_rules("fish", 4, ["deck=48"])
FRONT = Front("Table", "fish", 4, RULES.settings(), True, 1)
LOBBY = Lobby("Table", "fish", 4, RULES.settings(), as_seated(ROSTER), ((), ()))
START = Start(write_terms(RULES, ROSTER).encoded, ())
OFFER = CodeOffer(CodeExchange("a guess", b"", b"", is_host=False, random=Random(0)).message)
_LINKS = count()


def key_of(who):
    return identity([each.identity for each in ROSTER].index(who.identity))


def introduction(who, keys=KEYS, end="listener"):
    return Introduction(who.identity, keys.claim(key_of(who), end))


def joining(who, guests=(), held=0, signer=None):
    return Join(who, 1, guests, held, KEYS.claim(key_of(signer or who), "dialler"))


def line_of(who, text, players=ROSTER):
    return LobbyChat(who, key_of(who)).write(who.name, text, as_seated(players), 0)


def guest_of(runner, number):
    return replace(player(number), kind="guest", runner=runner.identity)


def joiner_told(*messages, code=None, host=None, wants="seat", last=None):
    """Bo's lobby, and all that it has done."""
    joiner = JoinerLobby(Join(BO, 1, wants=wants), identity(1), Random(0), code, host, last=last)
    effects = joiner.link_up(0, KEYS, "127.0.0.1", 0)
    for message in messages:
        effects += joiner.receive(0, encode(message), 0)
    return joiner, effects


def seated_joiner(*messages):
    return joiner_told(FRONT, introduction(ANN), LOBBY, *messages)


def kept(effects):
    return [effect.gathering.terms for effect in effects if isinstance(effect, KeepTerms)]


def hosting(plan):
    host = HostLobby(plan, ANN, identity(0), Random(0))
    host.tick(0)  # the empty lobby has been shown
    return host


def host_of(is_private=False, seats=3, **plan):
    code = "a code" if is_private else None
    return hosting(
        plan_table("Ann", make_rules("go-fish", seats), code=code, **{"is_open": not code, **plan})
    )


def visit(host, *messages, stays=False, address="192.0.2.1"):
    """All that the host does about it. The messages come as fast as a link lets them."""
    link = next(_LINKS)
    effects = host.link_up(link, KEYS, address, 0)
    for number, message in enumerate(messages):
        effects += host.receive(link, encode(message), number / host.frames_per_second)
    return effects if stays else effects + host.link_down(link, False, 0)


def last_word(host, *messages, **how):
    return [effect.frame for effect in visit(host, *messages, **how) if isinstance(effect, Send)][-1]
