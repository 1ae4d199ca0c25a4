"""A game's ruling, in words that a referee can read out."""

from collections.abc import Iterator, Mapping, Sequence

from p2pfish.audit.report import Report
from p2pfish.audit.ruling import Departure, Ruling
from p2pfish.table.people import Person
from p2pfish.telling.narration import team_name
from p2pfish.words.phrase import counted, listed, say


def credited(seat: str, stand_ins: Mapping[str, str | None]) -> str:
    """A seat's name, or who finished the game in it."""
    if seat not in stand_ins:
        return seat
    return say("ruling.stand-in", form="bot" * (stand_ins[seat] is None), seat=seat, name=stand_ins[seat])


def _winners_names(ruling: Ruling) -> list[str]:
    return [credited(ruling.names[seat], ruling.stand_ins) for seat in ruling.winners]


def result_sentence(ruling: Ruling) -> str:
    """With a capital, unless its language begins it with somebody's name."""
    words = result_words(ruling)
    return words if words.startswith(tuple(_winners_names(ruling))) else words[0].upper() + words[1:]


def result_words(ruling: Ruling) -> str:
    """It follows the game's title."""
    winners = ruling.winners
    if not winners:
        return say("ruling.none", form="unconfirmed" * is_unconfirmed(ruling))
    best = ruling.scores[winners[0]]
    level = [seat for seat in ruling.contenders if ruling.scores[seat] == best]
    key = f"ruling.{ruling.basis}"
    if _is_draw(ruling):
        key = "ruling.draw"
    elif ruling.basis == "played" and len(level) > len(winners) and ruling.rules.breaks_ties:
        key = "ruling.tie-break"
    names = _winners_names(ruling)
    form, score = ruling.rules.kind.name, counted(best, ruling.rules.point)
    return say(
        key, form=form, count=len(names), names=names, best=best, score=score, least=min(ruling.scores)
    )


def headline(report: Report, you: int | None) -> str:
    ruling, game = report.ruling, report.rules.kind.name
    if report.verdict == "cheated":
        return say("ruling.headline", form="cheat")
    if not ruling.winners:
        return say("ruling.headline", form="unconfirmed" if is_unconfirmed(ruling) else "stopped")
    if _is_draw(ruling):
        return say("ruling.headline", form="draw")
    winner = ruling.names[ruling.winners[0]]
    if you is None:
        team = team_name(ruling.rules.team_at(ruling.winners[0]) or 0, ruling.team_letters)
        name = credited(winner, ruling.stand_ins)
        return say("ruling.wins", form=game, count=len(ruling.winners), name=name, team=team)
    is_bots_alone = len(ruling.winners) == 1 and ruling.stand_ins.get(winner, winner) is None
    if you in report.winners and not is_bots_alone:
        return say("ruling.you-win", form=game)
    return say(
        "ruling.others-win", form=game, count=len(ruling.winners), name=credited(winner, ruling.stand_ins)
    )


def _is_draw(ruling: Ruling) -> bool:
    return ruling.basis == "played" and ruling.winners == ruling.contenders


def is_unconfirmed(ruling: Ruling) -> bool:
    return not ruling.is_complete and any(not each.stands and not each.counts for each in ruling.departures)


def reasons(ruling: Ruling) -> list[str]:
    """Who cheated, who left, who dropped whom, and how far the result can be relied on."""
    return [
        *(say("ruling.cheated", name=culprit.name) for culprit in ruling.culprits),
        *_circumstances(ruling),
    ]


def reasons_in_full(ruling: Ruling) -> list[str]:
    """With what each culprit did, for where no record's verdict goes on to say it."""
    deeds = (say("ruling.cheated-in-full", **vars(c)) for c in ruling.culprits)
    return [*deeds, *_circumstances(ruling)]


def listed_scores(names: Sequence[str], scores: Sequence[int]) -> str:
    return listed(
        [say("ruling.score", name=name, score=score) for name, score in zip(names, scores, strict=True)]
    )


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
    fate = "left" if (person.run_by or person.name) in quitters else "dropped" * is_dropped
    return fate and say("ruling.fate", form=fate)


def _circumstances(ruling: Ruling) -> list[str]:
    sentences = [str(ruling.why_over.among(ruling.names))] if ruling.why_over else []
    sentences += (_departure_words(ruling, departure) for departure in ruling.departures)
    sentences += _stop_words(ruling)
    sentences += (say("ruling.handover", form=each.to, **vars(each)) for each in ruling.handovers)
    if len(computers := [person for person in ruling.people if not person.is_run_by_another]) == 1:
        sentences.append(say("ruling.one-computer", name=computers[0].name))
    return sentences


def _departure_words(ruling: Ruling, departure: Departure) -> str:
    pushed = tuple(seat for seat in departure.gone if seat not in departure.quit)
    if departure.counts:
        key = "ruling.dropped" if pushed else "ruling.went-on"
    elif departure.stands:
        key = "ruling.overruled"
    else:
        key = (
            "ruling.void-aside" if ruling.is_complete else "ruling.void"
        )  # the game may have ended elsewhere
    seats = {"signers": departure.signers, "gone": departure.gone, "quit": departure.quit, "pushed": pushed}
    names = {slot: [ruling.people[seat].name for seat in them] for slot, them in seats.items()}
    return say(key, form="after-quit" * bool(departure.quit), count=len(departure.gone), **names)


def _stop_words(ruling: Ruling) -> Iterator[str]:
    told = {seat for departure in ruling.departures if departure.counts for seat in departure.quit}
    is_explained = ruling.is_complete or ruling.culprits or ruling.departures or ruling.quitters
    for seat, reason in ruling.stops:
        is_news = {
            "quit": seat not in told,
            "gave-up": True,
            "over": not (ruling.is_complete or ruling.culprits or is_unconfirmed(ruling)),
            "cheat": not ruling.culprits,
        }
        if is_news.get(reason, not is_explained):
            yield say("ruling.stop", form=reason, name=ruling.people[seat].name)
