"""Check the record of a finished, standard Go Fish game: python protocol/check.py RECORD

Written from SPEC.md and go-fish.md alone, so that it tests them; § numbers are SPEC.md's. It opens every
hand with the revealed seeds, and checks neither the zero-knowledge proofs nor the characters of names.
Exit status: 0 if the game opens, 1 on a fault, 2 if the record is out of scope.
"""

import hashlib
import itertools
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgpack
from btclib_secp256k1 import keys
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

Q = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
ZERO = bytes(33)  # the identity, O
ED_PRIME = 2**255 - 19
ED_ORDER_8 = 0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826  # the y of two such points
ED_SMALL_ORDER = {0, 1, ED_PRIME - 1, ED_ORDER_8, ED_PRIME - ED_ORDER_8}
MAGIC = b"p2pfish record\n\x00\x01"
STANDARD = re.compile(
    "book=4 ask=rank give=all jokers=off tie=shared foul=refuse next=left lucky=on "
    "deal=([1-9][0-9]?) refill=([1-9][0-9]?) history=(?:full|last)"
    "(?: ranks=13 end=books book-turn=off)?"
)
RANKS = [0b1111 << 4 * rank for rank in range(13)]  # §2: a set of cards is a bit mask
Field = bytes | str | int


class OutOfScopeError(Exception):
    """The record may be sound, but this checker can't tell."""


