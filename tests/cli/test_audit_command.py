"""`audit` on folders and zips, and what it says of this computer's acquaintances."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.disputes import DISPUTES, case, file_as_1_0_0, zipped
from tests.support.processes import COMMAND, run

MIXED = {
    "1/a.p2pfish": "split-a",
    "2/stop.p2pfish": "false-stop",
    "3/b.P2PFISH": "split-b",
    "4.p2pfish": b"?",
}


def test_json_keeps_the_order_of_the_records_and_names_a_zips_members(tmp_path):
    result = run("audit", "--json", path := zipped(tmp_path / "all.zip", MIXED), case("split-a"))
    assert [(line["file"], line["verdict"]) for line in map(json.loads, result.stdout.splitlines())] == [
        (f"{path}/1/a.p2pfish", "cheated"),
        (f"{path}/2/stop.p2pfish", "incomplete"),
        (f"{path}/3/b.P2PFISH", "cheated"),
        (f"{path}/4.p2pfish", "damaged"),
        (str(case("split-a")), "cheated"),
    ]
    assert (result.returncode, (tmp_path / "home").exists()) == (3, False)


def test_text_groups_the_records_by_game(tmp_path):
    path = zipped(tmp_path / "all.zip", MIXED)
    lines = run("audit", path).stdout.splitlines()
    assert [line.replace(f"  {path}/", "") for line in lines if line.startswith(("==", f"  {path}"))] == [
        "== Game 1 of 2, from 2 records",
        "1/a.p2pfish",
        "3/b.P2PFISH",
        "== Game 2 of 2, from 1 record",
        "2/stop.p2pfish",
        "== In no ruling",
        "4.p2pfish",
    ]
    assert not (tmp_path / "home").exists()


def test_a_whole_data_folder_is_audited_and_left_as_it_was(tmp_path):
    home = shutil.copytree(DISPUTES.parent / "1.0.0", tmp_path / "home")
    before = {path: path.stat().st_mtime_ns for path in home.rglob("*")}
    result = run("audit", home)
    assert (result.returncode, result.stdout.count("Verdict:"), "Warning" in result.stdout) == (0, 2, False)
    assert result.stdout.count("Ann's computer ran every seat") == 1
    assert {path: path.stat().st_mtime_ns for path in home.rglob("*")} == before


@pytest.mark.thorough
def test_a_name_that_any_profile_knows_under_another_key_is_warned_of(tmp_path):
    file_as_1_0_0(tmp_path / "home", "Di", "leaver-bo")
    file_as_1_0_0(tmp_path / "home", "Ed", "split-a", met=[])
    (file_as_1_0_0(tmp_path / "home", "Ed", "split-b") / "summary.json").write_text("torn")
    warning = "Warning: This computer knows Bo under another key, 94ca-0ad1-43b0-f8bb-5af4."
    assert run("audit", case("split-a"), case("split-b")).stdout.count(warning) == 1
    assert warning in run("audit", case("false-stop")).stdout
    assert "Warning" not in run("audit", case("leaver-bo")).stdout
    file_as_1_0_0(tmp_path / "home", "Di", "false-stop")  # with the Ann and the Bo of the split
    assert warning in run("audit", case("false-stop")).stdout
    assert run("audit", case("split-a")).stdout.count("Warning") == 1  # of Cy


def test_too_many_records_and_none_are_refused(tmp_path):
    many = run("audit", zipped(tmp_path / "z", {f"{number}.p2pfish": b"" for number in range(1001)}))
    assert (many.returncode, many.stdout, "over 1,000 records" in many.stderr) == (1, "", True)
    none = run("audit", zipped(tmp_path / "z", {"readme": b""}), "--html", tmp_path / "page")
    assert (none.returncode, "no records" in none.stderr, (tmp_path / "page").exists()) == (1, True, False)


def test_html_overwrites_no_zip(tmp_path):
    before = (path := zipped(tmp_path / "all.zip", MIXED)).read_bytes()
    assert (run("audit", "--html", path, case("split-a")).returncode, path.read_bytes()) == (2, before)


@pytest.mark.skipif(os.name != "posix", reason="reads /dev/stdin")
def test_a_record_can_come_through_a_pipe():
    command = [*COMMAND, "audit", "--json", "/dev/stdin"]
    result = subprocess.run(command, input=case("split-a").read_bytes(), capture_output=True, timeout=60)
    assert json.loads(result.stdout)["verdict"] == "proved"


def test_the_command_loads_nothing_slow_that_it_may_not_need():
    code = "import sys, p2pfish.cli.audit\n"
    code += "print({'filelock', 'p2pfish.store.zips', 'trio'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
