"""Each kind of cheat, in each game that allows it."""

from functools import partial

import pytest

from p2pfish.audit.docket import Docket
from p2pfish.audit.passes import OpeningsPass, ProofsPass
from p2pfish.audit.verdict import audit, revealed_seeds
from p2pfish.cheats.kinds import CHEATS
from tests.support.cheating import CHEAT, caught
from tests.support.pages import replay_json
from tests.support.table import identity

MALLORY = identity(CHEAT).public
GARBLED = "garbled (a point that is not on the curve)"
MISS = ('said "Go fish" while holding', "denied holding")
SAID = {
    "false-go-fish": MISS,
    "partial-handover": ("kept other",),
    "phantom-handover": ("without holding",),
    "ask-without-holding": ("without holding any", "without holding its half-suit"),
    "ask-for-own-card": ("while holding it",),
    "false-foul": ("gave up the turn",),
    "false-forfeit": ("gave up the",),
    "kept-forfeit": ("without holding",),
    "bottom-deal": ("false share",),
    "false-book-turn": ("laid a false book",),
    "false-bluff": ("without holding its half-suit",),
    "false-lucky-catch": ("false lucky catch",),
    "hidden-lucky-catch": ("hid a lucky catch",),
    "hidden-book": ("hid a book",),
    "false-book": ("laid a false book",),
    "kept-dead-card": ("lied about a dead card",),
    "wrong-joker-book": ("laid a false book",),
    "false-show": ("showed false cards",),
    "out-of-turn": ("out of turn",),
    "double-entry": ("different things",),
    "cancelling-key": ("offered a key",),
    "false-coin": ("changed their coin",),
    "copied-card": ("shuffled without proving",),
    "swapped-card": ("shuffled without proving",),
    "false-share": ("false share",),
    "off-curve-point": (GARBLED,),
    "identity-point": (GARBLED,),
    "replayed-proof": MISS,
    "foreign-proof": MISS,
    "false-flag": ("lied about their hand",),
    "false-seed": ("revealed a seed",),
}
CASES = [
    pytest.param(cheat, game, id=f"{cheat.name} in {game.name}") for cheat in CHEATS for game in cheat.games
]


def convicted_by(audit_pass, table, messages):
    alone = audit_pass(table.terms, revealed_seeds(messages))
    alone.run(messages)
    return {author: conviction.round for author, conviction in alone.log.convictions.items()}


@pytest.mark.sample(8)
@pytest.mark.parametrize(("cheat", "game"), CASES)
def test_every_honest_peer_stops_and_names_her_alone(cheat, game):
    table = caught(cheat, game)
    assert not any(peer.seat.is_behind for peer in table.peers)  # that would end the demo without a verdict
    honest = [peer for peer in table.peers if peer.seat.log.runner_of(peer.seat.identity.public) != MALLORY]
    for peer in honest:
        assert peer.seat.has_stopped and list(peer.seat.log.convictions) == [MALLORY]
        report = audit(peer.record)
        (culprit,) = report.culprits
        assert (report.verdict, culprit.name) == ("cheated", "Bo")
        (finding,) = (step for step in replay_json(report)["steps"] if step["kind"] == "cheat")
        assert (finding["seat"], finding["text"]) == (culprit.seat, f"Bo {culprit.reason}.")
        assert any(words in culprit.reason for words in SAID[cheat.name]), culprit.reason
        if cheat.name not in ("double-entry", "out-of-turn"):
            assert peer.chain.round == culprit.round  # it never took effect

    # Her bot trusts what it is shown, and can't make sense of a lie.
    assert len(table.peers[CHEAT].events) <= max(len(peer.events) for peer in honest)

    messages = honest[0].seat.log.kept
    by_proofs = convicted_by(partial(ProofsPass, check=Docket().check_now), table, messages)
    assert list(by_proofs) == [MALLORY]
    if cheat.name == "cancelling-key":  # no seed opens before every commitment is in
        return
    assert convicted_by(OpeningsPass, table, messages) == by_proofs
