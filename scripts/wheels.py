"""Fails if p2pfish would need a compiler on some system: python -m scripts.wheels [PYPROJECT]

It needs uv, and installs nothing.
"""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

OLDEST, NEWEST = "3.11", "3.15"
SYSTEMS = {
    "Windows": ("x86_64-pc-windows-msvc", NEWEST),
    "Intel Mac": ("x86_64-apple-darwin", "3.14"),  # zeroconf's last wheels for it are older than Python 3.15
    "Apple silicon Mac": ("aarch64-apple-darwin", NEWEST),
    "Linux on x86-64": ("x86_64-unknown-linux-gnu", NEWEST),
    "Linux on ARM": ("aarch64-unknown-linux-gnu", NEWEST),
}


def resolve(platform, python, *words, **options):
    command = ["uv", "pip", "compile", "-q", "--no-header", "--no-annotate", *words]
    command += ["--python-platform", platform, "--python-version", python]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def fault(project, platform, python):
    """In two steps: if told to take only wheels, uv goes back to older versions, as no install does."""
    chosen = resolve(platform, python, project)
    if chosen.returncode:
        return chosen.stderr
    checked = resolve(platform, python, "-", "--only-binary", ":all:", input=chosen.stdout)
    return checked.stderr if checked.returncode else None


def main(project):
    with ThreadPoolExecutor(len(SYSTEMS)) as pool:  # the time goes in waiting for the registry
        checks = {
            f"{system}, Python {python}": pool.submit(fault, project, platform, python)
            for system, (platform, newest) in SYSTEMS.items()
            for python in (OLDEST, newest)
        }
    if failed := [f"FAILED: {case}\n{check.result()}" for case, check in checks.items() if check.result()]:
        print(*failed, sep="\n", file=sys.stderr)
        sys.exit("Cap that dependency in pyproject.toml, with a marker for the system that has no wheel.")
    print("Every dependency has a wheel for:", *checks, sep="\n  ")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else Path(__file__).parents[1] / "pyproject.toml")
