#!/usr/bin/env python3
"""Switch off each check of the verifiers in turn, and list any without which the tests still pass.

A check is one condition under which something is refused, one call of a checking function, one equation of a
proof, one claim of a rule, or one condition of the ruling. A copy of the source gets a switch on each. One
run of the tests shows which tests trip which check, and then those alone are run with it switched off.
An `if` that only saves time is marked "# a shortcut", and is no check.

    uv run scripts/mutate.py [FILE…]
"""

import ast
import os
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parents[1]
VERIFIERS = [
    "crypto/group",
    "crypto/linear",
    "crypto/counting",
    "crypto/elgamal",
    "crypto/flags",
    "crypto/shuffle",
    "crypto/identity",
    "wire/codec",
    "wire/record",
    "wire/log",
    "wire/lobby",
    "table/verifier/terms",
    "table/verifier/signed",
    "table/verifier/chain",
    "table/verifier/log",
    "table/verifier/drops",
    "table/verifier/handovers",
    "table/verifier/state",
    "table/verifier/stages",
    "table/verifier/rebuilding",
    "table/verifier/parts",
    "table/verifier/trail",
    "table/verifier/lineup",
    "table/departure/lookahead",
    "table/seat/recall",
    "table/seat/journal",
    "audit/docket",
    "audit/passes",
    "audit/verdict",
    "audit/testimony",
    "audit/chains",
    "audit/splits",
    "table/verifier/winners",
    "audit/ruling",
    "rules/claims",
    "rules/game",
    "rules/books",
    "rules/go_fish",
    "rules/fish",
    "rules/steps",
    "net/handshake",
    "app/match/introductions",
    "lobby/code_exchange",
    "lobby/door",
    "lobby/reception",
    "lobby/tries",
    "lobby/chat",
    "lobby/promises",
    "lobby/roster",
    "lobby/gallery",
    "lobby/joiner",
    "lobby/lobby_view",
    "lobby/host",
    "table/tempo/pauses",
    "table/tempo/adjournment",
    "table/seat/chat",
]
# These refuse nothing: they choose what counts, so each of their conditions is a check.
RULING = ("audit/chains", "audit/splits", "table/verifier/winners", "audit/ruling", "table/verifier/drops")
TESTS = [
    f"tests/{name}"
    for name in ("rules", "crypto", "wire", "table", "audit", "cheats", "protocol", "net", "lobby", "app")
]
JUDGEMENTS = {
    "verify",
    "is_acceptable",
    "can_go_on_without",
    "can_lose",
    "allows",
    "is_claimed",
    "locks_out",
    "has_room",
    "is_proved_by",
    "passes_through",
    "passes",
    "stands",
    "counts_on",
    "is_met",
}
REFUSALS = (
    "raise ",
    "continue",
    "break",
    "return False",
    "return Damaged",
    "return self._convict",
    "return Added(Fate.UNLINKED",
    "return Added(Fate.REDUNDANT",
)
NOT_REFUSALS = ("raise TypeError", "raise _refused")
CLAIMS = {
    "Claim": "Claim(0, 0)",
    "holds_all": "Claim(0, 0)",
    "holds_none": "Claim(0, 0)",
    "holds_some": "Claim(0, 0)",
    "holds_fewer": "[]",
}
MOST_TESTS = 60

PROBE = """
import os
from p2pfish.rules.claims import Claim

OFF, _seen = os.environ.get("CHECK_OFF"), set()

def _note(line):
    if line not in _seen and not OFF:
        _seen.add(line)
        with open("tripped", "a", encoding="utf-8") as file:
            print(line, file=file)

def check(number, value, lax):
    if bool(value) != lax:
        _note(f"{number} {os.environ.get('PYTEST_CURRENT_TEST', '').rpartition(' ')[0]}")
    return lax if OFF == str(number) else value

def pytest_runtest_logreport(report):
    if report.when == "call":
        _note(f"took {report.duration} {report.nodeid}")
"""


