"""rulings.json: records of one game, and its ruling. Each outcome is written here, and not computed."""

from collections.abc import Iterator, Sequence

from p2pfish.wire.log import Stop, StopAt
from scripts.vectors.common.courses import Frames, Game
from scripts.vectors.common.layout import json_file
from tests.protocol.frozen import Json, stored

Names = Sequence[str]


def case(
    game: Game,
    name: str,
    how: str,
    records: dict[str, Frames] | list[tuple[str, Frames]],
    winners: Names = (),
    basis: str | None = None,
    **names: Names,
) -> Json:
    """`records` pairs each record's verdict, when all are audited together, with its messages."""
    pairs = list(records.items()) if isinstance(records, dict) else records
    return {
        "name": name,
        "how": how,
        "winners": sorted(winners),
        "basis": basis,
        **{field: sorted(names.get(field, ())) for field in ("culprits", "quit", "dropped_by")},
        "verdicts": [verdict for verdict, _ in pairs],
        "records": [game.case_record(frames) for _, frames in pairs],
    }


def two_people(game: Game) -> Iterator[Json]:
    (winner,), (loser,), at = game.winners, game.losers, game.dealt
    start, decided = game.frames[:at], game.frames[: game.decided]

    def stopped(name: str, how: str, frames: Frames, *ruling: Names | str, **names: Names) -> Json:
        return case(game, name, how, {"incomplete": frames}, *ruling, **names)  # type: ignore[arg-type]

    yield case(game, "played", "nothing is wrong", {"opened": game.frames}, [winner], "played")
    yield stopped("undecided", "it stops one lay too early", decided[:-1])
    yield stopped("decided", "it stops once one player has over half", decided, [winner], "decided")
    late_quit = game.stop(winner, "quit", game.decided)
    yield stopped(
        "decided-quit", "the winner then quits", [*decided, late_quit], [winner], "decided", quit=[winner]
    )
    yield stopped("pasted-quit", "that quit, with the game cut short", [*start, late_quit])
    quit = game.stop(winner, "quit", at)
    yield stopped("quit", "one of two quits", [*start, quit], [loser], "forfeit", quit=[winner])
    both = [*start, quit, game.stop(loser, "quit", at)]
    yield stopped("both-quit", "both quit", both, quit=[winner, loser])
    yield stopped("gave-up", "giving up is no quit", [*start, game.stop(winner, "gave-up", at)])
    yield stopped("false-over", "a stop that nothing backs", [*start, game.stop(winner, "over", at)])
    early = [*game.frames[:5], game.stop(winner, "quit", 5)]
    yield stopped("early-quit", "a quit before the deal", early, quit=[winner])
    placeless = [*start, game.note(winner, Stop("quit"))]
    yield stopped("placeless-quit", "a quit with the older tag forfeits nothing", placeless, quit=[winner])
    provoked = [*placeless, game.stop(loser, "quit", at)]
    yield stopped("provoked-quit", "the other believes it, and quits too", provoked, quit=[winner, loser])
    yield case(
        game,
        "backdated-quit",
        "a quit from before its author's last entry",
        {"opened": game.frames, "incomplete": [*start, quit]},
        [winner],
        "played",
        quit=[winner],
    )
    for name, cheat, other, basis in (
        ("winner", winner, loser, "forfeit"),
        ("loser", loser, winner, "played"),
    ):
        frames = [*game.frames[: game.end], game.false_seed(cheat)]
        how = f"the {name} is convicted after the end"
        yield case(game, f"convicted-{name}", how, {"cheated": frames}, [other], basis, culprits=[cheat])
    junk = game.entry(loser, game.places[0], b"junk")
    how = "somebody who signed nothing wins nothing"
    yield case(game, "unsigned-winner", how, {"cheated": [junk]}, culprits=[loser])
    yield case(
        game,
        "before-the-toss",
        "a record that numbers its seats as the roster does",
        {"opened": game.frames, "incomplete": game.frames[:1]},
        [winner],
        "played",
    )


