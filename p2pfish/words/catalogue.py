"""The files of sentences: the key `play.miss` is `miss` in en/play.toml."""

from functools import cache
from typing import Any


def language_file(name: str) -> str:
    from importlib.resources import files  # this and tomllib would take a third of the time of --help

    return files("p2pfish.words").joinpath("en").joinpath(name).read_text(encoding="utf-8")


@cache
def section(name: str) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(language_file(f"{name}.toml"))


def template(key: str, *forms: object) -> str | None:
    """In the first of these forms that it has, such as `miss_you`, or else as it stands."""
    name, _, entry = key.partition(".")
    entries = section(name)
    spellings = [*(f"{entry}_{form}" for form in forms if form), entry]
    return next((entries[spelling] for spelling in spellings if spelling in entries), None)
