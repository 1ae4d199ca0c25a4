"""Fuzz one reader of untrusted bytes with atheris. Anything but a clean refusal is a finding.

uv run --with atheris python -m scripts.fuzz frame|record|advert|phone|door|watcher|zip [SECONDS]
"""

import sys
import tempfile
from importlib import import_module
from pathlib import Path

import atheris

if __name__ == "__main__":
    name, seconds = sys.argv[1], sys.argv[2] if len(sys.argv) > 2 else "600"
    with atheris.instrument_imports(include=["p2pfish", "ipaddress", "zipfile"]):
        target = import_module(f"scripts.fuzz.{name}")
        # As if the players had all signed whatever the fuzzer makes.
        for module in ("table.verifier.signed", "crypto.link_keys", "lobby.chat"):
            vars(import_module(f"p2pfish.{module}"))["is_signed"] = lambda *_: True
    with tempfile.TemporaryDirectory() as corpus:
        for number, sample in enumerate(target.samples()):
            Path(corpus, str(number)).write_bytes(sample)
        options = [
            f"-max_total_time={seconds}",
            f"-artifact_prefix={tempfile.gettempdir()}/",
            "-timeout=20",
            "-print_final_stats=1",
        ]
        atheris.Setup([sys.argv[0], corpus, *options], target.fuzz)
        atheris.Fuzz()
