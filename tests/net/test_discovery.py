import trio
import zeroconf

from p2pfish.net import discovery
from p2pfish.net.advert import TABLES
from p2pfish.net.network import Network


async def test_a_browser_asks_for_answers_that_every_process_on_the_port_hears(monkeypatch, nursery):
    asked = []

    def browser(*arguments, **options):
        asked.append(options.get("question_type"))
        return zeroconf.ServiceBrowser(*arguments, **options)

    monkeypatch.setattr(discovery, "ServiceBrowser", browser)
    nursery.start_soon(discovery.Browser(Network("127.0.0.1"), TABLES).run, print)
    with trio.fail_after(30):
        while not asked:
            await trio.sleep(0.01)
    assert asked == [zeroconf.DNSQuestionType.QM]
