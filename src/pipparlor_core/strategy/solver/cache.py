"""Loads the solver's table for a scorecard from the cache folder, solving the scorecard first if need be."""

from contextlib import ExitStack, suppress
from pathlib import Path

from pipparlor_core.folders import file_lock, remove_file, replace_file
from pipparlor_core.jobs import Progress
from pipparlor_core.strategy.solver import solution_file
from pipparlor_core.strategy.solver.solution_file import SolutionKey

_LOCK_WAIT_SECONDS = 120
MOST_BYTES = 300_000_000


def obtain(
    key: SolutionKey, folder: Path, on_progress: Progress, *, afresh: bool = False
) -> tuple[memoryview, bool]:
    """Return the solver's table for a scorecard, from the cache or by solving it, and whether it is now
    cached.

    If several running copies of the game ask together, only one solves.
    """
    if not afresh and (values := solution_file.load(key, folder)):
        return values, True
    with ExitStack() as stack:
        with suppress(OSError):  # If the cache can't be written, we still solve without the lock.
            stack.enter_context(file_lock(key.path(folder).with_suffix(".lock"), _LOCK_WAIT_SECONDS))
        if not afresh and (values := solution_file.load(key, folder)):
            return values, True
        from pipparlor_core.strategy.solver.solve import solve

        solved = solve(key, on_progress)
        try:
            _make_room(folder, key)
            replace_file(key.path(folder), solution_file.pack(key, solved))
            if key.boosts:
                _share_first_plane(SolutionKey(key.rules), folder, solved[: len(solved) // key.planes])
        except OSError:
            return solved, False
        return solved, True


def _make_room(folder: Path, key: SolutionKey) -> None:
    """Delete the cached solutions that were used longest ago, until there is room for this one."""
    new = {each.path(folder): each.file_size for each in (key, SolutionKey(key.rules))}
    others = ((path.stat(), path) for path in folder.glob("*.table") if path not in new)
    room = MOST_BYTES - sum(new.values())
    with suppress(OSError):  # Another window may be making room too.
        for found, path in sorted(others, key=lambda each: -each[0].st_mtime):
            if (room := room - found.st_size) < 0:
                remove_file(path)


def _share_first_plane(key: SolutionKey, folder: Path, values: memoryview) -> None:
    with file_lock(key.path(folder).with_suffix(".lock"), _LOCK_WAIT_SECONDS):
        if not solution_file.load(key, folder):
            replace_file(key.path(folder), solution_file.pack(key, values))
