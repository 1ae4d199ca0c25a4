"""A game's folder over its life: opened at the start, found again to resume, and filed at the end."""

from datetime import datetime
from pathlib import Path
from random import SystemRandom

import trio
from msgspec.structs import replace

from p2pfish.app.history import past_games, with_ruling
from p2pfish.app.lobby import Gathering
from p2pfish.app.settings import Settings
from p2pfish.app.shell import resume_command
from p2pfish.app.updates import Ending
from p2pfish.audit.report import Damaged
from p2pfish.audit.verdict import audit
from p2pfish.bots.levels import Level, level_named
from p2pfish.problem import Problem
from p2pfish.store.games import Contacts, GameFolder, Summary
from p2pfish.store.journal import read_journal
from p2pfish.store.profile import Profile, default_home
from p2pfish.table.party import OWNER
from p2pfish.table.seat import Seat, first_item, read_opening
from p2pfish.table.terms import read_terms
from p2pfish.wire.codec import Malformed
from p2pfish.wire.log import LEAVING, Player
from p2pfish.wire.record import encode_record


def open_game(
    profile: Profile, me: Player, gathering: Gathering, port: int, settings: Settings
) -> GameFolder:
    terms, folder = gathering.terms, GameFolder.create(profile.folder, me.nonce)
    names = tuple(player.name for player in terms.roster)
    started = datetime.now().astimezone()
    folder.save_summary(
        Summary(
            terms.game_id.hex(),
            started,
            terms.rules.kind.name,
            me.name,
            names,
            autoplay=settings.autoplay,
            level=settings.level,
            allows_guests=gathering.allows_guests,
        )
    )
    folder.save_contacts(
        Contacts(port, {peer.hex(): (address,) for peer, address in gathering.addresses.items()})
    )
    folder.new_journal(OWNER, first_item(terms, profile.identity, SystemRandom())).close()
    return folder


def unfinished_game(home: Path, name: str, game_id: str | None = None) -> GameFolder:
    """The one with that id, or else the latest."""
    games, problems = past_games(name, home)
    if unfinished := [
        game.folder for game in games if game.can_resume and game_id in (None, game.summary.id)
    ]:
        return unfinished[-1]
    if problems:
        raise problems[0]
    others = dict.fromkeys(game.summary.player for game in past_games(None, home)[0] if game.can_resume)
    raise Problem(
        f"{name} has no unfinished game on this computer.",
        f"Did you mean: {', or '.join(map(resume_command, others))}"
        if others
        else "p2pfish games lists past ones.",
    )


def autoplay_in(summary: Summary) -> Level | None:
    """The bot that plays this player's seat, if the game's terms say that one does."""
    return level_named(summary.autoplay) if summary.autoplay else None


def unfinished_autoplay(name: str) -> Level | None:
    return autoplay_in(unfinished_game(default_home(), name).summary())


def check_autoplay(folder: GameFolder, me: bytes) -> None:
    """A table that allows no bots but the host's allows none after a restart either."""
    if folder.summary().allows_guests:
        return
    try:
        host = read_terms(read_opening(read_journal(folder.journal_paths()[OWNER])[0]).terms).runners[0]
    except Malformed:
        return  # rebuilding the seat will say so
    if host != me:
        raise Problem("This table allows no bots but the host's.", "Resume without --autoplay.")


def save_record(seat: Seat, folder: GameFolder) -> bytes:
    if not seat.log.kept:
        raise Problem("Nobody else has been heard from, and nothing has been played.")
    record = encode_record(seat.record())
    folder.save_record(record)
    return record


async def file_game(seat: Seat, folder: GameFolder) -> Ending:
    record = save_record(seat, folder)
    report = await trio.to_thread.run_sync(audit, record, abandon_on_cancel=True)
    if isinstance(report, Damaged):
        raise Problem(
            f"The game's own record fails its audit. {report.reason}", f"It is in {folder.record_path}."
        )
    folder.save_summary(replace(with_ruling(folder.summary(), report, [len(record)]), scores=report.scores))
    if seat.has_stopped:
        folder.remove_journals()  # this player will never sign in the game again
    return Ending(report, folder.record_path, seat.is_dropped, _dropped_by(seat))


def _dropped_by(seat: Seat) -> tuple[str, ...]:
    log = seat.log
    if not seat.is_dropped or log.reason_of(seat.identity.public) in LEAVING:
        return ()
    return tuple(p.name for p in log.terms.roster if p.has_computer and p.identity not in log.drops.agreed)
