"""The data folder: its modes, a lost key, and file systems that can do less."""

import errno
import os

import pytest

from p2pfish.app.preferences import change_preferences
from p2pfish.problem import Problem
from p2pfish.store.files import sync_folder
from p2pfish.store.games import GameFolder
from p2pfish.store.profile import open_profile

fcntl = pytest.importorskip("fcntl", reason="POSIX modes and locks")


def modes(*folders):
    return [folder.stat().st_mode & 0o7777 for folder in folders]


def play(home):
    with open_profile(home, "Ann") as profile:
        return profile


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize("use", [play, lambda home: change_preferences(home, sound=False)])
def test_the_folders_are_private_and_those_of_the_first_release_become_so(tmp_path, use):
    folders = home, profiles = tmp_path / "home", tmp_path / "home" / "profiles"
    use(home)
    assert modes(*folders) == [0o700, 0o700]
    home.chmod(0o755), profiles.chmod(0o775)
    use(home)
    assert modes(*folders) == [0o700, 0o700]


def test_a_folder_that_holds_other_things_keeps_its_mode(tmp_path):
    (tmp_path / "notes.txt").touch()
    tmp_path.chmod(0o755)
    play(tmp_path)
    profiles = tmp_path / "profiles"
    assert modes(tmp_path, profiles) == [0o755, 0o700]
    (profiles / "work.conf").touch()
    profiles.chmod(0o755)
    play(tmp_path)
    assert modes(profiles) == [0o755]


def test_a_folder_that_is_meant_to_be_shared_keeps_its_mode(tmp_path):
    tmp_path.chmod(0o1777)
    play(tmp_path)
    assert modes(tmp_path) == [0o1777]


def test_a_lost_key_is_replaced_only_where_there_are_no_games(tmp_path):
    profile = play(tmp_path)
    GameFolder.create(profile.folder, b"n" * 32)
    (path := profile.folder / "identity.json").rename(backup := tmp_path / "backup")
    with pytest.raises(Problem, match=r"identity\.json is missing\. It held Ann's private key"):
        play(tmp_path)
    assert not path.exists()
    backup.rename(path)
    assert play(tmp_path).identity.public == profile.identity.public
    path.unlink()
    (profile.folder / "games").rename(tmp_path / "games")
    assert play(tmp_path).identity.public != profile.identity.public


@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_file_system_without_locks_is_named_as_the_cause(tmp_path, monkeypatch, code):
    play(tmp_path)
    monkeypatch.setattr(fcntl, "flock", failing(code))
    with pytest.raises(Problem, match=f"Can't lock .*{os.strerror(code)}.*file locks"):
        play(tmp_path)


def test_a_folder_that_cannot_be_synced_is_no_fault_but_a_failing_disk_is(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(errno.EINVAL))
    assert GameFolder.create(tmp_path, b"n" * 32).path.is_dir()
    monkeypatch.setattr(os, "fsync", failing(errno.EIO))
    with pytest.raises(OSError, match=os.strerror(errno.EIO)):
        sync_folder(tmp_path)
