"""Node, which the second verifier's tests need and a player doesn't."""

import os
import shutil

import pytest


def need(is_there, what):
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"the second verifier's tests need {what}")


def need_node():
    need(shutil.which("node"), "Node on the PATH")
