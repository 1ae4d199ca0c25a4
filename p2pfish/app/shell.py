"""Commands that are printed for a person to paste."""

import re
import shlex
import sys


def quoted(word: str) -> str:
    """cmd.exe takes no single quotes, and zsh takes the brackets of an IPv6 address for a pattern."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:\\-]+", word) else '"' + word.replace('"', '""') + '"'


def resume_command(name: str) -> str:
    return f"p2pfish resume --name{'=' if name.startswith('-') else ' '}{quoted(name)}"
