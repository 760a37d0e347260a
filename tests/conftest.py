import compileall
import gc
import os
import shutil
import sqlite3
import threading
from contextlib import suppress
from datetime import timedelta
from functools import cache
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings
from textual._compositor import Compositor
from textual.css import stylesheet

from pipparlor_core import jobs
from pipparlor_core.folders import Folders
from pipparlor_core.game.rules import Rules
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table import tables
from pipparlor_core.store import finished_games
from pipparlor_core.store.index import counter
from pipparlor_core.strategy.chances.forecaster import forecaster_of
from pipparlor_core.strategy.solver.cache import obtain
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions
from pipparlor_tui import input_gate
from pipparlor_tui.screens.table import roll_key
from pipparlor_tui.text import language
from pipparlor_tui.text.language import ENGLISH, speak
from tests.helpers import BOTH, IS_LONG_RUN, MADE_UP, PATIENCE_SECONDS, ROOT, FakeClock, finish, quietly
from tests.tui.driving import paint_only_screenshots, until_quiet

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=300 if IS_LONG_RUN else 30
)
settings.load_profile("seeded")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
_TESTS_BETWEEN_FULL_COLLECTIONS = 20
_finished_tests = count(1)
SOLVED_ALREADY = os.environ.get("TEST_SOLUTIONS")
"""A folder from make mutants, which runs a few tests thousands of times."""


def pytest_configure(config):
    if getattr(config.option, "numprocesses", None):  # this process only hands out the tests
        gc.disable()


def pytest_collection_finish():
    if SOLVED_ALREADY:
        return
    compileall.compile_dir(ROOT / "src", quiet=1)  # for the hundreds of processes that the tests start
    gc.collect()
    gc.freeze()
    gc.disable()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """A closed app is a cycle that holds megabytes of tables, and Python's collector sees only a few objects.

    So it is switched off during a test, and run after each one.
    """
    result = yield
    if not SOLVED_ALREADY:
        gc.collect(2 if next(_finished_tests) % _TESTS_BETWEEN_FULL_COLLECTIONS == 0 else 0)
    return result


@pytest.fixture(scope="session")
def solved(tmp_path_factory):
    """A cache folder with every table in it, solved once for all the workers of a run."""
    if SOLVED_ALREADY:
        return Path(SOLVED_ALREADY)
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "solved"
    backwards = os.environ.get("PYTEST_XDIST_WORKER") == "gw1"  # so that two workers solve one each
    for rules in sorted(BOTH, reverse=backwards):
        obtain(SolutionKey(rules, boosts=True), folder, lambda share: None)
    return folder


@pytest.fixture(scope="session", autouse=True)
def usual_solutions_shared():
    """Every test gets the same object for a usual card's solution, so no chance is worked out twice."""
    shared, install = {}, Solutions._install

    def install_shared(solutions, key, values):
        install(solutions, key, values)
        if key.rules in BOTH and solutions._folder.name in ("cache", "solved"):
            solutions._solutions[key] = shared.setdefault(key, solutions.ready(key))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Solutions, "_install", install_shared)
        yield


@pytest.fixture
def no_known_chances():
    """For a test that watches a chance being worked out, which an earlier test may have done already."""
    forecaster_of.cache_clear()


@pytest.fixture(scope="session")
def solutions(solved):
    return {rules: Solutions(solved).wait(SolutionKey(rules, boosts=True)) for rules in BOTH}


@pytest.fixture(scope="session")
def solved_on_demand(solved):
    """Any card's solution. The workers of a run share them."""
    folder = Path(f"{solved}-more")
    return cache(lambda rules, boosts=False: Solutions(folder).wait(SolutionKey(rules, boosts)))


@pytest.fixture
def use_card(solved, solved_on_demand, home):
    """Puts a card's table in the test's own cache."""

    def use(card_id):
        solved_on_demand(rules := Rules(card_id))
        shutil.copy(SolutionKey(rules).path(Path(f"{solved}-more")), home / "cache")
        return rules

    return use


