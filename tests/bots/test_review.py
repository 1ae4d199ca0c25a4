from random import Random

from p2pfish.bots.review import Review
from p2pfish.rules.events import Asked, Declared, Fouled, Redealt
from p2pfish.rules.moves import asked_cards
from p2pfish.rules.options import make_rules
from p2pfish.rules.referee import Referee
from p2pfish.rules.steps import Over
from p2pfish.telling.hindsight import certainty_words, overlooked_words
from scripts.vectors.common.peeking import choose
from tests.rules.test_properties import leave_at_random
from tests.support.rigging import ask, random_rules, rigged, sometimes_foul

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def reviewed(rules, top, *asks):
    referee, review = rigged(rules, top), Review(rules)
    events = referee.settle()
    for wish in asks:
        events += referee.wish(referee.game.turn, wish) + referee.settle()
    for event in events:
        review.observe(event)
    return review, referee.view(referee.game.turn)


def overlooked(review, view, wish, has_missed):
    missed = review.overlooked(view, Asked(view.seat, wish), has_missed)
    return [overlooked_words(view.seat, move, NAMES) for move in missed]


def test_a_sure_catch_is_marked_only_if_the_ask_missed_instead():
    review, view = reviewed(make_rules("go-fish", 3, ["deal=2"]), "9H 4C  9C KS  5C 6C  2C", ask(2, "9"))
    known = [certainty_words(view, certainty, NAMES) for certainty in review.certainties(view)]
    assert known == ["Ann has at least one nine.", "Cy has no nines."]
    assert overlooked(review, view, ask(2, "K"), True) == ["Bo missed a sure catch: nines from Ann."]
    assert overlooked(review, view, ask(2, "K"), False) == []


def test_a_proved_half_suit_is_marked_the_first_time_that_it_is_left():
    top = "2H 4H 5H 6H 7H KC 9D TD JD  3H 9S TS JS QS KS 9H TH JH"
    review, view = reviewed(make_rules("fish", 6), top, ask(1, "3H"))
    expected = ["Ann could have declared the low hearts: they were proved."]
    assert [overlooked(review, view, ask(1, "QD"), False) for _ in range(2)] == [expected, []]


def check_certainties(review, view, hands):
    for fact in review.certainties(view):
        hand = hands[fact.seat]
        assert (fact.holds & ~hand, fact.lacks & hand) == (0, 0)
        assert all(hand & family for family in fact.holds_one_of)


def test_what_could_be_known_in_go_fish_is_true_under_any_rules_and_a_sure_catch_would_catch():
    catches = 0
    for seed in range(60):
        rules = random_rules("go-fish", random := Random(seed))
        referee, review = Referee(rules, random), Review(rules)
        events = referee.settle()
        while referee.game.due != Over():
            for event in events:
                review.observe(event)
            view, hands = referee.view(referee.game.turn), referee.hands.held
            check_certainties(review, view, hands)
            for sure in review.overlooked(view, Fouled(view.seat, 0), has_missed=True):
                assert hands[sure.target] & asked_cards(sure), seed
                catches += 1
            wish = sometimes_foul(view, choose(referee.game, hands, random)[1], random)
            events = referee.wish(view.seat, wish) + referee.settle()
    assert catches > 100


def test_what_could_be_known_before_a_move_is_true_even_if_a_redeal_interrupts_it():
    """The replay hears of a declaration only once it is settled, and so after any redeal."""
    interrupted = 0
    for seed in range(12):
        rules = random_rules("fish", random := Random(seed))
        referee, review = Referee(rules, random), Review(rules)
        for event in referee.settle():
            review.observe(event)
        while referee.game.due != Over():
            hands, view = dict(referee.hands.held), referee.view(random.randrange(rules.seats))
            events = referee.wish(*choose(referee.game, hands, random))
            events += leave_at_random(referee, random) if random.random() < 0.2 else []
            events += referee.settle()
            for index, event in enumerate(events):
                if isinstance(event, Asked | Declared):
                    interrupted += any(isinstance(earlier, Redealt) for earlier in events[:index])
                    check_certainties(review, view, hands)
                review.observe(event)
    assert interrupted > 5
