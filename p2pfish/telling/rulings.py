"""A game's ruling, in words that a referee can read out."""

from collections.abc import Iterator, Sequence

from p2pfish.audit.ruling import Departure, Ruling
from p2pfish.table.people import Person
from p2pfish.table.verifier.winners import Seats
from p2pfish.telling.phrases import counted, listed


def result_words(ruling: Ruling) -> str:
    """It follows the game's title."""
    winners, has_teams = ruling.winners, ruling.rules.kind.has_teams
    if not winners:
        return "no confirmed result." if is_unconfirmed(ruling) else "no result."
    who, best = listed([ruling.names[seat] for seat in winners]), ruling.scores[winners[0]]
    if ruling.basis == "forfeit":
        return f"{who} {'wins' if len(winners) == 1 else 'win'} by forfeit."
    if ruling.basis == "decided":
        score = (
            f"win with {counted(best, 'half-suit')}" if has_teams else f"wins with {counted(best, 'book')}"
        )
        return f"{who} {score}, and could no longer be caught."
    if is_draw(ruling):
        return f"a draw, at {best} each."
    if has_teams:
        return f"{who} win, {best} to {min(ruling.scores)}."
    verb = "wins" if len(winners) == 1 else "share the win"
    level = [seat for seat in ruling.contenders if ruling.scores[seat] == best]
    on_tie_break = ruling.rules["tie"] != "shared" and len(level) > len(winners)
    return f"{who} {verb} with {counted(best, 'book')}{', on the tie-break' * on_tie_break}."


def is_draw(ruling: Ruling) -> bool:
    return ruling.basis == "played" and ruling.winners == ruling.contenders


def is_unconfirmed(ruling: Ruling) -> bool:
    return not ruling.is_complete and any(not each.stands and not each.counts for each in ruling.departures)


def reasons(ruling: Ruling) -> list[str]:
    """Who cheated, who left, who dropped whom, and how far the result can be relied on."""
    return [*(f"{culprit.name} cheated." for culprit in ruling.culprits), *_circumstances(ruling)]


def reasons_in_full(ruling: Ruling) -> list[str]:
    """With what each culprit did, for where no record's verdict goes on to say it."""
    deeds = (
        f"{c.name} cheated in round {c.round}, as their own signature shows: {c.name} {c.reason}."
        for c in ruling.culprits
    )
    return [*deeds, *_circumstances(ruling)]


def listed_scores(names: Sequence[str], scores: Sequence[int]) -> str:
    return listed([f"{name} {score}" for name, score in zip(names, scores, strict=True)])


def dropped_names(ruling: Ruling) -> set[str]:
    """Whom the chain that counts has gone on without, with their bots and guests."""
    gone = {ruling.people[seat].name for each in ruling.departures if each.counts for seat in each.gone}
    return {person.name for person in ruling.people if (person.run_by or person.name) in gone}


def ruled_fate(ruling: Ruling, seat: int) -> str:
    """One word for a seat whose player didn't stay to the end of the chain that counts."""
    person = ruling.people[seat]
    return fate_word(ruling, person, person.name in dropped_names(ruling))


def fate_word(ruling: Ruling, person: Person, is_dropped: bool) -> str:
    quitters = [ruling.people[seat].name for seat in ruling.quitters]
    return "left" if (person.run_by or person.name) in quitters else "dropped" * is_dropped


def _circumstances(ruling: Ruling) -> list[str]:
    sentences = [_departure_words(ruling, departure) for departure in ruling.departures]
    sentences += _stop_words(ruling)
    if len(computers := [person for person in ruling.people if not person.is_run_by_another]) == 1:
        sentences.append(f"{computers[0].name}'s computer ran every seat, so this rests on its word alone.")
    return sentences


def _names(ruling: Ruling, seats: Seats) -> str:
    return listed([ruling.people[seat].name for seat in seats])


def _departure_words(ruling: Ruling, departure: Departure) -> str:
    pushed = tuple(seat for seat in departure.gone if seat not in departure.quit)
    signers, gone = _names(ruling, departure.signers), _names(ruling, departure.gone)
    if departure.counts:
        went_on = f"{signers} dropped {_names(ruling, pushed)}" if pushed else f"{signers} went on"
        return f"{_names(ruling, departure.quit)} quit, and {went_on}." if departure.quit else f"{went_on}."
    if departure.stands:
        return f"{signers} signed to go on without {gone}, but the rest of the evidence overrules that."
    void = f"without {gone}" if ruling.is_complete else "after that"  # the game may have ended elsewhere
    return (
        f"{gone} {'was' if len(departure.gone) == 1 else 'were'} dropped on the word of {signers} alone, so "
        f"nothing that was played {void} counts. A drop needs more computers than it removes."
    )


def _stop_words(ruling: Ruling) -> Iterator[str]:
    told = {seat for departure in ruling.departures if departure.counts for seat in departure.quit}
    is_explained = ruling.is_complete or ruling.culprits or ruling.departures
    for seat, reason in ruling.stops:
        name = ruling.people[seat].name
        if reason == "quit" and seat not in told:
            yield f"{name} quit."
        elif reason == "gave-up":
            yield f"{name} gave up waiting."
        elif reason == "over" and not ruling.is_complete and not (ruling.culprits or is_unconfirmed(ruling)):
            yield f"{name} said that the game was over, but nothing here shows it."
        elif reason == "cheat" and not ruling.culprits:
            yield f"{name} said that somebody had cheated, but nothing here shows it."
        elif reason in ("abandoned", "dropped") and not is_explained and not ruling.quitters:
            yield f"{name} stopped, saying that the game could not go on."
