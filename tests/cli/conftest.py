from contextlib import ExitStack

import pytest

from tests.support.processes import JsonPlayer


@pytest.fixture
def start():
    """Starts a JSON seat."""
    with ExitStack() as stack:
        yield lambda command, name, *more: stack.enter_context(
            JsonPlayer(command, *more, "--name", name, *["--port", 0] * (command != "resume"))
        )
