"""The page's static files, served from memory: no request ever names a path on the disk."""

import gzip
import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

_FOLDER = Path(__file__).parent / "static"
_COURTS = _FOLDER / "vendor" / "cards"  # which are served only inside their sheet
# Not the system's table, which on Windows may call a script plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def svg_url(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg.replace('"', "'"), safe=" '=/:,()")


def data_url(picture: str) -> str:
    return svg_url((_FOLDER / picture).read_text(encoding="utf-8"))


def _with_pictures(sheet: bytes) -> bytes:
    """A browser fetches a picture only when it shows, so a request for a king would give away a hand."""
    return re.sub(rb'url\("\.\./([^"]+)"\)', lambda at: f'url("{data_url(at[1].decode())}")'.encode(), sheet)


@cache
def assets() -> dict[str, bytes]:
    paths = (path for path in _FOLDER.rglob("*") if path.suffix in MEDIA_TYPES and path.parent != _COURTS)
    files = {path.relative_to(_FOLDER).as_posix(): path.read_bytes() for path in paths}
    return {name: _with_pictures(data) if name.endswith(".css") else data for name, data in files.items()}


@cache
def compressed(body: bytes) -> bytes:
    return gzip.compress(body, 6)
