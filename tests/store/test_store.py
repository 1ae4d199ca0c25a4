import json
import os
from itertools import product

import pytest

from p2pfish.problem import Problem
from p2pfish.store.games import GameFolder
from p2pfish.store.journal import Journal, framed, parse_journal, read_journal
from p2pfish.store.profile import open_profile, profile_folder
from p2pfish.wire.journal import GAP

ITEMS = [b"first", b"2", b"third item"]


@pytest.fixture
def journal_path(tmp_path):
    journal = Journal.create(tmp_path / "0.journal", ITEMS[0])
    for item in ITEMS[1:]:
        journal.append(item, durable=True)
    journal.close()
    return tmp_path / "0.journal"


def test_a_journal_that_is_cut_anywhere_goes_on_from_its_whole_items(journal_path):
    data, counts = journal_path.read_bytes(), []
    for length in range(31, len(data) + 1):
        journal_path.write_bytes(data[:length])
        journal = Journal(journal_path)
        journal.append(b"next", durable=True)
        journal.close()
        counts.append(len(journal.items))
        assert read_journal(journal_path) == [*ITEMS[: counts[-1]], b"next"]
    assert counts == [1] * 9 + [2] * 18 + [3]


@pytest.mark.parametrize(("length", "cause"), [(5, "damaged"), (25, "damaged")])
def test_a_journal_with_no_first_item_is_reported_and_kept(journal_path, length, cause):
    journal_path.write_bytes(data := journal_path.read_bytes()[:length])
    with pytest.raises(Problem, match=cause):
        Journal(journal_path)
    assert journal_path.read_bytes() == data


def test_zeros_after_a_power_cut_are_no_item(journal_path):
    journal_path.write_bytes(journal_path.read_bytes()[:-4] + bytes(64))
    assert read_journal(journal_path) == ITEMS[:2]


def test_an_item_that_need_not_be_durable_still_outlives_a_kill(journal_path):
    journal = Journal(journal_path)
    journal.append(b"somebody else's", durable=False)
    on_disk = read_journal(journal_path)
    journal.close()
    assert on_disk == [*ITEMS, b"somebody else's"]


def test_a_journal_is_never_written_over(journal_path):
    with pytest.raises(Problem, match="already exists"):
        Journal.create(journal_path, b"another")
    assert read_journal(journal_path) == ITEMS


def test_a_nonce_is_spent_once(tmp_path):
    GameFolder.create(tmp_path, b"n" * 32)
    with pytest.raises(Problem, match="already played"):
        GameFolder.create(tmp_path, b"n" * 32)


def test_a_name_keeps_its_identity_in_any_letter_case(tmp_path):
    keys = []
    for name in ("Zoë", "ZOË", "Zoe"):
        with open_profile(tmp_path, name) as profile:
            keys.append(profile.identity.public)
    assert keys[0] == keys[1] != keys[2]


def test_a_profile_is_used_by_one_process_at_a_time(tmp_path):
    with (
        open_profile(tmp_path, "Ann"),
        pytest.raises(Problem, match="already playing"),
        open_profile(tmp_path, "ann"),
    ):
        pass


@pytest.mark.parametrize("name", ["../..", "CON", "a/b\\c", "小鱼"])
def test_a_name_is_never_a_path(tmp_path, name):
    folder = profile_folder(tmp_path, name)
    assert folder.parent == tmp_path / "profiles"
    assert folder.name.replace("-", "").isalnum() and folder.name.isascii()


@pytest.mark.skipif(os.name != "posix", reason="POSIX permissions")
def test_secrets_are_readable_by_their_owner_alone(tmp_path, journal_path):
    with open_profile(tmp_path, "Ann") as profile:
        paths = [profile.folder, profile.folder / "identity.json", journal_path]
    assert [path.stat().st_mode & 0o077 for path in paths] == [0, 0, 0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("{", "damaged"), ("[]", "damaged"), (json.dumps({"version": 2}), "another version")],
)
def test_an_identity_that_cannot_be_read_is_reported_and_kept(tmp_path, content, cause):
    with open_profile(tmp_path, "Ann") as profile:
        path = profile.folder / "identity.json"
    path.write_text(content)
    with pytest.raises(Problem, match=cause), open_profile(tmp_path, "Ann"):
        pass
    assert path.read_text() == content


def test_any_one_bit_of_a_journal_but_its_version_can_flip_and_nothing_is_lost(journal_path):
    whole, version = journal_path.read_bytes(), (16, 17)
    for index, bit in product(range(len(whole)), range(8)):
        if index not in version:
            contents = parse_journal(whole[:index] + bytes([whole[index] ^ 1 << bit]) + whole[index + 1 :])
            assert contents == (ITEMS, len(whole), True)


def test_damage_with_something_sound_after_it_is_a_gap_and_the_file_is_kept(journal_path):
    journal_path.write_bytes(data := journal_path.read_bytes().replace(framed(ITEMS[1]), bytes(9)))
    journal = Journal(journal_path)
    journal.append(b"next", durable=True)
    journal.close()
    assert read_journal(journal_path) == [ITEMS[0], GAP, ITEMS[2], b"next"]
    assert journal.damaged_copy.read_bytes() == data


def test_a_journal_of_a_later_version_is_left_alone(journal_path):
    journal_path.write_bytes(data := journal_path.read_bytes().replace(b"\n\x00\x01", b"\n\x00\x02"))
    with pytest.raises(Problem, match="this version"):
        Journal(journal_path)
    assert journal_path.read_bytes() == data
