"""Each language has every message, with every slot."""

from string import Formatter

import pytest
from babel.messages.pofile import read_po

from p2pfish.cards import mask_of
from p2pfish.words.languages import best_language, catalogues
from p2pfish.words.phrase import counted, say
from p2pfish.words.voice import voice
from scripts.translations import english

# A language may need another form of the same word.
ALIKE = {"ranks": "rank", "Ranks": "rank", "commas": "and"}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def slots(text):
    return {(name, ALIKE.get(spec, spec)) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def faults(catalogue):
    own = {(m.context, tuple(forms(m.id))): m for m in catalogue if m.id}
    wanted = [(m.context, tuple(forms(m.id))) for m in english() if m.id]
    yield from (f"left over: {key}" for key in own.keys() - wanted)
    for key in wanted:
        message, given = own.get(key), [slots(text) for text in key[1]]
        if not message or message.fuzzy or not all(forms(message.string)):
            yield f"missing: {key}"
            continue
        if len(forms(message.string)) != (catalogue.num_plurals if message.pluralizable else 1):
            yield f"plurals: {key}"
        # A form for one or two may leave out the number, but the last may not.
        needed = set.intersection(*given) - ({("count", "")} if message.pluralizable else set())
        *_, last = each = [slots(text) for text in forms(message.string)]
        if not (all(needed <= used <= set.union(*given) for used in each) and last >= given[-1]):
            yield f"slots: {key}"
        if any(text.count("|") != key[1][0].count("|") for text in forms(message.string)):
            yield f"columns: {key}"


def read(language):
    with catalogues()[language].open("rb") as file:
        return read_po(file, locale=language.replace("-", "_"))


@pytest.mark.parametrize("language", sorted({"ar", "de", "es", "fr", *catalogues()}))
def test_a_catalogue_is_whole(language):
    assert list(faults(read(language))) == []


def test_a_missing_message_and_a_lost_slot_are_found():
    catalogue = read("es")
    catalogue.delete("Stay")
    catalogue.get("{who} asks {whom} for {wanted}.", "play.ask").string = "{who} pide {wanted}."
    catalogue.get("Ask {name}").string = "Pedir a {nombre}"
    catalogue.get("Close").flags.add("fuzzy")
    assert sorted(fault.partition(":")[0] for fault in faults(catalogue)) == ["missing"] * 2 + ["slots"] * 2


@pytest.mark.parametrize(
    ("wanted", "language"),
    [(["es-MX", "en"], "es"), (["sv", " DE-ch"], "de"), (["en-GB", "fr"], "en"), (["../x", ""], "en")],
)
def test_a_screen_gets_the_first_of_its_languages_that_there_is(wanted, language):
    assert best_language(wanted) == language


def test_arabic_has_its_own_plurals():
    with voice(language="ar"):
        one, two, few, many, again = (counted(count, "card") for count in (1, 2, 5, 11, 305))
    assert len({text.strip("0123456789 ") for text in (one, two, few, many)}) == 4
    assert again == few.replace("5", "305")


def test_only_a_page_sets_apart_a_name_that_runs_the_other_way():
    def line(**how):
        with voice(**how):
            return say("play.pass", who="سلمى", whom="Bo")

    assert line() == "سلمى passes the turn to Bo."
    assert line(is_for_page=True) == "\u2068سلمى\u2069 passes the turn to Bo."
    arabic = line(language="ar", is_for_page=True)
    assert ("\u2068Bo\u2069" in arabic, "\u2068سلمى" in arabic) == (True, False)


@pytest.mark.parametrize(
    ("how", "told"),
    [
        ({}, "2♣ 2♦ 6♥"),
        ({"is_aloud": True}, "two of clubs, two of diamonds, six of hearts"),
        ({"faces": "animals"}, "2 dogs and an elephant"),
        ({"faces": "numbers"}, "the number 1, 2 times and the number 5"),
    ],
)
def test_cards_are_named_by_their_faces(how, told):
    with voice(**how):
        assert say("play.give", who="Bo", cards=mask_of([0, 1, 18])) == f"Bo hands over {told}."
