"""QR codes, for the page and the terminal to draw."""

from functools import lru_cache


@lru_cache(16)
def qr_code(url: str) -> tuple[str, ...]:
    """Rows of modules, with 1 for a dark one, and the quiet zone around them."""
    import segno  # slow to load, and most games have no guests

    return tuple("".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix_iter(border=4))
