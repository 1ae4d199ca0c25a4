"""The player's side of the text table: the question that they are asked, and the move that they type."""

from p2pfish.app.evening.evening import Evening
from p2pfish.rules.events import Declared, Event, Redealt, unsettled
from p2pfish.rules.hands import View
from p2pfish.rules.moves import AskRank, ForfeitCard, IllegalMove, Pass
from p2pfish.table.seat.status import Status
from p2pfish.ui.text.completion import as_typed
from p2pfish.ui.text.declaration import Declaration
from p2pfish.ui.text.typed_moves import read_ask, read_forfeit, read_seat, seats_called
from p2pfish.view.moves import NotUnderstood
from p2pfish.view.table_view import TableView
from p2pfish.words.card_names import rank_label
from p2pfish.words.phrase import say
from p2pfish.words.spellings import words_of


class Mover:
    def __init__(self, evening: Evening, table: TableView) -> None:
        self._evening = evening
        self._table = table
        self._view: View | None = None  # until the cards are dealt
        self._is_deciding = False
        self._declaring: Declaration | None = None

    @property
    def is_declaring(self) -> bool:
        return self._declaring is not None

    def follow(self, status: Status) -> None:
        self._is_deciding = status.deciding
        if status.view and status.view.game.is_dealt and self._table.you is not None:
            self._view = status.view
            if self._declaring:
                self._declaring.view = status.view
        if status.stage == "ending":
            self._declaring = None

    def observe(self, event: Event) -> str | None:
        """Returns a warning if the event bears on the declaration that the player is composing."""
        if self._declaring and (moved := unsettled(event) & self._declaring.cards):
            self._declaring.reconsider(moved)
            return say("terminal.look-again", form="redeal" * isinstance(event, Redealt), cards=moved)
        if self._declaring and isinstance(event, Declared) and event.half_suit == self._declaring.half_suit:
            self.cancel()
            return say("terminal.declared-first")
        return None

    def question(self) -> str | None:
        if self._declaring:
            return self._declaring.question()
        if not self._is_deciding or self._view is None:
            return None
        if self._view.must_declare:
            return say("terminal.must-declare")
        rules, example = self._view.game.rules, min(self._view.choices(), key=self._view.is_bluff)
        if isinstance(example, ForfeitCard):
            return say("terminal.must-forfeit", wanted=as_typed(example))
        name = self._table.names[example.target].casefold()
        if isinstance(example, Pass):
            return say("terminal.must-pass", name=name)
        wanted = rank_label(example.rank) if isinstance(example, AskRank) else as_typed(example)
        key = "terminal.ask-for-card" if rules.asks_for_cards else "terminal.ask-for-rank"
        return say(key, form=rules.kind.name, name=name, wanted=wanted.casefold())

    def answers(self) -> list[str]:
        """To the question of a declaration, if there is one."""
        return self._declaring.answers() if self._declaring else []

    def cancel(self) -> None:
        """End the dialogue for a declaration, if there is one."""
        self._set_declaring(None)

    def is_ready_for(self, line: str) -> bool:
        is_declaration = self._declaring is not None or words_of(line)[:1] == ["declare"]
        return self._is_deciding or (is_declaration and self._view is not None)

    def take_line(self, line: str) -> None:
        """Raises NotUnderstood or IllegalMove, and then nothing is sent."""
        view, names = self._view, self._table.names
        if view is None:
            raise IllegalMove("illegal.only-watching" if self._table.you is None else "illegal.not-dealt")
        first, _, rest = " ".join(line.split()).partition(" ")
        has_cards = [seat for seat, count in enumerate(view.game.counts) if count and seat != view.seat]
        rules = view.game.rules
        mates = [seat for seat in rules.mates(view.seat) if seat in has_cards]
        if self._declaring:
            self._go_on_declaring(self._declaring, line)
        elif rules.kind.has_declarations and words_of(first) == ["declare"]:
            view.game.check_may_declare(view.seat)
            declaring = Declaration(view, names)
            self._set_declaring(declaring)
            if rest:
                declaring.answer(rest)
        elif any(isinstance(choice, ForfeitCard) for choice in view.choices()):
            self._evening.move(read_forfeit(line, view.hand))
        elif rules.teams and (
            words_of(first) == ["pass"] or (not view.hand and seats_called(line, names, mates))
        ):
            self._evening.move(Pass(self._passed_to(line, mates)))
        else:
            targets = [seat for seat in has_cards if seat not in mates]
            self._evening.move(read_ask(line, names, targets, rules.asks_for_cards))

    def _passed_to(self, line: str, mates: list[int]) -> int:
        words = line.split()
        for skipped in ("pass", "to"):
            words = words[1:] if words and words[0].casefold() == skipped else words
        if not words and len(mates) == 1:
            return mates[0]
        if not words:
            raise NotUnderstood("typed.pass-to-whom")
        return read_seat(" ".join(words), self._table.names, mates)

    def _go_on_declaring(self, declaring: Declaration, line: str) -> None:
        if words_of(line) in (["cancel"], ["no"]):
            self.cancel()
        elif declare := declaring.answer(line):
            try:
                self._evening.move(declare)
            finally:
                self.cancel()

    def _set_declaring(self, declaring: Declaration | None) -> None:
        self._declaring = declaring
        self._evening.hold_bots(declaring is not None)
