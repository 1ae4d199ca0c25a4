"""What Tab offers: commands, names, and the ranks, cards or half-suits that would do now."""

import re
from collections.abc import Sequence

from p2pfish.app.guests.guest import Guest
from p2pfish.cards import CARD_CODES, JOKERS, rank_of
from p2pfish.rules.moves import Ask, AskRank, ForfeitCard, Pass
from p2pfish.ui.text.declaration import half_suits_left
from p2pfish.ui.text.typed_commands import at_the_door
from p2pfish.ui.text.typed_moves import seats_called, without_filler
from p2pfish.view.table_view import TableView
from p2pfish.words.card_names import (
    card_in_words,
    card_label,
    rank_label,
    rank_plural,
)
from p2pfish.words.spellings import read_card, read_rank, unaccented, words_of

_WORD_START = re.compile(r"(?<![^\s,/])(?![\s,/])")


class Completer:
    """`answers` are those to a question that takes every line, as a declaration's do."""

    def __init__(
        self, table: TableView, guests: Sequence[Guest], commands: Sequence[str], answers: Sequence[str]
    ) -> None:
        self._table = table
        self._guests = guests
        self._commands = commands
        self._answers = answers
        seen = table.status.view if table.status and table.is_in_game and table.you is not None else None
        self._seen = seen if seen and seen.game.is_dealt else None
        # Out of turn too, since a player may type their move while they wait.
        choices = self._seen.game.choices(self._seen.seat, self._seen.hand) if self._seen else []
        self._asks = [choice for choice in choices if isinstance(choice, Ask)]
        self._forfeits = [as_typed(choice) for choice in choices if isinstance(choice, ForfeitCard)]
        self._mates = [choice.target for choice in choices if isinstance(choice, Pass)]

    def complete(self, typed: str) -> tuple[int, list[str]]:
        """How many of the last characters to replace, and with what. A name may have several words."""
        for start in (found.start() for found in _WORD_START.finditer(typed)):
            begun = _plain(typed[start:])
            offers = dict.fromkeys(self._after(typed[:start]))
            for spell in (_plain, _unaccented):
                if fits := [
                    offer
                    for offer in offers
                    if any(spell(form).startswith(spell(begun)) for form in _forms(offer))
                ]:
                    return len(typed) - start, fits
        return 0, []

    def _after(self, typed: str) -> Sequence[str]:
        table, guests = self._table, [guest.name for guest in self._guests if guest.name]
        everyone = [person.name for person in table.lobby.everyone] if table.lobby else []
        match words_of(typed):
            case words if self._answers:
                return () if words else self._answers
            case []:
                return [*self._forfeits, *self._in_ask(typed), *self._commands]
            case ["declare"] if self._seen and "declare" in self._commands:
                return half_suits_left(self._seen)
            case ["pass"] | ["pass", "to"]:
                return [table.names[seat] for seat in self._mates]
            case ["let", "in"] | ["keep", "out"]:
                return at_the_door(table, self._guests)
            case ["drop"] | ["let", "in", *_, "for"] if table.is_in_game:
                return [name for seat, name in enumerate(table.names) if seat != table.you]
            case ["remove"]:
                return everyone[1:] if table.is_hosting else guests
            case ["relink" | "bot"]:
                return guests
            case ["teams" | "team", *named] if not named or typed.rstrip()[-1] in ",/":
                taken = {_plain(name) for name in re.split("[,/]", "".join(typed.split(maxsplit=1)[1:]))}
                return [name for name in everyone if _plain(name) not in taken]
            case ["say", *_]:
                return everyone
        return self._in_ask(typed)

    def _in_ask(self, typed: str) -> list[str]:
        """Whichever of the name and the rank or card is still missing."""
        targets = sorted({ask.target for ask in self._asks})
        names = [self._table.names[seat] for seat in targets]
        wanted = list(map(as_typed, self._asks))
        words = words_of(typed)
        rest = " ".join(without_filler(words)).removesuffix(" from")
        if not rest:
            return wanted + names if words or len(targets) == 1 else names
        is_wanted = read_rank(rest) is not None or read_card(rest) is not None
        is_name = any(seat in targets for seat in seats_called(rest, self._table.names, targets))
        return wanted * is_name + names * is_wanted  # "jack" may be either


def as_typed(ask: Ask | ForfeitCard) -> str:
    """Its rank or card, as that is easiest to type."""
    if isinstance(ask, AskRank):
        return rank_plural(ask.rank)
    if JOKERS >> ask.card & 1:
        return card_label(ask.card)
    label = rank_label(rank_of(ask.card))
    return f"{label}{' of ' * (len(label) > 2)}{CARD_CODES[ask.card][1]}".lower()


def _forms(offer: str) -> list[str]:
    """`9` completes to nines, and `nine of h` to 9h."""
    if (rank := read_rank(offer)) is not None and offer == rank_plural(rank):
        return [offer, rank_label(rank)]
    if (card := read_card(offer)) is not None and not JOKERS >> card & 1:
        return [offer, card_in_words(card)]
    return [offer]


def _plain(text: str) -> str:
    """A space at the end stays, since it shows that the last word is whole."""
    return " ".join(words_of(text) or text.split()) + " " * text.endswith(" ")


def _unaccented(text: str) -> str:
    return _plain(unaccented(text))
