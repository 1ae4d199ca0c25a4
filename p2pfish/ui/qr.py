"""QR codes, for the page and the terminal to draw."""

from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from segno import QRCode


@lru_cache(16)
def qr_code(url: str) -> "QRCode":
    import segno  # slow to load, and most games have no guests

    return segno.make_qr(url, error="l")  # a screen is not smudged, and any more would not fit 24 rows
