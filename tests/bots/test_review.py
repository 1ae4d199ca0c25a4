from p2pfish.bots.review import Review
from p2pfish.rules.events import Asked
from p2pfish.rules.options import make_rules
from p2pfish.telling.hindsight import certainty_words, overlooked_words
from tests.support.rigging import ask, rigged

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