def with_a_bot(game: Game) -> Iterator[Json]:
    """Cy is Ann's bot, and Bo wins."""
    at, hers = game.dealt, ["Ann", "Cy"]
    start, quit, old_quit = game.frames[:at], game.stop("Bo", "quit", at), game.note("Bo", Stop("quit"))

    def without_bo(before: Frames, quits: Frames | None) -> Frames:
        return game.go_on(at, [*before, *game.drop(hers, "Bo", at, quits)], hers)

    def best(frames: Frames) -> tuple[Names, str]:
        return Game(game.name, game.with_messages(frames)).winners, "played"

    expelled, by_ann = without_bo([], []), {"dropped_by": ["Ann"]}
    yield case(game, "expelled", "one computer drops another", {"incomplete": expelled}, **by_ann)
    yield case(
        game,
        "second-ending",
        "that, from an old copy, after the game has ended",
        {"opened": game.frames, "incomplete": expelled},
        ["Bo"],
        "played",
        **by_ann,
    )
    for name, how, stop in (
        ("late-quit", "", quit),
        ("late-placeless-quit", ", with the older tag", old_quit),
    ):
        records = {"incomplete": [*expelled, stop]}
        yield case(game, name, f"the dropped player adds a quit{how}", records, quit=["Bo"], **by_ann)
    for name, how, frames in (
        ("carried-quit", "the notes carry the quit", without_bo([], [quit])),
        ("carried-placeless-quit", "they carry one with the older tag", without_bo([], [old_quit])),
        ("older-notes", "notes and a quit with the older tags", without_bo([old_quit], None)),
    ):
        yield case(game, name, how, {"proved": frames}, *best(frames), quit=["Bo"], **by_ann)
    elsewhere = without_bo([], [game.stop("Bo", "quit", game.end - 1)])
    how = "the notes carry a quit from later in another chain"
    yield case(game, "carried-from-elsewhere", how, {"incomplete": elsewhere}, **by_ann)
    frames = [*start, game.stop("Ann", "quit", at)]
    how = "a quitter's bot wins no forfeit"
    yield case(game, "runner-quits", how, {"incomplete": frames}, ["Bo"], "forfeit", quit=["Ann"])
    frames = [*start, game.stop("Cy", "quit", at)]
    yield case(game, "bot-quits", "only a person's stop counts", {"incomplete": frames})
    how = "a bot's cheating is its runner's"
    yield case(
        game,
        "bot-cheats",
        how,
        {"cheated": [*start, game.false_seed("Cy")]},
        ["Bo"],
        "forfeit",
        culprits=["Cy"],
    )


