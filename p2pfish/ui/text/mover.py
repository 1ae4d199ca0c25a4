"""The player's side of the text table: the question that they are asked, and the move that they type."""

from p2pfish.app.evening.evening import Session
from p2pfish.cards import CARD_CODES, RANK_LABELS, labels
from p2pfish.rules.events import Declared, Event, Gave, Redealt
from p2pfish.rules.fish import Fish, team_of
from p2pfish.rules.hands import View
from p2pfish.rules.moves import AskRank, Pass
from p2pfish.ui.text.declaration import Declaration
from p2pfish.ui.text.manual import asks_for_cards
from p2pfish.ui.text.typed_moves import NotUnderstood, read_ask, read_seat, seats_called, words_of
from p2pfish.view.updates import Started, Status


class Mover:
    def __init__(self, session: Session, started: Started) -> None:
        self.started = started
        self._session = session
        self._view: View | None = None  # until the cards are dealt
        self._is_deciding = False
        self._declaring: Declaration | None = None

    def follow(self, status: Status) -> None:
        self._is_deciding = status.deciding
        if status.view and status.view.game.is_dealt:
            self._view = status.view
            if self._declaring:
                self._declaring.view = status.view
        if status.stage == "ending":
            self._declaring = None

    def observe(self, event: Event) -> str | None:
        """Returns a warning if the event bears on the declaration that the player is composing."""
        if self._declaring and isinstance(event, Gave) and event.cards & self._declaring.cards:
            self._declaring.reconsider(event.cards)
            return f"The {labels(event.cards)} has just changed hands. Look at your declaration again."
        if self._declaring and isinstance(event, Redealt) and event.seat == event.pooled[-1]:
            self._declaring.reconsider(self._declaring.cards)
            return "Cards have just been dealt again. Look at your declaration again."
        if self._declaring and isinstance(event, Declared) and event.half_suit == self._declaring.half_suit:
            self.cancel()
            return "That half-suit has just been declared, so yours was not sent."
        return None

    def question(self) -> str | None:
        if self._declaring:
            return self._declaring.question()
        if not self._is_deciding or self._view is None:
            return None
        if self._view.must_declare:
            return "Your turn, and you have nothing to ask for. Type: declare"
        example = self._view.choices()[0]
        name = self.started.names[example.target].casefold()
        if isinstance(example, Pass):
            return f"Your turn, and you have no cards. Pass it to a teammate, like: pass {name}"
        wanted = RANK_LABELS[example.rank] if isinstance(example, AskRank) else CARD_CODES[example.card]
        what = "card" if asks_for_cards(self.started.rules) else "rank"
        more = "declare, help" if self.started.rules.kind.has_teams else "help"
        return f"Your turn. Ask for a {what}, like: {name} {wanted.casefold().replace('t', '10')} (or {more})"

    def cancel(self) -> None:
        """End the dialogue for a declaration, if there is one."""
        self._set_declaring(None)

    def is_ready_for(self, line: str) -> bool:
        is_declaration = self._declaring is not None or words_of(line)[:1] == ["declare"]
        return self._is_deciding or (is_declaration and self._view is not None)

    def take_line(self, line: str) -> None:
        """Raises NotUnderstood or IllegalMove, and then nothing is sent."""
        view, names = self._view, self.started.names
        if view is None:
            raise NotUnderstood("The cards haven't been dealt yet.")
        first, _, rest = " ".join(line.split()).partition(" ")
        has_cards = [seat for seat, count in enumerate(view.game.counts) if count and seat != view.seat]
        is_fish = isinstance(view.game, Fish)
        mates = [seat for seat in has_cards if is_fish and team_of(seat) == team_of(view.seat)]
        if self._declaring:
            self._go_on_declaring(self._declaring, line)
        elif isinstance(view.game, Fish) and words_of(first) == ["declare"]:
            view.game.check_may_declare(view.seat)
            declaring = Declaration(view, names)
            self._set_declaring(declaring)
            if rest:
                declaring.answer(rest)
        elif is_fish and (
            words_of(first) == ["pass"] or (not view.hand and seats_called(line, names, mates))
        ):
            self._session.move(Pass(self._passed_to(line, mates)))
        else:
            targets = [seat for seat in has_cards if seat not in mates]
            self._session.move(read_ask(line, names, targets, asks_for_cards(self.started.rules)))

    def _passed_to(self, line: str, mates: list[int]) -> int:
        words = line.split()
        for skipped in ("pass", "to"):
            words = words[1:] if words and words[0].casefold() == skipped else words
        if not words and len(mates) == 1:
            return mates[0]
        if not words:
            raise NotUnderstood("Say whom you are passing the turn to.")
        return read_seat(" ".join(words), self.started.names, mates)

    def _go_on_declaring(self, declaring: Declaration, line: str) -> None:
        if words_of(line) in (["cancel"], ["no"]):
            self.cancel()
        elif declare := declaring.answer(line):
            try:
                self._session.move(declare)
            finally:
                self.cancel()

    def _set_declaring(self, declaring: Declaration | None) -> None:
        self._declaring = declaring
        self._session.hold_bots(declaring is not None)
