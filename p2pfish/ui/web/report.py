"""Rulings and replays as one file that needs nothing else: the page's scripts and styles, and the data."""

import base64
import hashlib
import json
import posixpath
import re
import zlib
from collections.abc import Iterator

from p2pfish.app.records.audits import Batch
from p2pfish.telling.phrases import counted
from p2pfish.ui.web.assets import assets
from p2pfish.ui.web.contract.replay import replay_json
from p2pfish.ui.web.contract.rulings import Rulings

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORTED_DEFINITION = re.compile(r"^export (?=(?:async )?(?:function|const|class) (\w+))", re.MULTILINE)
_EXPORT_LIST = re.compile(r"export\{([^}]*)\};?")  # as a minifier writes it
_STYLES = (
    "css/base.css",
    "css/cards.css",
    "css/table.css",
    "css/compact.css",
    "css/replay.css",
    "css/rulings.css",
)


def _text(name: str) -> str:
    return assets()[name].decode().replace("\r\n", "\n")


def _link(name: str, linked: dict[str, str]) -> None:
    """Turn a module, after those that it imports, into a plain function. A file can't import another."""
    if name in linked:
        return

    def use(found: re.Match[str]) -> str:
        needed = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
        _link(needed, linked)
        return f'const {found[1]} = modules["{needed}"];'

    source = _IMPORT.sub(use, _text(name))
    exports = _EXPORTED_DEFINITION.findall(source)
    for listed in _EXPORT_LIST.findall(source):
        exports += [": ".join(reversed(pair.split(" as "))) for pair in listed.split(",")]
    source = _EXPORT_LIST.sub("", _EXPORTED_DEFINITION.sub("", source))
    linked[name] = f'modules["{name}"] = (() => {{\n{source}\nreturn {{{", ".join(exports)}}};\n}})();'


def _script() -> str:
    linked: dict[str, str] = {}
    _link("js/report.js", linked)
    return "\n".join(["const modules = {};", *linked.values()])


def _data_url(name: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(assets()[name]).decode()}"


def _style() -> str:
    sheets = "\n".join(map(_text, _STYLES))
    return re.sub(r'url\("\.\./([^"]+)"\)', lambda found: f'url("{_data_url(found[1])}")', sheets)


def _allowed(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _data(name: str, value: object) -> bytes:
    text = json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")  # so that no name ends the tag
    return f'<script type="application/json" id="{name}">{text}</script>\n'.encode()


class HtmlReport:
    """It is made to be passed on, so it holds neither whole paths nor whom this computer knows."""

    def __init__(self) -> None:
        self._rulings = Rulings()
        self._replays: list[bytes] = []  # packed, since their steps repeat so much

    def add(self, batch: Batch) -> None:
        self._rulings.add(batch)
        for number, _, report in batch.records:
            self._replays.append(zlib.compress(_data(f"replay-{number}", replay_json(report))))

    def pieces(self, faults: int) -> Iterator[bytes]:
        """`faults` is how many of the files and folders that were given yielded no record."""
        script = _script()
        yield _head(script).encode()
        if len(self._replays) > 1 or faults:
            missing = (
                f"Nothing could be read from {counted(faults, 'other file')}, so a record may be missing."
            )
            yield _data("rulings", self._rulings.as_json([missing] if faults else []))
        yield from map(zlib.decompress, self._replays)
        yield f'<script type="module">{script}</script>\n</html>\n'.encode()


def _head(script: str) -> str:
    style = _style()
    policy = (
        f"default-src 'none'; script-src {_allowed(script)}; style-src {_allowed(style)}; img-src data:; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>p2pfish replay</title>
<link rel="icon" href="{_data_url("icon.svg")}">
<style>{style}</style>
<div id="app"><noscript>This replay needs JavaScript.</noscript></div>
"""
