"""Records in which one field is changed, and signed again by the player whose message it is."""

from collections import defaultdict
from functools import lru_cache
from random import Random

import msgpack

from p2pfish.bots.bot import NAMES as BOT_NAMES
from p2pfish.crypto.hashing import digest
from p2pfish.table.seat.speaker import SUBSTITUTE_NAMES
from p2pfish.table.verifier.signed import sign
from p2pfish.table.verifier.terms import read_terms
from p2pfish.wire.log import Note, PlayedBy
from p2pfish.wire.record import Record, decode_record, encode_record
from tests.agreement.cases import LIES, stored_cases
from tests.agreement.changes import changed, fields_of, packed, unpacked
from tests.support.table import identity

CHANGES_PER_GAME = 40  # in a row, so that each verifier checks that game's proofs only once
_AUTHOR = {"entry": 3, "note": 1}  # its place among the fields
_PEOPLE = [identity(number) for number in range(8)]
_BOTS = [person.for_bot(name) for person in _PEOPLE for name in (*BOT_NAMES, *SUBSTITUTE_NAMES)]
KEYS = {key.public: key for key in _PEOPLE + _BOTS}


@lru_cache(1)
def _originals(number):
    """The records of a stored game whose keys are public. The first gains a note that no vector has."""
    random = Random(number)
    while True:
        name, records = random.choice([case for case in stored_cases() if not case[0].startswith(LIES)])
        (terms, messages), *others = map(decode_record, random.sample(records, len(records)))
        table = read_terms(terms)
        if all(player.identity in KEYS for player in table.roster):
            seat = random.choice(table.roster)
            note = Note(table.game_id, seat.runner, PlayedBy(1, 9, seat.identity, "other", "Zed"))
            messages.insert(random.randrange(len(messages)), sign(KEYS[seat.runner], note).frame)
            opened = [unpacked(frame) for frame in messages]
            return name, Record(terms, messages), others, opened, fields_of([unpacked(terms), opened])


def _kind(message):
    """Such as move lay, or stop-at."""
    body = message[1][-1]
    if not isinstance(body, list):  # the junk of a convicted player
        return "junk", ""
    return body[0], body[1][0] if body[0] == "move" else ""


def _signed(label, fields, usual_author):
    """By whoever it now names, if that is somebody whose key is public."""
    author = fields[_AUTHOR[label]]
    key = KEYS.get(author if isinstance(author, bytes) else None, KEYS[usual_author])
    return msgpack.packb([label, packed(fields), key.sign(label, packed(fields))])


def _with_changed_terms(record, pool, random):
    """Only a stop is signed for them, since no proof would hold under another id."""
    author = read_terms(record.terms).roster[0].identity
    terms, how = changed(unpacked(record.terms), pool, random)
    stop = [digest("game-id", packed(terms)), author, ["stop", "quit"]]
    return f"terms{how}", Record(packed(terms), [_signed("note", stop, author)])


def _with_changed_message(record, opened, pool, random):
    kinds = defaultdict(list)  # so that a rare kind of message is changed as often as a common one
    for place, message in enumerate(opened):
        kinds[_kind(message)].append(place)
    place = random.choice(kinds[kind := random.choice(sorted(kinds))])
    label, fields, _ = opened[place]
    new, how = changed(fields, pool, random)
    frame = _signed(label, new, fields[_AUTHOR[label]])
    before, old, after = record.messages[:place], record.messages[place], record.messages[place + 1 :]
    notes = [each for each, message in zip(after, opened[place + 1 :], strict=True) if message[0] == "note"]
    later = random.randint(0, len(after))
    ways = {
        "at the end": [*before, frame],
        "in its place": [*before, frame, *after],
        "before the notes": [*before, frame, *notes],
        "after the first": [*before, old, *after[:later], frame],
        "as well": [*before, old, *after[:later], frame, *after[later:]],
    }
    way = random.choice(sorted(ways))
    return f"{' '.join(kind)} {place}{how}, {way}", Record(record.terms, ways[way])


def altered_case(seed):
    name, record, others, opened, pool = _originals(seed // CHANGES_PER_GAME)
    random = Random(seed)
    if random.random() < 0.1:
        how, altered = _with_changed_terms(record, pool, random)
    else:
        how, altered = _with_changed_message(record, opened, pool, random)
    company = random.choice([[], others, [record], [record, *others]])
    return f"{name}: {how}", list(map(encode_record, [altered, *company]))
