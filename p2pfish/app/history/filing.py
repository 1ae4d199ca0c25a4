"""A game's folder over its life: opened at the start, and filed at the end."""

import dataclasses
import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from random import SystemRandom

from msgspec.structs import replace

from p2pfish.app.history.past_games import with_ruling
from p2pfish.app.settings import Settings
from p2pfish.audit.report import Damaged, Report
from p2pfish.audit.standings import scored
from p2pfish.audit.verdict import audit, audit_together
from p2pfish.lobby.effects import Gathering
from p2pfish.problem import Problem
from p2pfish.store.games import Contacts, GameFolder, Summary, stored_record
from p2pfish.store.profile import Profile
from p2pfish.table.seat.journal import first_item
from p2pfish.table.seat.party import OWNER, Party
from p2pfish.table.seat.seat import Seat
from p2pfish.table.seat.watcher import Watcher
from p2pfish.view.updates import Ending
from p2pfish.wire.codec import Malformed
from p2pfish.wire.evening import Scored, Style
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
        clock=gathering.customs.clock,
        allows_hints=gathering.customs.allows_hints,
        style=gathering.style,
        look=dict(settings.look),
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
        raise Problem.of("fault.nothing-played")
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
    ending, unaware = _ruled(folder, seat.checked), aftermath.unaware if hands_over else ()
    if seat.has_stopped and not (unaware or seat.has_gap):
        folder.remove_journals()  # this player will never sign in the game again
    return dataclasses.replace(
        ending, is_dropped=seat.is_dropped, dropped_by=aftermath.dropped_by, unaware=unaware
    )


def file_watched(profile: Profile, watcher: Watcher, style: Style) -> tuple[GameFolder, Ending]:
    terms, folder = watcher.terms, GameFolder.create(profile.folder, secrets.token_bytes(32))
    names, now = tuple(player.name for player in terms.roster), datetime.now().astimezone()
    folder.save_record(encode_record(watcher.record()))
    folder.save_summary(
        Summary(
            terms.game_id.hex(),
            now,
            terms.rules.kind.name,
            profile.name,
            names,
            was_watched=True,
            style=style,
        )
    )
    return folder, _ruled(folder, watcher.checked)


def score_game(folder: GameFolder, offered: bytes | None = None) -> Scored | None:
    """From its records. One that is `offered` is kept if it is sound, and has a message that they lack."""
    with suppress(Problem):
        records = list(map(stored_record, folder.records()))
        held = {message for record in records for message in messages_in(record)}
        if offered is not None and held.issuperset(messages_in(offered)):
            return None
        reports = audit_together([*records, *filter(None, [offered])])
        if offered and isinstance(reports[-1], Report):
            folder.keep_other_record(offered)
        if sound := [report for report in reports if isinstance(report, Report)]:
            return scored(sound[0].ruling)
    return None


def _ruled(folder: GameFolder, checked: Sequence[bytes]) -> Ending:
    records = list(map(stored_record, folder.records()))
    report = audit_together(records, checked=checked)[0]
    if isinstance(report, Damaged):
        raise Problem.of("fault.own-record", why=report.why, path=folder.record_path)
    folder.save_summary(
        replace(with_ruling(folder.summary(), report, map(len, records)), scores=report.scores)
    )
    return Ending(report, folder.record_path, records[0], scored(report.ruling))
