import dataclasses
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from p2pfish.crypto.hashing import Context
from p2pfish.crypto.seed import mixing
from p2pfish.rules.option_types import Choice
from p2pfish.rules.options import GAMES, GO_FISH, make_rules
from p2pfish.table.verifier.seating import seating, toss
from p2pfish.table.verifier.terms import read_terms
from p2pfish.table.verifier.word_list import WORDS
from p2pfish.wire.codec import Malformed, encode
from p2pfish.wire.log import TermsMessage
from tests.support.table import player

ANN, BO = player(0), player(1)
SETTINGS = make_rules("go-fish", 2).settings()
GOOD = TermsMessage(1, "go-fish", SETTINGS, (ANN, BO), ((), ()))
FISH = TermsMessage(1, "fish", make_rules("fish", 6).settings(), tuple(map(player, range(6))), ((), ()))
WEAK = (1).to_bytes(32, "little")


def test_joiners_do_not_make_a_name_another():
    with pytest.raises(Malformed, match="name twice"):
        read_terms(encode(replace(GOOD, roster=(ANN, replace(BO, name="A\u200cnn\u200d")))))


def test_each_nonce_changes_the_game_id():
    other = replace(GOOD, roster=(ANN, replace(BO, nonce=b"n" * 32)))
    assert read_terms(encode(GOOD)).game_id != read_terms(encode(other)).game_id


@pytest.mark.parametrize(
    ("terms", "fault"),
    [
        (replace(GOOD, version=2), "version 2"),
        (replace(GOOD, game="poker"), "can't play"),
        (replace(GOOD, roster=(ANN,)), "can't play"),
        (replace(GOOD, settings=SETTINGS[1:]), "canonical"),
        (replace(GOOD, settings=SETTINGS[:10]), "canonical"),
        (replace(FISH, settings=FISH.settings[:4]), "canonical"),
        (replace(GOOD, settings=(*SETTINGS, SETTINGS[-1])), "canonical"),
        (replace(GOOD, settings=(*SETTINGS, "later=off")), "can't play"),
        (replace(GOOD, roster=(ANN, replace(ANN, name="Bo"))), "identity twice"),
        (replace(GOOD, roster=(ANN, replace(BO, name="ANN"))), "name twice"),
        (replace(GOOD, roster=(ANN, replace(BO, identity=WEAK, runner=WEAK))), "anybody can sign"),
        (replace(GOOD, roster=(ANN, replace(BO, runner=ANN.identity))), "who runs"),
        (replace(GOOD, roster=(ANN, replace(BO, kind="bot"))), "who runs"),
        (replace(GOOD, teams=((0,), ())), "teams"),
        (replace(FISH, teams=((0, 1, 2, 3), ())), "teams"),
        (replace(FISH, teams=((0,), (0,))), "teams"),
        (replace(FISH, teams=((6,), ())), "teams"),
    ],
)
def test_bad_terms_are_refused(terms, fault):
    with pytest.raises(Malformed, match=fault):
        read_terms(encode(terms))


def test_a_list_of_settings_that_stops_short_means_defaults_for_the_rest(monkeypatch):
    added = [Choice(name, (False, True)) for name in ("later", "last")]
    monkeypatch.setitem(GAMES, "go-fish", dataclasses.replace(GO_FISH, options=(*GO_FISH.options, *added)))

    def read(*more):
        rules = read_terms(encode(replace(GOOD, settings=(*SETTINGS, *more)))).rules
        return rules[added[0]], rules[added[1]]

    assert read() == read("later=off") == read("later=off", "last=off") == (False, False)
    assert (read("later=on"), read("later=off", "last=on")) == ((True, False), (False, True))
    with pytest.raises(Malformed, match="canonical"):
        read("last=on")


def test_whether_terms_are_lawful_does_not_depend_on_unicode_tables():
    assert read_terms(encode(replace(GOOD, roster=(ANN, replace(BO, name="Ａｎｎ")))))


def test_a_name_that_would_drive_a_terminal_is_refused():
    with pytest.raises(Malformed):
        read_terms(encode(GOOD).replace(b"Ann", b"\x1b[J"))


def test_fixed_teams_sit_alternately_and_anyone_may_start():
    random, first = Random(0), Counter()
    for _ in range(3000):
        seats = seating(random.randbytes(32), 6, ((0, 4), (1,)))
        assert sorted(seats) == list(range(6))
        assert seats.index(0) % 2 == seats.index(4) % 2 != seats.index(1) % 2
        first[seats[0]] += 1
    assert all(420 < first[place] < 580 for place in range(6))


def test_there_is_a_word_for_every_byte():
    assert len(set(WORDS)) == len(WORDS) == 256


def chi_square(orders):
    """How far the count of each item in each place is from even, in standard deviations."""
    size = len(orders[0])
    counts, expected = Counter(pair for order in orders for pair in enumerate(order)), len(orders) / size
    cells = (counts[place, item] for place in range(size) for item in range(size))
    statistic = sum((count - expected) ** 2 / expected for count in cells) * (size - 1) / size
    freedom = (size - 1) ** 2
    return (statistic - freedom) / (2 * freedom) ** 0.5


def seeds():
    random = Random(0)
    return [random.randbytes(32) for _ in range(4000)]


def swap_with_any(seed, size):
    """The classic mistake: each place swaps with any place, and not just a later one."""
    random, order = Random(seed), list(range(size))
    for place in range(size):
        other = random.randrange(size)
        order[place], order[other] = order[other], order[place]
    return order


CONTEXT = Context(bytes(32), bytes(32), 2, bytes(32), bytes(32))
ORDERS = {
    "the shuffle": (lambda seed: mixing(seed, CONTEXT, 52, 0).psi, False),
    "the seating": (lambda seed: seating(toss(bytes(32), [seed, bytes(32)]), 6, ((), ())), False),
    "a biased shuffle": (lambda seed: swap_with_any(seed, 52), True),
    "a biased seating": (lambda seed: swap_with_any(seed, 6), True),
}


@pytest.mark.parametrize("which", ORDERS)
def test_bias_is_found_only_where_it_is(which):
    order, is_biased = ORDERS[which]
    assert (abs(chi_square([order(seed) for seed in seeds()])) > 4) == is_biased
