"""The package's own source, for the tests of its shape."""

import ast
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[2] / "p2pfish"


@cache
def nodes():
    """Each with its module's path in the package."""
    trees = {path.relative_to(PACKAGE): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}
    return [(path, node) for path, tree in trees.items() for node in ast.walk(tree)]
