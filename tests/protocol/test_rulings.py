"""The ruling, on the frozen vectors and on all that can be cut from them."""

from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache
from random import Random

import pytest

from p2pfish.audit.docket import Docket
from p2pfish.audit.passes import ProofsPass
from p2pfish.audit.ruling import rule
from p2pfish.audit.testimony import as_testimony
from p2pfish.audit.verdict import audit, audit_together
from p2pfish.table.verifier.signed import authenticate
from p2pfish.table.verifier.terms import read_terms
from p2pfish.telling.rulings import reasons, result_sentence, result_words
from p2pfish.wire.log import Entry
from p2pfish.wire.record import decode_record
from p2pfish.words.voice import voice
from tests.protocol.frozen import cases_of, record_of
from tests.support import disputes

CASES = {case["name"]: case for case in cases_of("rulings")}


def names(report, seats):
    return sorted(report["seats"][seat] for seat in seats)


@pytest.mark.parametrize("name", CASES)
def test_a_ruling_in_either_order(name, without_proofs):
    case = CASES[name]
    for step in (1, -1)[: len(case["records"])]:
        reports = audit_together(map(record_of, case["records"][::step]))
        assert [report.verdict for report in reports] == case["verdicts"][::step]
        assert sorted(culprit.name for culprit in reports[0].ruling.culprits) == case["culprits"]
        for report in (report.as_json() for report in reports):
            found = {field: names(report, report[field]) for field in ("winners", "quit", "dropped_by")}
            assert found | {"basis": report["basis"]} == {field: case[field] for field in (*found, "basis")}


@pytest.mark.parametrize("case", cases_of("edges"), ids=lambda case: case["name"])
def test_an_edge(case):
    reports = [report.as_json() for report in audit_together(map(record_of, case["records"]))]
    assert [report["verdict"] for report in reports] == case["verdicts"]
    for report, dropped in zip(reports, case["dropped"], strict=True):
        if report["verdict"] != "damaged":
            culprits = sorted((culprit["name"], culprit["round"]) for culprit in report["culprits"])
            assert culprits == list(zip(case["culprits"], case["rounds"], strict=True))
            assert names(report, report["dropped"]) == dropped
            assert all(names(report, report[key]) == case[key] for key in ("winners", "quit", "dropped_by"))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("quit", "wins by forfeit. * quit."),
        ("gave-up", "no result. * gave up waiting."),
        ("false-over", "no result. * said that the game was over, but nothing here shows it."),
        ("decided", "wins with 14 pairs, and could no longer be caught."),
        ("expelled", "no confirmed result. Bo was dropped on the word of Ann alone"),
        ("carried-quit", "Bo quit, and Ann went on."),
        ("signed-over", "signed to go on without *, but the rest of the evidence overrules that."),
        ("unheard-lay", "no result. * and * dropped"),
        ("team-quits", "* and * win by forfeit."),
        ("team-decided", "win with * half-suits, and could no longer be caught."),
    ],
)
def test_a_ruling_in_words(name, words, without_proofs):
    ruling = audit_together(map(record_of, CASES[name]["records"]))[0].ruling
    assert fnmatchcase(" ".join([result_words(ruling), *reasons(ruling)]), f"*{words}*")


@cache
def read(terms, frame):
    return authenticate(read_terms(terms), frame)


def ruling_on(terms, frames):
    proofs = ProofsPass(read_terms(terms), {}, Docket().check_now)
    proofs.run(read(terms, frame) for frame in frames)
    return rule([as_testimony(proofs.log)])


def cuts(terms, frames, random):
    """The chain is cut off anywhere, since nothing after a missing entry can be read, and any notes go."""
    is_entry = [isinstance(read(terms, frame).message, Entry) for frame in frames]
    entries = [index for index, yes in enumerate(is_entry) if yes]
    for end in [*entries[-2:], *random.choices(entries, k=4), len(frames), len(frames)]:
        chance = random.choice([0.5, 1])
        yield [
            frame
            for index, frame in enumerate(frames)
            if (index < end if is_entry[index] else random.random() < chance)
        ]


def what_shows(ruling):
    standing = {(each.gone, each.signers) for each in ruling.departures if each.counts}
    return {culprit.name for culprit in ruling.culprits}, set(ruling.quitters), standing


@pytest.mark.sample(1)
@pytest.mark.parametrize("name", [name for name, case in CASES.items() if len(case["records"]) == 1])
def test_cutting_a_record_gives_the_win_to_nobody_else(name, without_proofs):
    terms, frames = decode_record(record_of(CASES[name]["records"][0]))
    whole = ruling_on(terms, frames)
    for cut in cuts(terms, frames, Random(name)):
        part = ruling_on(terms, cut)
        hides = any(
            all_of_it - shown for all_of_it, shown in zip(what_shows(whole), what_shows(part), strict=True)
        )
        assert hides or {part.names[seat] for seat in part.winners} <= {
            whole.names[seat] for seat in whole.winners
        }


@pytest.mark.parametrize(("language", "start"), [("en", "ann wins"), ("es", "Gana ann")])
def test_a_result_that_stands_alone_has_a_capital_but_no_name_is_changed(language, start):
    ruling = audit(disputes.case("decided").read_bytes()).ruling
    ruling = replace(ruling, finishers=tuple(replace(one, name=one.name.lower()) for one in ruling.finishers))
    with voice(language=language):
        assert result_sentence(ruling).startswith(start)
