"""Playing in the browser: the terminal only starts the page, and says where it is."""

from p2pfish.app.evening.evening import Begin
from p2pfish.app.settings import Settings
from p2pfish.cli import exits
from p2pfish.cli.copies import Copies, show_way_back
from p2pfish.ui.console.desktop import can_open_browser, open_browser
from p2pfish.ui.console.output import warn, warn_of
from p2pfish.ui.console.streams import results
from p2pfish.ui.text.audit_report import describe
from p2pfish.ui.text.invitation import invitation_lines
from p2pfish.ui.web.owner.page import OwnerPage, Terminal
from p2pfish.ui.web.owner.site import open_site
from p2pfish.view.updates import Ending, Latecomers, PhoneNews


async def play_in_browser(settings: Settings, first: Begin | None, opens: bool, copies: Copies) -> int:
    """Returns the exit status of the last game."""
    status = exits.DONE

    def on_ending(ending: Ending) -> None:
        nonlocal status
        print(f"\n{describe(ending.report)}", flush=True)
        copies.has_failed = False
        copies.note(ending)
        status = exits.for_verdicts([ending.report.verdict], copies.has_failed)

    def announce(news: PhoneNews) -> None:
        if not isinstance(news, Latecomers):  # who are answered on the page
            print("\n".join(invitation_lines(news)), flush=True)

    page = OwnerPage(settings, Terminal(announce, on_ending, warn_of, copies.save_zip), first)
    try:
        async with open_site(page) as links:
            print(links.printed, flush=True)
            if opens := opens and can_open_browser():
                open_browser(links.for_browser)
            how = "If no page opens, open" if opens else "Open"
            warn(f"{how} that link in a browser on this computer, and share it with nobody. Ctrl-C quits.")
            with results.when_lost(lambda: None):  # the player is at the page, and plays on
                await page.run()
    finally:
        if page.table:
            show_way_back(page.table.evening)
    return exits.FAILED if copies.has_failed and status == exits.DONE else status
