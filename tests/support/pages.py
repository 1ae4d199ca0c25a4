"""What a page is sent, as plain data."""

import msgspec

from p2pfish.ui.web.contract import replay


def replay_json(report):
    return msgspec.to_builtins(replay.replay_json(report))
