"""Ann and Bo were both killed in mid-play, each running 1.0.0 with a P2PFISH_HOME of their own."""

import shutil
import socket
from dataclasses import replace
from pathlib import Path

import pytest

from p2pfish.store.games import GameFolder
from tests.support.processes import JsonPlayer


@pytest.fixture
def resume(tmp_path, monkeypatch):
    """The stored ports may be anybody's by now, so the copies are given free ones."""
    homes = shutil.copytree(Path(__file__).parent / "1.0.0-two-computers", tmp_path / "homes")
    with socket.create_server(("127.0.0.1", 0)) as ann, socket.create_server(("127.0.0.1", 0)) as bo:
        free = [ann.getsockname()[1], bo.getsockname()[1]]
    folders = [GameFolder(path) for path in sorted(homes.glob("*/profiles/*/games/*"))]
    moved = {folder.contacts().port: port for folder, port in zip(folders, free, strict=True)}
    for folder in folders:
        old = folder.contacts()
        peers = {peer: tuple((host, moved[port]) for host, port in at) for peer, at in old.peers.items()}
        folder.save_contacts(replace(old, port=moved[old.port], peers=peers))

    def start(name, *options):
        monkeypatch.setenv("P2PFISH_HOME", str(homes / name.lower()))
        return JsonPlayer("resume", "--name", name, *options)

    return start


def test_both_resume_where_they_stood_and_finish(resume):
    with resume("Ann", "--autoplay") as ann:
        with resume("Bo") as bo:
            prompt = bo.next("prompt")
            assert (" ".join(prompt["hand"]), prompt["pond"]) == ("3C 3S 5C 7C JD JS QD QH QS KH", 33)
        with resume("Bo", "--autoplay") as bo:
            ends = [player.next("end") for player in (ann, bo)]
    assert [end["verdict"] for end in ends] == ["opened", "opened"]
    assert ends[0]["scores"] == ends[1]["scores"]
    assert sum(ends[0]["scores"]) == 13
