import pytest
import trio

from p2pfish.problem import Problem
from p2pfish.rules.options import make_rules
from p2pfish.store.journal import Journal
from p2pfish.table.seat.news import Notice, Started
from p2pfish.table.seat.status import Status

PAIRS = make_rules("go-fish", 2, ["book=2"])


def my_turn(status):
    return status.deciding


@pytest.mark.thorough
async def test_without_a_majority_a_seat_gives_up_blames_nobody_and_can_resume(player):
    ann = player("Ann", autoplay="normal", patience=0.5, gives_up=True)
    bo = player("Bo").join(await ann.host(PAIRS))
    you = (await bo.sees(Started)).you
    await bo.sees(Status, my_turn)
    await bo.is_interrupted()
    ending = await ann.ends()
    assert (ending.report.verdict, ending.report.awaited, ending.report.ruling.stops) == (
        "incomplete",
        [you],
        (),
    )
    journal = (ending.record.parent / "0.journal").read_bytes()
    ann.evening.quit()  # typed too late
    assert (ending.record.parent / "0.journal").read_bytes() == journal

    again = [player(old.name, old.home, autoplay="normal", port=None).resume() for old in (ann, bo)]
    assert (await again[0].sees(Notice)).text == "A bot is now playing for Bo."
    assert [(await peer.ends()).report.verdict for peer in again] == ["opened", "opened"]
    assert "no unfinished game" in str(await player("Ann", ann.home).resume().ends())


async def test_a_second_process_on_one_profile_is_refused(player):
    ann = player("Ann")
    await ann.host(PAIRS, bots=1)
    await ann.sees(Started)
    assert "already playing" in str(await player("ANN", ann.home).resume().ends())


@pytest.mark.thorough
async def test_a_host_with_a_majority_of_bots_resumes_and_goes_on_alone(player):
    ann = player("Ann")
    bo = player("Bo").join(await ann.host(make_rules("go-fish", 3, ["book=2"]), bots=1))
    await ann.sees(Status, lambda status: status.view and status.view.game.is_dealt)
    await bo.is_interrupted()
    await ann.is_interrupted()
    report = (await player("Ann", ann.home, autoplay="normal", patience=0).resume().ends()).report
    assert (report.verdict, [report.people[seat].name for seat in report.dropped]) == ("incomplete", ["Bo"])
    assert (report.reaches_end, report.winners) == (True, ())


async def test_each_pair_keeps_one_link(player):
    address = await player("Ann").host(make_rules("go-fish", 3))
    joiners = [player(name).join(address) for name in ("Bo", "Cy")]
    for joiner in joiners:
        await joiner.sees(Started)
    with trio.fail_after(30):
        while any(
            (
                len(joiner.evening._session.match.seat.relay.linked),
                len(joiner.evening._session.match.mesh._links),
            )
            != (2, 2)
            for joiner in joiners
        ):
            await trio.sleep(0.01)


async def test_a_dropped_link_is_dialled_again(player):
    ann = player("Ann", autoplay="normal")
    bo = player("Bo", autoplay="normal").join(await ann.host(PAIRS))
    await bo.sees(Started)
    for carried in bo.evening._session.match.mesh._links.values():
        carried.link.close()
    assert [(await peer.ends()).report.verdict for peer in (ann, bo)] == ["opened", "opened"]


@pytest.mark.thorough
@pytest.mark.parametrize("stored", [0, 5])
async def test_nothing_is_sent_that_could_not_be_stored(player, monkeypatch, stored):
    append, room = Journal.append, [None] * stored

    def full_for_bo(journal, item, durable):
        if durable and journal._path.parents[2].name.startswith("bo-"):
            if not room:
                raise Problem("The disk is full.")
            room.pop()
        append(journal, item, durable)

    monkeypatch.setattr(Journal, "append", full_for_bo)
    ann = player("Ann", autoplay="normal")
    bo = player("Bo", autoplay="normal").join(await ann.host(PAIRS))
    assert str(await bo.ends()).startswith("The disk is full. Nothing has been sent")
    seat = ann.evening._session.match.seat
    assert sum(signed.message.author != seat.identity.public for signed in seat.log.kept) <= stored
    monkeypatch.undo()
    assert (await player("Bo", bo.home, autoplay="normal").resume().ends()).report.verdict == "opened"


async def test_resuming_brings_no_bot_to_a_table_that_allows_none(player):
    ann = player("Ann", autoplay="normal")
    bo = player("Bo").join(await ann.host(PAIRS, allows_guests=False))
    await bo.sees(Status, my_turn)
    await bo.is_interrupted()
    assert "allows no bots" in str(await player("Bo", bo.home, autoplay="hard").resume().ends())
    await ann.is_interrupted()
    await player("Ann", ann.home, autoplay="normal").resume().sees(Started)
