"""What the index saves: which work is done once, and what is left if the game is killed in between."""

import errno
import os
import shutil
from datetime import timedelta
from threading import Event
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from pipparlor_core.career.totals import CLOCK_SLACK, Totals
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.moves import Fix, Points
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.jobs import Job, Jobs, in_job
from pipparlor_core.store import finished_games
from pipparlor_core.store.index import counter as counter_module
from pipparlor_core.store.index.digests import Digests
from pipparlor_core.store.index.totals_cache import TotalsCache
from tests.helpers import NOON, PATIENCE_SECONDS, eventually, finish, played_out, record_of, scorepad

DAY = timedelta(days=1)
PAD = played_out(scorepad(names=("Ann",)))
FIX = Fix(0, Box.ONES, Points(Box.ONES, 3))


@pytest.fixture
def store(parlor):
    return parlor.store


@pytest.fixture
def replays(monkeypatch):
    names, read = [], finished_games.read_settled
    monkeypatch.setattr(finished_games, "read_settled", lambda path: (read(path), names.append(path.stem))[0])
    return names


@pytest.fixture
def locks(store, monkeypatch):
    names, lock = set(), store.files.lock
    monkeypatch.setattr(store.files, "lock", lambda name: (names.add(name), lock(name))[1])
    return names


def add(store, game_id, played=NOON):
    return store.counter.add(record_of(PAD, id=game_id, played=played), PAD)


