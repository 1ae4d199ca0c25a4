"""JSON with a line for each case, step or event, so that a file is both small and readable."""

import json

from tests.protocol.frozen import Json

_WIDTH = 110


def json_file(cases: list[Json]) -> bytes:
    return (_laid_out({"version": 1, "cases": cases}, 0) + "\n").encode()


def _laid_out(value: object, depth: int) -> str:
    line, indent = json.dumps(value), " " * (depth + 1)
    if len(line) <= _WIDTH or depth > 3:
        return line
    if isinstance(value, dict):
        items = [f"{indent}{json.dumps(key)}: {_laid_out(item, depth + 1)}" for key, item in value.items()]
    elif isinstance(value, list) and isinstance(value[0], dict):
        items = [indent + _laid_out(item, depth + 1) for item in value]
    else:
        return line
    return line[0] + "\n" + ",\n".join(items) + "\n" + " " * depth + line[-1]
