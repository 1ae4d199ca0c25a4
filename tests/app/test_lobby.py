import pytest
from msgspec.structs import replace

from p2pfish.cheats.forgeries import FalseShare
from p2pfish.cheats.mallory import Mallory
from p2pfish.lobby.lobby_view import LobbyView
from p2pfish.lobby.plan import plan_table
from p2pfish.problem import Problem, UsageProblem
from p2pfish.rules.options import WILD, make_rules
from p2pfish.store.profile import profile_folder
from p2pfish.table.seat.news import Started
from p2pfish.table.verifier.terms import write_terms
from p2pfish.view.moves import DealMove, RemoveMove, TeamMove, TeamsMove


def names(lobby):
    return [person.name for person in lobby.people]


@pytest.mark.parametrize("how", ["quits", "vanishes"])
async def test_a_player_who_leaves_the_lobby_frees_the_seat(player, how):
    ann = player("Ann")
    address = await ann.host(make_rules("go-fish", 3, ["jokers"]))
    bo = player("Bo").join(address)
    assert (await bo.sees(LobbyView)).rules[WILD] is True
    await ann.sees(LobbyView, lambda lobby: names(lobby) == ["Ann", "Bo"])
    bo.evening.quit() if how == "quits" else bo.scope.cancel()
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
    ann.evening.quit()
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
        "p2pfish.lobby.deal.write_terms",
        lambda rules, roster, _: write_terms(*SWITCHES[switch](rules, roster)),
    )
    address = await player("Ann").host(make_rules("go-fish", 2))
    assert "sent terms that" in str(await player("Bo").join(address).ends())
    assert not list(tmp_path.glob("1/profiles/*/games"))


@pytest.mark.parametrize(
    ("game", "plan", "cause"),
    [
        ("go-fish", {"bots": 6}, "0 to 5 bots"),
        ("go-fish", {"name": "\x1b[2J"}, "visible characters"),
        ("go-fish", {"bots": 3, "guests": 3}, "no room for 6"),
        ("go-fish", {"guests": 1, "allows_guests": False}, "allows no guests"),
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


async def test_a_joiner_refuses_names_that_look_alike(player, monkeypatch):
    monkeypatch.setattr("p2pfish.lobby.door.appearance", str)
    address = await player("Ｂｏ").host(make_rules("go-fish", 2))
    assert "two names alike" in str(await player("Bo").join(address).ends())


async def warnings_for(ann, player, name, home=None):
    """What Ann's lobby says when somebody sits down."""
    host = player("Ann", ann.home)
    guest = player(name, home).join(await host.host(make_rules("go-fish", 3)))
    lobby = await host.sees(LobbyView, lambda lobby: len(lobby.people) == 2)
    await guest.is_interrupted(), await host.is_interrupted()
    return lobby.known, " ".join(map(str, lobby.warnings))


async def test_a_profile_remembers_keys_and_cheats(player):
    ann = player("Ann", autoplay="normal")
    address = await ann.host(make_rules("go-fish", 3))
    bo = player("Bo", autoplay="normal").join(address)
    mallory = player("Mallory", autoplay="normal", new_seat=Mallory(FalseShare)).join(address)
    report = (await ann.ends()).report
    await bo.ends(), await mallory.ends()
    bos_key = next(person.fingerprint for person in report.people if person.name == "Bo")
    assert await warnings_for(ann, player, "bo", bo.home) == (("bo",), "")
    assert await warnings_for(ann, player, "Cy") == ((), "")
    known, warning = await warnings_for(ann, player, "BO")
    assert (known, warning.startswith("BO has a new key"), bos_key in warning) == ((), True, True)
    profile_folder(mallory.home, "Mallory").rename(profile_folder(mallory.home, "Angel"))
    assert (
        "Angel cheated, under the name Mallory" in (await warnings_for(ann, player, "Angel", mallory.home))[1]
    )


async def test_starting_with_those_present_shrinks_the_table_and_lets_unclaimed_phones_go(player):
    ann = player("Ann")
    address = await ann.host(make_rules("go-fish", 6, ["jokers"]))
    with pytest.raises(Problem, match="takes two"):
        await ann.evening.take(DealMove())
    bo = player("Bo", guests=2).join(address)
    await bo.sees(LobbyView, lambda lobby: lobby.held == ("Bo", "Bo"))
    await bo.seats("Cy", bo.evening.guests.all[1].link)
    await ann.evening.take(DealMove())
    started = await bo.sees(Started)
    assert (sorted(started.names), started.rules) == (
        ["Ann", "Bo", "Cy"],
        make_rules("go-fish", 3, ["jokers"]),
    )
    assert [guest.name for guest in bo.evening.guests.all] == ["Cy"]


async def test_a_team_keeps_no_seat_for_somebody_whom_the_host_put_in_it_and_who_left(player):
    ann = player("Ann")
    address = await ann.host(make_rules("fish", 4, ["deck=48"]), bots=1)
    bo = player("Bo").join(address)
    await ann.sees(LobbyView, lambda lobby: "Bo" in names(lobby))
    with pytest.raises(Problem, match="has 2 players"):
        await ann.evening.take(TeamsMove([["Ann", "Bo", "Minnow"], []]))
    await ann.evening.take(TeamsMove([["Ann"], ["Bo", "Minnow"]]))
    for move in (TeamMove("bo", 0), TeamMove("Minnow")):
        await ann.evening.take(move)
    assert ann.evening.view.lobby.teams == (("Ann", "bo"), ())
    await ann.evening.take(RemoveMove("Bo"))
    assert "has removed you" in str(await bo.ends())
    assert (await ann.sees(LobbyView, lambda lobby: "Bo" not in names(lobby))).teams == (("Ann",), ())
