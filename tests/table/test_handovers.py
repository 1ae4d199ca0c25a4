"""A runner's notes of who plays its seats. A liar's can mislead about its own seats, and do nothing else."""

import pytest

from p2pfish.audit.verdict import audit, audit_together
from p2pfish.table.seat.news import Notice
from p2pfish.table.verifier.log import Fate, Log
from p2pfish.table.verifier.signed import authenticate, sign
from p2pfish.telling.rulings import headline, result_words
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.log import Note, PlayedBy
from p2pfish.wire.record import Record, encode_record
from tests.support.table import Table, identity

ANN, BO, CY = (identity(number).public for number in range(3))


def note(table, number, seat, serial=1, to="bot", name="", round=0):
    body = PlayedBy(serial, round, seat, to, name)
    return sign(identity(number), Note(table.terms.game_id, identity(number).public, body)).frame


def with_notes(table, *frames):
    terms, messages = table.peers[0].seat.record()
    return encode_record(Record(terms, [*messages, *frames]))


def test_a_note_reaches_everybody_and_outlives_a_restart():
    table = Table(seats=3, bots={2: 0}).settle()
    ann = table.peers[0]
    table.apply(ann, ann.seat.hand_over(CY, "other", "Di"))
    table.apply(ann, ann.seat.hand_over(ANN, "bot"))
    table.apply(ann, ann.seat.hand_over(ANN, "link"))
    table.settle()
    told = [news.text for news in table.peers[1].shown if isinstance(news, Notice)]
    assert told[:2] == ["Ann has let in Di, to play for Cy.", "A bot is now playing for Ann."]
    assert table.restart(1, table.peers[1].journal).seat.stand_ins == {"Cy": "Di", "Ann": None}


def test_a_win_is_credited_to_whoever_finished_and_stays_the_seats(finished):
    honest = audit(finished.peers[0].record)
    seat = honest.winners[0]
    name = honest.people[seat].name
    number = [player.name for player in finished.terms.roster].index(name)
    lent = note(finished, number, identity(number).public, round=9)
    report = audit(with_notes(finished, lent))
    assert (report.verdict, report.winners) == ("opened", honest.winners)
    assert f"Bot (for {name})" in result_words(report.ruling)
    assert (headline(honest, seat), headline(report, seat)) == ("You win!", f"Bot (for {name}) wins")
    back = note(finished, number, identity(number).public, 2, "own", round=9)
    for records in (
        [with_notes(finished, back, lent)],
        [with_notes(finished, lent), with_notes(finished, back)],
    ):
        ruling = audit_together(records)[0].ruling
        assert ([each.to for each in ruling.handovers], ruling.stand_ins) == (["bot", "own"], {})


def test_nobody_speaks_for_a_seat_that_they_do_not_run(finished):
    report = audit(with_notes(finished, note(finished, 1, ANN), note(finished, 1, bytes(32))))
    assert (report.verdict, report.ruling.handovers) == ("opened", ())


def test_nobody_puts_another_players_name_to_their_seat(finished):
    lies = [note(finished, 2, CY, to="other", name=name) for name in ("Bo", "BO", "Bо")]
    assert audit(with_notes(finished, *lies)).ruling.handovers == ()


def test_somebody_who_has_left_shows_the_table_no_more_words():
    table = Table(seats=3).settle()
    table.apply(table.peers[2], table.peers[2].seat.quit())
    table.settle().deliver(2, 0, note(table, 2, CY, to="other", name="I hold the 9H"))
    assert not any(isinstance(news, Notice) for news in table.peers[0].shown)


def test_a_note_is_kept_once():
    """Its author can sign it in endless ways."""
    table = Table()
    log, signed = Log(table.terms), authenticate(table.terms, note(table, 0, ANN))
    assert [log.add(signed).fate for _ in range(2)] == [Fate.KEPT, Fate.REDUNDANT]


def test_a_bot_signs_none():
    table = Table(seats=3, bots={2: 0}).settle()
    kept = len(table.peers[1].seat.log.kept)
    table.deliver(2, 1, note(table, 2, CY))
    assert len(table.peers[1].seat.log.kept) == kept


def test_a_flood_is_cut_off_and_holds_up_no_resume():
    """Two honest logs are filled with different notes, so neither can ever hold the other's."""
    table = Table(seats=3).settle()
    table.cut(0, 1)
    for victim in (0, 1):
        before = len(table.peers[victim].seat.log.kept)
        for serial in range(limits.HANDOVERS + 1):
            table.deliver(2, victim, note(table, 2, CY, serial, round=victim))
        assert len(table.peers[victim].seat.log.kept) == before + limits.HANDOVERS
    ann, bo = (table.peers[number].seat for number in (0, 1))
    assert ann.recall.is_met(bo.recall.holding(CY, beyond_gaps=False))
    assert audit(table.peers[0].record).verdict == "incomplete"


def test_its_own_note_from_before_a_backup_is_no_sign_of_another_copy():
    table = Table().settle()
    table.deliver(1, 0, note(table, 0, ANN))
    assert not table.peers[0].seat.is_behind


@pytest.mark.parametrize(("to", "name"), [("other", ""), ("other", "\x1b[2J"), ("bot", "Di"), ("ghost", "")])
def test_a_note_has_a_fit_name_or_none(to, name):
    with pytest.raises(Malformed):
        Decoder(PlayedBy)(encode(["played-by", 1, 1, ANN, to, name]))
