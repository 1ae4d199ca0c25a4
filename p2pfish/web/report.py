"""The replay as one file that needs nothing else: the page's own scripts and styles, and the steps."""

import base64
import hashlib
import json
import posixpath
import re
from collections.abc import Sequence

from p2pfish.audit.report import Damaged, Report
from p2pfish.web.assets import assets
from p2pfish.web.replay import replay_json

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORTED_DEFINITION = re.compile(r"^export (?=(?:async )?(?:function|const|class) (\w+))", re.MULTILINE)
_EXPORT_LIST = re.compile(r"export\{([^}]*)\};?")  # as a minifier writes it
_STYLES = ("css/base.css", "css/cards.css", "css/table.css", "css/compact.css", "css/replay.css")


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


def html_report(records: Sequence[tuple[str, Report | Damaged]]) -> str:
    """Each record comes with the name of its file."""
    script, style = _script(), _style()
    replays = [{"file": file, **replay_json(report)} for file, report in records]
    data = json.dumps(replays, separators=(",", ":")).replace("<", "\\u003c")  # so that no name ends the tag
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
<script type="application/json" id="replays">{data}</script>
<script type="module">{script}</script>
</html>
"""
