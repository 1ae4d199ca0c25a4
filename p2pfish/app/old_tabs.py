"""How a tab that was left open gets into the next run of p2pfish.

While nothing runs, another user could listen at the page's port, so a tab sends no secret that outlasts a
run. It was handed a key, and the next run offers its own token sealed under that key.
"""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from msgspec import Meta, Struct

from p2pfish.problem import Problem
from p2pfish.store.files import read_json, write_json
from p2pfish.store.home import prepare_home
from p2pfish.store.profile import default_home

_VERSION = 1
_KEYS_KEPT = 8


class _Stored(Struct, frozen=True):
    port: Annotated[int, Meta(ge=0, lt=2**16)] = 0
    keys: tuple[Annotated[bytes, Meta(min_length=32, max_length=32)], ...] = ()


class OldTabs:
    """Without its file a tab only needs the new link, so no fault of that file is told."""

    def __init__(self, home: Path | None) -> None:
        self._path = (home or default_home()) / "page.json"
        self._before = _Stored()
        with suppress(Problem):
            self._before = read_json(self._path, _VERSION, _Stored)
        self.port = self._before.port  # the last run's, until this one listens
        self._keys: dict[str, bytes] = {}  # by this run's tokens

    def key_for(self, token: str) -> bytes:
        if token not in self._keys:
            self._keys[token] = secrets.token_bytes(32)
            self._save()
        return self._keys[token]

    def shut_out(self, token: str) -> None:
        if self._keys.pop(token, None):
            self._save()

    def sealed(self, token: str) -> list[tuple[bytes, bytes]]:
        """For each key of the earlier runs, a nonce and the token."""
        keyed = ((AESGCM(key), secrets.token_bytes(12)) for key in self._before.keys[-_KEYS_KEPT:])
        return [(nonce, cipher.encrypt(nonce, token.encode(), None)) for cipher, nonce in keyed]

    def _save(self) -> None:
        with suppress(Problem):
            prepare_home(self._path.parent)
            keys = (*self._before.keys, *self._keys.values())[-_KEYS_KEPT:]
            write_json(self._path, _VERSION, _Stored(self.port, keys))