def close_finish(game: Game) -> Iterator[Json]:
    """The winner's own last lay decides it."""
    (winner,), (one, other), last, at = game.winners, game.losers, game.end - 1, game.dealt
    start, ended, by_both = game.frames[:at], game.frames[: game.end], {"dropped_by": [one, other]}
    notes = game.drop([one, other], winner, last)
    voided = [*game.frames[:last], *notes]
    how = "a drop voids a last lay that nobody received"
    yield case(game, "unheard-lay", how, {"proved": ended, "incomplete": voided}, **by_both)
    halves = [("incomplete", [*game.frames[:last], note]) for note in notes]
    how = "that drop's notes are in two records"
    yield case(game, "pooled-notes", how, [("proved", ended), *halves], **by_both)
    how = "its signers had signed `over` for that ending"
    yield case(
        game, "signed-over", how, {"opened": game.frames, "incomplete": voided}, [winner], "played", **by_both
    )
    how = "only one of them had"
    yield case(
        game,
        "one-signed-over",
        how,
        {"proved": [*ended, game.stop(one, "over", game.end)], "incomplete": voided},
        **by_both,
    )
    pasted = [*ended, *(game.note(name, Stop("over")) for name in (winner, one, other))]
    how = "stops with the older tag protect no ending"
    yield case(game, "placeless-over", how, {"proved": pasted, "incomplete": voided}, **by_both)
    false_overs = [game.stop(name, "over", last) for name in (one, other)]
    how = "nor do stops for a place that is no ending"
    yield case(
        game, "over-too-soon", how, {"proved": ended, "incomplete": [*voided, *false_overs]}, **by_both
    )
    how = "a chapter that has not opened gives way to the old one's entry, in the order of one record"
    overs = [game.stop(name, "over", game.end) for name in (one, other)]
    yield case(game, "reopened", how, {"proved": [*voided, ended[-1], *overs]}, [winner], "played", **by_both)

    early = [*start, *game.drop([one, other], winner, at)]
    how = "two sign a drop and also play on, and a drop that only cheats have signed is void"
    records = [("cheated", ended), ("cheated", early)]
    yield case(game, "played-on", how, records, [winner], "played", culprits=[one, other], **by_both)
    mover = game.author(at)
    rest = [name for name in (winner, one, other) if name != mover]
    both = [*start, game.frames[at]], [*start, *game.drop([mover, rest[0]], rest[1], at)]
    how = "a note and an entry for one round convict nobody"
    yield case(game, "same-round", how, [("incomplete", each) for each in both], dropped_by=[mover, rest[0]])
    rivals = [
        game.go_on(at, game.drop([one, stays], goes, at), [one, stays])
        for stays, goes in ((winner, other), (other, winner))
    ]
    how = "after rival drops only the common chain counts"
    records = [("cheated", frames) for frames in rivals]
    yield case(game, "rival-drops", how, records, culprits=[one], dropped_by=[winner, one, other])

    point = next(p for p in range(at, last) if game.author(p) == one and game.states[p].game.is_between_moves)
    second = game.go_on(point, [], [one], seed=1)[: point + 1]
    how = "a loser signs a second version of an old move"
    yield case(
        game,
        "second-version",
        how,
        [("cheated", ended), ("cheated", second)],
        [winner],
        "played",
        culprits=[one],
    )
    vouched = [*second, game.note(other, StopAt("gave-up", *game.place_after(second)))]
    how = "and the other loser vouches for both versions"
    records = [("cheated", ended), ("cheated", vouched)]
    yield case(game, "vouched-twice", how, records, [winner], "played", culprits=[one])
    quits = [game.stop(name, "quit", at) for name in (one, other)]
    yield case(game, "one-quits", "the rest could go on", {"incomplete": [*start, quits[0]]}, quit=[one])
    yield case(
        game,
        "two-quit",
        "one is left",
        {"incomplete": [*start, *quits]},
        [winner],
        "forfeit",
        quit=[one, other],
    )
    asker, target = game.author(at), game.author(at + 1)
    (idle,) = {winner, one, other} - {asker, target}
    frames = [*game.frames[: at + 2], game.stop(idle, "quit", at), game.stop(asker, "quit", at + 2)]
    how = "others have moved since one of the quits"
    yield case(game, "overtaken-quit", how, {"incomplete": frames}, [target], "forfeit", quit=[idle, asker])
    how = "two are left"
    yield case(game, "one-cheats", how, {"cheated": [*start, game.false_seed(one)]}, culprits=[one])
    dropped = [*start, *game.drop([winner, one], other, at)]
    how = "the dropped are not left"
    frames = [*dropped, game.false_seed(one)]
    yield case(
        game,
        "cheat-after-drop",
        how,
        {"cheated": frames},
        [winner],
        "forfeit",
        culprits=[one],
        dropped_by=[winner, one],
    )
    how = "convicting the dropped forfeits nothing"
    records = [("incomplete", dropped), ("cheated", [*start, game.false_seed(other)])]
    yield case(game, "dropped-cheat", how, records, culprits=[other], dropped_by=[winner, one])


def early_lead(game: Game) -> Iterator[Json]:
    (winner,), rest, at = game.winners, game.losers, game.decided
    frames = game.go_on(at, game.drop(rest, winner, at), rest)
    how = "a player who could no longer be caught is dropped, and the rest finish"
    yield case(game, "decided-dropped", how, {"proved": frames}, [winner], "decided", dropped_by=rest)
    how = "and is then convicted, which gives nobody else the win"
    records = [("proved", frames), ("cheated", [*game.frames[:at], game.false_seed(winner)])]
    yield case(game, "decided-dropped-cheat", how, records, culprits=[winner], dropped_by=rest)


