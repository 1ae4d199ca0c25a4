"""Whether all that a page shows fits, is uncovered, and can be touched."""

import os
from pathlib import Path

SIZES = (360, 640), (640, 360), (1366, 650), (1920, 1080)

FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

# A hand is measured in one frame, sized in the next, and drawn after that.
_DRAWN = "async () => { for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame); }"


def save_picture(page, name, **options):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"), **options)


def faults_at_every_size(page, picture=None):
    faults = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(_DRAWN)
        faults += [f"{width}×{height} {fault}" for fault in page.evaluate(FAULTS)]
        if picture:
            save_picture(page, f"{picture}-{width}x{height}")
    return faults
