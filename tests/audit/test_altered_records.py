"""Records that are refused before any signature is checked."""

import pytest

from p2pfish.audit import docket
from p2pfish.audit.verdict import audit, is_record
from p2pfish.table.verifier.signed import sign
from p2pfish.wire.log import Note, Reveal
from p2pfish.wire.record import Record, decode_record, encode_record

AS_TEXT = {
    "LF to CR LF": lambda data: data.replace(b"\n", b"\r\n"),
    "LF to CR": lambda data: data.replace(b"\n", b"\r"),
    "a BOM": lambda data: b"\xef\xbb\xbf" + data,
    "both": lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
    "PowerShell's UTF-16": lambda data: data.decode("latin-1").replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("change", AS_TEXT)
def test_a_record_that_was_treated_as_text_is_told_from_other_files(finished, change):
    data = AS_TEXT[change](finished.peers[0].record)
    assert is_record(data)
    assert "altered in transit" in (reason := audit(data).reason) and "again as a file" in reason


def test_a_record_that_lost_a_cr_may_have_been_altered_in_transit():
    data = encode_record(Record(b"terms", [b"one\r\n", b"two"]))
    assert "altered in transit" in audit(data.replace(b"\r\n", b"\n")).reason


@pytest.mark.parametrize("convicts", [False, True])
def test_a_repeat_is_refused_before_any_signature_is_checked(finished, monkeypatch, convicts):
    terms, messages = decode_record(finished.peers[0].record)
    if convicts:
        liar = finished.peers[1].seat.identity
        messages = [*messages, sign(liar, Note(finished.terms.game_id, liar.public, Reveal(bytes(32)))).frame]
        assert audit(encode_record(Record(terms, messages))).verdict == "cheated"
    monkeypatch.setattr(docket, "authenticate", lambda *_: pytest.fail("a signature was checked"))
    assert "a message is repeated" in audit(encode_record(Record(terms, [*messages, messages[5]]))).reason
