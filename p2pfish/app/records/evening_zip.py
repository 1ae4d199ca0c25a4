"""All the records of a table's games, as one file for `audit --standings`."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path

from p2pfish.store.games import stored_record


def zipped(records: Sequence[Path]) -> bytes:
    """They are numbered by game, in order. Raises Problem."""
    games, packed = list(dict.fromkeys(path.parent for path in records)), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path in records:
            suffix = "" if path.stem == "record" else f"-{path.stem}"
            name = f"game-{games.index(path.parent) + 1:03}{suffix}.p2pfish"
            archive.writestr(zipfile.ZipInfo(name), stored_record(path))
    return packed.getvalue()
