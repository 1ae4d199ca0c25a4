"""What people hand to a verifier in place of a record."""

import zipfile
from pathlib import Path

from p2pfish.wire.record import MAGIC
from tests.protocol.frozen import stored

PHOTO = Path(__file__).parents[2] / "docs" / "table.png"


def not_records(folder):
    """Each path, with words that its answer must have."""
    (folder / "photo.png").write_bytes(PHOTO.read_bytes())
    (folder / "empty.p2pfish").touch()
    (folder / "cut.p2pfish").write_bytes(stored("forfeits")[:-100])
    for name, start in (("film.mp4", b"film"), ("huge.p2pfish", MAGIC)):
        with (folder / name).open("wb") as file:
            file.write(start)
            file.truncate(1 << 30)
    said = "not a p2pfish record"
    answers = {"photo.png": said, "empty.p2pfish": said, "film.mp4": said}
    answers |= {"cut.p2pfish": "cut short", "huge.p2pfish": "64 MiB"}
    return {folder / name: words for name, words in answers.items()}


def zip_of(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path
