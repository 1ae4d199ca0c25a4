"""Backups, damaged journals and kills at the last move, between real sessions."""

import shutil

import pytest
import trio

from p2pfish.app.history.past_games import past_games
from p2pfish.app.records.audits import Collection, audit_by_game, complete_own_games
from p2pfish.audit.verdict import audit_together
from p2pfish.rules.options import make_rules
from p2pfish.store.journal import Journal
from p2pfish.table.seat.news import Notice
from p2pfish.table.seat.status import Status
from p2pfish.wire.record import decode_record

SHORT = ["book=2", "deal=16"]


def game_of(peer):
    (game,) = past_games(peer.name, peer.home)[0]
    return game


def back(player, peer, home=None, **settings):
    return player(peer.name, home or peer.home, autoplay="normal", port=None, **settings).resume()


async def verdicts(*peers):
    records = [(await peer.ends()).record.read_bytes() for peer in peers]
    return [report.verdict for report in audit_together(records)]


async def on_turn(peer):
    return await peer.sees(Status, lambda status: status.deciding)


def spoil(path, how):
    data = bytearray(path.read_bytes())
    middle = len(data) // 2
    if how == "a bit":
        data[middle] ^= 4
    else:
        data[middle : middle + 600] = bytes(600)
    path.write_bytes(data)
    return bytes(data)


@pytest.mark.thorough
@pytest.mark.parametrize("mishap", ["a backup", "a bit", "a sector"])
async def test_somebody_whose_last_ask_only_an_absent_player_holds_is_not_convicted(player, tmp_path, mishap):
    ann = player("Ann", autoplay="normal")
    address = await ann.host(make_rules("go-fish", 3, ["book=2"]))
    bo, cy = player("Bo").join(address), player("Cy", autoplay="normal").join(address)
    status = await on_turn(bo)
    await cy.is_interrupted()
    shutil.copytree(bo.home, tmp_path / "backup")
    bo.evening.move(status.view.choices()[-1])
    await ann.sees(Status, lambda later: later.round > status.round)
    await ann.is_interrupted()
    await bo.is_interrupted()
    if mishap != "a backup":
        game_of(bo).folder.record_path.unlink()
        spoil(game_of(bo).folder.journal_paths()[0], mishap)
    bo, cy = back(player, bo, tmp_path / "backup" if mishap == "a backup" else None), back(player, cy)
    await bo.sees(Status, lambda status: status.unanswered == ("Ann",))
    await cy.sees(Status, lambda status: "Bo" in status.present)
    assert await verdicts(back(player, ann), bo, cy) == ["opened"] * 3


@pytest.mark.sample(1)
@pytest.mark.parametrize(("how", "has_record"), [("a bit", False), ("a sector", True), ("a sector", False)])
async def test_a_damaged_journal_is_kept_and_refilled_with_nobody_else_there(player, how, has_record):
    ann = player("Ann")
    await ann.host(make_rules("go-fish", 2, SHORT), bots=1)
    hand = (await on_turn(ann)).view.hand
    await ann.is_interrupted()
    folder = game_of(ann).folder
    before = set(decode_record(folder.record_path.read_bytes()).messages)
    damaged = spoil(folder.journal_paths()[0], how)
    (folder.journal_paths()[1] if has_record else folder.record_path).unlink()
    again = player("Ann", ann.home).resume()
    assert "0.damaged" in (await again.sees(Notice)).text
    assert (await on_turn(again)).view.hand == hand
    await again.is_interrupted()
    ending = await back(player, ann).ends()
    assert ending.report.verdict == "opened" and before < set(
        decode_record(ending.record.read_bytes()).messages
    )
    assert (folder.path / "0.damaged").read_bytes() == damaged


