"""The page's made files: its types, what is vendored, and the scripts of a phone and the report.

uv run python -m scripts.page            # writes them; needs Node
uv run python -m scripts.page --check    # fails if one is out of date
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from p2pfish.ui.web.assets import svg_url
from p2pfish.ui.web.contract.labels import LabelsJson
from p2pfish.ui.web.contract.message import MessageJson
from p2pfish.ui.web.contract.replay import ReplayJson
from p2pfish.ui.web.contract.requests import OwnerRequest, Sitting
from p2pfish.ui.web.contract.rulings import AuditJson

STATIC = Path(__file__).parents[1] / "p2pfish" / "ui" / "web" / "static"
TOOLS = {"esbuild": "esbuild@0.25.10", "json2ts": "json-schema-to-typescript@15.0.4"}
NOBLE = "@noble/ciphers@2.5.0", "@noble/curves@2.5.1", "@noble/hashes@2.5.1"
NOBLE_EXPORTS = """
export { chacha20poly1305 } from "@noble/ciphers/chacha.js";
export { x25519 } from "@noble/curves/ed25519.js";
export { hkdf } from "@noble/hashes/hkdf.js";
export { sha256 } from "@noble/hashes/sha2.js";
export { concatBytes } from "@noble/hashes/utils.js";
"""
EMOJI = "@iconify-json/fluent-emoji-flat@1.2.6"
# The animals, what is counted, the players' badges and the signs: our name, and Fluent's if that differs.
PICTURES = """
dog=dog-face cat=cat-face pig=pig-face frog elephant duck cow=cow-face rabbit=rabbit-face lion
monkey=monkey-face horse=horse-face turtle butterfly joker apple=red-apple
rocket ball=soccer-ball car=automobile flower=sunflower balloon train=locomotive boat=sailboat rainbow
moon=crescent-moon umbrella
fishing=fishing-pole finger=backhand-index-pointing-up trophy sparkles medal=sports-medal
question=red-question-mark
"""
BUNDLE = "--bundle", "--minify", "--format=esm", "--log-level=warning"
BANNER = "// Made by scripts/page.py. Don't edit it."


def npx(tool: str, *arguments: str, given: str = "", folder: Path = STATIC) -> str:
    words = ["npx", "--yes", "--package", TOOLS[tool], tool, *arguments]
    run = subprocess.run(words, input=given, stdout=subprocess.PIPE, cwd=folder, encoding="utf-8", check=True)
    return run.stdout


def types() -> str:
    (request, *sent), definitions = msgspec.json.schema_components(
        [OwnerRequest | Sitting, MessageJson, ReplayJson, AuditJson, LabelsJson],
        ref_template="#/definitions/{name}",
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
    return npx("json2ts", "--no-additionalProperties", f"--bannerComment={BANNER}", given=given)


def bundle(script: str, holds: str = "Preact (MIT licence)") -> str:
    return npx(
        "esbuild",
        script,
        *BUNDLE,
        f"--banner:js={BANNER} It holds {holds} and htm (Apache 2.0): see vendor/.",
    )


@contextmanager
def installed(*packages: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        install = ["npm", "install", "--silent", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run([*install, "--prefix", folder, *packages], check=True)
        yield Path(folder)


def pictures() -> str:
    """In one sheet, since a request for one picture would give away a hand."""
    with installed(EMOJI) as folder:
        icons = json.loads((folder / "node_modules" / EMOJI.rpartition("@")[0] / "icons.json").read_bytes())
    lines = [f"/*{BANNER[2:]} It holds parts of {EMOJI}: see LICENSE-fluent-emoji. */"]
    for name, _, icon in (picture.partition("=") for picture in PICTURES.split()):
        body = icons["icons"][icon or name]["body"]
        url = svg_url(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{body}</svg>')
        lines.append(f'.art-{name}{{background-image:url("{url}")}}')
    return "\n".join(lines) + "\n"


def noble() -> str:
    with installed(*NOBLE) as folder:
        banner = f"--banner:js={BANNER} It holds parts of {', '.join(NOBLE)}: see LICENSE-noble."
        return npx("esbuild", *BUNDLE, banner, given=NOBLE_EXPORTS, folder=folder)


def main() -> None:
    makers = {
        "js/contract.d.ts": types,
        "vendor/noble.js": noble,
        "vendor/pictures.css": pictures,
        "built/report.js": lambda: bundle("js/report.js"),
        "built/phone.js": lambda: bundle("js/guest/main.js", "noble and Preact (MIT licence)"),
    }
    for name, make in makers.items():
        text = make()
        if "--check" not in sys.argv:
            (STATIC / name).write_text(text, encoding="utf-8")
        elif (STATIC / name).read_text(encoding="utf-8") != text:
            sys.exit(f"{name} is out of date. Run: uv run python -m scripts.page")


if __name__ == "__main__":
    main()
