import trio
import zeroconf

from p2pfish.net import discovery
from p2pfish.net.advert import TABLES
from p2pfish.net.network import Network


async def test_a_browser_wants_a_unicast_answer_only_on_a_port_that_no_other_process_shares(
    monkeypatch, nursery
):
    asked = []

    def browser(responder, *arguments, **options):
        asked.append((responder.unicast, options.get("question_type")))
        return zeroconf.ServiceBrowser(responder, *arguments, **options)

    monkeypatch.setattr(discovery, "ServiceBrowser", browser)
    nursery.start_soon(discovery.Browser(Network("127.0.0.1"), TABLES).run, print)
    with trio.fail_after(30):
        while len(asked) < 2:
            await trio.sleep(0.01)
    assert asked == [(False, zeroconf.DNSQuestionType.QM), (True, zeroconf.DNSQuestionType.QU)]
