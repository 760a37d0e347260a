"""Whatever is done to a person's files waits for, is refused by, or is seen by every window."""

import errno
import subprocess
import sys
import threading

import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.jobs import checkpoint
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store import claims
from pipparlor_core.store.index import counter
from tests.helpers import COMMAND, finish, play_turns, quietly, run


def solo(parlor):
    return parlor.tables.solo("You", PARLOR, False)


@pytest.fixture
def bobs(parlor, home, clock):
    parlor.household.add("Bob")
    window = Parlor(Folders.under(home), clock, "Bob")
    yield window
    window.close()


@pytest.mark.parametrize("opens", [solo, lambda window: window.household.keep_open()])
def test_nobody_is_removed_or_reset_under_an_open_window(parlor, bobs, opens):
    opens(bobs)
    with pytest.raises(ParlorError, match="open in another window"):
        parlor.household.remove(parlor.household.find("Bob"), quietly)
    assert "open in another window" in run("reset", "--yes", "--player", "Bob").stderr
    bobs.close()
    parlor.household.remove(parlor.household.find("Bob"), quietly)
    assert [person.name for person in parlor.household.everyone()] == ["You"]


def test_a_command_keeps_its_person_open(parlor):
    bob = parlor.household.add("Bob")
    with subprocess.Popen([*COMMAND, "learn", "--player", "Bob"], stdin=-1, stdout=-1) as lesson:
        lesson.stdout.readline()
        with pytest.raises(ParlorError, match="open in another window"):
            parlor.household.remove(bob, quietly)
        lesson.communicate()


def test_a_program_whose_person_was_removed_is_told_and_brings_nobody_back(parlor, bobs):
    parlor.household.remove(parlor.household.find("Bob"), quietly)
    with pytest.raises(ParlorError, match="has been removed"):
        solo(bobs)
    assert [person.name for person in parlor.household.everyone()] == ["You"]


def test_no_game_opens_while_the_files_are_moving(parlor, launch, monkeypatch):
    def meanwhile(share):
        with pytest.raises(ParlorError, match="moving these games"):
            solo(launch())
        tried.append(share)

    tried = []
    monkeypatch.setattr(claims, "_GATE_SECONDS", 0)
    finish(solo(parlor))
    parlor.household.reset(meanwhile)
    assert tried


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on open files")
def test_a_reset_holds_no_file_open_for_each_game(parlor):
    for _ in range(40):
        play_turns(solo(parlor), 1).close()
    done = subprocess.run(
        ["sh", "-c", 'ulimit -n 30; "$@"', "sh", *COMMAND, "reset", "--yes"], capture_output=True
    )
    assert b"Exported 40 unfinished games" in done.stdout and parlor.unfinished.waiting() == []


def failing_once(monkeypatch, error):
    errors, remove = [error], counter.remove_file

    def fail(path):
        remove(path)
        if errors:
            raise errors.pop()

    monkeypatch.setattr(counter, "remove_file", fail)


@pytest.mark.parametrize("removes", [False, True])
def test_ctrl_c_after_the_export_finishes_the_job_and_names_the_backup(
    parlor, bobs, home, monkeypatch, removes
):
    for _ in range(3):
        finish(solo(bobs))
    failing_once(monkeypatch, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        bobs.household.remove(bobs.household.current, quietly) if removes else bobs.household.reset(quietly)
    (backup,) = (home / "data" / "exports").iterdir()
    assert str(backup) in bobs.household.take_notices()[0]
    assert (list(home.rglob("games/*")), len(parlor.household.everyone())) == ([], 2 - removes)


def test_a_disk_that_fails_half_way_names_the_backup(parlor, monkeypatch):
    finish(solo(parlor))
    failing_once(monkeypatch, OSError(errno.EIO, "Input/output error"))
    with pytest.raises(ParlorError, match=r"^It stopped half way: Input/output error. Importing .*exports"):
        parlor.household.reset(quietly)


def test_quitting_during_the_export_changes_nothing(parlor, launch, home):
    def until_cancelled(share):
        inside.set()
        while True:
            checkpoint()

    inside = threading.Event()
    finish(solo(parlor))
    parlor.jobs.start(lambda: parlor.household.reset(until_cancelled))
    inside.wait(60)
    parlor.close()
    assert (launch().profile.totals().games, list((home / "data" / "exports").iterdir())) == (1, [])


def test_a_save_that_finds_its_game_taken_is_not_dropped_in_silence(parlor, launch):
    match = play_turns(solo(parlor), 1)
    match.close()
    launch().unfinished.resume()
    match.roll(())
    assert not match.is_saved and "open in another window" in parlor.household.take_notices()[0]


@pytest.mark.skipif(sys.platform == "win32", reason="needs flock")
@pytest.mark.parametrize("code", [errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_disk_without_locks_drops_no_save_in_silence(parlor, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, "No locks here")

    monkeypatch.setattr("fcntl.flock", refuse)
    match = play_turns(solo(parlor), 1)
    assert (
        parlor.store.unfinished.holds(match.record.id)
        or "No locks here" in parlor.household.take_notices()[0]
    )
