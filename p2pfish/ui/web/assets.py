"""The page's static files, served from memory: no request ever names a path on the disk."""

from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent / "static"
# Not the system's table, which on Windows may call a script plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


@cache
def assets() -> dict[str, bytes]:
    paths = (path for path in _FOLDER.rglob("*") if path.suffix in MEDIA_TYPES)
    return {path.relative_to(_FOLDER).as_posix(): path.read_bytes() for path in paths}