async def test_a_backup_merged_over_a_finished_game_does_not_play_it_again(player, tmp_path):
    ann = player("Ann")
    await ann.host(make_rules("go-fish", 2, SHORT), bots=1)
    await on_turn(ann)
    shutil.copytree(ann.home, tmp_path / "backup")
    await ann.is_interrupted()
    first = await back(player, ann).ends()
    record = first.record.read_bytes()
    shutil.copytree(tmp_path / "backup", ann.home, dirs_exist_ok=True)
    second = await back(player, ann).ends()
    assert (second.report.verdict, second.record.read_bytes()) == ("opened", record)
    assert (game_of(ann).can_resume, game_of(ann).folder.other_records()) == (False, [])


async def test_a_record_that_is_damaged_is_kept_beside_the_new_one(player):
    ann = player("Ann")
    await ann.host(make_rules("go-fish", 2, SHORT), bots=1)
    await on_turn(ann)
    await ann.is_interrupted()
    damaged = spoil(game_of(ann).folder.record_path, "a bit")
    assert (await back(player, ann).ends()).report.verdict == "opened"
    assert [path.read_bytes() for path in game_of(ann).folder.other_records()] == [damaged]


@pytest.fixture
async def unheard_ending(player, monkeypatch):
    """One of two is killed with the last book on their disk alone, and has since resumed alone."""
    monkeypatch.setattr("p2pfish.app.match.match._ENDING_SECONDS", 0.2)
    append, peers = Journal.append, []

    def killed_at_the_end(journal, item, durable):
        append(journal, item, durable)
        for peer in peers:
            match = peer.evening._session.match
            if match and match.seat.log.chain.is_over:
                match.mesh.send = lambda *_: None
                peer.scope.cancel()

    monkeypatch.setattr(Journal, "append", killed_at_the_end)
    peers.append(player("Ann", autoplay="normal"))
    peers.append(player("Bo", autoplay="normal").join(await peers[0].host(make_rules("go-fish", 2, SHORT))))
    with trio.fail_after(60):
        while not any(peer.scope.cancel_called for peer in peers):
            await trio.sleep(0.01)
    finisher, other = sorted(peers, key=lambda peer: not peer.scope.cancel_called)
    await finisher.ends()
    await other.is_interrupted()
    monkeypatch.setattr(Journal, "append", append)
    ending = await back(player, finisher).ends()
    assert (ending.report.verdict, ending.unaware) == ("proved", (other.name,))
    assert (game_of(finisher).can_resume, game_of(finisher).is_unfinished) == (True, False)
    monkeypatch.setattr("p2pfish.app.match.match._ENDING_SECONDS", 2)
    return finisher, other


async def test_resuming_hands_over_the_ending(player, unheard_ending):
    finisher, other = unheard_ending
    again = back(player, finisher)
    await again.sees(Notice, lambda notice: f"Waiting to tell {other.name}" in notice.text)
    assert await verdicts(back(player, other), again) == ["opened", "opened"]
    assert not game_of(finisher).can_resume and not game_of(other).can_resume


async def test_a_player_can_give_up_handing_it_over(player, unheard_ending):
    finisher, _ = unheard_ending
    again = back(player, finisher)
    await again.sees(Notice, lambda notice: "Waiting to tell" in notice.text)
    again.evening.quit()
    assert ((await again.ends()).report.verdict, game_of(finisher).can_resume) == ("proved", False)


@pytest.mark.sample(1)
@pytest.mark.parametrize("is_playing", [False, True])
async def test_opening_the_other_record_completes_ones_own(player, unheard_ending, is_playing):
    finisher, other = unheard_ending
    if is_playing:
        await (waiting := back(player, other)).sees(Status)
    collection = Collection()
    collection.add_path(game_of(finisher).record)
    (batch,) = audit_by_game(collection, lambda *_: None)
    (news,) = complete_own_games(batch, [game_of(other)])
    assert ("completes" in str(news)) != is_playing
    if is_playing:
        await waiting.ends()
    mine, theirs = game_of(other), game_of(finisher)
    assert (mine.summary.verdict, mine.summary.winners, mine.can_resume) == (
        "proved",
        theirs.summary.winners,
        False,
    )
