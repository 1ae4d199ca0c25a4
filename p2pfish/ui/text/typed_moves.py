"""Names and asks as people type them."""

from collections.abc import Sequence

from p2pfish.rules.moves import Ask, AskCard, AskRank
from p2pfish.view.moves import (
    NotUnderstood,
)
from p2pfish.words.spellings import read_card, read_rank, words_of

_FILLER = {"ask", "for", "the", "a", "an", "any", "do", "you", "have", "got", "please", "your"}


def seats_called(text: str, names: Sequence[str], among: Sequence[int]) -> list[int]:
    """The seat with that name; failing that, those whose names start so, preferring the seats `among`."""
    typed = " ".join(words_of(text))
    spelled = [" ".join(words_of(name)) for name in names]
    verbatim = [seat for seat, name in enumerate(names) if name.casefold() == text.strip().casefold()]
    exact = [seat for seat, name in enumerate(spelled) if typed and name == typed]
    begun = [seat for seat, name in enumerate(spelled) if typed and name.startswith(typed)]
    return verbatim or exact or [seat for seat in begun if seat in among] or begun


def read_seat(text: str, names: Sequence[str], among: Sequence[int]) -> int:
    seats = seats_called(text, names, among)
    if len(seats) != 1:
        raise _which_player(text, seats, names, among)
    return seats[0]


def _which_player(
    text: str, seats: Sequence[int], names: Sequence[str], among: Sequence[int]
) -> NotUnderstood:
    key = "typed.which-player" if seats else "typed.no-such-player"
    return NotUnderstood(key, typed=text[:30], names=[names[seat] for seat in seats or among])


def read_ask(line: str, names: Sequence[str], targets: Sequence[int], by_card: bool) -> Ask:
    """A name and a rank or card, in either order. `9s` is a card where cards are asked for, or else nines."""
    words = line.replace(",", " ").split()
    if len(words) > 30:
        raise NotUnderstood("typed.too-many-words")
    if len(targets) == 1 and (ask := _ask_for(words, targets[0], by_card)):
        return ask
    unclear: NotUnderstood | None = None
    for name, rest in _splits(words):
        if _ask_for(rest, 0, by_card):
            seats = seats_called(name, names, targets)
            if len(seats) == 1 and (ask := _ask_for(rest, seats[0], by_card)):
                return ask
            if _without_filler(name.split()) == words_of(name):
                unclear = _which_player(name, seats, names, targets)
    form = "card" * by_card
    if _ask_for(words, 0, by_card):
        raise NotUnderstood("typed.ask-whom", names=[names[seat] for seat in targets])
    for name, rest in _splits(words):
        if (
            unclear is None
            and len(seats_called(name, names, targets)) == 1
            and (wanted := _without_filler(rest))
        ):
            unclear = NotUnderstood("typed.not-wanted", form=form, typed=" ".join(wanted)[:30])
    raise unclear or NotUnderstood("typed.no-move", form=form)


def _splits(words: list[str]) -> list[tuple[str, list[str]]]:
    """Every way to take a name from the start (after any "ask") or the end (after any "from")."""
    starts = [words[1:], words] if words and words[0].casefold() == "ask" else [words]
    first = [(" ".join(rest[:cut]), rest[cut:]) for rest in starts for cut in range(len(rest) - 1, 0, -1)]
    last = [
        (" ".join(words[cut:]), words[: cut - (words[cut - 1].casefold() == "from")])
        for cut in range(1, len(words))
    ]
    return first + last


def _without_filler(words: Sequence[str]) -> list[str]:
    return [word for word in words_of(" ".join(words)) if word not in _FILLER]


def _ask_for(words: Sequence[str], target: int, by_card: bool) -> Ask | None:
    typed = words_of(" ".join(words))
    # "a" is filler in "a nine", and the ace in "a" or "a h".
    for start in range(len(typed)):
        text = " ".join(word for word in typed[start:] if word != "please")
        rank, card = read_rank(text), read_card(text)
        if card is not None and (by_card or rank is None):
            return AskCard(target, card)
        if rank is not None:
            return AskRank(target, rank)
        if typed[start] not in _FILLER:
            break
    return None
