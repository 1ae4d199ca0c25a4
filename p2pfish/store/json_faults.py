"""What is wrong with a JSON file, and where, for a person who will mend it in an editor."""

import json
import re

import msgspec


def fault_words(data: bytes, error: Exception) -> str:
    """`error` came from reading `data`."""
    match error:
        case UnicodeDecodeError():
            before = error.object[: error.start].decode(error.encoding, "replace")
            return f"line {_last_line(before)} is not in {error.encoding.upper()}"
        case json.JSONDecodeError():
            before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
            # Before 3.13, Python points at the bracket that follows, which is on another line.
            if before.endswith(",") and rest.startswith(("}", "]")):
                return f"line {_last_line(before)}: Illegal trailing comma"
            return f"line {error.lineno}: {error.msg.removesuffix(' at').removesuffix(' starting')}"
        case msgspec.ValidationError():
            return _line_of_field(data, str(error)) + str(error)
    return "it has a number that is too long, or lists that are too deep"


def _last_line(text: str) -> int:
    return text.count("\n") + 1


def _line_of_field(data: bytes, message: str) -> str:
    """msgspec names the field last, in backticks, and knows no lines."""
    text = data.decode(json.detect_encoding(data), "replace")
    field = re.search(r"`(?:\$\.)?([^`.\[]+)[^`]*`[^`]*$", message)
    found = field and re.search(f'"{re.escape(field[1])}"\\s*:', text)
    return f"line {_last_line(text[: found.start()])}: " if found else ""
