"""Every screen says who must update."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import trio

from p2pfish.app.match import mesh
from p2pfish.app.nearby.version_notices import MOST_STRANGERS, VersionNotices
from p2pfish.crypto.identity import Identity
from p2pfish.crypto.link_keys import pass_key
from p2pfish.net.addresses import parse_address
from p2pfish.net.advert import TABLES, advert_text
from p2pfish.net.discovery import advertise
from p2pfish.net.handshake import OtherVersion
from p2pfish.net.network import Network
from p2pfish.rules.options import make_rules
from p2pfish.store.games import GameFolder
from p2pfish.store.profile import open_profile
from p2pfish.table.seat.news import Notice
from p2pfish.table.seat.status import Status
from tests.releases.greetings import NEWER, dial_as, dial_as_first_release, listen_as
from tests.support.processes import run

PAIRS = make_rules("go-fish", 2, ["book=2"])
STRANGER = Identity(bytes(32))


def notices(updates):
    return [update.text for update in updates if isinstance(update, Notice)]


def identity_of(name, home):
    with open_profile(home, name) as profile:
        return profile.identity


@pytest.mark.thorough
async def test_a_host_is_told_once_of_an_old_joiner_and_never_of_the_doctor(player, nursery):
    ann = player("Ann")
    address = await ann.host(PAIRS)
    assert (
        "Ann's table answers" in (await trio.to_thread.run_sync(run, "doctor", address, "--port", 0)).stdout
    )
    assert notices(ann.updates) == []
    for _ in range(3):
        await dial_as_first_release(parse_address(address), nursery)
    assert notices(ann.updates) == [
        "Somebody at 127.0.0.1 has an older p2pfish. To play together, they must update p2pfish."
    ]


@pytest.mark.thorough
async def test_somebody_who_has_been_played_is_named_at_either_end(player, nursery):
    ann = player("Ann", autoplay="normal")
    bo = player("Bo", autoplay="normal").join(await ann.host(PAIRS))
    await ann.ends(), await bo.ends()
    bos_key = identity_of("Bo", bo.home)
    address, _ = listen_as(1, bos_key, nursery)
    assert str(await player("Ann", ann.home).join(str(address)).ends()).endswith("Bo must update p2pfish.")
    ann = player("Ann", ann.home)
    await dial_as(NEWER, bos_key, parse_address(await ann.host(PAIRS)), nursery)
    told = await ann.sees(Notice)
    assert told.text == "Bo has a newer p2pfish. To play together, Ann must update p2pfish."


class Stored:
    """The game of two computers, in which Ann resumes and Bo has another version."""

    def __init__(self, player, tmp_path):
        homes = shutil.copytree(
            Path(__file__).parents[1] / "releases/1.0.0-two-computers", tmp_path / "homes"
        )
        self.ann, self.bo = player("Ann", homes / "ann"), identity_of("Bo", homes / "bo")
        self._folder = GameFolder(next(homes.glob("ann/profiles/*/games/*")))

    async def resume(self, *bos_addresses):
        """Returns Ann's address."""
        self._folder.save_contacts(
            replace(self._folder.contacts(), peers={self.bo.public.hex(): bos_addresses})
        )
        await self.ann.resume().sees(Status)
        return "127.0.0.1", self.ann.evening._session.match._directory.port


@pytest.fixture
async def stored(player, tmp_path):
    return Stored(player, tmp_path)


async def test_in_mid_game_an_old_player_is_named_once_though_both_ends_redial(stored, nursery):
    address, answers = listen_as(1, stored.bo, nursery)
    anns = await stored.resume(address)
    with trio.fail_after(60):
        while len(answers) < 8:
            await dial_as_first_release(anns, nursery)
    assert notices(stored.ann.updates) == [
        "Bo has an older p2pfish. To go on with this game, Bo must update p2pfish."
    ]


async def test_in_mid_game_an_old_player_who_can_only_dial_is_guessed_at(stored, nursery, monkeypatch):
    monkeypatch.setattr(mesh, "_NAMING_SECONDS", 0)
    await dial_as_first_release(await stored.resume(), nursery)
    assert (await stored.ann.sees(Notice)).text == (
        "Somebody at 127.0.0.1 has an older p2pfish. It may be Bo. "
        "To go on with this game, they must update p2pfish."
    )


async def test_in_mid_game_a_newer_player_is_named_and_a_stranger_is_ignored(stored, nursery):
    anns = await stored.resume()
    await dial_as(NEWER, STRANGER, anns, nursery)
    await dial_as(
        NEWER, pass_key(stored.ann.evening._session.match.terms.game_id, stored.bo.public), anns, nursery
    )
    told = await stored.ann.sees(Notice)
    assert told.text == "Bo has a newer p2pfish. To go on with this game, Ann must update p2pfish."


async def test_in_mid_game_a_newer_listener_at_a_players_address_is_guessed_at(stored, nursery):
    await stored.resume(listen_as(NEWER, STRANGER, nursery)[0])
    assert "has a newer p2pfish. It may be Bo." in (await stored.ann.sees(Notice)).text


async def test_strangers_cannot_flood_a_screen_or_crowd_out_a_player(autojump_clock):
    shown = []
    versions = VersionNotices("Ann", shown.append, "notice.update-to-play")
    for computer in range(100):
        for host in (f"192.0.2.{computer}", f"2001:db8::{computer}"):
            versions.tell_of_stranger(OtherVersion(1, host, None))
        await trio.sleep(60)
    versions.tell_of_player(OtherVersion(1, "192.0.2.0", b"key"), "Bo")
    assert [text.partition(" has ")[0] for text in notices(shown)] == [
        *(f"Somebody at 192.0.2.{computer}" for computer in range(MOST_STRANGERS)),
        "Bo",
    ]


@pytest.mark.thorough
@pytest.mark.parametrize(("version", "who"), [(1, "they"), (NEWER, "you")])
async def test_tables_and_the_doctor_say_who_must_update(nursery, version, who):
    address, _ = listen_as(version, STRANGER, nursery)
    text = advert_text("Another", STRANGER.public) | {"v": str(version)}
    nursery.start_soon(advertise, Network("127.0.0.1"), TABLES.kind, address.port, text, print)
    doctor = await trio.to_thread.run_sync(run, "doctor", address, "--port", 0, "--json")
    assert (doctor.returncode, f'"{who}-must-update"' in doctor.stdout) == (1, True)
    tables = (await trio.to_thread.run_sync(run, "tables", "--json")).stdout.splitlines()
    (line,) = [line for line in tables if f'"{address}"' in line]
    assert f"{'The host' if version == 1 else 'You'} must update p2pfish." in line
