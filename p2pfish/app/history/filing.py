"""A game's folder over its life: opened at the start, and filed at the end."""

from collections.abc import Sequence
from datetime import datetime
from random import SystemRandom

from msgspec.structs import replace

from p2pfish.app.history.past_games import with_ruling
from p2pfish.app.settings import Settings
from p2pfish.audit.report import Damaged, Report
from p2pfish.audit.verdict import audit, audit_together
from p2pfish.lobby.effects import Gathering
from p2pfish.problem import Problem
from p2pfish.store.games import Contacts, GameFolder, Summary, stored_record
from p2pfish.store.profile import Profile
from p2pfish.table.seat.journal import first_item
from p2pfish.table.seat.party import OWNER, Party
from p2pfish.table.seat.seat import Seat
from p2pfish.view.updates import Ending
from p2pfish.wire.codec import Malformed
from p2pfish.wire.log import Player
from p2pfish.wire.record import decode_record, encode_record


def open_game(
    profile: Profile, me: Player, gathering: Gathering, contacts: Contacts, settings: Settings
) -> GameFolder:
    terms, folder = gathering.terms, GameFolder.create(profile.folder, me.nonce)
    names = tuple(player.name for player in terms.roster)
    started = datetime.now().astimezone()
    summary = Summary(
        terms.game_id.hex(),
        started,
        terms.rules.kind.name,
        me.name,
        names,
        autoplay=settings.autoplay,
        level=settings.level,
        allows_guests=gathering.allows_guests,
    )
    try:
        folder.save_contacts(contacts)
        folder.new_journal(OWNER, first_item(terms, profile.identity, SystemRandom())).close()
        folder.save_summary(summary)  # last, since a folder is a game once it has one
    except Problem:
        folder.discard()
        raise
    return folder


def messages_in(record: bytes) -> Sequence[bytes]:
    """There are none in what is not a record."""
    try:
        return decode_record(record).messages
    except Malformed:
        return ()


def save_record(seat: Seat, folder: GameFolder) -> None:
    """A record is never replaced by one that lacks its messages."""
    if not (new := seat.record()).messages:
        raise Problem("Nobody else has been heard from, and nothing has been played.")
    if folder.record_path.exists():
        old = stored_record(folder.record_path)
        had, has = set(messages_in(old)), set(new.messages)
        if had >= has and (had == has or isinstance(audit(old), Report)):
            return
        if not had or had - has:
            folder.keep_other_record(old)
    folder.save_record(encode_record(new))


def file_game(party: Party, folder: GameFolder, hands_over: bool = True) -> Ending:
    """It audits the record, which takes a moment. Unless it `hands_over`, nobody else is waited for."""
    seat, aftermath = party.owner, party.aftermath()
    save_record(seat, folder)
    records = list(map(stored_record, folder.records()))
    report = audit_together(records)[0]
    if isinstance(report, Damaged):
        raise Problem(
            f"The game's own record fails its audit. {report.reason}", f"It is in {folder.record_path}."
        )
    folder.save_summary(
        replace(with_ruling(folder.summary(), report, map(len, records)), scores=report.scores)
    )
    unaware = aftermath.unaware if hands_over else ()
    if seat.has_stopped and not (unaware or seat.has_gap):
        folder.remove_journals()  # this player will never sign in the game again
    return Ending(report, folder.record_path, records[0], seat.is_dropped, aftermath.dropped_by, unaware)
