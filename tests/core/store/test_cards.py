"""House cards: their files, and the games that carry them."""

import os
import shutil
import sys

import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.rules import BUILT_IN, Rules
from pipparlor_core.store.cards import Cards
from pipparlor_core.strategy.solver import cache
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from tests.helpers import ROOT, card_called, finish, quietly

QUICK = ROOT / "tests/cases/cards/house-quick.toml"


@pytest.fixture
def folder(parlor):
    parlor.folders.cards.mkdir(parents=True)
    shutil.copy(QUICK, parlor.folders.cards)
    return parlor.folders.cards


def test_a_bad_file_is_named_and_keeps_no_other_from_opening(folder):
    (folder / "bad.toml").write_text("[boxes]\nsevens = 7", encoding="utf-8")
    (folder / "big.toml").write_text("#" * 2**16 + "\nchance = 1", encoding="utf-8")
    (folder / "latin.toml").write_bytes(b"name = '\xe5'")
    (folder / "Yacht.toml").write_text("chance = 1", encoding="utf-8")
    faults = []
    assert [each.id for each in Cards(folder).all(faults.append)] == [*BUILT_IN, "house-quick"]
    causes = {"Yacht.toml": "built-in", "bad.toml": "Line 2", "big.toml": "64 KB", "latin.toml": "UTF-8"}
    assert len(faults) == 4
    assert all(any(name in fault and cause in fault for fault in faults) for name, cause in causes.items())


@pytest.mark.parametrize("typed", ["house-quick", "House Quick", "house_quick.toml", str(QUICK)])
def test_a_card_is_found_by_its_id_or_its_path(folder, typed):
    assert Cards(folder).find(typed) == card_called("house-quick")


def test_a_new_card_replaces_none_and_its_name_is_no_path(folder):
    assert Cards(folder).create("../Our card", "chance = 1").path == folder / "our-card.toml"
    for name in ("our card", "YATZY", "...", "x" * 17):
        with pytest.raises(ParlorError):
            Cards(folder).create(name, "chance = 2")
    assert (folder / "our-card.toml").read_text(encoding="utf-8") == "chance = 1"


def test_the_setting_follows_an_edit_and_a_game_keeps_its_own_card(parlor, launch, folder):
    parlor.profile.change_settings(rules=(quick := card_called("house-quick")))
    match = parlor.tables.solo("You", quick, False)
    match.roll(())
    match.close()
    (folder / QUICK.name).write_text(
        QUICK.read_text(encoding="utf-8").replace("= 40", "= 45"), encoding="utf-8"
    )
    assert launch().settings.rules.fixed_points(Box.LARGE_STRAIGHT) == 45
    shutil.rmtree(folder)
    match = finish(launch().unfinished.resume())
    assert (match.game.setup.rules, len(match.game.card.written)) == (quick, 9)
    assert launch().profile.known_coins() in (None, 0)
    assert launch().profile.totals().games == 1


def test_the_cache_drops_the_table_that_was_used_longest_ago(tmp_path, monkeypatch):
    keys = [SolutionKey(Rules(f"chance = {points}")) for points in (1, 2, 3)]
    monkeypatch.setattr(cache, "MOST_BYTES", 2 * keys[0].file_size)
    for age, key in enumerate(keys[:2]):
        cache.obtain(key, tmp_path, quietly)
        os.utime(key.path(tmp_path), (age, age))
    for key in keys[::2]:
        cache.obtain(key, tmp_path, quietly)
    assert [key.path(tmp_path).exists() for key in keys] == [True, False, True]


def test_of_two_cards_with_similar_names_the_exact_one_is_chosen(parlor, launch, folder):
    pays = {"our card": 1, "our-card": 2, "our_card": 3}
    for name, pay in pays.items():
        (folder / f"{name}.toml").write_text(f"chance = {pay}", encoding="utf-8")
    for name, pay in pays.items():
        parlor.profile.change_settings(rules=Cards(folder).find(name))
        assert launch().settings.rules.fixed_points(Box.CHANCE) == pay


ODD_STEMS = [" ", " padded ", "fifteen letters and more", "\u0958" * 16, "x.toml", "a'b #c", "“q”"]


@pytest.mark.parametrize("stem", ODD_STEMS + ["caf\udce9", 'a"\\b\n'] * (sys.platform == "linux"))
def test_a_card_is_remembered_and_its_games_open_whatever_its_file_is_called(parlor, launch, folder, stem):
    (folder / "x.toml").write_text("chance = 2", encoding="utf-8")
    (folder / f"{stem}.toml").write_text("chance = 1", encoding="utf-8")
    (rules,) = (each.rules for each in parlor.profile.cards.all() if each.rules.fixed_points(Box.CHANCE) == 1)
    parlor.profile.change_settings(rules=rules)
    record = finish(parlor.tables.solo("You", rules, False)).record
    after = launch()
    assert after.settings.rules == after.store.finished.load(record.id).game.setup.rules == rules
    assert after.household.take_notices() == []


@pytest.mark.parametrize(("stored", "name"), [(" ", "House card"), ("\u0958" * 16, "\u0915\u093c" * 8)])
def test_a_card_that_an_earlier_release_stored_under_a_refused_name_opens(stored, name):
    assert Rules(f'name = "{stored}"\nchance = 1').name == name
