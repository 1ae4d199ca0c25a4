import pytest

from p2pfish.cards import CARD_CODES
from p2pfish.rules.moves import IllegalMove
from p2pfish.ui.text.typed_moves import read_ask
from p2pfish.view import moves
from p2pfish.view.moves import NotUnderstood
from p2pfish.words.card_names import card_label, half_suit_name
from p2pfish.words.spellings import read_card, read_half_suit
from tests.support.names import PERSIAN, SINHALA
from tests.support.rigging import FISH_RULES, ask, card

NAMES = ["Ann", "Bo", "Bob", "Mary Jo", "Jack"]


def read_move(line):
    return moves.read_move(line).wish(FISH_RULES)


@pytest.mark.parametrize(
    ("typed", "target", "rank"),
    [
        ("bo 9", 1, "9"),
        ("Bo, nines", 1, "9"),
        ("bo,9", 1, "9"),
        ("ask bo for 9s", 1, "9"),
        ("  BOB   9's ", 2, "9"),
        ("Bo, do you have any sixes?", 1, "6"),
        ("tens from mary", 3, "T"),
        ("mary jo 10", 3, "T"),
        ("m a", 3, "A"),
        ("ask bo for an ace please", 1, "A"),
        ("bo as", 1, "A"),
        ("jack queens", 4, "Q"),
        ("bo jack", 1, "J"),
        ("j j", 4, "J"),
        ("bo jokers", 1, "joker"),
    ],
)
def test_asks_for_a_rank(typed, target, rank):
    assert read_ask(typed, NAMES, [1, 2, 3, 4], by_card=False) == ask(target, rank)


@pytest.mark.parametrize("name", [PERSIAN, SINHALA])
def test_a_name_may_be_typed_with_or_without_its_joiner(name):
    bare = name.replace("\u200c", "").replace("\u200d", "")
    for typed, seated in ((bare, name), (name, bare), (name, name)):
        assert read_ask(f"{typed} 9", ["Ann", "Bo", seated], [1, 2], by_card=False) == ask(2, "9")


@pytest.mark.parametrize("typed", ["9", "Nines", "9s", "ask for nines", "bo 9"])
def test_one_opponent_needs_no_name(typed):
    assert read_ask(typed, NAMES[:2], [1], by_card=False) == ask(1, "9")


@pytest.mark.parametrize(
    "typed", ["bo 10s", "Bo TS", "bo ten of spades", "ask bo for the 10♠", "bo 10 ♠\ufe0f"]
)
def test_asks_for_a_card(typed):
    assert read_ask(typed, NAMES, [1, 3], by_card=True) == ask(1, "TS")


REQUESTS = [
    "give me", "give me your", "Give me all your", "give me all of your", "gimme", "gimme your", "can I have",
    "could I have your", "may I have the", "can I please have", "hand over", "hand over your", "all your",
    "got any", "have you got any", "do you have any", "would you hand me the", "I’d like your",
]  # fmt: skip
# But for Minnow, each of these names starts as some request does.
LOOKALIKES = ["Ann", "Minnow", "May", "Candy", "Allan", "Handel", "Doug", "Gotthard", "Ivy"]


@pytest.mark.parametrize("words", REQUESTS)
@pytest.mark.parametrize(("wanted", "code"), [("jacks", "J"), ("jack of hearts", "JH"), ("10s", "TS")])
def test_a_request_is_read_with_the_name_first_or_last(words, wanted, code):
    lines = [
        "{0}, {1} {2}",
        "{0} {1} {2} please",
        "{1} {2}, {0}?",
        "{1} {2} from {0}, please",
        "hey {0}, {1} {2}!",
    ]
    for line in lines:
        for seat in (1, 2, 4):
            typed = line.format(LOOKALIKES[seat].lower(), words, wanted)
            assert read_ask(typed, LOOKALIKES, range(1, 9), by_card=len(code) == 2) == ask(seat, code), typed


@pytest.mark.parametrize("words", REQUESTS)
def test_a_request_with_no_name_is_for_the_only_opponent_or_for_nobody(words):
    assert read_ask(f"{words} jacks", LOOKALIKES, [1], by_card=False) == ask(1, "J")
    with pytest.raises(NotUnderstood, match="Say whom"):
        read_ask(f"{words} jacks", LOOKALIKES, range(1, 9), by_card=False)


