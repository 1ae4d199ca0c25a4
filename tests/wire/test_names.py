from pathlib import Path

import pytest

from p2pfish.lobby.plan import checked_name
from p2pfish.problem import UsageProblem
from p2pfish.store.profile import profile_folder
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.log import Here
from p2pfish.wire.names import appearance, folded, harmless, is_name, tidy
from tests.support.names import BLANK, COOK, MALAYALAM, PERSIAN, SINHALA


@pytest.mark.parametrize("name", ["Ann", "Zoë O'Neil", "小鱼", "[red]x", "<img src=x>", "🐟"])
def test_names(name):
    assert is_name(name, 20)


@pytest.mark.parametrize(
    "name", ["", " Ann", "A  B", "A\nB", "\x1b[2J", "\x9b2J", "A\u202eB", "A\u200b", "x" * 21]
)
def test_what_is_no_name(name):
    assert not is_name(name, 20)


def test_typed_names_are_tidied_and_compared_loosely():
    assert tidy("\ufeff  Zoe\u0308   B\r\n") == "Zoë B"
    assert folded("ＺＯË") == folded("zoe\u0308")


@pytest.mark.parametrize("name", [PERSIAN, SINHALA, MALAYALAM, COOK])
def test_a_joiner_is_kept(name):
    assert checked_name(name) == harmless(name) == name


@pytest.mark.parametrize(
    "name",
    [
        BLANK,
        f"{BLANK} {BLANK}",
        "\ufe0f",
        "\u180b",
        "\u17b4",
        "\U0001d159",
        "\U0001d173",
        "\U0001bca0",
        "\ufff0",
    ],
)
def test_a_blank_name_can_be_stored_but_not_chosen(name):
    assert is_name(name, 20)
    with pytest.raises(UsageProblem, match="visible"):
        checked_name(name)


def test_joiners_alone_are_no_name_to_choose():
    with pytest.raises(UsageProblem, match="visible"):
        checked_name("\u200d \u200c")


@pytest.mark.parametrize(
    "twin",
    [
        "ZOË B",
        "Ｚｏë B",
        "Zo\u200cë B\u200d",
        "Zoe\u200d\u0308 B",
        "Zoe\ufe00\u0308 B",
        "Zoë \ufe0f B",
        f"Zoë{BLANK}B",
        f"{BLANK}Zoë B",
        "Z\u043e\u0451 \u0412",
        "\u0396\u03bfë \u0392",
    ],
)
def test_names_that_look_alike_have_one_appearance(twin):
    assert appearance(twin) == appearance("Zoë B")


@pytest.mark.parametrize(("name", "twin"), [(MALAYALAM, "മോഹൻ"), (PERSIAN, "عل\u064aرضا"), (COOK, "👩🍳")])
def test_two_spellings_of_a_name_have_one_appearance(name, twin):
    assert appearance(name) == appearance(twin)


def test_names_that_look_different_do_not():
    different = ["Zoë B", "Zoe B", "ZoëB", "⠁", "⠃", "Аня", "Аля", PERSIAN, SINHALA, COOK, BLANK]
    assert len(set(map(appearance, different))) == len(different)


@pytest.mark.parametrize(
    ("name", "folder"),
    [("\u2800", "player-a3531ddd"), ("Ann\u2800", "ann-3a69a92c"), ("Ann\ufe0f", "ann-265b68cb")],
)
def test_a_profile_stays_where_1_0_0_put_it(name, folder):
    assert profile_folder(Path(), name).name == folder


def test_a_name_typed_without_its_joiner_has_the_same_profile():
    assert profile_folder(Path(), PERSIAN) == profile_folder(Path(), PERSIAN.replace("\u200c", ""))


def test_the_watchers_that_a_peer_lists_must_have_names():
    note = encode(Here(1, (), (), (), (), (), (), watchers=("Abcd",)))
    assert Decoder(Here)(note).watchers == ("Abcd",)
    with pytest.raises(Malformed):
        Decoder(Here)(note.replace(b"Abcd", b"\x1b[2J"))