class Switches(ast.NodeTransformer):
    def __init__(self, file: str, source: str, checks: list[str]) -> None:
        self.file, self.lines, self.checks, self.function = file, source.splitlines(), checks, ""

    def switch(self, shown: ast.expr, value: ast.expr, lax: bool) -> ast.expr:
        self.checks.append(f"{self.file}:{shown.lineno}  {ast.unparse(shown)}")
        source = f"__import__('probe').check({len(self.checks) - 1}, {ast.unparse(value)}, {lax})"
        return ast.parse(source, mode="eval").body

    def each_part(self, test: ast.expr, joint: type, lax: bool) -> ast.expr:
        parts = test.values if isinstance(test, ast.BoolOp) and isinstance(test.op, joint) else [test]
        switched = [self.switch(part, part, lax) for part in parts]
        return ast.BoolOp(joint(), switched) if len(switched) > 1 else switched[0]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.function = node.name
        return self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST:
        last = ast.unparse(node.body[-1])
        self.generic_visit(node)
        if self.lines[node.lineno - 1].endswith("# a shortcut"):
            return node
        if last.startswith(REFUSALS) and not last.startswith(NOT_REFUSALS):
            node.test = self.each_part(node.test, ast.Or, lax=False)
        elif self.file in RULING:
            node.test = self.each_part(node.test, ast.And, lax=True)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        if self.file in RULING:
            node.ifs = [self.each_part(test, ast.And, lax=True) for test in node.ifs]
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if self.function in JUDGEMENTS and node.value and ast.unparse(node.value) != "True":
            return ast.Return(self.each_part(node.value, ast.And, lax=True))
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        name = (
            ast.unparse(node.value.func).rpartition(".")[2].strip("_")
            if isinstance(node.value, ast.Call)
            else ""
        )
        if name in ("require", "judge", "judge_flags") or name.startswith("check"):
            return ast.If(self.switch(node.value, ast.Constant(True), lax=False), [node], [])
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if (empty := CLAIMS.get(ast.unparse(node.func))) and self.file != "rules/claims":
            nothing = ast.parse(empty.replace("Claim", "__import__('probe').Claim"), mode="eval").body
            return ast.IfExp(self.switch(node, ast.Constant(True), lax=False), node, nothing)
        return self.generic_visit(node)


def passes(copy: Path, tests: list[str], off: int | None = None) -> bool:
    options = ["-q", "-x", "-p", "probe", "-p", "no:cacheprovider", *(["-n0"] if off is not None else [])]
    environment = os.environ | {"PYTHONPATH": str(copy), "CHECK_OFF": "" if off is None else str(off)}
    try:
        command = [sys.executable, "-m", "pytest", "-m", "", *options, *tests]
        result = subprocess.run(
            command,
            cwd=copy,
            env=environment,
            capture_output=off is not None,
            timeout=None if off is None else 300,
        )
    except subprocess.TimeoutExpired:
        return False
    if result.returncode not in (0, 1) and off is not None:
        raise RuntimeError(f"pytest could not run: {result.stdout[-500:]}{result.stderr[-500:]}")
    return result.returncode == 0


def main() -> None:
    wanted = sys.argv[1:] or VERIFIERS
    if unknown := [path for path in wanted if not any(name in path for name in VERIFIERS)]:
        sys.exit(f"Not a verifier's file: {', '.join(unknown)}")
    files = [name for name in VERIFIERS if any(name in path for path in wanted)]
    with tempfile.TemporaryDirectory() as folder:
        copy, checks = Path(folder, "copy"), list[str]()
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "node_modules"))
        (copy / "probe.py").write_text(PROBE)
        for name in files:
            path = copy / "p2pfish" / f"{name}.py"
            source = path.read_text(encoding="utf-8")
            tree = Switches(name, source, checks).visit(ast.parse(source))
            path.write_text(ast.unparse(ast.fix_missing_locations(tree)), encoding="utf-8")
        if not passes(copy, TESTS):
            sys.exit("The tests fail with every check in place.")

        trippers, seconds = defaultdict(set), {}
        for line in (copy / "tripped").read_text(encoding="utf-8").splitlines():
            first, _, rest = line.partition(" ")
            if first == "took":
                seconds[rest.partition(" ")[2]] = float(rest.partition(" ")[0])
            elif rest:
                trippers[int(first)].add(rest)

        def is_missed(number: int) -> bool:
            # The frozen vectors notice any change to a proof's form, even one that lets no lie through.
            is_form = any(name in checks[number] for name in ("require(", "Claim(", "holds_"))
            tests = [test for test in trippers[number] if not (is_form and "test_vectors" in test)]
            tests = sorted(tests, key=lambda test: seconds.get(test, 0))
            for start in range(0, len(tests), MOST_TESTS):
                if not passes(copy, tests[start : start + MOST_TESTS], off=number):
                    return True
            print(f"The tests pass without {checks[number]}", flush=True)
            return False

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            missed = sum(pool.map(is_missed, range(len(checks))))
    print(f"Removing {missed} of {len(checks)} checks makes a test fail.")
    sys.exit(missed < len(checks))


if __name__ == "__main__":
    main()
