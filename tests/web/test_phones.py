"""Guests in Chromium, with a phone's screen and touch."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import HOSTILE, PHONE, SIDEWAYS, play_until
from tests.support.secrecy import cards_in


def scanned(tab):
    expect(tab.find(".qr")).to_be_visible()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(tab.page.screenshot())))
    return code.text


@pytest.mark.thorough
def test_a_guest_scans_the_code_sits_down_and_keeps_the_seat(computer, tab, axe):
    anns = computer("--name", "Ann")
    ann = tab(anns.url, color_scheme="dark")
    ann.click("Host a table")
    ann.choose("Game", "Small children")
    ann.click("Open the table", "Add a phone")
    cy = tab(link := scanned(ann), PHONE)
    cy.sees("could see and play your hand")
    axe(ann, cy)
    cy.sit_down("ANN")
    cy.sees("Somebody at the table has that name")
    cy.sit_down(f"  {HOSTILE} ")
    for shown in (ann, cy):
        shown.sees(f"Ann's computer runs the seat of {HOSTILE}, and could see and play that hand.")
    axe(cy)
    ann.click("Start with these 2", "Settings")
    expect(ann.page.get_by_role("radio", name="Slow")).to_be_checked()
    ann.choose("Pace", "No pause")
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

    stranger = tab(link, PHONE)
    stranger.sees("This link has been used on another phone")
    axe(stranger)
    assert [error for error in stranger.errors if "403" not in error] == []
    stranger.errors.clear()

    ann.context.close()
    anns.process.kill()
    cy.sees("No connection to Ann's computer")
    ann = tab(computer("resume", "--name", "Ann", home=anns.home).url)
    expect(cy.find(".link-down")).to_have_count(0)
    cy.sees("Your turn")
    assert cy.hand() == hand
    assert cy.move()
    cy.errors[:] = [error for error in cy.errors if "ERR_CONNECTION_REFUSED" not in error]

    ann.click("Phones", "Give a fresh link")
    cy.sees("This link has been cancelled")
    axe(ann, cy)
    cy.page.goto(scanned(ann))
    cy.click("Sit down")
    expect(cy.find(".hand .card").first).to_be_visible()
    ann.click("Hand the seat to a bot")
    ann.close_dialog()
    ann.sees(f"A bot is now playing for {HOSTILE}")
    ann.sees("Ann has given out a fresh link")


@pytest.mark.thorough
def test_a_declaration_is_seen_again_when_one_of_its_cards_moves(computer, tab, axe):
    anns = computer(
        "host", "--name", "Ann", "--game", "fish", "--guests", 3, "--seats", 4, "--rule", "deck=48"
    )
    tabs = [tab(anns.url)]
    for name in ("Bo", "Cy", "Di"):
        tabs.append(tab(tabs[0].link_of_phone(), PHONE))
        tabs[-1].sit_down(name)
        expect(tabs[0].find(".invitation")).to_have_count(4 - len(tabs))
    play_until(tabs[:1], lambda: any(phone.has_turn for phone in tabs[1:]))
    asker = next(phone for phone in tabs[1:] if phone.has_turn)
    wanted = asker.find(".want .chip").evaluate_all("chips => chips.map((chip) => chip.dataset.card)")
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
    asker.press(asker.find(f".want [data-card='{card}']"))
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
    tabs[0].click("Rematch")
    for phone in (asker, declarer):
        phone.sees("Everyone is dealt 12 cards")
        expect(phone.find("dialog")).to_have_count(0)
    tabs[0].click("Settings", "Leave the game", "Leave for good", "Home")
    asker.sees("Ann has closed the table")
