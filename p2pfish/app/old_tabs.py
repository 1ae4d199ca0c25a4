"""How a tab that was left open finds the next run of p2pfish.

Between two runs another user could listen at the page's port. So a tab believes only what is sealed under a
key that it was given and never sends, and no run serves its page at an old port.
"""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import psutil
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from msgspec import Meta, Struct

from p2pfish.problem import Problem
from p2pfish.store.files import read_json, write_json
from p2pfish.store.home import prepare_home
from p2pfish.store.profile import default_home

_VERSION = 1


class Run(Struct, frozen=True):
    port: Annotated[int, Meta(gt=0, lt=2**16)]
    key: Annotated[bytes, Meta(min_length=32, max_length=32)]

    def sealed(self, link: str, challenge: str) -> tuple[bytes, bytes]:
        """A nonce, and the link."""
        nonce = secrets.token_bytes(12)
        return nonce, AESGCM(self.key).encrypt(nonce, link.encode(), challenge.encode(errors="replace"))


def _path(home: Path | None) -> Path:
    return (home or default_home()) / "page.json"


def last_run(home: Path | None) -> Run | None:
    """Without it a tab only needs the new link, so no fault of its file is told."""
    with suppress(Problem):
        return read_json(_path(home), _VERSION, Run)
    return None


def remember_run(home: Path | None, run: Run) -> None:
    with suppress(Problem):
        prepare_home(home or default_home())
        write_json(_path(home), _VERSION, run)


def is_own_connection(from_port: int, to_port: int) -> bool:
    """Whether a process of this user's has made it. It takes a moment."""
    with suppress(psutil.Error):
        me = psutil.Process().username()
        for process in psutil.process_iter(["username"]):
            with suppress(psutil.Error):
                ends = process.net_connections("tcp4") if process.info["username"] == me else ()
                if any(
                    end.raddr and (end.laddr[1:], end.raddr[1:]) == ((from_port,), (to_port,)) for end in ends
                ):
                    return True
    return False
