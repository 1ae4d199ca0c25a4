"""Guests in Chromium, with a phone's screen and touch."""

import socket
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from p2pfish.ui.web.assets import assets
from tests.support.browser import (
    HOSTILE,
    NO_STORAGE,
    PHONE,
    SIDEWAYS,
    WebPlayer,
    play_out,
    play_until,
    scanned,
)
from tests.support.fit import save_picture
from tests.support.processes import run
from tests.support.secrecy import cards_in

DEAF_AFTER_SITTING = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (frame) {
    if (frame.length > 100 && document.querySelector(".claim")) this.onmessage = this.onclose = null;
    send.call(this, frame);
  };
}"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.mark.thorough
def test_a_guest_scans_the_code_sits_down_and_keeps_the_seat(computer, tab, axe):
    anns = computer("--name", "Ann")
    ann = tab(anns.url, color_scheme="dark")
    ann.click("Host a table")
    ann.choose("Seats", "3")
    ann.click("Open the table", "Add phones")
    cy = tab(door := scanned(ann), PHONE)
    cy.sees("can see and play your hand, with no changed program")
    cy.sees("could replace a phone's page")
    axe(ann, cy)
    cy.sit_down("ANN")
    cy.sees("Somebody at the table has that name")
    cy.sit_down(f"  {HOSTILE} ")
    for shown in (ann, cy):
        shown.sees(f"Ann's computer runs the seat of {HOSTILE}, and could see and play that hand.")
    axe(cy)
    assert (cy.page.url, cy.context.cookies()) == (door, [])
    ann.click("Start with these 2")
    ann.find(".game").wait_for()
    ann.click("Settings")
    ann.page.get_by_label("Large cards").click()
    ann.close_dialog()
    expect(cy.find(".large-cards .hand .card").first).to_be_visible()
    play_until([ann], lambda: cy.has_turn)
    hand = cy.hand()
    assert not cards_in(ann.messages) & set(hand)
    cy.page.reload()
    cy.page.set_viewport_size(SIDEWAYS)
    cy.sees("Your turn")
    assert cy.hand() == hand
    axe(cy)
    scanned_again = tab(door, PHONE, context=cy.context)
    scanned_again.sees("Your turn")
    scanned_again.page.close()

    stranger = tab(door, PHONE)
    stranger.sees("You can follow it from here")
    axe(stranger)
    stranger.page.close()

    ann.context.close()
    anns.process.kill()
    cy.sees("No connection to Ann's computer")
    ann = tab(computer("resume", "--name", "Ann", home=anns.home).url)
    expect(cy.find(".link-down")).to_have_count(0)
    cy.sees("Your turn")
    assert cy.hand() == hand
    assert cy.move()
    cy.forgive("ERR_CONNECTION_REFUSED")

    ann.click("Phones", "Close the door", "Give a fresh link")
    cy.sees("Ann has given out a fresh link to this seat")
    axe(ann, cy)
    cy.page.goto(scanned(ann))
    cy.click("Sit down")
    expect(cy.find(".hand .card").first).to_be_visible()
    ann.click("Hand the seat to a bot")
    ann.close_dialog()
    cy.sees("Ann has handed your seat to a bot")
    ann.sees(f"A bot is now playing for {HOSTILE}")
    ann.sees("Ann has given out a fresh link")


def test_a_seat_outlives_a_lost_answer_and_a_reload_with_storage_blocked(computer, tab):
    ann = tab(computer("host", "--name", "Ann", "--phones", "--seats", 3).url)
    cy = tab(door := ann.link_of_phone(), PHONE, script=NO_STORAGE + DEAF_AFTER_SITTING)
    cy.sit_down("Cy")
    ann.sees("guest on Ann's computer")
    cy.page.reload()
    cy.sees("you · guest on Ann's computer")

    cy.click("Leave")
    cy.sees("You have left the table")
    cy.click("Come back in")
    cy.sit_down("Di")
    ann.click("Remove Di")
    cy.page.reload()
    cy.sees("Ann has taken your seat away")
    cy.click("Come back in")
    cy.sees("This code has been replaced")
    expect(ann.find(".invitation code")).not_to_have_text(door)
    cy.page.goto(ann.link_of_phone())
    cy.sees("Ann has a seat for you")


def test_a_phone_that_can_get_no_seat_is_told_why(computer, tab, axe):
    ann = tab(computer("host", "--name", "Ann", "--seats", 4, "--guests", 2).url)
    expect(ann.find(".invitation code")).to_have_count(2)
    first, second = ann.find(".invitation code").all_inner_texts()
    tab(first, PHONE, script="CSS.supports = () => false").sees("This browser is too old")
    tab(first[:-3], PHONE).sees("This link is cut short")
    tab(f"{first.partition('#')[0]}#{'A' * 43}", PHONE).sees("This code leads to no table")
    cy, slow = tab(first, PHONE), tab(second, PHONE)
    cy.sit_down("Cy")
    slow.sees("Ann has a seat for you")
    ann.click("Start with these 2")
    slow.sees("The game began without you")
    axe(slow)
    cy.click("Settings", "Leave the game", "Leave for good")
    cy.sees("a bot is playing your hand")


