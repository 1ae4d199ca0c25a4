"""The page's two made files: its types, from the structs of the contract, and the report's one script.

uv run python -m scripts.page            # writes them; needs Node
uv run python -m scripts.page --check    # fails if either is out of date
"""

import json
import subprocess
import sys
from pathlib import Path

import msgspec

from p2pfish.ui.web.contract.message import MessageJson
from p2pfish.ui.web.contract.replay import ReplayJson
from p2pfish.ui.web.contract.requests import OwnerRequest
from p2pfish.ui.web.contract.rulings import AuditJson

STATIC = Path(__file__).parents[1] / "p2pfish" / "ui" / "web" / "static"
ESBUILD, JSON2TS = "esbuild@0.25.10", "json-schema-to-typescript@15.0.4"
BANNER = "// Made by scripts/page.py. Don't edit it."


def npx(package: str, *command: str, given: str = "") -> str:
    words = ["npx", "--yes", "--package", package, *command]
    run = subprocess.run(words, input=given, stdout=subprocess.PIPE, cwd=STATIC, encoding="utf-8", check=True)
    return run.stdout


def types() -> str:
    (request, *sent), definitions = msgspec.json.schema_components(
        [OwnerRequest, MessageJson, ReplayJson, AuditJson], ref_template="#/definitions/{name}"
    )
    for name, definition in definitions.items():
        definition.pop("description", None)
        if name.endswith("Json") and name not in ("MessageJson", "StateJson", "StepJson"):
            definition["required"] = list(definition["properties"])  # the others leave out their defaults
    definitions["PageRequest"] = {"anyOf": request["anyOf"]}
    schema = {
        "title": "Contract",
        "anyOf": [*sent, {"$ref": "#/definitions/PageRequest"}],
        "definitions": definitions,
    }
    # json2ts reads an older draft, in which a tuple's parts are its "items".
    given = json.dumps(schema).replace(', "items": false', "").replace('"prefixItems"', '"items"')
    return npx(JSON2TS, "json2ts", "--no-additionalProperties", f"--bannerComment={BANNER}", given=given)


def report_script() -> str:
    banner = f"--banner:js={BANNER} It holds Preact (MIT licence) and htm (Apache 2.0): see vendor/."
    return npx(
        ESBUILD,
        "esbuild",
        "js/report.js",
        "--bundle",
        "--minify",
        "--format=esm",
        "--log-level=warning",
        banner,
    )


def main() -> None:
    for name, text in {"js/contract.d.ts": types(), "built/report.js": report_script()}.items():
        if "--check" not in sys.argv:
            (STATIC / name).write_text(text, encoding="utf-8")
        elif (STATIC / name).read_text(encoding="utf-8") != text:
            sys.exit(f"{name} is out of date. Run: uv run python -m scripts.page")


if __name__ == "__main__":
    main()
