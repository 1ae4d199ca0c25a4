"""A seeded sample of what `python -m tests.agreement` compares."""

import pytest

from tests.agreement.altering import CHANGES_PER_GAME, altered_case
from tests.agreement.cases import CHEATS_IN_GAMES, cheating_case, simulated_case, stored_cases
from tests.agreement.comparing import differences, first_verifier, second_verifier
from tests.protocol.frozen import PROTOCOL, stored
from tests.support.node import need, need_node


@pytest.fixture(scope="module")
def second():
    need_node()
    need((PROTOCOL / "verifier" / "node_modules").exists(), "`npm install` in protocol/verifier")
    with second_verifier() as audit:
        yield audit


def disagreements(second, cases):
    found = ((name, differences(first_verifier(records), second(records))) for name, records in cases)
    return [each for each in found if each[1]]


def test_a_difference_is_noticed(second):
    whole, cheated = [stored("forfeits")], [stored("false-forfeit")]
    fields = {field for _, field, _, _ in differences(first_verifier(whole), second(cheated))}
    assert fields >= {"verdict", "culprits", "scores", "winners", "basis", "events"}
    assert differences(first_verifier(whole), second([b""]))


@pytest.mark.thorough
@pytest.mark.parametrize("kind", ["1.0.0-disputes", "edges"])
def test_stored_records(second, kind):
    """The other vectors say what each verifier must give."""
    cases = [case for case in stored_cases() if case[0].startswith(kind)]
    assert len(cases) > 5 and disagreements(second, cases) == []


@pytest.mark.sample(1)
@pytest.mark.parametrize("number", range(0, len(CHEATS_IN_GAMES), 7))
def test_a_cheat(second, number):
    assert disagreements(second, [cheating_case(number)]) == []


@pytest.mark.thorough
@pytest.mark.parametrize("seed", [1])
def test_a_simulated_game(second, seed):
    assert disagreements(second, [simulated_case(seed)]) == []


@pytest.mark.sample(1)
@pytest.mark.parametrize("game", range(4))
def test_altered_records(second, game):
    seeds = range(game * CHANGES_PER_GAME, (game + 1) * CHANGES_PER_GAME)
    assert disagreements(second, map(altered_case, seeds)) == []
