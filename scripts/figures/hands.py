"""How much longer the same work takes with one hand than with another that looks the same to the table."""

import time
from functools import partial
from random import Random
from statistics import median

from p2pfish.bots.bot import Bot
from p2pfish.cards import RANKS, each, mask_of
from p2pfish.crypto import linear
from p2pfish.crypto.counting import Count, Counting, Pile, prove_counts
from p2pfish.crypto.elgamal import add_up, decrypt, face_up
from p2pfish.crypto.flags import Flagging, make_flags, prove_flags
from p2pfish.crypto.group import G, generator, inverse, random_scalar
from p2pfish.crypto.hashing import Context
from p2pfish.rules.games import new_game
from p2pfish.rules.hands import View
from p2pfish.rules.moves import Answer, AskRank
from p2pfish.rules.options import make_rules

RANDOM = Random(0)
CONTEXT = Context(bytes(32), bytes(32), 9, bytes(32), bytes(32))
KEY = random_scalar(RANDOM)
X = KEY * G
SECONDS = 4  # for each comparison
# Seven cards each, with a two among them.
SEVEN_RANKS, THREE_RANKS = {0, 4, 8, 12, 16, 20, 24}, {0, 1, 2, 4, 5, 8, 9}


def compared(what, first, second):
    """The two run in pairs, in random order, so that the machine's moods cancel."""
    pairs, ends = [], time.monotonic() + SECONDS
    while time.monotonic() < ends:
        times = [0, 0]
        for which in RANDOM.sample((0, 1), 2):
            work, began = (first, second)[which], time.perf_counter_ns()
            work()
            times[which] = (time.perf_counter_ns() - began) / 1000
        pairs.append(times)
    gaps = sorted(b - a for a, b in pairs)
    middle, reach = len(gaps) // 2, int(len(gaps) ** 0.5)  # a median's 95% interval, by the sign test
    interval = f"{gaps[middle - reach]:+.2f} to {gaps[middle + reach]:+.2f}"
    return f"{what}: {median(a for a, _ in pairs):.0f} µs, and {gaps[middle]:+.2f} µs ({interval})"


def pile(held):
    return add_up(face_up(card).masked(random_scalar(RANDOM), X) for card in held)


def counts(held, claims, in_play):
    counting = Counting(X, in_play, [Pile(pile(held), claims)])
    return partial(prove_counts, CONTEXT, counting, KEY, [held], RANDOM)


def flags(held):
    flagging = Flagging(X, pile(held), range(28), generator("blinding"))
    masks = [random_scalar(RANDOM) for _ in flagging.in_play]
    return lambda: prove_flags(CONTEXT, flagging, make_flags(flagging, held, masks), KEY, held, masks, RANDOM)


def responses(secret):
    """With no equations, all that is left of a proof is k + e·w."""
    return partial(linear.prove, linear.Statement(bytes(32), 52), [secret] * 52, RANDOM)


def cryptography():
    ask = partial(counts, claims=[Count(range(4), 0, False)], in_play=range(28))
    yield "an ask's proof, the same hand twice", ask(SEVEN_RANKS), ask(SEVEN_RANKS)
    yield "an ask's proof, holding one of the rank or three", ask(SEVEN_RANKS), ask(THREE_RANKS)
    no_book = partial(counts, claims=[Count(each(r), 4, False) for r in RANKS[:7]], in_play=range(28))
    yield "a proof of no book, seven ranks or three", no_book(SEVEN_RANKS), no_book(THREE_RANKS)
    yield "an inverse, of 1 or of 3", partial(inverse, 1, RANDOM), partial(inverse, 3, RANDOM)
    yield "52 responses, for secrets of 0 or of 1", responses(0), responses(1)
    yield "a multiple of G, 1 or -3", partial(G.__rmul__, 1), partial(G.__rmul__, -3)
    yield "a multiple of a point, 0 or 1", partial(X.__rmul__, 0), partial(X.__rmul__, 1)
    yield "flags and their proof, seven ranks or three", flags(SEVEN_RANKS), flags(THREE_RANKS)
    yield "decrypting, a two or an ace", *(partial(decrypt, pile([card]), KEY) for card in (0, 51))


def dealt(name, seats, *settings):
    """The first decision of a game."""
    game = new_game(make_rules(name, seats, settings))
    game = game.drawn(game.due.counts).game
    while not game.is_between_moves:
        game = game.play(game.due.seat, game.reply(mask_of(SEVEN_RANKS), 0, RANDOM)).game
    return game


def rules_and_bots():
    hands = mask_of(SEVEN_RANKS), mask_of(THREE_RANKS)
    game = dealt("go-fish", 2)
    yield "the legal asks, seven ranks or three", *(View(game, 0, hand).choices for hand in hands)
    asked = dealt("go-fish", 2, "give=one").play(0, AskRank(1, 0)).game
    yield "giving one card, of one or of three", *(partial(asked.reply, hand, 0, RANDOM) for hand in hands)
    caught = game.play(0, AskRank(1, 0)).game.play(1, Answer(1 << 3)).game
    yield "finding no book, seven ranks or three", *(partial(caught.reply, hand, 0, RANDOM) for hand in hands)
    for level in ("normal", "hard"):
        choose = Bot(game.rules, RANDOM, level).choose
        yield (
            f"a {level} bot's ask, seven ranks or three",
            *(partial(choose, View(game, 0, h)) for h in hands),
        )
    fish = dealt("fish", 6)
    hands = mask_of([0, 1, 2, 3, 24, 28, 29, 30, 31]), mask_of([0, 4, 8, 12, 16, 1, 5, 9, 13])
    for level in ("normal", "hard"):
        choose = Bot(fish.rules, RANDOM, level).choose
        what = f"a {level} bot's ask in Fish, nine half-suits or two"
        yield what, *(partial(choose, View(fish, 0, hand)) for hand in hands)


def differences():
    for case in (*cryptography(), *rules_and_bots()):
        yield compared(*case)
