import sys

import pytest

from pipparlor_core import folders
from pipparlor_core.folders import Folders, other_games_folder
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.play.parlor import Parlor
from tests.helpers import finish, quietly


@pytest.mark.skipif(sys.platform == "win32", reason="stands in for macOS")
def test_on_macos_the_games_are_found_whichever_platformdirs_put_them_there(tmp_path, monkeypatch):
    monkeypatch.delenv("PIPPARLOR_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert Folders.of_user().data == tmp_path / "Library" / "Application Support" / "pipparlor"
    (games := tmp_path / "xdg" / "pipparlor" / "games").mkdir(parents=True)
    (games / "one.json").touch()
    assert Folders.of_user().data == games.parent
    (library := tmp_path / "Library" / "Application Support" / "pipparlor" / "games").mkdir(parents=True)
    assert other_games_folder(games.parent) is None
    for name in ("one.json", "two.json"):
        (library / name).touch()
        (games.parent / name).touch()
    assert Folders.of_user().data == library.parent
    assert f"games in {games.parent} too" in Parlor().household.take_notices()[0]


def test_an_import_outwaits_a_program_that_is_reading_a_file(parlor, tmp_path, monkeypatch):
    def busy_at_first(source, target):
        if target not in tried:
            tried.add(target)
            raise PermissionError
        return replace(source, target)

    finish(parlor.tables.solo("You", PARLOR, False))
    path, tried, replace = parlor.household.reset(quietly).path, set(), type(tmp_path).replace
    monkeypatch.setattr(folders, "_BUSY_FILE_WAITS", (0, 0))
    monkeypatch.setattr(type(tmp_path), "replace", busy_at_first)
    assert parlor.transfers.import_file(path, quietly).games == parlor.profile.totals().games == 1
