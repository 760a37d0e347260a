"""A guest who is killed at the very start or the very end of a hosted game."""

import socket
import subprocess
from datetime import timedelta

import pytest

from pipparlor_core.folders import replace_file
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.online import messages
from pipparlor_core.play.online import session
from pipparlor_tui.text.online import reconnecting
from tests.helpers import COMMAND, ROOT, eventually, run
from tests.online.test_games import begin, play
from tests.tui.driving import in_loop, opened, shown, until, until_shown
from tests.tui.fitting import faults_along


def kill(copy):
    """Its connection ends, with nothing more said or saved."""
    doomed, copy.online.session = copy.online.session, None
    doomed._connection.close()
    copy.store.claims.release_all()


@pytest.fixture(params=["before the host leaves", "after the host has left"])
def missed_end(request, parlor, friend, pump, monkeypatch):
    """The guest sends the last box, and is killed before saving the answer."""
    monkeypatch.setattr(session, "RECEIPT_SECONDS", 0)
    ann, bob = begin(parlor, friend, pump)
    play(pump, (ann, bob), 25)
    pump(lambda: bob.is_my_move)
    bob.roll(())
    pump(lambda: not bob.pending)
    bob.write(bob.game.richest_box)
    pump(lambda: ann.is_over, [parlor])
    if request.param == "before the host leaves":
        kill(friend)
        pump(lambda: ann.other == "away")
        assert parlor.online.session.guest_missed_end
    parlor.online.hang_up()
    if friend.online.session:
        kill(friend)
    return ann.game


def why_not_connected(guest, pump):
    guest.unfinished.resume()
    pump(lambda: guest.online.session.trouble)
    words = reconnecting(guest.online.session)
    guest.online.hang_up()
    return words


def test_the_host_hands_over_a_result_that_the_guest_missed(parlor, friend, pump, missed_end):
    assert "hand the result to Bob" in run("resume", "--list").stdout
    assert "Ann hosts this game, and can't be reached" in why_not_connected(friend, pump)
    with subprocess.Popen([*COMMAND, "resume"], stdout=subprocess.PIPE, encoding="utf-8") as host:
        try:
            assert "Bob missed the end" in host.stdout.readline()
            bob = friend.unfinished.resume()
            pump(lambda: bob.is_over)
            assert host.communicate(timeout=60)[0] == "Bob has the result.\n"
        finally:
            host.kill()
    assert bob.game.cards == missed_end.cards
    assert (parlor.profile.totals().games, friend.profile.totals().games) == (1, 1)
    assert not list(parlor.folders.data.glob("server/*"))


@pytest.fixture
def missed_resignation(parlor, friend, pump, monkeypatch):
    monkeypatch.setattr(session, "RECEIPT_SECONDS", 0)
    ann, _ = begin(parlor, friend, pump)
    ann.resign()
    pump(lambda: ann.is_over, [parlor])
    parlor.online.hang_up()
    kill(friend)


@in_loop
async def test_continue_hands_it_over_and_leaving_early_keeps_it(parlor, friend, missed_resignation):
    async with opened(parlor) as pilot:
        await pilot.press("c", "escape")
        assert "hand the result to Bob" in await shown(pilot) and parlor.online.handover is None
        await pilot.press("c")
        bob = friend.unfinished.resume()
        await until(pilot, lambda: friend.online.session.pump() or bob.is_over)
        await until_shown(pilot, "Bob has the result.")
        await pilot.press("escape")
        assert "Continue" not in await shown(pilot)


@in_loop
async def test_its_screens_fit_and_it_can_be_deleted(parlor, missed_resignation, spoken):
    async with opened(parlor) as pilot:
        assert await faults_along(pilot, "c escape u d d", spoken) == set()
        await until(pilot, lambda: not list(parlor.folders.data.glob("server/*")))


@pytest.mark.parametrize(("days", "files"), [(29, 2), (31, 0)])
def test_a_result_is_kept_for_thirty_days(parlor, clock, missed_resignation, days, files):
    clock.time += timedelta(days)
    parlor.unfinished.settle_ended()
    assert len(list(parlor.folders.data.glob("server/*"))) == files


def test_nothing_is_kept_once_the_guest_has_saved_the_result(parlor, friend, pump):
    ann, bob = begin(parlor, friend, pump)
    ann.resign()
    pump(lambda: ann.is_over, [parlor])
    assert parlor.unfinished.held_results()
    pump(lambda: bob.is_over, [friend])
    parlor.online.hang_up()
    assert not list(parlor.folders.data.glob("server/*"))


@pytest.mark.parametrize("has_saved", [False, True])
def test_a_guest_who_is_killed_before_the_game_begins_uses_the_link_again(parlor, friend, pump, has_saved):
    host = parlor.online.invite("Ann", PARLOR, "")
    pump(lambda: host.link)
    first = friend.online.join("Bob", host.link)
    first._follow = lambda *heard: None
    if has_saved:
        del first._follow
        send = first._connection.send
        first._connection.send = lambda message: isinstance(message, messages.Reveal) or send(message)
    pump(lambda: host.match and bool(first.match) == has_saved)
    kill(friend)
    eventually(lambda: host.pump() or host.match.other == "away")
    again = friend.online.join("Bob", host.link)
    pump(lambda: again.failure or (again.match and again.match.started))
    assert again.failure is None and not list(friend.folders.data.glob("server/*"))
    play(pump, (host.match, again.match), 2)


@in_loop
async def test_a_game_that_release_1_2_hosted_asks_for_its_address(parlor, spoken):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    for path in (data := ROOT / "tests/samples/format-3-two-homes/host/data").glob("[su]*/*.json"):
        moved = parlor.folders.data / str(path.relative_to(data)).replace("rooms-7477", f"rooms-{port}")
        replace_file(moved, path.read_bytes().replace(b":7477", f":{port}".encode()))
    async with opened(parlor) as pilot:
        assert (await faults_along(pilot, "c", spoken), parlor.online.session) == (set(), None)
        await pilot.press("1")
        await until(pilot, lambda: parlor.online.session and parlor.online.session.connected)
        assert parlor.online.session.host.address == "127.0.0.1"
