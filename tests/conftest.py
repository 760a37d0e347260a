import pytest
from hypothesis import settings

from pipparlor_core.folders import Folders
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.table import roll_guard
from tests.helpers import FakeClock

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=30)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test, and every process that it starts, has its own folders and the same terminal."""
    monkeypatch.setenv("PIPPARLOR_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def launch(home, clock):
    """Opens another copy of the program on the same folders."""
    return lambda: Parlor(Folders.under(home), clock)


@pytest.fixture
def parlor(launch):
    return launch()


@pytest.fixture
def quick_rolls(monkeypatch):
    """Lets a test press Roll twice running and mean it."""
    monkeypatch.setattr(roll_guard, "FIRST_REPEAT_SECONDS", 0)
