"""Times a phone's way to its seat, and weighs its first load: python -m scripts.first_seat

Each run has an empty cache and a CPU that Chromium slows four times. The name and the tap come at once.
"""

import statistics
import tempfile
import time

from playwright.sync_api import Browser

from tests.support.browser import PHONE, WebPlayer, chromium
from tests.support.sockets import Socket

RUNS = 7
# In the page, since the driver's own waits would be slowed too.
SIT_DOWN = """new MutationObserver(() => {
  const field = document.querySelector(".claim input");
  if (field && !field.value) {
    field.value = "Cy";
    field.dispatchEvent(new Event("input"));
    setTimeout(() => document.querySelector(".claim button").click());
  }
  if (document.querySelector(".roster")) window.seatedAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""


def one_phone(browser: Browser) -> tuple[float, int]:
    """Seconds from opening the link to seeing the lobby, and the bytes of its files and their headers."""
    host = "host", "--name", "Ann", "--phones", "--seats", 3, "--port", 0, "--interface", "127.0.0.1"
    with tempfile.TemporaryDirectory() as home, WebPlayer(home, *host) as ann:
        door = Socket(ann.url).seat(lambda seat: seat["phones"]["door"])["phones"]["door"]["url"]
        page, sizes = browser.new_context(**PHONE).new_page(), []
        tools = page.context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.add_init_script(SIT_DOWN)
        time.sleep(1)  # for the browser to finish making the page
        with page.expect_request_finished(
            lambda request: request.url.endswith("courts.css")
        ):  # the last file
            page.goto(door)
        seconds = page.wait_for_function("() => window.seatedAt").json_value() / 1000
        page.context.close()
        return seconds, int(sum(sizes))


def main() -> None:
    with chromium() as browser:
        times, sizes = zip(*(one_phone(browser) for _ in range(RUNS)), strict=True)
    print(f"seated: median {statistics.median(times):.2f} s, at most {max(times):.2f} s")
    print(f"first load: {max(sizes) / 1000:.0f} KB")


if __name__ == "__main__":
    main()