def need(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def labelled(label: str, *fields: Field) -> bytes:
    """L, of §2."""
    parts = [f.encode() if isinstance(f, str) else f for f in ("p2pfish/1/" + label, *fields)]
    raw = [p.to_bytes(8, "big") if isinstance(p, int) else p for p in parts]
    return b"".join(len(r).to_bytes(4, "big") + r for r in raw)


def digest(label: str, *fields: Field) -> bytes:
    return hashlib.sha256(labelled(label, *fields)).digest()


def derive(seed: bytes, size: int, label: str, *fields: Field) -> bytes:
    return HKDF(SHA256(), size, None, labelled(label, *fields)).derive(seed)


def scalar(seed: bytes, label: str, *fields: Field) -> int:
    return 1 + int.from_bytes(derive(seed, 64, label, *fields), "big") % (Q - 1)


def lots(count: int, draw: Callable[[int], bytes]) -> list[int]:
    return sorted(range(count), key=draw)


def add(*points: bytes) -> bytes:
    return keys.pubkey_sum([p for p in points if p != ZERO]) or ZERO


def card_point(card: int) -> bytes:
    attempts = (b"\x02" + digest("generator", "card", card, attempt) for attempt in itertools.count())
    return next(filter(keys.pubkey_verify, attempts))


def fits(value: Any, shape: Any) -> bool:
    """A shape is a type, a bin's length, a literal str, a tuple of an array's fields, or [each item]."""
    if isinstance(shape, tuple):
        return type(value) is list and len(value) == len(shape) and all(map(fits, value, shape))
    if isinstance(shape, list):
        return type(value) is list and len(value) <= 64 and all(fits(item, shape[0]) for item in value)
    if isinstance(shape, int):
        return type(value) is bytes and len(value) == shape
    if isinstance(shape, str):
        return value == shape
    return type(value) is shape and (shape is not int or value >= 0)  # isinstance would take True for 1


def decode(raw: bytes, what: str, *shapes: Any) -> Any:
    try:
        value = msgpack.unpackb(raw)
    except (ValueError, msgpack.UnpackException):
        raise ValueError(f"{what} is not msgpack") from None
    need(any(fits(value, shape) for shape in shapes), f"{what} has the wrong form")
    need(msgpack.packb(value) == raw, f"{what} is not canonical msgpack")  # §2
    return value


def unframe(data: bytes) -> list[bytes]:
    """The terms, and then the signed messages (§7)."""
    need(data.startswith(MAGIC), "not a version 1 record")
    items, at = [], len(MAGIC) + 4
    count = int.from_bytes(data[len(MAGIC) : at], "big")
    need(len(data) <= 64 << 20 and count <= 400_000, "the record is too large")  # §9
    for _ in range(count):
        end = at + 4 + int.from_bytes(data[at : at + 4], "big")
        need(end <= len(data), "the record is cut short")
        items.append(data[at + 4 : end])
        at = end
    need(at == len(data), "bytes follow the record's last item")
    need(count > 1, "the record has no message")
    need(len(set(items)) == count, "a message is repeated")
    return items


class Log:
    """A record whose signatures hold, to be read round by round (§4)."""

    def __init__(self, data: bytes) -> None:
        terms, *messages = unframe(data)
        form = (int, str, [str], [(32, str, str, 32, 32)], ([int], [int]))
        version, self.game, self.settings, roster, self.teams = decode(terms, "the first item", form)
        self.names: dict[bytes, str] = {player[0]: player[1] for player in roster}  # in roster order
        need(version == 1, "the terms are not of version 1")
        need(len(self.names) == len(roster), "an identity is in the roster twice")
        for identity in self.names:
            y = int.from_bytes(identity, "little") % 2**255
            need(y < ED_PRIME and y not in ED_SMALL_ORDER, "the roster has a weak identity")  # §2
        self.id = self.previous = digest("game-id", terms)
        self.round = 0
        self.entries: list[tuple[bytes, list[Any]]] = []
        self.notes: list[tuple[bytes, list[Any]]] = []
        for number, message in enumerate(messages, 1):
            self.take(message, f"message {number}")
        self.unread = iter(self.entries)

    def take(self, message: bytes, what: str) -> None:
        kind, raw, signature = decode(message, what, ("entry", bytes, 64), ("note", bytes, 64))
        if kind == "entry":
            fields = decode(raw, what, (32, 32, int, 32, 32, bytes))
            author = fields[3]
            self.entries.append((raw, fields))
        else:
            stops = ("stop", str), ("stop-at", str, 32, int, 32)
            bodies = *stops, ("reveal", 32), ("drop", [32], int, 32), ("drop-quits", [32], int, 32, [bytes])
            bodies += (("played-by", int, int, 32, str, str),)
            fields = decode(raw, what, *[(32, 32, body) for body in bodies])
            author = fields[1]
            self.notes.append((author, fields[2]))
            committed = len(self.entries) >= len(self.names)  # §7: no seed is revealed before round 0 closes
            need(committed or fields[2][0] != "reveal", f"{what} reveals a seed before the commitments")
        need(fields[0] == self.id, f"{what} is of another game than the terms")
        try:
            Ed25519PublicKey.from_public_bytes(author).verify(signature, labelled(kind, raw))
        except InvalidSignature:
            raise ValueError(f"{what} is badly signed") from None

    def where(self, author: bytes) -> str:
        return f"round {self.round}, {self.names[author]!r}"

    def hear(self, speakers: list[bytes], shape: Any, judge: Callable[[bytes, Any], bool], lie: str) -> Any:
        """Close a round, and return its bodies by author. A later round's entry can't come first (§4)."""
        heard, bodies = {}, {}
        for raw, (_, chapter, number, author, previous, body) in itertools.islice(self.unread, len(speakers)):
            need(author in self.names, f"round {self.round}: an entry is by a stranger")
            at = self.where(author)
            need((chapter, number, previous) == (self.id, self.round, self.previous), f"{at}: off the chain")
            need(author in speakers and author not in heard, f"{at}: speaks out of turn, or twice")
            heard[author], bodies[author] = raw, decode(body, f"{at}: the body", shape)
            need(judge(author, bodies[author]), f"{at}: {lie}")
        if len(heard) < len(speakers):
            raise OutOfScopeError("the game is unfinished")
        self.previous = digest("round", *[heard[author] for author in self.names if author in heard])
        self.round += 1
        return bodies


class Table:
    """The cryptographic rounds (§5), each redone from the seeds."""

    def __init__(self, log: Log, seeds: dict[bytes, bytes]) -> None:
        self.log, self.seeds, roster = log, seeds, list(log.names)
        self.secret = {who: scalar(seeds[who], "card-key", log.id, who) for who in roster}
        public = {who: keys.pubkey_from_prvkey(self.secret[who]) for who in roster}
        self.joint = add(*public.values())

        def seed_opens(who: bytes, body: Any) -> bool:
            return body[1] == digest("seed-commitment", log.id, who, seeds[who]) and body[3] == public[who]

        def coin_opens(who: bytes, body: Any) -> bool:
            return commits[who][2] == digest("coin-commitment", log.id, who, body[1])

        commits = log.hear(roster, ("commit", 32, 32, 33, bytes), seed_opens, "not of the revealed seed")
        coins = log.hear(roster, ("coin", 32), coin_opens, "the coin breaks its commitment")
        toss = digest("toss", log.id, *[coins[who][1] for who in roster])
        self.seats = [roster[place] for place in lots(len(roster), lambda i: digest("seat-lot", toss, i))]
        # Each row carries its card through the shuffles, so nothing needs decrypting.
        self.pond = [(card, ZERO, card_point(card)) for card in range(52)]
        for who in roster:
            self.shuffle(who)

    def shuffle(self, who: bytes) -> None:
        log, seed, before = self.log, self.seeds[who], self.pond
        context = (log.id, log.id, log.round, log.previous, who)  # §3
        self.pond = []
        for i, source in enumerate(lots(52, lambda i: derive(seed, 32, "shuffle-lot", *context, i, 0))):
            card, a, b = before[source]
            mask = scalar(seed, "shuffle-mask", *context, i, 0)
            a, b = add(a, keys.pubkey_from_prvkey(mask)), add(b, keys.pubkey_tweak_mul(self.joint, mask))
            self.pond.append((card, a, b))
        rows = b"".join(a + b for _, a, b in self.pond)
        form = ("shuffle", bytes, 52 * 33, 52 * 33, bytes)
        log.hear([who], form, lambda _, body: body[1] == rows, "the shuffle is not the seed's")

    def draw(self, takers: list[int]) -> list[tuple[int, int]]:
        """Take a card from the top for each of these seats in turn, and return (seat, card) pairs."""
        drawn = list(zip(takers, self.pond, strict=False))  # the pond may run dry
        del self.pond[: len(drawn)]
        owed = {
            who: b"".join(keys.pubkey_tweak_mul(a, x) for seat, (_, a, _) in drawn if self.seats[seat] != who)
            for who, x in self.secret.items()
        }
        speakers = [who for who in owed if owed[who]]
        self.log.hear(speakers, ("shares", bytes, bytes), lambda who, b: b[1] == owed[who], "a false share")
        return [(seat, card) for seat, (card, _, _) in drawn]

    def move(self, seat: int, shape: Any, lawful: Callable[[Any], bool], lie: str) -> Any:
        who = self.seats[seat]
        what = f"{self.log.where(who)}: the {shape[0]}"
        form = ("move", bytes, bytes, bytes)
        bodies = self.log.hear([who], form, lambda _, body: lawful(decode(body[1], what, shape)), lie)
        return decode(bodies[who][1], what, shape)


class GoFish:
    """The game with open hands. They leave a player no choice but the ask."""

    def __init__(self, table: Table) -> None:
        self.table, self.size = table, len(table.seats)
        self.hands, self.news, self.scores = [0] * self.size, [0] * self.size, [0] * self.size
        self.in_play = sum(RANKS)
        self.turn, self.order = 0, list(range(self.size))

    def play(self, deal: int, refill: int) -> None:
        self.draw([seat for seat in self.order for _ in range(deal)])
        while self.in_play:  # §5, "Who speaks in Go Fish"
            layers = [s for s in self.order if self.hands[s].bit_count() >= 4 and self.news[s] & self.in_play]
            empty = [s for s in self.order if not self.hands[s]]
            if layers:
                self.lay(layers[0], lucky=0)
            elif empty and self.table.pond:
                self.draw([empty[0]] * refill)
            elif self.turn in empty:
                self.turn = (self.turn + 1) % self.size
            else:
                self.ask(self.turn)

    def draw(self, takers: list[int]) -> None:
        for seat, card in self.table.draw(takers):
            self.hands[seat] |= 1 << card
            self.news[seat] = self.in_play

    def lay(self, seat: int, lucky: int) -> None:
        books = [rank for rank in reversed(RANKS) if self.hands[seat] & rank == rank]
        due = ["lay", lucky, 0, books]
        self.table.move(seat, ("lay", int, int, [int]), due.__eq__, "a false lucky catch or lay")
        self.hands[seat] -= sum(books)
        self.in_play -= sum(books)
        self.scores[seat] += len(books)
        self.news[seat] = 0

    def ask(self, seat: int) -> None:
        hands = self.hands
        targets = [s for s in range(self.size) if s != seat and hands[s]]
        asks = [["ask-rank", s, rank] for s in targets for rank in range(13) if hands[seat] & RANKS[rank]]
        _, target, rank = self.table.move(seat, ("ask-rank", int, int), asks.__contains__, "an unlawful ask")
        leftwards = [(seat + step) % self.size for step in range(1, self.size)]
        self.order = [seat, target, *[s for s in leftwards if s != target]]
        caught = hands[target] & RANKS[rank]
        self.table.move(target, ("answer", int), ["answer", caught].__eq__, "a false answer")
        hands[target] -= caught
        hands[seat] |= caught
        self.news[seat] |= caught
        if not caught and self.table.pond:
            before = hands[seat]
            self.draw([seat])
            caught = (hands[seat] - before) & RANKS[rank]
            self.lay(seat, lucky=caught)  # owed even if empty: it proves that the draw was not lucky
        if not caught:
            self.turn = leftwards[0]


def check(data: bytes) -> dict[str, Any]:
    log = Log(data)  # first, so that altered terms are a fault and not merely other rules
    rules = STANDARD.fullmatch(" ".join(log.settings))
    if log.game != "go-fish" or not rules:
        raise OutOfScopeError("the game is not Go Fish with the standard rules")
    if any(
        body[0] in ("drop", "drop-quits") for _, body in log.notes
    ):  # §6: no chapter begins without such notes
        raise OutOfScopeError("the game has a departure")
    size, deal, refill = len(log.names), int(rules[1]), int(rules[2])
    lawful = len(log.settings) in (11, 14) and 2 <= size <= 8 and size * deal <= 52 and log.teams == [[], []]
    need(lawful, "the terms are not lawful for Go Fish")
    need(all(author in log.names for author, _ in log.notes), "a note is by a stranger")
    reveals = {(author, body[1]) for author, body in log.notes if body[0] == "reveal"}
    seeds = dict(reveals)
    need(len(seeds) == len(reveals), "a player reveals two different seeds")
    if len(seeds) < size:
        raise OutOfScopeError("a seed is missing")
    game = GoFish(Table(log, seeds))
    game.play(deal, refill)
    need(next(log.unread, None) is None, "an entry follows the last book")
    return {
        "verdict": "opened",
        "seats": [log.names[who] for who in game.table.seats],
        "scores": game.scores,
        "winners": [seat for seat, score in enumerate(game.scores) if score == max(game.scores)],
    }


def main(arguments: list[str]) -> int:
    try:
        need(len(arguments) == 1, "usage: python protocol/check.py RECORD")
        print(json.dumps(check(Path(arguments[0]).read_bytes())))
    except OutOfScopeError as reason:
        print(f"out of scope: {reason}", file=sys.stderr)
        return 2
    except (OSError, ValueError) as fault:
        print(fault, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
