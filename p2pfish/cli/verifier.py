"""The `verifier` command."""

import hashlib
from argparse import Namespace
from importlib.resources import files

from p2pfish.cli import exits
from p2pfish.problem import Problem, UsageProblem
from p2pfish.ui.console.named_file import save_as
from p2pfish.ui.console.output import printable

_USES = {".html": "Open it in a browser, and pick a record.", ".mjs": "Run it with Node, on a record."}


def run(arguments: Namespace) -> int:
    path, kind = arguments.file, arguments.file.suffix.lower()
    if kind not in _USES:
        raise UsageProblem(
            f"{printable(str(path))} ends in neither .html nor .mjs.",
            "Use verifier.html for a page, or verifier.mjs for a Node script.",
        )
    data = files("p2pfish").joinpath(f"ui/web/static/built/verifier{kind}").read_bytes()
    try:
        save_as(path, [data])
    except OSError as error:
        raise Problem(f"Can't write {printable(str(path))}: {error.strerror}.") from None
    print(f"Wrote {printable(str(path))}. {_USES[kind]}\nIts SHA-256 is {hashlib.sha256(data).hexdigest()}")
    return exits.DONE
