"""Sessions in one process, over loopback."""

import pytest
import trio
from msgspec.structs import replace

from p2pfish.app import hosting
from p2pfish.app.session import Session
from p2pfish.app.settings import Settings, plan_table
from p2pfish.app.updates import LobbyView, Started, Status, TableOpened
from p2pfish.problem import Problem, UsageProblem
from p2pfish.rules.options import make_rules
from p2pfish.store.journal import Journal, read_journal
from p2pfish.table.seat import Seat
from p2pfish.table.terms import write_terms


class Player:
    def __init__(self, nursery, home, name, **settings):
        self.name, self.updates, self.outcome = name, [], None
        self.session = Session(Settings(name, home, "127.0.0.1", port=0, **settings), self.updates.append)
        self.scope = trio.CancelScope()
        self._nursery, self._done = nursery, trio.Event()

    async def _run(self, play, *arguments):
        try:
            with self.scope:
                self.outcome = await play(*arguments)
        except* Problem as problems:
            while isinstance(problems, ExceptionGroup):
                problems = problems.exceptions[0]
            self.outcome = problems
        self._done.set()

    async def host(self, rules, **plan):
        self._nursery.start_soon(self._run, self.session.host, plan_table(self.name, rules, **plan))
        return (await self.sees(TableOpened)).addresses[0]

    def join(self, address):
        self._nursery.start_soon(self._run, self.session.join, address)
        return self

    async def sees(self, kind, such_that=lambda update: True):
        with trio.fail_after(60):
            while True:
                while self.updates:
                    if isinstance(update := self.updates.pop(0), kind) and such_that(update):
                        return update
                await trio.sleep(0.01)

    async def ends(self):
        with trio.fail_after(60):
            await self._done.wait()
        return self.outcome


@pytest.fixture
async def player(nursery, tmp_path):
    """Each is on a computer of their own."""
    homes = (tmp_path / str(number) for number in range(100))
    return lambda name, **settings: Player(nursery, next(homes), name, **settings)


def names(lobby):
    return [person.name for person in lobby.people]


@pytest.mark.parametrize("how", ["quits", "vanishes"])
async def test_a_player_who_leaves_the_lobby_frees_the_seat(player, how):
    ann = player("Ann")
    address = await ann.host(make_rules("go-fish", 3, ["jokers"]))
    bo = player("Bo").join(address)
    assert (await bo.sees(LobbyView)).rules["jokers"] is True
    await ann.sees(LobbyView, lambda lobby: names(lobby) == ["Ann", "Bo"])
    bo.session.quit() if how == "quits" else bo.scope.cancel()
    assert await bo.ends() is None
    await ann.sees(LobbyView, lambda lobby: names(lobby) == ["Ann"])
    player("Bo").join(address), player("Cy").join(address)
    assert sorted((await ann.sees(Started)).names) == ["Ann", "Bo", "Cy"]


async def test_a_taken_name_and_a_full_table_say_what_to_do(player):
    ann = player("Ann")
    address = await ann.host(make_rules("go-fish", 3), bots=1)
    for name in ("ANN", "minnow"):
        refusal = await player(name).join(address).ends()
        assert str(refusal) == f"The name {name} is taken at Ann's table. Choose another with --name."
    await player("Bo").join(address).sees(Started)
    assert "Ann's table is full. Wait" in str(await player("Cy").join(address).ends())


async def test_joiners_are_told_when_the_host_closes_the_table(player):
    ann = player("Ann")
    address = await ann.host(make_rules("go-fish", 3))
    bo = player("Bo").join(address)
    await bo.sees(LobbyView, lambda lobby: "Bo" in names(lobby))
    ann.session.quit()
    assert "closed before the game began" in str(await bo.ends())
    await ann.ends()
    assert "nothing is listening there" in str(await player("Cy").join(address).ends())


async def test_the_host_fixes_teams_and_their_seats_are_kept(player):
    ann = player("Ann")
    address = await ann.host(make_rules("fish", 4, ["deck=48"]), bots=2, teams=["ann, BO"])
    assert "kept for: BO" in str(await player("Cy").join(address).ends())
    seats = (await player("Bo").join(address).sees(Started)).names
    assert {frozenset(seats[0::2]), frozenset(seats[1::2])} == {
        frozenset({"Ann", "Bo"}),
        frozenset({"Minnow", "Perch"}),
    }


