import pytest

from pipparlor_core.strategy.chances import forecaster
from tests.command_server import ROUGH_PLAYOUT_COUNTS


@pytest.fixture(autouse=True)
def rough_estimates(monkeypatch):
    """The screens' tests play out fewer games for an estimate. The core's tests check its precision."""
    for name, count in ROUGH_PLAYOUT_COUNTS.items():
        monkeypatch.setattr(forecaster, name, count)
