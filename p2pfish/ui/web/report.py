"""Rulings and replays as one file that needs nothing else: the page's scripts and styles, and the data."""

import base64
import hashlib
import zlib
from collections.abc import Iterator

import msgspec

from p2pfish.app.records.audits import Batch
from p2pfish.ui.web.assets import assets, data_url
from p2pfish.ui.web.contract.replay import replay_json
from p2pfish.ui.web.contract.rulings import RulingsJson
from p2pfish.words.phrase import say

_STYLES = (
    "css/base.css",
    "css/cards.css",
    "css/courts.css",
    "css/table.css",
    "css/compact.css",
    "css/replay.css",
    "css/coach.css",
    "css/rulings.css",
)


def _text(name: str) -> str:
    return assets()[name].decode().replace("\r\n", "\n")


def _allowed(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _data(name: str, value: object) -> bytes:
    text = msgspec.json.encode(value).decode().replace("<", "\\u003c")  # so that no name ends the tag
    return f'<script type="application/json" id="{name}">{text}</script>\n'.encode()


class HtmlReport:
    """It is made to be passed on, so it holds neither whole paths nor whom this computer knows."""

    def __init__(self) -> None:
        self._rulings = RulingsJson([], [], [])
        self._replays: list[bytes] = []  # packed, since their steps repeat so much

    def add(self, batch: Batch) -> None:
        self._rulings.add(batch)
        for number, _, report in batch.records:
            self._replays.append(zlib.compress(_data(f"replay-{number}", replay_json(report))))

    def pieces(self, faults: int) -> Iterator[bytes]:
        """`faults` is how many of the files and folders that were given yielded no record."""
        script = _text("built/report.js")
        yield _head(script).encode()
        if len(self._replays) > 1 or faults:
            missing = [say("audit.unread-files", count=faults)] * bool(faults)
            yield _data("rulings", msgspec.structs.replace(self._rulings, faults=missing))
        yield from map(zlib.decompress, self._replays)
        yield f'<script type="module">{script}</script>\n</html>\n'.encode()


def _head(script: str) -> str:
    style = "\n".join(map(_text, _STYLES))
    policy = (
        f"default-src 'none'; script-src {_allowed(script)}; style-src {_allowed(style)}; img-src data:; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    return f"""<!doctype html>
<html lang="en" translate="no">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="darkreader-lock">
<meta name="format-detection" content="telephone=no">
<title>p2pfish replay</title>
<link rel="icon" href="{data_url("icon.svg")}">
<style>{style}</style>
<div id="app"><noscript>This replay needs JavaScript.</noscript></div>
"""
