"""The disputed games that 1.0.0 recorded, and profiles that hold them."""

import json
import shutil
import zipfile
from pathlib import Path

from p2pfish.audit.verdict import audit
from p2pfish.store.profile import profile_folder

DISPUTES = Path(__file__).parents[1] / "releases" / "1.0.0-disputes"


def case(name):
    return DISPUTES / f"{name}.p2pfish"


def zipped(path, members, method=zipfile.ZIP_DEFLATED):
    """Each member is bytes, or the name of a case."""
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, case(content).read_bytes() if isinstance(content, str) else content)
    return path


def file_as_1_0_0(home, player, name, **fields):
    """Put a case among a profile's games, with a summary that has only the fields of 1.0.0."""
    report, folder = audit(case(name).read_bytes()), profile_folder(home, player) / "games" / name
    folder.mkdir(parents=True)
    shutil.copy(case(name), folder / "record.p2pfish")
    summary = {
        "version": 1,
        "id": report.game_id,
        "started": "2026-01-01T12:00:00+00:00",
        "game": "go-fish",
        "player": player,
        "seats": [person.name for person in report.people],
        "scores": report.scores,
        "winners": [],
        "verdict": "incomplete",
        "autoplay": None,
        "met": [{"name": p.name, "fingerprint": p.fingerprint, "cheated": False} for p in report.people],
        "level": "normal",
        "allows_guests": True,
    }
    (folder / "summary.json").write_text(json.dumps(summary | fields))
    return folder