SWITCHES = {
    "other rules": lambda rules, roster: (make_rules("go-fish", 2, ["jokers"]), roster),
    "another nonce": lambda rules, roster: (rules, [roster[0], replace(roster[1], nonce=bytes(32))]),
    "another name": lambda rules, roster: (rules, [replace(roster[0], name="Eve"), roster[1]]),
}


@pytest.mark.parametrize("switch", SWITCHES)
async def test_a_joiner_signs_no_terms_but_those_of_the_lobby(player, monkeypatch, switch, tmp_path):
    monkeypatch.setattr(
        hosting, "write_terms", lambda rules, roster, _: write_terms(*SWITCHES[switch](rules, roster))
    )
    address = await player("Ann").host(make_rules("go-fish", 2))
    assert "sent terms that" in str(await player("Bo").join(address).ends())
    assert not list(tmp_path.glob("1/profiles/*/games"))


async def test_a_seat_gives_up_on_a_player_who_is_gone_and_keeps_its_journal(player):
    ann = player("Ann", autoplay=True, patience=0.5)
    bo = player("Bo").join(await ann.host(make_rules("go-fish", 2)))
    you = (await bo.sees(Started)).you
    await bo.sees(Status, lambda status: status.deciding)
    bo.scope.cancel()
    ending = await ann.ends()
    assert (ending.report.verdict, ending.report.awaited, ending.report.stopped) == ("incomplete", [you], [])
    live = ann.session._match.seat
    assert Seat(live.identity, read_journal(ending.record.parent / "0.journal"), None).view == live.view
    journal = (ending.record.parent / "0.journal").read_bytes()
    ann.session.quit()  # typed too late
    assert (ending.record.parent / "0.journal").read_bytes() == journal


async def test_the_joiners_link_up_with_each_other(player):
    address = await player("Ann").host(make_rules("go-fish", 3))
    joiners = [player(name).join(address) for name in ("Bo", "Cy")]
    for joiner in joiners:
        await joiner.sees(Started)
    with trio.fail_after(30):
        while any(joiner.session._match.mesh.absences() for joiner in joiners):
            await trio.sleep(0.01)
    assert [len(joiner.session._match.mesh._links) for joiner in joiners] == [2, 2]


async def test_a_dropped_link_is_dialled_again(player):
    ann = player("Ann", autoplay=True)
    bo = player("Bo", autoplay=True).join(await ann.host(make_rules("go-fish", 2, ["book=2"])))
    await bo.sees(Started)
    for link in bo.session._match.mesh._links.values():
        link.close()
    assert [(await peer.ends()).report.verdict for peer in (ann, bo)] == ["opened", "opened"]


async def test_nothing_is_sent_that_could_not_be_stored(player, monkeypatch):
    append = Journal.append

    def full_for_bo(journal, item, durable):
        if durable and journal._path.parents[2].name.startswith("bo-"):
            raise Problem("The disk is full.")
        append(journal, item, durable)

    monkeypatch.setattr(Journal, "append", full_for_bo)
    ann = player("Ann", autoplay=True, patience=0.5)
    bo = player("Bo").join(await ann.host(make_rules("go-fish", 2)))
    assert str(await bo.ends()) == "The disk is full."
    assert (await ann.ends()).report.unsigned == [1]


@pytest.mark.parametrize(
    ("game", "plan", "cause"),
    [
        ("go-fish", {"bots": 6}, "0 to 5 bots"),
        ("go-fish", {"name": "\x1b[2J"}, "visible characters"),
        ("go-fish", {"teams": ["Ann"]}, "no teams"),
        ("fish", {"teams": ["a,b,c,d"]}, "has 3 players"),
        ("fish", {"teams": ["Ann", "ann"]}, "twice"),
        ("fish", {"teams": ["a", "b", "c"]}, "two teams"),
        ("fish", {"teams": ["Bo"], "bots": 5}, "free seats"),
    ],
)
def test_a_table_that_cannot_work_is_refused(game, plan, cause):
    with pytest.raises(UsageProblem, match=cause):
        plan_table("Ann", make_rules(game, 6), **plan)
