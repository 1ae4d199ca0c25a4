"""What import-linter can't hold."""

import ast
from collections import Counter

from tests.support.source import nodes

INSIDES = {"log", "ballot", "roll", "relay", "recall", "speaker", "chain"}
ABOVE_THE_SEAT = {"lobby", "view", "telling", "app", "ui", "arena", "cli"}


def test_a_class_name_means_one_thing():
    names = Counter(node.name for _, node in nodes() if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []


def test_nothing_above_the_seat_reads_its_insides():
    read = {(path.parts[0], node.attr) for path, node in nodes() if isinstance(node, ast.Attribute)}
    assert ("table", "log") in read
    assert [(room, name) for room, name in read if room in ABOVE_THE_SEAT and name in INSIDES] == []
