"""Which language a page speaks, and its labels in that language."""

from contextlib import AbstractContextManager

import msgspec
import trio
from starlette.requests import HTTPConnection, Request

from p2pfish.cards import Faces
from p2pfish.ui.web.contract.labels import labels_json
from p2pfish.words.languages import best_language, translation
from p2pfish.words.voice import ENGLISH, voice

_LONGEST_LIST = 200


def language_of(connection: HTTPConnection) -> str:
    """The page names the languages that it wants. Before it has loaded, the browser does."""
    wanted = connection.query_params.get("language") or connection.headers.get("accept-language", "")
    return best_language(tag.partition(";")[0] for tag in wanted[:_LONGEST_LIST].split(","))


def page_voice(language: str, faces: Faces = "cards") -> AbstractContextManager[None]:
    return voice(language=language, faces=faces, is_for_page=True)


async def labels(request: Request) -> bytes:
    if (language := language_of(request)) != ENGLISH:
        await trio.to_thread.run_sync(translation, language)  # the first reading would hold up a game
    return msgspec.json.encode(labels_json(language))