def fail(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_an_added_game_is_counted_once_and_never_replayed(store, launch, replays, locks, monkeypatch):
    settlement = add(store, "a")
    before = store.counter.summaries()
    locks.clear()
    add(store, "b")
    assert (replays, locks) == ([], {"totals", "index"})
    assert store.index.totals().marks == sum(store.finished.scan()[0].values())
    assert not store.counter.still_holds(before) and add(store, "a") == settlement
    monkeypatch.setattr(counter_module.GameCounter, "_count", None)
    assert list(store.counter.summaries()) == list(store.index.summaries()) == ["a", "b"]
    assert store.counter.still_holds(store.counter.known_summaries())
    assert launch().store.counter.checked_totals() == store.counter.totals()


def test_a_game_that_is_added_again_keeps_the_coins_that_it_was_paid(parlor):
    match = finish(parlor.tables.solo("You", PARLOR, False))
    assert parlor.store.counter.add(record_of(match.game, id=match.record.id), match.game) == match.settlement


@pytest.mark.parametrize("ask", ["totals", "summaries"])
def test_whoever_asks_during_a_long_count_waits_for_it_and_begins_no_other(
    store, launch, monkeypatch, replays, ask
):
    for game_id in "ab":
        add(store, game_id)
    store.index.update(None, gone="ab")
    monkeypatch.setattr(counter_module, "_QUICK_GAMES", 1)
    counter, read, wait, is_waiting = launch().store.counter, finished_games.read_settled, Job.wait, Event()
    monkeypatch.setattr(Job, "wait", lambda *given: (is_waiting.set(), wait(*given)))
    monkeypatch.setattr(
        finished_games,
        "read_settled",
        lambda path: (in_job() and is_waiting.wait(PATIENCE_SECONDS), read(path))[1],
    )
    counter.counts_in_background = True
    assert counter.known_totals() is None
    getattr(counter, ask)()
    assert is_waiting.is_set() and sorted(replays) == ["a", "b"]


def test_games_are_listed_by_when_they_finished_and_then_by_id(store, launch):
    for game_id, days in (("a", 0), ("c", 1), ("b", 1)):
        add(store, game_id, NOON - days * DAY)
    assert list(launch().store.counter.known_summaries()) == ["b", "c", "a"]


def test_a_correction_is_dated_saved_and_counted(store, launch, replays, locks):
    add(store, "a")
    locks.clear()
    record, game = store.counter.correct("a", FIX)
    assert (game.cards[0].total, record.moves, record.moves[-1].at.date()) == (8, game.moves, NOON.date())
    assert (locks, launch().store.finished.load("a").game.moves) == ({"totals", "index"}, game.moves)
    replays.clear()
    assert (store.counter.summaries()["a"][1].total, replays) == (8, [])
    with pytest.raises(ParlorError, match="no longer stored"):
        store.counter.correct("b", FIX)


@pytest.mark.parametrize(
    "change", [lambda store: add(store, "b"), lambda store: store.counter.correct("a", FIX)]
)
def test_a_write_that_fails_leaves_no_stored_totals(store, monkeypatch, change):
    add(store, "a")
    monkeypatch.setattr(counter_module, "write_finished", fail)
    with pytest.raises((OSError, ParlorError), match="No space left"):
        change(store)
    assert store.index.totals() is None


def test_removed_and_imported_games_leave_and_enter_the_index(store, other, replays, locks, monkeypatch):
    monkeypatch.setattr(store.finished, "folder_time", lambda: 1)  # as on a disk whose clock is coarse
    add(other.store, "a")
    add(other.store, "b")
    lines = other.store.counter.summaries()
    assert store.counter.summaries() == {}
    locks.clear()
    store.counter.take_in(map(other.store.finished.path, lines), lines.values())
    assert (locks, store.counter.summaries(), replays) == ({"totals", "index"}, lines, [])
    locks.clear()
    store.counter.remove(["a"])
    assert (locks, list(store.index.summaries())) == ({"totals", "index"}, ["b"])
    assert list(store.counter.summaries()) == ["b"]


def test_a_count_is_stored_for_the_next_launch_and_forgets_games_that_have_gone(
    store, launch, locks, monkeypatch
):
    add(store, "a")
    add(store, "b")
    store.finished.path("a").unlink()
    os.utime(store.finished.folder, (1, 1))
    locks.clear()
    totals = store.counter.totals()
    assert (locks, list(store.index.summaries())) == ({"totals", "index"}, ["b"])
    monkeypatch.setattr(counter_module.GameCounter, "_count", None)
    assert launch().store.counter.checked_totals() == totals


def test_a_file_that_changed_in_place_is_noticed_when_the_files_are_checked(store, other):
    for each in (store, other.store):
        add(each, "a")
    other.store.counter.correct("a", FIX)
    store.finished.path("a").write_bytes(other.store.finished.path("a").read_bytes())
    store.counter.check_files()
    assert store.counter.summaries()["a"][1].total == 8


def test_an_unreadable_file_is_tried_again_only_when_the_files_are_checked(store, launch, monkeypatch):
    for game_id in "ab":
        add(store, game_id)
    store.index.update(None, gone="ab")
    counter = (store := launch().store).counter
    with monkeypatch.context() as patch:
        patch.setattr(finished_games, "read_settled", fail)
        assert counter.summaries() == {}
        add(store, "c")
    assert list(counter.summaries()) == ["c"]
    monkeypatch.setattr(counter_module, "_QUICK_GAMES", 0)
    counter.counts_in_background = True
    counter.check_files()
    assert (counter.percent, list(counter.known_summaries())) == (None, ["a", "b", "c"])


@pytest.mark.parametrize(("quick", "shares"), [(1, [0, 0.5]), (2, [])])
def test_only_a_long_count_reports_progress_or_goes_to_the_background(
    store, launch, monkeypatch, quick, shares
):
    monkeypatch.setattr(counter_module, "_QUICK_GAMES", quick)
    for game_id in "ab":
        add(store, game_id)
    store.index.update(None, gone="ab")
    launch().store.counter.totals((reported := []).append)
    assert reported == shares
    for ask in ("known_totals", "known_summaries"):
        store.index.update(None, gone="ab")
        (counter := launch().store.counter).counts_in_background = True
        assert (getattr(counter, ask)() is None) == bool(shares)
        assert list(counter.summaries()) == ["a", "b"]
        eventually(lambda counter=counter: counter.percent is None)
    store.index.update(None, gone="ab")
    assert launch().store.counter.known_totals().practice_games == 2


def test_a_cancelled_count_keeps_what_it_has_replayed(store, launch, monkeypatch):
    for game_id in "abc":
        add(store, game_id)
    store.index.update(None, gone="abc")
    counter, read, jobs = launch().store.counter, finished_games.read_settled, []
    monkeypatch.setattr(
        finished_games,
        "read_settled",
        lambda path: (eventually(lambda: jobs), jobs[0].cancel(), read(path))[2],
    )
    jobs.append(Jobs(lambda: None).start(counter.totals))
    jobs[0].wait()
    assert len(store.index.summaries()) == 1


def test_a_newer_versions_file_is_never_written_over(store):
    add(store, "a")
    shutil.copy(store.finished.path("a"), path := store.finished.path("b"))
    path.write_text(text := '{"version": 99}', encoding="utf-8")
    assert add(store, "b") is not None and path.read_text(encoding="utf-8") == text


def test_totals_hold_only_while_the_clock_is_between_their_games(parlor):
    finish(parlor.tables.solo("You", PARLOR, False))
    ((_, summary),), cache = parlor.store.counter.summaries().values(), TotalsCache(totals=Totals())
    for days in (-5, 0, -9, 20, 10, 30):
        cache.add(replace(summary, played=NOON + days * DAY), NOON)
    edges = [NOON - CLOCK_SLACK - DAY, NOON - CLOCK_SLACK, NOON + 9 * DAY - CLOCK_SLACK, NOON + 10 * DAY]
    assert list(map(cache.fits_clock, edges)) == [False, True, True, False]
    assert (cache.totals.games, TotalsCache(totals=Totals()).fits_clock(NOON)) == (6, True)


def test_a_digest_is_worked_out_once_for_each_version_of_a_file(store):
    def work_out(name):
        asked.append(name)
        return None if name == "bad" else len(name)

    asked, digests = [], Digests(store.index, "dailies", int)
    digests.put({"z": (1, 9)})
    assert digests.of_all({"a": 1, "bb": 1, "bad": 1, "z": 1}, work_out) == {"a": 1, "bb": 2, "z": 9}
    digests.put({"a": (1, 7)})
    assert digests.of_all({"a": 1, "bb": 2, "z": 1}, work_out) == {"a": 7, "bb": 2, "z": 9}
    assert digests.of_all({"a": 1, "bb": 2}, work_out) == {"a": 7, "bb": 2}
    assert sorted(asked) == ["a", "bad", "bb", "bb"]
    assert store.index.digests("dailies", int) == {"a": (1, 7), "bb": (2, 2)}


def test_summaries_that_are_known_are_given_without_a_count_or_a_wait(store, monkeypatch):
    add(store, "a")
    known = store.counter.summaries()
    monkeypatch.setattr(counter_module.GameCounter, "_count", None)
    store.counter._job = SimpleNamespace(wait=None)
    assert store.counter.summaries() is known


def test_summaries_are_counted_on_the_spot_when_no_count_may_start_in_the_background(
    store, launch, monkeypatch
):
    for game_id in "ab":
        add(store, game_id)
    store.index.update(None, gone="ab")
    monkeypatch.setattr(counter_module, "_QUICK_GAMES", 1)
    monkeypatch.setattr(counter_module, "may_start_after", lambda job: False)
    (counter := launch().store.counter).counts_in_background = True
    assert list(counter.summaries()) == ["a", "b"]


def test_a_count_that_was_cancelled_is_not_started_again_at_once(store, launch, monkeypatch):
    add(store, "a")
    store.index.update(None, gone="a")
    monkeypatch.setattr(counter_module, "_QUICK_GAMES", 0)
    asked_about = []
    monkeypatch.setattr(counter_module, "may_start_after", asked_about.append)
    (counter := launch().store.counter).counts_in_background = True
    counter._job = earlier = SimpleNamespace(is_running=False)
    assert (counter.known_totals(), asked_about) == (None, [earlier])


def test_a_damaged_file_is_set_aside_and_the_count_of_the_rest_is_stored(store, launch):
    add(store, "a")
    store.finished.path("b").write_text("{", encoding="utf-8")
    os.utime(store.finished.folder, (1, 1))
    store = launch().store
    assert store.counter.totals().practice_games == 1
    assert store.index.totals().folder_time == store.finished.folder_time()


def test_a_count_is_given_even_if_it_cannot_be_stored(store, launch, monkeypatch):
    add(store, "a")
    store.index.update(None)
    monkeypatch.setattr((store := launch().store).files, "lock", fail)
    assert store.counter.totals().practice_games == 1


def test_working_out_digests_stops_when_its_job_is_cancelled(store):
    def work_out(name):
        asked.append(name)
        eventually(lambda: jobs)[0].cancel()

    asked, jobs, digests = [], [], Digests(store.index, "dailies", int)
    jobs.append(Jobs(lambda: None).start(lambda: digests.of_all({"a": 1, "b": 1}, work_out)))
    jobs[0].wait()
    assert len(asked) == 1