@pytest.fixture
def unsolved(home):
    """The cache of a first launch."""
    shutil.rmtree(home / "cache")
    return home / "cache"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, solved):
    """Every test, and every process that it starts, has its own folders and the same terminal."""
    monkeypatch.setenv("PIPPARLOR_HOME", str(tmp_path / "home"))
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("SSH_CONNECTION", "")  # which keeps the game off the real clipboard
    for name in ("NO_COLOR", "FORCE_COLOR", "TMUX", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    shutil.copytree(
        solved, tmp_path / "home" / "cache", copy_function=os.link, ignore=shutil.ignore_patterns("*.lock")
    )
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english():
    yield
    speak(ENGLISH)


@pytest.fixture(scope="session")
def made_up_catalogues(tmp_path_factory):
    from tests.tui.made_up_language import compiled_catalogue  # make mutants has no tools beside its tests

    folder = tmp_path_factory.mktemp("languages")
    (folder / f"{MADE_UP}.mo").write_bytes(compiled_catalogue())
    return folder


@pytest.fixture(params=[*language.languages(), MADE_UP] if IS_LONG_RUN else [MADE_UP])
def spoken(request, monkeypatch):
    """The system's language. Only a long run tries the real ones, since the made-up one is as wide as any."""
    monkeypatch.setenv("LC_ALL", f"{request.param}.UTF-8")
    if request.param == MADE_UP:
        monkeypatch.setattr(language, "CATALOGUES", request.getfixturevalue("made_up_catalogues"))
    speak(request.param)
    return request.param


@pytest.fixture(autouse=True)
def job_faults(monkeypatch):
    """A fault in a job becomes a notice, and must fail a test all the same."""
    faults, words = [], jobs._fault_words
    monkeypatch.setattr(jobs, "_fault_words", lambda *fault: (faults.append(fault[0]), words(*fault))[1])
    yield faults
    for fault in faults:
        raise fault


@pytest.fixture(autouse=True)
def no_sleeping_pilot(monkeypatch):
    for module in ("textual.app", "textual.pilot"):
        monkeypatch.setattr(f"{module}.wait_for_idle", until_quiet)
    monkeypatch.setattr("textual.screen.UPDATE_PERIOD", 1 / 500)  # as the command sets it
    monkeypatch.setattr(input_gate, "_PAINT_SECONDS", 0)


@pytest.fixture(autouse=True)
def nothing_painted_unseen(request, monkeypatch):
    """A test app paints every frame and shows none. A short run paints only what a test reads or marks."""
    if not (IS_LONG_RUN or request.node.get_closest_marker("paints_every_frame")):
        monkeypatch.setattr(Compositor, "render_update", paint_only_screenshots)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """The crash tests run in processes of their own, where every save is still flushed."""
    connect = sqlite3.connect

    def connect_without_flushing(*arguments):
        database = connect(*arguments)
        with suppress(sqlite3.Error):  # Some tests damage or lock the database on purpose.
            database.execute("PRAGMA synchronous = OFF")
        return database

    monkeypatch.setattr(os, "fsync", lambda file: None)
    monkeypatch.setattr(sqlite3, "connect", connect_without_flushing)


@pytest.fixture(scope="session", autouse=True)
def stylesheets_parsed_once():
    """Each of the hundreds of apps would parse the same ones again."""
    parsed, parse = {}, stylesheet.parse

    def parse_once(*source, variable_tokens, **options):
        variables = tuple((name, *(token.value for token in each)) for name, each in variable_tokens.items())
        if (key := (*source, variables, *options.values())) not in parsed:
            parsed[key] = list(parse(*source, variable_tokens=variable_tokens, **options))
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stylesheet, "parse", parse_once)
        yield


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def launch(home, clock):
    """Opens another copy of the program on the same folders."""
    copies = []

    def launch():
        copies.append(Parlor(Folders.under(home), clock))
        return copies[-1]

    yield launch
    for copy in copies:
        copy.close()


@pytest.fixture
def parlor(launch):
    return launch()


@pytest.fixture
def quick_rolls(monkeypatch):
    """Lets a test press Roll twice running and mean it."""
    monkeypatch.setattr(roll_key, "FIRST_REPEAT_SECONDS", 0)


@pytest.fixture
def on_terminal():
    from tests.terminal import TerminalGame  # not on Windows

    games = []

    def start(*arguments, errors=None):
        games.append(TerminalGame(arguments, errors))
        return games[-1]

    yield start
    for game in games:
        game.end()


@pytest.fixture
def seeds(monkeypatch):
    """Games started from now on are dealt from the seeds 1, 2, 3 and so on."""
    numbers = count(1)
    monkeypatch.setattr(tables, "new_seed", lambda: str(next(numbers)))


@pytest.fixture
def quick_chances(monkeypatch):
    """Works out at once what the game leaves to the background, so that a screen is the same every time."""
    monkeypatch.setattr(jobs, "Thread", AtOnce)


class AtOnce:
    def __init__(self, target, args, **_):
        self.start = lambda: target(*args)


@pytest.fixture
def elsewhere(tmp_path, clock):
    """Three Dailies from another machine."""
    other = Parlor(Folders.under(tmp_path / "other"), clock)
    for _ in range(3):
        finish(other.tables.daily("You"))
        clock.time += timedelta(days=1)
    return other.folders.data / "games"


@pytest.fixture
def release(monkeypatch):
    """Two new files are too many to wait for, and no job can read one until this is set."""
    release, read = threading.Event(), finished_games.read_settled
    monkeypatch.setattr(counter, "_QUICK_GAMES", 1)
    monkeypatch.setattr(
        finished_games,
        "read_settled",
        lambda path: (jobs.in_job() and release.wait(PATIENCE_SECONDS), read(path))[1],
    )
    yield release
    release.set()


@pytest.fixture
def other(tmp_path, home, clock):
    other = Parlor(Folders.under(tmp_path / "other")._replace(cache=home / "cache"), clock)
    yield other
    other.close()


@pytest.fixture
def send(tmp_path):
    def send(source, target):
        """Move one person's games from one of their computers to another."""
        (tmp_path / "sent").unlink(missing_ok=True)
        source.transfers.export(tmp_path / "sent", quietly)
        return target.transfers.import_file(tmp_path / "sent", quietly, is_own=True)

    return send
