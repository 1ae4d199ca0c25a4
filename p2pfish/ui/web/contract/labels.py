"""The page's own words. Its scripts have them in English, which is also their key."""

from p2pfish.ui.web.contract.game import Json
from p2pfish.words.languages import languages, translation
from p2pfish.words.voice import ENGLISH


class LabelsJson(Json, frozen=True):
    language: str
    languages: list[str]
    is_right_to_left: bool
    plurals: list[int]  # the form for each count up to 199
    labels: dict[str, list[str]]


def labels_json(language: str) -> LabelsJson:
    if language == ENGLISH:
        return LabelsJson(language, languages(), False, [], {})
    found = translation(language)
    return LabelsJson(language, languages(), found.is_right_to_left, found.plurals, found.labels)
