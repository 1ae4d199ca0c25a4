"""Chat beside the chain, and what a runner says of their guests' phones."""

import pytest
from msgspec.structs import replace

from p2pfish.audit.verdict import audit
from p2pfish.rules.moves import IllegalMove
from p2pfish.rules.options import make_rules
from p2pfish.table.departure.ballot import Manner
from p2pfish.table.departure.roll import Roll
from p2pfish.table.seat.news import Said
from p2pfish.table.verifier.signed import sign
from p2pfish.table.verifier.terms import write_terms
from p2pfish.wire import limits
from p2pfish.wire.codec import Decoder, Malformed, encode
from p2pfish.wire.log import Chat, Here, Note
from tests.support.names import BLANK, COOK, PERSIAN
from tests.support.table import Table, identity, player


def heard(peer):
    return [(news.name, news.text) for news in peer.shown if isinstance(news, Said)]


def says(table, number, text):
    table.apply(table.peers[number], table.peers[number].seat.say(text))
    table.settle()


def line(table, author, serial, text="psst"):
    return sign(author, Note(table.terms.game_id, author.public, Chat(serial, text))).frame


def test_a_line_reaches_everybody_once_even_after_a_restart_and_is_in_no_record():
    table = Table(seats=3, links=[(0, 1), (1, 2)]).settle()
    says(table, 0, " Hello\u202e\r\n all ")
    table.restart(0, table.peers[0].journal)
    says(table, 0, "Back")
    assert [heard(peer) for peer in table.peers] == [[("Ann", "Hello all"), ("Ann", "Back")]] * 3
    assert all(b"Hello" not in peer.record + b"".join(peer.journal) for peer in table.peers)
    assert audit(table.peers[1].record).verdict == "incomplete"


def test_fish_has_no_chat_even_from_a_changed_program():
    table = Table("fish", 4, ["deck=48"]).settle()
    with pytest.raises(IllegalMove, match="teammates may not talk"):
        says(table, 0, "I have the 2♥")
    table.deliver(0, 1, line(table, identity(0), 1))
    assert [heard(peer) for peer in table.settle().peers] == [[]] * 4


def test_a_stranger_a_repeat_and_a_flood_are_not_passed_on():
    table = Table(seats=3).settle()
    table.deliver(0, 1, line(table, identity(7), 1))
    for serial in (1, 1, *range(2, 100)):
        table.deliver(0, 1, line(table, identity(0), serial, f"line {serial}"))
    assert heard(table.settle().peers[2]) == [("Ann", f"line {n + 1}") for n in range(limits.CHAT_BURST)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("\u200b ", "nothing to say"),
        (f"\u200d{BLANK}", "nothing to say"),
        ("x" * 201, "too long"),
        ("魚" * 201, "too long"),
    ],
)
def test_a_line_that_cannot_be_sent_gets_its_reason(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        says(Table().settle(), 0, text)


@pytest.mark.parametrize(
    "text",
    ["魚" * 200, "𞤢" * 200, "\u09df" * 200, f"{PERSIAN} {COOK}"],
    ids=["three bytes each", "four bytes each", "a letter that NFC splits", "joiners"],
)
def test_a_line_in_any_script_arrives_as_it_was_typed(text):
    says(table := Table().settle(), 0, text)
    assert heard(table.peers[1]) == [("Ann", text)]


def test_a_speaker_is_slowed_before_anybody_would_drop_their_lines():
    table = Table().settle()
    with pytest.raises(IllegalMove, match="too much at once"):
        for _ in range(limits.CHAT_BURST):
            says(table, 0, "hi")
    table.wait(1)
    says(table, 0, "again")
    assert heard(table.peers[0]) == heard(table.peers[1])


def test_chat_cannot_drive_a_terminal():
    with pytest.raises(Malformed):
        Decoder(Chat)(encode(Chat(1, "hello")).replace(b"hello", b"\x1bello"))


def test_only_a_guests_own_runner_speaks_for_their_phone():
    guest = replace(player(2), kind="guest", runner=identity(0).public)
    terms = write_terms(make_rules("go-fish", 3), [player(0), player(1), guest])
    roll = Roll(terms)
    for number, expected in ((1, []), (0, [guest])):
        here = Here(1, (), (), (), (), (), (guest.identity,))
        roll.add(sign(identity(number), Note(terms.game_id, identity(number).public, here)), here)
        assert roll.away(terms.roster) == expected


def test_a_dropped_player_is_heard_no_more():
    table = Table(seats=3, manner=Manner(is_autoplay=True)).settle()
    table.apply(table.peers[2], table.peers[2].seat.quit())
    assert table.settle().peers[0].chain.dropped == {identity(2).public}
    table.deliver(2, 0, line(table, identity(2), 1))
    assert heard(table.peers[0]) == []
