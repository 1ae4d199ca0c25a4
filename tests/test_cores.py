"""Work that is shared between cores gives what `map` does."""

import threading

import pytest

from p2pfish import cores
from p2pfish.cores import spread


@pytest.fixture
def with_a_helper(monkeypatch):
    monkeypatch.setattr(cores, "_HELPERS", 1)


@pytest.mark.parametrize("count", [0, 1, 2, 500])
def test_the_results_are_in_order_even_if_the_work_is_shared_again(count):
    assert spread(lambda n: sum(spread(abs, [n, -n])), range(count)) == list(range(0, 2 * count, 2))


@pytest.mark.parametrize("fails_here", [True, False])
def test_a_failure_in_either_thread_reaches_the_caller(with_a_helper, fails_here):
    both, caller = threading.Barrier(2, timeout=30), threading.current_thread()

    def work(_):
        both.wait()
        if (threading.current_thread() is caller) == fails_here:
            raise KeyError

    with pytest.raises(KeyError):
        spread(work, [1, 2])
    assert len(set(spread(lambda _: (both.wait(), threading.get_ident())[1], [1, 2]))) == 2
