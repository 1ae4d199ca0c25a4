"""Every screen in another language: nothing is left in English, and all of it fits."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from p2pfish.bots.bot import NAMES
from p2pfish.words.languages import catalogues
from p2pfish.words.voice import voice
from tests.support import pseudo
from tests.support.browser import PHONE, WALL, WebPlayer, play_out, prefer
from tests.support.fit import faults_at_every_size
from tests.support.staged import LONG_NAMES, Stage
from tests.web.test_fit import SCENES, VECTORS

# What is the same in every language is in `code`, or says its own `lang`. Other tests' tables may be nearby.
TEXTS = """() => [document.title, ...[...document.body.querySelectorAll("*")]
  .filter((each) => !each.closest("code, noscript, svg, [lang]:not(html), .nearby .roster"))
  .flatMap((each) => [
    ...[...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    ...["aria-label", "title", "placeholder"].map((name) => each.getAttribute(name) ?? ""),
  ])].join(" ")"""
NAMED = {"pfish", "W" * 40, "Ann", "Bo", "Cy", "Di", "Ed", "Flo", *NAMES, *" ".join(LONG_NAMES).split()}
DATE = r"\d{4}-\w+-\d+"


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    catalogues()[pseudo.CODE] = path = pseudo.write_catalogue(tmp_path_factory.mktemp("pseudo") / "eo.po")
    yield path
    del catalogues()[pseudo.CODE]


@pytest.fixture(scope="module")
def site(catalogue, tmp_path_factory):
    prefer(home := tmp_path_factory.mktemp("home"), name="Ann", pace="instant")
    with WebPlayer(
        home, "--port", 0, "--interface", "127.0.0.1", command=pseudo.command(catalogue)
    ) as player:
        yield player.url


def faults(tab, name, also=()):
    tab.page.wait_for_function("() => !document.querySelector('.shielded')")
    english = set(re.findall("[A-Za-z]{2,}", tab.page.evaluate(TEXTS))) - NAMED - set(also)
    size = tab.page.viewport_size
    found = [*sorted(english), *faults_at_every_size(tab.page, name)]
    tab.page.set_viewport_size(size)
    return [f"{name}: {fault}" for fault in found]


@pytest.mark.sample(1)
@pytest.mark.parametrize("scene", SCENES)
def test_a_table_is_all_translated_and_fits(site, tab, scene):
    with voice(language=pseudo.CODE):
        message, *presses = SCENES[scene]()
    shown = tab(site, PHONE, message=message, locale=pseudo.CODE)
    shown.find(".game, .lobby").wait_for()
    found = faults(shown, f"pseudo-{scene}")
    for step, selector in enumerate(presses):
        translated = re.sub(r"(?<=text=).*|(?<=label=).*", lambda words: pseudo.pseudo(words[0]), selector)
        shown.press(shown.find(translated).first)
        found += faults(shown, f"pseudo-{scene}-{step}")
    assert not found, "; ".join(found)


@pytest.mark.thorough
def test_so_is_every_other_screen_and_an_error(site, tab):
    ann, found = tab(site, PHONE, locale=pseudo.CODE), []

    def through(shown, *labels, also=()):
        for label in labels:
            shown.click(re.compile(f"^\\s*{re.escape(pseudo.pseudo(label))}\\s*$"))
            shown.page.wait_for_timeout(150)
            found.extend(faults(shown, f"pseudo-{label}", also))
            shown.page.keyboard.press("Escape")

    ann.find("summary").tap()
    ann.find("details input").first.fill("127.0.0.1:1")
    ann.find("details button").first.tap()
    ann.find(".banner[role=alert]").wait_for()
    found += faults(ann, "pseudo-error")
    through(ann, "Dismiss", "Settings", "Learn Fish", "Notebook", "Leave the lessons", "Open a record…")
    ann.click(pseudo.pseudo("Open a record…"))
    ann.find("input[multiple]").set_input_files([VECTORS / "go-fish.p2pfish", VECTORS / "fish.p2pfish"])
    ann.find(".ruling").first.wait_for()
    found += faults(ann, "pseudo-rulings", ["go", "fish"])
    through(ann, "Back", "Host a table")
    ann.find("summary").tap()
    ann.page.get_by_label(pseudo.pseudo("Deck")).fill("5")
    found += faults(ann, "pseudo-form")
    through(ann, "Open the table", "Add phones", "A screen for the room", "Fair play")
    cy = tab(ann.link_of_phone(), PHONE, locale=pseudo.CODE)
    cy.find(".claim input").fill("Cy")
    found += faults(cy, "pseudo-claim")
    through(cy, "Sit down", "Rules")
    room = tab(ann.find(".room-link code").inner_text(), WALL, locale=pseudo.CODE)
    ann.find(".lobby .primary").tap()
    ann.find(".hand").wait_for()
    through(ann, "Phones", "Moves and chat", "Fair play")
    room.find(".felt").wait_for()
    found += [f"room: {word}" for word in set(re.findall("[A-Za-z]{2,}", room.page.evaluate(TEXTS))) - NAMED]
    play_out(ann, cy)
    found += faults(ann, "pseudo-ending")
    through(cy, "Replay", "Step through the game", "Last step", "Audit")
    through(ann, "Replay")
    assert not found, "; ".join(found)


def test_a_choice_of_language_is_kept_and_arabic_runs_from_the_right(computer, tab):
    anns = computer("--name", "Ann")
    ann = tab(anns.url, locale="fr-CA")
    expect(ann.find("html")).to_have_attribute("lang", "fr")
    ann.find("button:has(.icon-sliders)").click()
    ann.find("dialog select").select_option("ar")
    expect(ann.find("html")).to_have_attribute("dir", "rtl")
    expect(ann.find(".play-now small").first).to_contain_text(re.compile("[\u0620-\u064a]"))
    later = tab(computer(home=anns.home).url)
    expect(later.find("html")).to_have_attribute("lang", "ar")
    assert later.find(".brand").bounding_box()["x"] > later.find("nav").bounding_box()["x"]


@pytest.mark.parametrize(
    ("language", "names"), [("en", ["سلمى", "عمر", "ليلى"]), ("ar", ["Ann", "Bo", "Cy"])]
)
def test_names_that_run_the_other_way_keep_their_order(site, tab, language, names):
    stage = (
        Stage("go-fish", 4, names=["Di", *names])
        .deal()
        .with_status(stage="shuffle", view=None, awaited=names)
    )
    with voice(language=language):
        shown = tab(site, message=stage.message(), locale=language)
    places = shown.find(".dealing p", has_text=names[0]).evaluate(
        """(line, names) => names.map((name) => {
          const [range, text] = [new Range(), line.firstChild];
          range.setStart(text, text.data.indexOf(name));
          range.setEnd(text, text.data.indexOf(name) + name.length);
          return range.getBoundingClientRect().left;
        })""",
        names,
    )
    assert places == sorted(places, reverse=language == "ar")


def test_a_phones_first_load_is_small_and_all_from_the_table(computer, tab):
    ann = tab(computer("host", "--name", "Ann", "--phones", "--seats", 3).url)
    cy, requests = tab("about:blank", PHONE, locale="ar"), []
    cy.page.on("requestfinished", lambda request: requests.append(request))
    cy.page.goto(door := ann.link_of_phone())
    cy.find(".claim input").fill("Cy")
    with cy.page.expect_request_finished(lambda request: request.url.endswith("courts.css")):
        cy.press(cy.find(".claim button"))
    fetched = [request for request in requests if not request.url.startswith("data:")]
    assert {urlsplit(request.url).netloc for request in fetched} == {urlsplit(door).netloc}
    sizes = [request.sizes() for request in fetched]
    assert 200_000 < sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) < 300_000
