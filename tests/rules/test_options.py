import re

import pytest

from p2pfish.rules.option_types import Choice, spell
from p2pfish.rules.options import DEAL, GAMES, REFILL, RuleError, make_rules
from p2pfish.words.catalogue import language_file


def test_the_standard_games():
    assert make_rules("go-fish", 2).values == {
        "book": 4, "ask": "rank", "give": "all", "jokers": False, "tie": "shared", "foul": "refuse",
        "next": "left", "lucky": True, "deal": 7, "refill": 7, "history": "full",
    }  # fmt: skip
    assert make_rules("fish", 6).values == {
        "deck": 54, "declare": "any-time", "misdeclare": "opponents", "finish": "majority", "history": "last",
    }  # fmt: skip


@pytest.mark.parametrize(("seats", "deal", "refill"), [(2, 7, 7), (3, 7, 5), (4, 5, 5), (6, 5, 5)])
def test_hand_sizes_follow_the_table(seats, deal, refill):
    rules = make_rules("go-fish", seats)
    assert (rules[DEAL], rules[REFILL]) == (deal, refill)


def test_settings_are_read_as_people_type_them():
    typed = make_rules("Go Fish", 2, ["JOKERS", " tie = Last Loses\r", "lucky=No", "deal=05"])
    assert typed == make_rules("go-fish", 2, ["jokers=on", "tie=last-loses", "lucky=off", "deal=5"])
    assert [setting for setting, _ in typed.house_rules()] == [
        "jokers=on",
        "tie=last-loses",
        "lucky=off",
        "deal=5",
    ]


@pytest.mark.parametrize(
    ("game", "seats", "settings", "message"),
    [
        ("poker", 2, [], "The games are go-fish, fish"),
        ("go-fish", 2, ["books=2"], "Its rules are book, ask, give"),
        ("go-fish", 2, ["deck=48"], "Go Fish has no rule called 'deck'"),
        ("go-fish", 2, ["book=3"], "It takes 4, 2"),
        ("go-fish", 2, ["tie"], "needs a value. It takes shared, last-loses, first-wins"),
        ("go-fish", 2, ["deal=0"], "a number from 1"),
        ("go-fish", 2, ["refill=-1"], "a number from 1"),
        ("go-fish", 2, ["deal=²"], "a number from 1"),
        ("go-fish", 2, ["deal=" + "9" * 5000], "a number from 1"),
        ("go-fish", 2, ["book=2", "book=4"], "both 2 and 4"),
        ("go-fish", 2, ["jokers", "book=2"], "Jokers can't be played with pairs"),
        ("go-fish", 6, ["deal=9"], "takes 54 cards, of only 52"),
        ("go-fish", 1, [], "2 to 6 seats"),
        ("go-fish", 7, [], "2 to 6 seats"),
        ("fish", 5, [], "It takes 6 seats"),
        ("fish", 4, [], "4, 6 or 8 with --rule deck=48"),
        ("fish", 5, ["deck=48"], "5 seats"),
    ],
)
def test_refusals_name_the_cause(game, seats, settings, message):
    with pytest.raises(RuleError, match=re.escape(message)):
        make_rules(game, seats, settings)


def test_jokers_make_room_for_a_larger_deal():
    assert make_rules("go-fish", 6, ["deal=9", "jokers"]).deck.bit_count() == 54


@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
def test_the_rules_page_lists_every_option_in_order(kind):
    page = language_file(f"{kind.name}.md")
    assert re.findall(r"^\| `(\w+)` \| (.*?) \|", page, re.M) == [
        (o.name, ", ".join(f"`{spell(v)}`" for v in o.values) if isinstance(o, Choice) else "a number")
        for o in kind.options
    ]
