import re
from itertools import product

import pytest

from p2pfish.rules.option_types import Choice, spell
from p2pfish.rules.options import DEAL, GAMES, GO_FISH, REFILL, RuleError, make_rules
from p2pfish.rules.presets import PRESETS, find_preset
from p2pfish.words.catalogue import language_file


def test_the_standard_games():
    assert make_rules("go-fish", 2).values == {
        "book": 4, "ask": "rank", "give": "all", "jokers": False, "tie": "shared", "foul": "refuse",
        "next": "left", "lucky": True, "deal": 7, "refill": 7, "history": "full",
        "ranks": 13, "end": "books", "book-turn": False,
    }  # fmt: skip
    assert make_rules("fish", 6).values == {
        "deck": 54, "declare": "any-time", "misdeclare": "opponents", "finish": "majority", "history": "last",
        "bluff": False, "without": 8, "high": "single", "reward": "none",
    }  # fmt: skip


@pytest.mark.parametrize(("seats", "deal", "refill"), [(2, 7, 7), (3, 7, 5), (4, 5, 5), (8, 5, 5)])
def test_hand_sizes_follow_the_table(seats, deal, refill):
    rules = make_rules("go-fish", seats)
    assert (rules[DEAL], rules[REFILL]) == (deal, refill)


def test_default_hands_leave_half_of_a_short_deck_in_the_pond():
    for ranks, seats in product(range(4, 13), range(2, 9)):
        rules = make_rules("go-fish", seats, [f"ranks={ranks}"])
        assert 0 < rules[DEAL] * seats <= 2 * ranks and 0 < rules[REFILL] <= rules[DEAL]
        assert [setting for setting, _ in rules.house_rules()] == [f"ranks={ranks}"]
    assert [make_rules("go-fish", 3, ["ranks=6"]).for_seats(seats)[DEAL] for seats in (2, 3, 4)] == [6, 4, 3]


def test_the_whole_deck_is_dealt_at_any_size_of_table():
    rules = make_rules("go-fish", 4, ["deal = All"])
    assert [rules.for_seats(seats)[DEAL] for seats in (3, 4, 5)] == [17, 13, 10]
    assert "deal=all" in rules.for_seats(5).settings()


def test_a_preset_goes_by_its_name_or_its_title_and_gives_way_to_a_rule():
    assert find_preset(" Small Children") is find_preset("children")
    families = find_preset("Happy_Families", GO_FISH)
    assert families.changed_by(["DEAL = 6", "jokers"]) == ["ask=card", "next=asked", "DEAL = 6", "jokers"]
    for preset in PRESETS:
        assert make_rules(preset.kind.name, preset.seats, preset.settings).choices() == [*preset.settings]
    with pytest.raises(RuleError, match="Literature is a way to play Fish"):
        find_preset("literature", GO_FISH)
    with pytest.raises(RuleError, match="The sets are classic, children, happy-families, fish, literature"):
        find_preset("snap")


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
        ("go-fish", 1, [], "2 to 8 seats"),
        ("go-fish", 0, ["ranks=4", "deal=all"], "2 to 8 seats"),
        ("go-fish", 9, [], "2 to 8 seats"),
        ("go-fish", 2, ["ranks=3"], "a number from 4 to 13"),
        ("go-fish", 2, ["ranks=14"], "a number from 4 to 13"),
        ("go-fish", 2, ["refill=all"], "a number from 1 to 999."),
        ("go-fish", 3, ["ranks=5", "deal=7"], "takes 21 cards, of only 20. Use deal=6 or less"),
        ("go-fish", 4, ["deal=all", "end=first-empty"], "would be over at once"),
        ("go-fish", 2, ["Book Turn=maybe"], "The rule book-turn can't be 'maybe'"),
        ("fish", 6, ["without=7"], "No rank is left out of a deck of 54. Add --rule deck=48"),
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
    assert re.findall(r"^\| `([\w-]+)` \| (a number|.*?(?= \|))", page, re.M) == [
        (o.name, ", ".join(f"`{spell(v)}`" for v in o.values) if isinstance(o, Choice) else "a number")
        for o in kind.options
    ]
