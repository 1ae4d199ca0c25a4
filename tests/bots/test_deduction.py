from itertools import permutations
from random import Random

import pytest

from p2pfish.bots.bot import Bot
from p2pfish.bots.deduction import Deduction
from p2pfish.bots.knowledge import Knowledge
from p2pfish.cards import RANKS, each, mask_of
from p2pfish.rules.game import POND
from p2pfish.rules.moves import Ask, ForfeitCard
from p2pfish.rules.options import make_rules
from p2pfish.rules.referee import Referee
from p2pfish.rules.steps import Over
from tests.rules.test_properties import leave_at_random
from tests.support.rigging import ask, cards, random_rules, rigged, sometimes_foul


def check_truth(knowledge, referee):
    places = {**referee.hands.held, POND: mask_of(referee.pond)}
    for place, held in places.items():
        assert not knowledge.must[place] & ~held
        assert not held & ~knowledge.may[place]
        assert all(knowledge.chances[place][card] > 0 for card in each(held))
        for family in knowledge.public.families:
            assert held & family or not knowledge.must_hold_one(place, family)
    for card in each(referee.game.in_play):
        assert sum(knowledge.chances[place][card] for place in places) == pytest.approx(1)


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "games"), [("go-fish", 200), ("fish", 10)])
def test_nothing_that_is_called_certain_is_ever_false(game, games):
    """With any options, and with fouls, forfeits, bluffs, wrong declarations, departures and forgetting."""
    certain = 0
    for seed in range(games):
        random = Random(seed)
        rules = random_rules(game, random)
        referee, deduction = Referee(rules, random), Deduction(rules)
        bots = [Bot(rules, random, random.choice(["random", "normal", "hard"])) for _ in range(rules.seats)]
        events = referee.settle()
        while referee.game.due != Over():
            for event in events:
                for observer in (deduction, *bots):
                    observer.observe(event)
            if seed % 3 == 0 and random.random() < 0.2:
                deduction.forget(random.choice(deduction.families))
            knowledge = Knowledge(deduction, referee.view(random.randrange(rules.seats)))
            check_truth(knowledge, referee)
            certain += sum(knowledge.must).bit_count() - knowledge.view.hand.bit_count()

            seat = referee.game.turn
            wish = sometimes_foul(referee.view(seat), bots[seat].choose(referee.view(seat)), random)
            events = referee.wish(seat, wish)
            present = [s for s in range(rules.seats) if s not in getattr(referee.game, "gone", ())]
            if game == "fish" and seed % 2 and random.random() < 0.1:
                for _ in range(random.randrange(3)):
                    events += referee.step() or []
                events += leave_at_random(referee, random)
            elif isinstance(wish, Ask) and len(present) > 2 and random.random() < 0.02:
                for _ in range(random.randrange(4) if game == "go-fish" else 0):
                    events += referee.step() or []
                if referee.game.can_lose(leaver := [random.choice(present)]):
                    events += referee.leave(leaver)
            events += referee.settle()
    assert certain > 30 * games


def after(rules, top, *asks):
    referee, deduction = rigged(rules, top), Deduction(rules)
    events = referee.settle()
    for wish in asks:
        events += referee.wish(referee.game.turn, wish) + referee.settle()
    for event in events:
        deduction.observe(event)
    return lambda seat: Knowledge(deduction, referee.view(seat))


def test_an_ask_shows_a_rank_and_a_miss_denies_it_until_the_next_draw():
    rules, top = make_rules("go-fish", 3, ["deal=2"]), "9H 4C  KS 5D  9C 6C  2C 3C"
    nines = RANKS[7]
    known = after(rules, top, ask(1, "9"))(2)
    assert known.must_hold_one(0, nines)
    assert not known.must[0]
    assert not known.may[1] & nines
    known = after(rules, top, ask(1, "9"), ask(0, "K"))(2)
    assert 0 < known.chance_of_any(1, nines) < known.chance_of_any(1, RANKS[8])


@pytest.mark.parametrize("leavers", [[0], [0, 3]])
def test_a_card_that_was_seen_to_go_into_a_pooled_hand_is_known_to_be_in_the_pool(leavers):
    rules = make_rules("fish", 6)
    referee, deduction = rigged(rules, "2H 4H 5H 6H 7H KC 9D TD JD  3H"), Deduction(rules)
    events = referee.settle() + referee.wish(0, ask(1, "3H")) + referee.settle()
    for event in events + referee.leave(leavers) + referee.settle():
        deduction.observe(event)
    known = Knowledge(deduction, referee.view(2))
    assert [seat for seat in range(6) if known.may[seat] & cards("3H")] == leavers


def test_an_ask_denies_its_card_only_where_nobody_may_bluff():
    top = "2H 4H 5H 6H 7H KC 9D TD JD"
    for bluff in ("off", "on"):
        known = after(make_rules("fish", 6, [f"bluff={bluff}"]), top, ask(3, "3H"))(5)
        assert bool(known.may[0] & cards("3H")) == (bluff == "on")
        assert known.must_hold_one(0, cards("2H 3H 4H 5H 6H 7H"))


def test_a_forfeited_card_is_followed_under_the_pond_and_into_the_hand_that_draws_it():
    rules = make_rules("go-fish", 3, ["ranks=4", "deal=5", "foul=forfeit"])
    top, forfeit = (
        "2C 2D 3C 3D 4C  2H 3H 4D 4H 5C  2S 4S 5D 5H 5S  3S",
        [ask(1, "5"), ForfeitCard(*each(cards("4C")))],
    )
    assert after(rules, top, *forfeit)(2).must[POND] == cards("4C")
    known = after(rules, top, *forfeit, ask(2, "3"), ask(0, "5"))(2)
    assert known.must[1] & cards("4C") and not known.may[POND]


def test_at_least_one_becomes_a_card_when_only_one_is_left():
    known = after(make_rules("go-fish", 3, ["deal=3"]), "9H 4C 4D  KS KD 5D  9C 9D 9S  2C", ask(1, "9"))(2)
    assert known.must[0] == cards("9H")


def test_a_place_may_hold_just_the_cards_that_some_whole_deal_puts_there():
    """Against trying every deal of five cards."""
    rules, five = make_rules("go-fish", 4, ["deal=1"]), cards("2C 3C 4C 5C 6C")
    for seed in range(60):
        random = Random(seed)
        truth = random.sample(each(five), 5)
        slots = [(random.randint(1, 3), 1 << card | five & random.getrandbits(20)) for card in truth]
        deduction = Deduction(rules)
        deduction.unseen = five
        for seat, could_be in slots:
            deduction.face_down[seat].append(could_be)
        view = Referee(rules, random).view(0)
        object.__setattr__(view.game, "pond", 0)
        may = [0] * 5
        for deal in permutations(truth):
            if all(could_be >> card & 1 for card, (_, could_be) in zip(deal, slots, strict=True)):
                for card, (seat, _) in zip(deal, slots, strict=True):
                    may[seat] |= 1 << card
        assert Knowledge(deduction, view).may == may
