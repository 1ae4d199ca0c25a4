"""A seat whose player answers, draws and makes books by hand, and what the others make of the wait."""

import pytest

from p2pfish.audit.verdict import audit
from p2pfish.rules.events import Booked, Drew, Gave, Missed
from p2pfish.rules.steps import Reply
from p2pfish.table.departure.ballot import Manner
from p2pfish.table.seat.status import status_of
from p2pfish.wire import limits
from tests.support.table import Table

SHORT = ["book=2", "ranks=6"]


def status(peer):
    return status_of(peer.seat, peer.seat, is_bots=False)


def with_child(game="go-fish", seats=3, settings=SHORT, seed=0):
    table = Table(game, seats, settings, seed, manner=Manner(patience=0))
    child = table.peers[0]
    child.seat.by_hand.is_on, child.seat.attendance.hands_on = True, (child.seat.identity.public,)
    return table.settle(), child


def wait(table, seconds):
    for _ in range(seconds):
        table.wait(1)
        table.settle()
        yield [status(peer) for peer in table.peers]


def test_a_child_who_never_taps_finishes_and_nobody_is_missing_or_asked_to_vote():
    (table, child), kinds = with_child(), set()
    while not table.play().peers[0].seat.has_stopped:
        due, place = status(child).chore, child.chain.place
        kinds.add(due.chore.kind)
        for second, statuses in enumerate(wait(table, limits.CHORE_SECONDS), 1):
            assert [(each.missing, each.vote) for each in statuses] == [((), None)] * 3
            if second < limits.CHORE_SECONDS - 1:
                assert child.chain.place == place
        assert child.chain.place != place
    assert (audit(child.record).verdict, kinds >= {"answer", "draw"}) == ("opened", True)


@pytest.mark.parametrize("more", [[], ["lucky=off", "give=one"], ["book=4", "jokers", "ask=card"]])
@pytest.mark.parametrize("seed", range(2))
def test_each_step_matches_what_the_program_then_sends(without_proofs, more, seed):
    table, child = with_child(
        settings=[*SHORT[1:], *(more if "jokers" in more else [SHORT[0], *more])], seed=seed
    )
    seat, steps = child.seat.view.seat, []
    while not table.play().peers[0].seat.has_stopped:
        due = status(child).chore
        steps.append(due.chore)
        child.seat.by_hand.note_done(due.number - 1, True)  # a second click on the one before
        assert status(child).chore == due
        child.seat.by_hand.note_done(due.number, True)
        table.apply(child, child.seat.refresh())
    own = [event for event in child.events if event.seat == seat]
    sets = {
        kind: [s for step in steps if step.kind == kind for s in step.sets] for kind in ("answer", "book")
    }
    for kind, sent in (("answer", Gave), ("book", Booked)):
        laid = [event.cards for event in own if isinstance(event, sent)]
        assert [cards.bit_count() for cards in laid] == [taps for _, taps in sets[kind]]
        assert not any(cards & ~fitting for cards, (fitting, _) in zip(laid, sets[kind], strict=True))
    denials = sum(step.kind == "answer" and not step.sets for step in steps)
    assert denials == sum(isinstance(event, Missed) for event in own)
    assert 0 < sum(step.kind == "draw" for step in steps) <= sum(isinstance(event, Drew) for event in own)


def test_however_slowly_a_page_goes_the_reply_is_in_time(without_proofs):
    table, child = with_child()
    table.play()
    place = child.chain.place
    for statuses in wait(table, limits.BY_HAND_SECONDS):
        child.seat.by_hand.give_time()
        assert not any(each.missing for each in statuses)
    assert child.chain.place != place


@pytest.mark.parametrize(
    ("game", "settings", "is_own", "allowed"),
    [
        ("go-fish", SHORT, True, limits.BY_HAND_SECONDS),
        ("go-fish", SHORT, False, 0),
        ("fish", ["deck=48"], True, 0),
    ],
)
def test_a_liar_gains_a_minute_at_most_and_only_for_their_own_seat(
    without_proofs, game, settings, is_own, allowed
):
    table = Table(game, 4, settings).settle()
    liar, speaker = table.peers[0], table.peers[0 if is_own else 1]
    speaker.seat.attendance.hands_on = (liar.seat.identity.public,)
    honest = liar.seat.speaker.move
    liar.seat.speaker.move = lambda view: None if isinstance(view.game.due, Reply) else honest(view)
    table.play()
    seconds = [bool(statuses[2].missing) for statuses in wait(table, allowed + 8)].index(True)
    assert allowed + 3 <= seconds <= allowed + 6
