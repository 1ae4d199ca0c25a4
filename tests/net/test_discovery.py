import zeroconf

from p2pfish.net import discovery
from p2pfish.net.network import Network


async def test_a_browser_asks_for_answers_that_every_process_on_the_port_hears(monkeypatch):
    asked = []

    def browser(*arguments, **options):
        asked.append(options.get("question_type"))
        return zeroconf.ServiceBrowser(*arguments, **options)

    monkeypatch.setattr(discovery, "ServiceBrowser", browser)
    async with discovery.browse(Network("127.0.0.1")):
        assert asked == [zeroconf.DNSQuestionType.QM]
