"""A message as a tree, with the messages inside it opened too, and one change to such a tree."""

from collections import defaultdict
from contextlib import suppress
from copy import deepcopy

import msgpack

from p2pfish.crypto.group import ORDER

WORDS = (
    *("over", "cheat", "quit", "gave-up", "abandoned", "dropped", "decline", "play", "declare"),
    *("person", "autoplay", "bot", "guest", "own", "other", "link", "go-fish", "fish"),
    *("ask-rank", "ask-card", "foul", "forfeit", "answer", "pass", "show", "stop", "drop", "open"),
)
VALUES = (
    "on",
    "off",
    "all",
    "0",
    "2",
    "3",
    "4",
    "07",
    "13",
    "14",
    "26",
    "48",
    "54",
    "999",
    "1000",
    "two",
    "card",
)
ODD_ENDS = " ", "  x", "\u200d", "\u200b", "\ufeff", "\u0301", "\U0001f41f" * 30, "x" * 31, "\n", "\u202e"


class Nested(list):
    """An array that travels as its bytes."""


class Spelled(bytes):
    """Bytes that go into the message as they are."""


def unpacked(data):
    def opened(value):
        if isinstance(value, list):
            return [opened(item) for item in value]
        if isinstance(value, bytes) and len(value) not in (32, 64):
            with suppress(ValueError, TypeError, msgpack.UnpackException):
                if isinstance(inner := msgpack.unpackb(value), list):
                    return Nested(opened(inner))
        return value

    return opened(msgpack.unpackb(data))


def packed(items):
    def encoded(value):
        if isinstance(value, list):
            return msgpack.packb(packed(value)) if isinstance(value, Nested) else packed(value)
        return bytes(value) if isinstance(value, Spelled) else msgpack.packb(value)

    return msgpack.Packer().pack_array_header(len(items)) + b"".join(map(encoded, items))


def _walk(tree, path=()):
    for index, value in enumerate(tree):
        yield (*path, index), value
        if isinstance(value, list):
            yield from _walk(value, (*path, index))


def fields_of(tree):
    """Its bytes, by their length: a field that is swapped for one of these looks most nearly right."""
    pool = defaultdict(list)
    for _, value in _walk(tree):
        if isinstance(value, bytes):
            pool[len(value)].append(value)
    return pool


def _other_values(value, pool, random):
    if isinstance(value, int):
        bit = 1 << random.randrange(56 if value > 64 else 4)
        near = [value + 1, abs(value - 1), value ^ bit, random.randrange(15), 0]
        return [*near, *near, 2**32 - 1, 2**32, 2**64 - 1]
    if isinstance(value, str):
        name, sign, _ = value.partition("=")
        others = [name + sign + each for each in VALUES] if sign else WORDS
        return [*random.sample(others, 6), value + random.choice(ODD_ENDS), value.upper(), "aNN", ""]
    if isinstance(value, bytes):
        at, point = random.randrange(len(value) or 1), 33 * random.randrange(len(value) // 33 or 1)
        flips = [(at, 1 << random.randrange(8)), (point, 1)] if value else []
        return [
            *random.choices(pool.get(len(value), [value]), k=5),
            *(value[:i] + bytes([value[i] ^ bit]) + value[i + 1 :] for i, bit in flips),
            random.choice([value[:-1], value[:-32], value[:-33], value + value[:32], value + value[:33]]),
            random.choice([value[33:] + value[:33], value[:-32] + ORDER.to_bytes(32), bytes(len(value))]),
        ]
    spare = random.choice(pool[32] + [0, 1] * len(pool[32]))
    lists = value[1:], value[:-1], value[::-1], [*value, *value[-1:]], [*value, spare], []
    return list(map(type(value), lists))


def _other_types(value):
    longer = [Spelled(b"\xcf" + value.to_bytes(8))] * 3 if isinstance(value, int) else []
    return [None, True, -1, 1.0, {}, "", b"", [], [value], Spelled(b"\xa1\xff"), *longer]


def changed(tree, pool, random):
    """A copy that differs in one field, and words for how."""
    while True:
        path, old = random.choices(fields := list(_walk(tree)), [len(path) ** 2 for path, _ in fields])[0]
        new = random.choice(_other_types(old) if random.random() < 0.12 else _other_values(old, pool, random))
        if packed([new]) != packed([old]):
            copy = holder = deepcopy(tree)
            for index in path[:-1]:
                holder = holder[index]
            holder[path[-1]] = new
            return copy, f"{list(path)} from {old!r:.40} to {new!r:.40}"
