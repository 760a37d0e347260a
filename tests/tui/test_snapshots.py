"""Every screen, drawn on fixed dice and a fixed date. Update with `pytest --snapshot-update`, and look."""

from itertools import count

import pytest

from pipparlor_core.play.table import tables
from pipparlor_core.store.people import roster
from tests.tui.driving import still_app
from tests.tui.scenes import SCENES


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch, quick_chances):
    monkeypatch.setattr(tables, "new_seed", lambda: "demo")


@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, parlor, monkeypatch, scene):
    monkeypatch.setattr(roster, "new_identity", map("{:010}".format, count(1)).__next__)
    prepare, keys, size = SCENES[scene]
    assert snap_compare(still_app(parlor, prepare(parlor)), press=keys.split(), terminal_size=size)
