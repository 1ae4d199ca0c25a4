"""A game as the page shows it: what never changes, and a frame for each thing that happens."""

from collections.abc import Iterable, Sequence

from p2pfish.cards import HALF_SUIT_NAMES, HALF_SUITS, codes
from p2pfish.rules.events import Asked, Dealt, Declared, Event, Fouled, Redealt, event_json
from p2pfish.rules.fish import team_of
from p2pfish.rules.options import Rules
from p2pfish.table.people import Person
from p2pfish.telling.findings import disclosures, role
from p2pfish.telling.guide import BASICS
from p2pfish.telling.narration import TEAM_NAMES, Narrator, starts_exchange
from p2pfish.view.board import Board, Json


def person_json(person: Person) -> Json:
    return {**vars(person), "role": role(person)}


def rules_json(rules: Rules) -> Json:
    return {
        "title": rules.kind.title,
        "seats": rules.seats,
        "team_names": TEAM_NAMES if rules.kind.has_teams else None,
        "basics": BASICS[rules.kind.name],
        "options": [
            {"title": option.title, "meaning": option.meaning(rules[option.name])}
            for option in rules.kind.options
        ],
        "house_rules": [meaning for _, meaning in rules.house_rules()],
    }


def game_json(rules: Rules, people: Sequence[Person], words: Sequence[str]) -> Json:
    """`people` has any substitutes too."""
    sets = zip(HALF_SUIT_NAMES, HALF_SUITS, strict=True) if rules.kind.has_teams else ()
    return {
        "rules": rules_json(rules),
        "people": [person_json(person) for person in people],
        "disclosures": disclosures(people),
        "words": words,
        "teams": [team_of(seat) for seat in range(rules.seats)] if rules.kind.has_teams else None,
        "half_suits": [{"name": name, "cards": codes(cards)} for name, cards in sets if cards & rules.deck],
    }


class Story:
    def __init__(
        self, rules: Rules, names: Sequence[str], you: int | None, open_seats: Iterable[int]
    ) -> None:
        self.board = Board(rules, names, open_seats)
        self.frames: list[Json] = []
        self.first_shown = 0  # with `history=last`, the frames before it have left the screen
        self._rules = rules
        self._narrator = Narrator(rules, self.board.names, you)
        self._deal: list[Json] = []

    def tell(self, event: Event) -> None:
        text, speech = self._narrator.tell(event), self._narrator.speech(event)
        flights = self.board.follow(event)
        if isinstance(event, Dealt | Redealt):  # a whole deal is one frame
            self._deal += flights
            if len(self._deal) < (self._rules.seats if isinstance(event, Dealt) else len(event.pooled)):
                return
            flights, self._deal = self._deal, []
        if isinstance(event, Dealt):
            text = self._narrator.tell(Dealt(0, event.count))
        clears = self._rules["history"] == "last" and isinstance(event, Asked | Fouled)
        if clears:
            self.first_shown = len(self.frames)
        self.frames.append(
            {
                "kind": event_json(event)["type"],
                "seat": None if isinstance(event, Dealt | Redealt) else event.seat,
                "text": text,
                "speech": speech,
                "shown": self._shown(event) if isinstance(event, Declared) else None,
                "starts": starts_exchange(event) or isinstance(event, Dealt),
                "clears": clears,
                "flights": flights,
                "board": self.board.as_json(),
            }
        )

    def _shown(self, declared: Declared) -> Json:
        names = self.board.names
        # A redeal may have moved the cards of a right declaration, which is no mistake to be marked.
        named = declared.actual if declared.team == team_of(declared.seat) else declared.holders
        cards = zip(codes(HALF_SUITS[declared.half_suit]), declared.actual, named, strict=True)
        return {
            "gist": self._narrator.declared(declared, in_full=False),
            "cards": [
                {"code": code, "holder": names[was], "named": names[said]} for code, was, said in cards
            ],
        }
