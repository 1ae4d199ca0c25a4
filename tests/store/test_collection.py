"""Finding records in folders and zips, as people make them and as an enemy might."""

import os
import random
import tracemalloc
import zipfile

import pytest

from p2pfish.problem import Problem
from p2pfish.store.collection import Collection
from p2pfish.wire import limits
from p2pfish.wire.record import MAGIC
from tests.support.disputes import zipped

RECORD = MAGIC + b"and so on" * 20
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs pipes, links and any name")


def collected(*paths):
    """What each record holds, by its label, and the faults."""
    collection, found = Collection(), {}
    for path in paths:
        collection.add_path(path)
    for file in collection.files:
        with collection.reading(file.name):
            found[file.name.label] = file.read()
    return found, " ".join(map(str, collection.faults))


def patch_index(path, offset, value):
    """Change a field of the first member's entry in a zip's index."""
    data = bytearray(path.read_bytes())
    start = data.index(b"PK\x01\x02") + offset
    data[start : start + len(value)] = value
    path.write_bytes(data)


@pytest.mark.parametrize("is_zipped", [False, True])
def test_records_are_found_among_other_things(tmp_path, is_zipped):
    records = {
        "a/b/GAME.P2PFISH": RECORD,
        "renamed.bin": RECORD,
        "torn.p2pfish": b"junk",
        "Zoë.p2pfish": RECORD,
    }
    junk = ["__MACOSX/a/GAME.P2PFISH", "._torn.p2pfish", "identity.json", "a/0.journal", "record.p2pfish.new"]
    members = records | dict.fromkeys(junk, RECORD) | {"README.txt": b"Hello"}
    if is_zipped:
        zipped(tmp_path / "all", members | {"folder.p2pfish/": b""})
    else:
        for name, data in members.items():
            (tmp_path / "all" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "all" / name).write_bytes(data)
    assert collected(tmp_path / "all") == ({f"all/{name}": data for name, data in records.items()}, "")


def test_a_zip_in_a_folder_is_read_and_one_in_a_zip_is_reported(tmp_path):
    zipped(tmp_path / "A.ZIP", {"..\\up.p2pfish": RECORD, "\x1b[2J.p2pfish": RECORD, "inner.zip": b"PK"})
    zipped(tmp_path / "photos.zip", {"cat.jpg": b"cat"})
    found, faults = collected(tmp_path)
    assert sorted(found) == [f"{tmp_path.name}/A.ZIP/../up.p2pfish", f"{tmp_path.name}/A.ZIP/?[2J.p2pfish"]
    assert faults == f"Can't read {tmp_path / 'A.ZIP'}/inner.zip: it is a zip in a zip, so unpack it first."
    assert sorted(path.name for path in tmp_path.iterdir()) == ["A.ZIP", "photos.zip"]


def test_an_empty_folder_or_zip_is_a_fault(tmp_path):
    for path in (zipped(tmp_path / "empty.zip", {}), tmp_path):
        assert collected(path) == ({}, f"There are no records in {path}.")


@pytest.mark.parametrize(
    ("offset", "value", "fault"),
    [
        (8, b"\x01", "has a password"),
        (10, bytes([zipfile.ZIP_BZIP2]), "unusual way"),
        (16, b"\0\0\0\0", "the zip is damaged"),  # its checksum
        (24, b"\x10\0\0\0", "the zip is damaged"),  # it unpacks to more than it says
    ],
)
def test_a_bad_member_hides_no_other(tmp_path, offset, value, fault):
    patch_index(path := zipped(tmp_path / "z", {"a.p2pfish": RECORD, "b.p2pfish": RECORD}), offset, value)
    found, faults = collected(path)
    assert (list(found), "z/a.p2pfish" in faults, fault in faults) == (["z/b.p2pfish"], True, True)


def test_a_mangled_zip_gives_records_or_faults(tmp_path):
    whole = zipped(path := tmp_path / "z.zip", {"a.p2pfish": RECORD, "é/b": RECORD}).read_bytes()
    chance = random.Random(0)
    for _ in range(1500):
        data = bytearray(whole[: chance.choice([len(whole)] * 9 + [chance.randrange(5, len(whole))])])
        for _ in range(chance.randint(1, 4)):
            data[chance.randrange(4, len(data))] = chance.choice([0, 0xFF, chance.randrange(256)])
        path.write_bytes(data)
        assert any(collected(path))


def test_a_bomb_is_unpacked_no_further_than_a_record_may_go(tmp_path, monkeypatch):
    path = zipped(tmp_path / "z", {"a.p2pfish": MAGIC + bytes(20_000_000)})
    monkeypatch.setattr(limits, "RECORD_BYTES", 100_000)
    tracemalloc.start()
    found, _ = collected(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (len(found["z/a.p2pfish"]), peak < 5_000_000) == (100_001, True)


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("RECORDS", 2, "over 2 records"),
        ("BYTES", 2 * len(RECORD), "GiB of records"),
        ("ENTRIES", 2, "over 2 files"),
    ],
)
def test_each_limit_is_refused_before_anything_is_read(tmp_path, monkeypatch, limit, value, cause):
    monkeypatch.setattr(limits, f"COLLECTION_{limit}", value)
    members = {f"{number}.p2pfish": RECORD for number in range(3)}
    (folder := tmp_path / "folder").mkdir()
    for name in members:
        (folder / name).write_bytes(RECORD)
    for path in (folder, zipped(tmp_path / "z", members)):
        with pytest.raises(Problem, match=cause):
            Collection().add_path(path)
    (folder / "0.p2pfish").unlink()
    assert len(collected(folder)[0]) == 2


def test_a_huge_index_is_not_loaded(tmp_path):
    path = zipped(tmp_path / "z", {f"{number}{'x' * 60_000}": b"" for number in range(150)})
    assert collected(path) == ({}, f"Can't read {path}: it lists too many files.")


@posix_only
def test_pipes_and_links_in_a_folder_hang_nothing(tmp_path):
    (tmp_path / "a.p2pfish").write_bytes(RECORD)
    for name in ("pipe", "pipe.p2pfish", "pipe.zip"):
        os.mkfifo(tmp_path / name)
    (tmp_path / "up").symlink_to(tmp_path)
    (tmp_path / "loop.p2pfish").symlink_to("loop.p2pfish")
    (tmp_path / "link.p2pfish").symlink_to("a.p2pfish")
    found, faults = collected(tmp_path)
    assert list(found) == [f"{tmp_path.name}/a.p2pfish", f"{tmp_path.name}/link.p2pfish"]
    assert (faults.count("Can't read"), faults.count("not a regular file")) == (3, 2)
