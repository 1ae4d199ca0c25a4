"""The files of sentences: the key `play.miss` is `miss` in en/play.toml."""

from functools import cache

from p2pfish.words.voice import ENGLISH, current_voice

_MANY = 100


def language_file(name: str) -> str:
    from importlib.resources import files  # this and tomllib would take a third of the time of --help

    return files("p2pfish.words").joinpath("en").joinpath(name).read_text(encoding="utf-8")


@cache
def section(name: str) -> dict[str, str]:
    import tomllib

    return tomllib.loads(language_file(f"{name}.toml"))


def template(key: str, *forms: object, count: int | None = None) -> str | None:
    """In the first of these forms that it has, such as `miss_you`, or else as it stands."""
    name, _, plain = key.partition(".")
    entries, language = section(name), current_voice().language
    entry = next((f"{plain}_{form}" for form in forms if form and f"{plain}_{form}" in entries), plain)
    if language != ENGLISH:
        from p2pfish.words.languages import translation

        if found := translation(language).sentence(f"{name}.{entry}", _MANY if count is None else count):
            return found
    return entries.get(f"{entry}_one" if count == 1 else entry, entries.get(entry))