@pytest.mark.parametrize(
    ("typed", "others", "meant"),
    [
        ("zoe", ["Zoë", "Bo"], "Zoë"),
        ("ZOÉ", ["Zoë", "Bo"], "Zoë"),
        ("zoe", ["Zoë", "Zoe"], "Zoe"),
        ("zoë", ["Zoë", "Zoe"], "Zoë"),
        ("zoe", ["Zoë", "Zoey"], "Zoey"),
        ("emi", ["Émile", "Bo"], "Émile"),
        ("soren", ["Søren", "Łukasz"], "Søren"),
        ("luk", ["Søren", "Łukasz"], "Łukasz"),
        ("ipek", ["İpek", "Bo"], "İpek"),
    ],
)
def test_accents_are_ignored_only_where_no_name_fits_with_them(typed, others, meant):
    names = ["Ann", *others]
    assert read_ask(f"{typed} 9", names, [1, 2], by_card=False) == ask(names.index(meant), "9")


def test_two_names_that_differ_only_in_accents_are_not_guessed_between():
    with pytest.raises(NotUnderstood, match="Do you mean Zoë or Zoé"):
        read_ask("zoe 9", ["Ann", "Zoë", "Zoé"], [1, 2], by_card=False)


def test_a_plural_is_never_a_spade():
    assert read_ask("bo tens", NAMES, [1, 3], by_card=True) == ask(1, "T")


@pytest.mark.parametrize("name", ["9", "Ask", "help", "Dr. A", "Bo, Jr", "!!!"])
def test_any_name_can_be_asked(name):
    assert read_ask(f"{name} kings", ["Ann", name, "Cy"], [1, 2], by_card=False) == ask(1, "K")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("9", "Say whom"),
        ("b 9", "Do you mean Bo or Bob?"),
        ("zed 9", "Nobody here is called 'zed'"),
        ("bo 1", "'1' is not a rank"),
        ("bo 11", "'11' is not a rank"),
        ("bo, give me your jaks", "'jaks' is not a rank"),
        ("zed, can I have your jacks", "Nobody here is called 'zed'"),
        ("give me your jacks, zed", "Nobody here is called 'zed'"),
        ("hello", "not a move"),
        ("x " * 100, "too long"),
    ],
)
def test_what_is_not_understood_says_why(typed, reason):
    with pytest.raises(NotUnderstood, match=reason):
        read_ask(typed, NAMES, [1, 2, 3], by_card=False)


def test_whatever_is_shown_can_be_typed():
    assert (
        list(map(read_card, CARD_CODES)) == [read_card(card_label(n)) for n in range(54)] == list(range(54))
    )
    assert [read_half_suit(half_suit_name(n)) for n in range(9)] == list(range(9))
    assert [read_half_suit(text) for text in ("LH", "hearts low", "the 8s", "hearts")] == [4, 4, 8, None]


@pytest.mark.parametrize("typed", ["1J", "1K", "1S", "0S", "11H", "9", "H", "9X", "10", ""])
def test_what_is_no_card(typed):
    assert read_card(typed) is None


def test_json_moves():
    assert read_move('{"move": "Ask", "target": 1, "rank": 9}') == ask(1, "9")
    assert read_move('{"move": "ask", "target": 1, "card": "10h"}').card == card("TH")
    holders = '{"7H": 0, "2H": 2, "3H": 0, "4H": 0, "5H": 4, "6H": 0}'
    assert read_move(f'{{"move": "declare", "holders": {holders}}}').holders == (2, 0, 0, 4, 0, 0)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("ask 9", "not JSON"),
        ("[" * 4000, "not JSON"),
        ("[]", "is an object"),
        ('{"move": ["ask"]}', "is an object"),
        ('{"move": "ask", "target": 1}', "either"),
        ('{"move": "ask", "target": true, "rank": "9"}', "whole number"),
        ('{"move": "ask", "target": 1, "rank": ["9"]}', "not a rank"),
        ('{"move": "ask", "target": 1, "card": "1K"}', "not a card"),
        ('{"move": "declare", "holders": []}', "holders"),
        ('{"move": "declare", "holders": {"2H": 0, "2H": 2}}', "twice"),
        ('{"move": "declare", "holders": {"2H": 0, "2h": 2}}', "twice"),
    ],
)
def test_bad_json_moves(line, reason):
    with pytest.raises((NotUnderstood, IllegalMove), match=reason):
        read_move(line)
