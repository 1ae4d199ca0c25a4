"""`p2pfish verifier`, and the Node script that it writes."""

import hashlib
import json
import subprocess
from pathlib import Path

import pytest

from tests.agreement.comparing import differences
from tests.protocol.frozen import VECTORS, stored
from tests.support.handed_in import not_records, zip_of
from tests.support.node import need_node
from tests.support.processes import PATIENCE, run

ROOT = Path(__file__).parents[2]
DISPUTES = ROOT / "tests" / "releases" / "1.0.0-disputes"


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    need_node()
    run("verifier", path := tmp_path_factory.mktemp("far from any package") / "check.mjs")

    def node(*arguments):
        words = ["node", path, *arguments]
        result = subprocess.run(words, capture_output=True, encoding="utf-8", timeout=PATIENCE)
        assert "    at " not in result.stderr
        return result

    return node


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("name", ["verifier.html", "verifier.mjs"])
def test_it_writes_one_small_file_whose_hash_is_in_the_manual(tmp_path, name):
    result = run("verifier", path := tmp_path / name.upper())
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    assert result.returncode == 0 and digest in result.stdout
    assert f"{digest}  {name}" in (ROOT / "docs" / "verifier.md").read_text(encoding="utf-8")
    assert path.stat().st_size < 500_000


def test_another_ending_is_refused_and_nothing_is_lost(tmp_path):
    (record := tmp_path / "game.p2pfish").write_bytes(b"mine")
    result = run("verifier", record)
    assert (result.returncode, record.read_bytes()) == (2, b"mine") and ".html" in result.stderr
    (page := tmp_path / "index.html").write_bytes(b"mine")
    assert run("verifier", page).returncode == 0 and (tmp_path / "index.1.html").read_bytes() == b"mine"
    result = run("verifier", tmp_path / "no such folder" / "verifier.html")
    assert result.returncode == 1 and "Can't write" in result.stderr


@pytest.mark.sample(4)
@pytest.mark.parametrize(
    ("paths", "status"),
    [
        ([VECTORS / "forfeits.p2pfish"], 0),
        ([VECTORS / "false-forfeit.p2pfish", ROOT / "README.md"], 3),
        ([DISPUTES / "false-stop.p2pfish"], 4),
        ([VECTORS / "forfeits.p2pfish", ROOT / "no such file"], 1),
        ([DISPUTES / "false-stop.p2pfish", ROOT / "README.md"], 5),
        ([DISPUTES / "leaver-bo.p2pfish", DISPUTES / "leaver-ann.p2pfish"], 0),
        ([ROOT / "scripts" / "figures"], 1),
    ],
)
def test_the_script_prints_and_exits_as_the_audit_does(script, paths, status):
    first, second = run("audit", "--json", *paths), script(*paths)
    assert (first.returncode, second.returncode) == (status, status)
    assert differences(lines(first), lines(second)) == []
    assert bool(second.stderr) == (status == 1)


def test_it_finds_the_same_records_in_folders_and_zips(script, tmp_path):
    record, inner = stored("forfeits"), tmp_path / "league" / "week 1"
    inner.mkdir(parents=True)
    others = {"__MACOSX/._a.p2pfish": b"x", "notes.txt": b"x", "in.zip": b"x", "broken.p2pfish": b"x"}
    zip_of(inner / "Evening.ZIP", {"b/no ending": record, "a.p2pfish": record, **others})
    (inner.parent / "z\x1b[2J\u202e.P2PFISH").write_bytes(record)
    (inner.parent / "summary.json").write_bytes(record)
    first, second = run("audit", "--json", inner.parent), script(inner.parent)
    assert len(lines(second)) == 4 and differences(lines(first), lines(second)) == []
    assert second.stdout.isascii() and "\x1b" not in second.stdout
    assert second.returncode == 5 and "inside a zip" in second.stderr


def test_what_is_no_record_gets_a_clear_answer(script, tmp_path):
    answers = not_records(tmp_path)
    result = script(*answers)
    assert result.returncode == 5
    for words, line in zip(answers.values(), lines(result), strict=True):
        assert line["verdict"] == "damaged" and words in line["reason"]


def test_a_zip_that_lies_or_holds_too_much_is_refused(script, tmp_path):
    bomb = zip_of(tmp_path / "bomb.zip", {"a.p2pfish": bytes(size := 5_000_000)})
    bomb.write_bytes(bomb.read_bytes().replace(size.to_bytes(4, "little"), (100).to_bytes(4, "little")))
    (cut := tmp_path / "cut.zip").write_bytes(bomb.read_bytes()[:500])
    many = zip_of(tmp_path / "many.zip", {f"{number}.p2pfish": b"" for number in range(1001)})
    for path, words in ((bomb, "Can't read"), (cut, "damaged zip"), (many, "at most 1000 records")):
        result = script(path)
        assert (result.returncode, result.stdout) == (1, "") and words in result.stderr


def test_its_usage(script):
    assert [script(*words).returncode for words in ([], ["--jsn"], ["--help"])] == [2, 2, 0]