@pytest.mark.thorough
def test_a_phone_that_slept_learns_that_its_table_has_closed(computer, tab):
    ann = tab((anns := computer("host", "--name", "Ann", "--phones", "--seats", 3)).url)
    cy = tab(door := ann.link_of_phone(), PHONE)
    cy.sit_down("Cy")
    cy.sees("you · guest")
    ann.context.close()
    anns.process.kill()
    cy.page.clock.install()
    cy.sees("No connection to Ann's computer")
    cy.page.clock.fast_forward(20_000)
    cy.sees("The table seems to have closed")
    port = urlsplit(door).port
    other = f"import p2pfish; p2pfish.GUEST_PORT = {port}; import p2pfish.__main__"
    with WebPlayer(
        anns.home, "host", "--phones", "--port", free_port(), command=[sys.executable, "-c", other]
    ):
        cy.sees("The table closed while this phone was away")
    cy.forgive("ERR_CONNECTION_REFUSED")


@pytest.mark.thorough
def test_the_owner_plays_from_a_phone_a_latecomer_takes_over_and_both_keep_the_game(
    computer, tab, axe, tmp_path
):
    ann = tab(computer("host", "--name", "Ann", "--bots", 1, "--rule", "deal=22").url)
    ann.sees("Your turn")
    hand = ann.hand()
    ann.click("Settings", "Phones…", "Play from my phone")
    own = tab(scanned(ann), PHONE)
    own.click("Sit down")
    own.sees("Your turn")
    assert (own.hand(), ann.find(".hand [data-card]").count()) == (hand, 0)
    ann.click("Open the door for a latecomer")
    di = tab(scanned(ann), PHONE)
    ann.close_dialog()
    di.page.get_by_label("Your name").fill("Di")
    di.click("Ask for a seat")
    di.sees("Watching: Di")
    axe(ann, di)
    ann.click("Give Minnow's seat")
    own.sees("Di is playing")
    own.click("Settings", "Let a bot play for me")
    play_out(di, own)
    di.sees("Di (for Minnow)")
    di.sees("Bot (for Ann)")
    ann.click("Home")
    di.sees("Ann has closed the table")
    with di.page.expect_download() as download:
        di.click("Save the record")
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert "Ann notes that Di took Minnow's seat" in " ".join(run("audit", saved).stdout.split())
    di.sees("only as good as the host")
    with di.page.expect_download() as download:
        di.click("Save a page that checks it")
    assert download.value.suggested_filename == "verifier.html"
    assert download.value.path().read_bytes() == assets()["built/verifier.html"]
    save_picture(di.page, "phone-ending")
    axe(di)
    di.click("Replay", "Next step")
    di.sees("Step 2 of")
    di.page.go_back()
    di.sees("Save the record")


@pytest.mark.thorough
def test_a_declaration_is_seen_again_when_one_of_its_cards_moves(computer, tab, axe):
    anns = computer("host", "--name", "Ann", "--game", "fish", "--phones", "--seats", 4, "--rule", "deck=48")
    tabs = [tab(anns.url)]
    door = tabs[0].link_of_phone()
    for name in ("Bo", "Cy", "Di"):
        tabs.append(tab(door, PHONE))
        tabs[-1].sit_down(name)
    play_until(tabs[:1], lambda: any(phone.has_turn for phone in tabs[1:]))
    asker = next(phone for phone in tabs[1:] if phone.has_turn)
    wanted = asker.wanted()
    holders = {holder.find(".near b").inner_text(): holder.hand() for holder in tabs}
    card, name = next(
        (card, name)
        for name, hand in holders.items()
        for card in wanted
        if card in hand and asker.find(f".target[aria-label='Ask {name}']").count()
    )
    declarer = next(phone for phone in tabs[1:] if phone is not asker)
    half = "low" if card[0] in "234567" else "high"
    suit = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}[card[1]]
    declarer.click("Declare…")
    declarer.press(declarer.find(".set-choice button", has_text=f"{half} {suit}"))
    expect(declarer.button("Declare the")).to_be_enabled()
    asker.pick_card(card)
    asker.click(f"Ask {name} for")
    declarer.sees("has just changed hands")
    expect(declarer.button("Declare the")).to_be_disabled()
    axe(declarer)
    declarer.click("I have", "Declare the")
    expect(asker.find(".set.taken")).to_have_count(1)

    declarer.click("Declare…")  # and it is left open, through the end and into a rematch
    tabs[0].click("Settings", "Leave the game", "Leave for good")
    asker.sees("The game stopped early")
    axe(asker)
    asker.click("Fair play")
    tabs[0].click("Rematch", "Deal the cards")
    for phone in (asker, declarer):
        phone.sees("Everyone is dealt 12 cards")
        expect(phone.find("dialog")).to_have_count(0)
    tabs[0].click("Settings", "Leave the game", "Leave for good", "Home")
    asker.sees("Ann has closed the table")
