"""Commands that are printed for a person to paste."""

import re
import shlex
import sys

_SHORT_ID_DIGITS = 8


def quoted(word: str) -> str:
    """cmd.exe takes no single quotes, and zsh takes the brackets of an IPv6 address for a pattern."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:\\-]+", word) else '"' + word.replace('"', '""') + '"'


def short_id(game_id: str) -> str:
    return game_id[:_SHORT_ID_DIGITS]


def resume_command(name: str, game_id: str, is_whole: bool = False) -> str:
    """`is_whole` is for two games whose short ids are the same."""
    game = quoted(game_id if is_whole else short_id(game_id))
    return f"p2pfish resume --name{'=' if name.startswith('-') else ' '}{quoted(name)} {game}"
