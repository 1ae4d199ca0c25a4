"""The second verifier's page, from a file, with the network off."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from scripts.figures.programs import CURRENT
from tests.support.browser import Tab, chromium
from tests.support.handed_in import not_records


def answers() -> Iterator[str]:
    folder = Path(os.environ["P2PFISH_HOME"])
    CURRENT.seconds("verifier", page := folder / "verifier.html")
    games = [folder / f"{game}.p2pfish" for game in ("go-fish", "fish")]
    for path in games:
        CURRENT.seconds("demo", "--game", path.stem, "--seats", 6, "--record", path)
    with chromium() as browser:
        for path in (*games, *not_records(folder)):
            tab, began = Tab(browser, page.as_uri(), offline=True), time.monotonic()
            tab.find("#picker").set_input_files(path)
            tab.page.wait_for_function("() => document.querySelector('.verdict')")
            seconds, verdict = time.monotonic() - began, tab.find(".verdict").text_content()
            yield f"{path.name}, {path.stat().st_size / 1000:.0f} KB: {verdict} in {seconds:.1f} s"
    yield f"the page is {page.stat().st_size / 1000:.0f} KB"
