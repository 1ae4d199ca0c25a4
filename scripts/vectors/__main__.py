"""Write the vectors that don't exist yet. One that exists is frozen, and its module is not even imported.

uv run python -m scripts.vectors
"""

from importlib import import_module
from pathlib import Path

from tests.protocol.frozen import VECTORS

# In order: a module may read the files of those before it.
MODULES = (
    "primitives",
    "signatures",
    "plays",
    "illegal",
    "games",
    "entries",
    "pools",
    "pooled_games",
    "rulings",
    "house_plays",
    "house_illegal",
    "house_games",
    "house_cheats",
    "edges",
    "edge_plays",
)


def write_new(folder: Path, files: dict[str, bytes]) -> list[str]:
    """Returns the names that it wrote. It writes nothing if the files don't agree with those there."""
    new = [name for name in files if not (folder / name).exists()]
    for name in files.keys() - new:
        if (folder / name).read_bytes() != files[name]:
            raise SystemExit(
                f"{name} exists with other bytes, and is frozen. Give the new file another name."
            )
    for name in new:
        (folder / name).write_bytes(files[name])
    return new


def main() -> None:
    for module in MODULES:
        if not (VECTORS / f"{module}.json").exists():
            print("Wrote", *write_new(VECTORS, import_module(f"scripts.vectors.{module}").files()))


if __name__ == "__main__":
    main()
