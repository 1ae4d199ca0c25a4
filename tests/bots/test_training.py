"""The expert is trained at compiled tables, which must not drift from the real engine and the real expert."""

import shutil

import pytest

from scripts.training.agreement import both_sides


@pytest.mark.thorough
@pytest.mark.skipif(not shutil.which("g++"), reason="the practice tables need g++")
@pytest.mark.parametrize("game", ["fish", "go-fish"])
def test_practice_games_are_legal_and_their_traits_are_the_real_ones(game):
    compared = 0
    for seed in range(12):
        for practice, real in both_sides(game, seed):
            for one, other in zip(practice, real, strict=True):
                assert one == pytest.approx(list(map(float, other)), abs=0.01), seed
            compared += 1
    assert compared > 200