def teams(game: Game) -> Iterator[Json]:
    winners, losers, at = game.winners, game.losers, game.dealt
    start = game.frames[:at]

    def quitting(name: str, how: str, quitters: Names, *ruling: Names | str) -> Json:
        frames = [*start, *(game.stop(each, "quit", at) for each in quitters)]
        return case(game, name, how, {"incomplete": frames}, *ruling, quit=quitters)  # type: ignore[arg-type]

    yield quitting("refillable", "a quit whose seat could be refilled", winners[:1])
    yield quitting("team-quits", "two of one team quit", winners, losers, "forfeit")
    yield quitting("both-teams-quit", "one of each team quits", [winners[0], losers[0]])
    frames = [*start, game.stop(losers[0], "quit", at), game.false_seed(winners[0])]
    how = "a cheat's team loses, and a quit that could be refilled costs the other nothing"
    yield case(
        game,
        "team-cheats",
        how,
        {"cheated": frames},
        losers,
        "forfeit",
        culprits=winners[:1],
        quit=losers[:1],
    )
    frames = [*game.frames[: game.end], game.false_seed(winners[0]), game.false_seed(losers[0])]
    how = "one of each team is convicted after the end"
    yield case(game, "both-teams-cheat", how, {"cheated": frames}, culprits=[winners[0], losers[0]])
    rest = [*winners[1:], *losers]
    notes = game.drop(rest, winners[0], at, [game.stop(winners[0], "quit", at)])
    yield case(
        game,
        "quit-after-drop",
        "one quits and is dropped, and then one of the other team quits",
        {"incomplete": [*start, *notes, game.stop(losers[0], "quit", at)]},
        winners,
        "forfeit",
        quit=[winners[0], losers[0]],
        dropped_by=rest,
    )
    frames = [*game.frames[:4], game.false_seed(winners[0])]
    yield case(
        game, "no-teams-yet", "a conviction before the toss", {"cheated": frames}, culprits=winners[:1]
    )
    yield case(
        game,
        "team-decided",
        "finish=all, cut short",
        {"incomplete": game.frames[: game.decided]},
        winners,
        "decided",
    )


def forfeit_first(game: Game) -> Iterator[Json]:
    """The last lay is a loser's, and it leaves the winner out of reach."""
    (winner,), last = game.winners, game.end - 1
    mover, other = sorted(game.losers, key=lambda name: name != game.author(last))
    frames = [*game.frames[: game.end], *(game.stop(name, "quit", last) for name in (winner, other))]
    how = "two quit while it is undecided, and a move on its way then ends it"
    yield case(game, "forfeit-first", how, {"proved": frames}, [mover], "forfeit", quit=[winner, other])


def files() -> dict[str, bytes]:
    def by_last_lay(game: Game) -> bool:
        return game.decided == game.end

    two = Game.played("two", 2, lambda game: game.decided < game.end - 6 and game.states[-1].names[0] == "Bo")
    bot = Game.played("bot", 3, lambda game: game.winners == ["Bo"], bots={2: 0})
    close = Game.played(
        "close", 3, lambda game: by_last_lay(game) and [game.author(game.end - 1)] == game.winners
    )
    lead = Game.played("lead", 3, lambda game: game.decided < game.end - 6)
    late = Game.played("late", 3, lambda game: by_last_lay(game) and game.author(game.end - 1) in game.losers)
    cases = [
        *two_people(two),
        *with_a_bot(bot),
        *close_finish(close),
        *early_lead(lead),
        *forfeit_first(late),
    ]
    cases += teams(Game("literature", stored("literature")))
    records = {f"{game.name}.p2pfish": game.record for game in (two, bot, close, lead, late)}
    return {**records, "rulings.json": json_file(cases)}
