"""A game's folder over its life: opened at the start, and filed at the end."""

from datetime import datetime
from random import SystemRandom

import trio
from msgspec.structs import replace

from p2pfish.app.history import with_ruling
from p2pfish.app.lobby import Gathering
from p2pfish.app.settings import Settings
from p2pfish.app.updates import Ending
from p2pfish.audit.report import Damaged
from p2pfish.audit.verdict import audit
from p2pfish.problem import Problem
from p2pfish.store.games import Contacts, GameFolder, Summary
from p2pfish.store.profile import Profile
from p2pfish.table.party import OWNER
from p2pfish.table.seat import Seat, first_item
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
