from concurrent.futures import ThreadPoolExecutor

import pytest

from pipparlor_core.folders import file_lock
from pipparlor_core.game.card import Card
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.strategy.solver import solution_file
from pipparlor_core.strategy.solver.cache import obtain
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions
from tests.helpers import CLASSIC, eventually

KEY = SolutionKey(PARLOR)


def test_a_table_in_use_outlasts_its_file_being_cut_short(solved, tmp_path):
    KEY.path(tmp_path).write_bytes(KEY.path(solved).read_bytes())
    table = Solutions(tmp_path).wait(KEY)
    KEY.path(tmp_path).write_bytes(b"")
    assert table.to_come(Position(Card(), (), 3, Boosts())) == pytest.approx(254.5953, abs=0.001)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda good, other: b"",
        lambda good, other: good[:-4],
        lambda good, other: good[:200] + b"\x01" + good[201:],
        lambda good, other: other,
    ],
    ids=["empty", "cut short", "altered", "other rules"],
)
def test_a_bad_table_is_solved_again(tmp_path, spoil):
    key, other = (SolutionKey(Rules(f"bonus = 0\nfive-kind = {points}")) for points in (50, 60))
    for each in (key, other):
        obtain(each, tmp_path, lambda share: None)
    good = key.path(tmp_path).read_bytes()
    key.path(tmp_path).write_bytes(spoil(good, other.path(tmp_path).read_bytes()))
    assert solution_file.load(key, tmp_path) is None
    obtain(key, tmp_path, lambda share: None)
    assert key.path(tmp_path).read_bytes() == good


def test_a_change_to_the_engine_outdates_the_table(solved, monkeypatch):
    monkeypatch.setattr(solution_file, "_fingerprint", solution_file._fingerprint.__wrapped__)
    monkeypatch.setattr(solution_file, "extra_on_offer", lambda card, dice: 0)
    assert solution_file.load(KEY, solved) is None


def test_two_copies_starting_together_solve_once(unsolved):
    def solves(_):
        shares = []
        obtain(KEY, unsolved, shares.append)
        return bool(shares)

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(solves, range(2))) == [False, True]


def test_an_unwritable_cache_still_gives_advice(unsolved):
    unsolved.write_text("a file where the folder should be")
    pool = Solutions(unsolved)
    pool.request(KEY)
    eventually(lambda: pool.ready(KEY))
    assert pool.ready(KEY).to_come(Position(Card(), (), 3, Boosts())) == pytest.approx(254.5953, abs=0.001)
    assert pool._worker.returncode == 0


def test_quitting_in_mid_solve_leaves_no_process_or_half_written_file(unsolved):
    pool, boosted = Solutions(unsolved), SolutionKey(CLASSIC, boosts=True)
    # However fast the solver is, it can't finish the second table while its lock is held here.
    pool.wait(SolutionKey(CLASSIC))
    with file_lock(boosted.path(unsolved).with_suffix(".lock")):
        pool.request(boosted)
        eventually(lambda: pool._worker)
        pool.close()
    assert pool._worker.returncode is not None
    assert [path.name for path in unsolved.iterdir() if path.suffix != ".lock"] == ["classic.v2.table"]
