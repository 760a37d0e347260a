import pytest

from pipparlor_core.strategy.chances import forecaster


@pytest.fixture(autouse=True)
def rough_estimates(monkeypatch):
    """The screens' tests play out fewer games for an estimate. The core's tests check its precision."""
    monkeypatch.setattr(forecaster, "MOST_GAMES", 200)
    monkeypatch.setattr(forecaster, "_GAMES_FOR_A_RIVALS_HOLD", 50)
