"""Whatever a player sends is done, or comes back with its reason and their input kept."""

import re

import pytest
from playwright.sync_api import expect

from p2pfish.rules.moves import Declare
from p2pfish.table.seat.news import Returned
from p2pfish.words.phrase import Phrase
from tests.support.browser import LAPTOP, PHONE, play_until
from tests.support.processes import JsonPlayer
from tests.support.staged import SHORT_NAMES, Stage


def fish():
    return Stage("fish", 6, names=SHORT_NAMES).deal().to_own_turn()


def answer_all(tab, **last):
    """Opening the dialogue is a request too."""
    play_until([], lambda: tab.page.wait_for_timeout(10) or tab.requests[-1]["move"] != "compose")
    for _ in tab.requests[:-1]:
        tab.tell(done=True)
    tab.tell(**last)


@pytest.mark.sample(1)
@pytest.mark.parametrize("fate", ["overtaken", "refused", "lost"])
def test_a_declaration_that_is_not_made_comes_back_whole(site, tab, fate):
    ann = tab(site, PHONE, message=(stage := fish()).message())
    ann.compose()
    named = ann.find(".holders :checked").count()
    ann.click(re.compile("^Declare the"))
    ann.sees("Declaring…")
    if fate == "lost":
        ann.socket.close()
    else:
        answer_all(ann, **{"error": "Not just now."} if fate == "refused" else {"done": True})
    if fate == "overtaken":
        expect(ann.find("dialog")).to_have_count(0)
        stage.view.follow(Returned(Declare(0, (0,) * 6), Phrase("illegal.redealt")))
        ann.tell(stage.message())
    reason = {"lost": "may not have arrived", "refused": "Not just now", "overtaken": "was not sent"}[fate]
    expect(ann.find("dialog .banner")).to_contain_text(reason)
    expect(ann.button(re.compile("^Declare the"))).to_be_enabled()
    assert ann.find(".holders :checked").count() == named > 0


def test_a_declaration_that_comes_back_does_not_pick_an_old_ask_again(site, tab):
    ann = tab(site, PHONE, message=(stage := fish()).message())
    ann.sees("Your turn")
    ann.pick_want()
    ann.press(ann.find(".target.ready").first)
    ann.sees("Asking…")
    ann.tell(done=True)
    stage.view.follow(Returned(Declare(0, (0,) * 6), Phrase("illegal.redealt")))
    ann.tell(stage.message())
    ann.sees("was not sent")
    assert ann.find(".picked").count() == 0


def test_an_ask_that_is_lost_stays_picked(site, tab):
    ann = tab(site, PHONE, message=fish().message())
    ann.sees("Your turn")
    ann.pick_want()
    ann.press(ann.find(".target.ready").first)
    ann.sees("Asking…")
    ann.socket.close()
    ann.sees("may not have arrived")
    ann.sees("Ask whom for")
    expect(ann.find(".want.picked")).to_have_count(1)


def test_a_line_of_chat_is_kept_until_it_has_been_taken_even_over_the_deal(site, tab):
    ann = tab(site, LAPTOP, message=(stage := Stage("go-fish", 2, names=SHORT_NAMES)).message())
    (field := ann.page.get_by_label("Say something")).fill("hello")
    ann.click("Send")
    answer_all(ann, error="Too many lines.")
    ann.sees("Too many lines.")
    ann.tell(stage.deal().message())
    ann.sees("Everyone is dealt")
    expect(field).to_have_value("hello")
    expect(ann.find(".toast")).to_be_hidden()  # it was for the screen before
    ann.click("Send")
    play_until([], lambda: ann.page.wait_for_timeout(10) or len(ann.requests) == 2)
    ann.tell(done=True)
    expect(field).to_have_value("")


@pytest.mark.sample(1)
@pytest.mark.parametrize("is_over", [False, True])
def test_a_declaration_is_shown_to_the_player_on_turn_and_with_the_result(site, tab, is_over):
    ann = tab(site, PHONE, message=fish().misdeclare().message(is_over))
    if not is_over:
        ann.sees("Your turn")
        ann.pick_want()
    expect(ann.find("main .shown .chip:visible")).to_have_count(6)
    expect(ann.find("main .declaration")).to_contain_text("Bo declares the low clubs. Wrong! Team A scores.")
    assert set(ann.find("main .misnamed s").all_text_contents()) == {"not Di"}
    ann.click("Moves and chat")
    expect(ann.find(".declared .shown .chip")).to_have_count(6)


def test_fish_says_what_a_mistake_costs_what_wins_and_who_holds_how_many(site, tab):
    ann = tab(site, PHONE, message=(stage := fish()).message())
    ann.compose()
    ann.sees("the other team scores")
    assert sorted(map(int, ann.find(".counts b").all_inner_texts())) == sorted(stage.referee.game.counts)
    ann.close_dialog()
    assert ann.find(".seat > .avatar").all_inner_texts() == [*"BCDEFA"]
    ann.click("Rules")
    ann.sees("five half-suits wins")


@pytest.mark.thorough
def test_a_wrong_code_is_kept_and_its_notice_can_be_put_away(computer, tab):
    with JsonPlayer("host", "--name", "Ann", "--private", "--port", 0) as ann:
        name, bo = ann.next("table")["name"], tab(computer("--name", "Bo").url)
        bo.page.get_by_label(f"The code of {name}").fill("apple apple apple")
        bo.click(f"Join {name}")
        bo.find("main > [role=alert]").wait_for()
        expect(bo.page.get_by_label(f"The code of {name}")).to_have_value("apple apple apple")
        bo.click("Dismiss")
        expect(bo.find("main > [role=alert]")).to_have_count(0)


@pytest.mark.thorough
def test_a_tab_outlives_a_restart_and_its_player_is_told_of_being_voted_out(computer, tab):
    table = "--seats", 3, "--patience", 2, "--port", 0
    with JsonPlayer("host", "--name", "Ann", *table) as ann:
        address = ann.next("table")["address"]
        with JsonPlayer("join", address, "--name", "Bo", "--autoplay", "--patience", 2, "--port", 0):
            cy = tab((cys := computer("join", address, "--name", "Cy")).url)
            expect(cy.find(".hand .card").first).to_be_visible()
            cys.process.kill()
            cy.sees("start it again: this tab comes back")
            while "missing" not in ann.next("prompt"):
                pass
            ann.send({"move": "drop"})
            ann.next("leave")
            computer("resume", "--name", "Cy", home=cys.home)
            cy.sees("You were voted out")
            cy.sees("Ann and Bo went on without you")
    cy.forgive("ERR_CONNECTION_REFUSED")


@pytest.mark.thorough
def test_somebody_who_resumes_alone_is_offered_no_vote_and_does_not_wait_for_themselves(computer, tab):
    with JsonPlayer("host", "--name", "Ann", "--port", 0) as ann:
        cy = tab((cys := computer("join", ann.next("table")["address"], "--name", "Cy")).url)
        expect(cy.find(".hand .card").first).to_be_visible()
        cy.context.close()
        cys.process.kill()
    cy = tab(computer("resume", "--name", "Cy", home=cys.home).url)
    cy.sees("No connection to Ann")
    cy.sees("If they have finished without you")
    assert cy.find(".absence button").count() == 0
    assert not re.search("Waiting for[^…]*Cy", str(cy.messages))
