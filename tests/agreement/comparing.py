"""Asking both verifiers, and listing where they differ."""

import base64
import json
import subprocess
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

from p2pfish.audit.verdict import audit_together


@contextmanager
def second_verifier():
    """One process for many cases, since it remembers the proofs that it has checked."""
    pipe = subprocess.PIPE
    command = "node", Path(__file__).with_name("driver.mjs")
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as node:

        def audit(records):
            print(
                json.dumps([base64.b64encode(each).decode() for each in records]), file=node.stdin, flush=True
            )
            return json.loads(node.stdout.readline())

        yield audit


def first_verifier(records):
    reports = [each.as_json() | {"superseded": each.is_superseded} for each in audit_together(records)]
    return json.loads(json.dumps(reports))


def without_words(report):
    """Each gives its reasons in its own words, counts its own work, and orders notes with one serial."""
    facts = {field: value for field, value in report.items() if field not in ("reason", "checked")}
    facts["handovers"] = [
        (number, sorted(json.dumps(each, sort_keys=True) for each in notes))
        for number, notes in groupby(report.get("handovers", []), lambda each: each["round"])
    ]
    culprits = [(each["seat"], each["name"], each["round"]) for each in report.get("culprits", [])]
    return {"superseded": False, **facts, "culprits": culprits}


def differences(first, second):
    """Each is a record's number, a field, and what the two verifiers have there."""
    found = []
    for number, pair in enumerate(zip(first, second, strict=True)):
        a, b = map(without_words, pair)
        if "damaged" in (a["verdict"], b["verdict"]) and a["verdict"] != b["verdict"]:
            return [(number, "verdict", *(f"{each['verdict']}: {each.get('reason')}" for each in pair))]
        found += [(number, key, a.get(key), b.get(key)) for key in a | b if a.get(key) != b.get(key)]
    return found
