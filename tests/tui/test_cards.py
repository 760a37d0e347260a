"""Other scorecards, in both front ends."""

import csv
import json
import re
from pathlib import Path

import pytest

from pipparlor_core.api import advise
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR, Rules, built_in
from pipparlor_core.game.setup import Computer
from pipparlor_tui.text.cards import card_line
from tests.helpers import play_like, quietly, run
from tests.tui.driving import in_loop, opened, rows, shown, until_shown


def test_a_hold_for_two_pairs_says_so(use_card):
    use_card("yatzy")
    filled = ",".join(f"{box}={5 * (box == 'chance')}" for box in Rules("yatzy").boxes if box != "two-pairs")
    assert "Two pairs" in run("advise", "55612", "--rules", "yatzy", "--filled", filled).stdout


@pytest.mark.parametrize(
    ("name", "never"),
    [("generala", r"\bbonus|hirteen|joker|Five of a kind|Large"), ("yacht", "hirteen|Three of a kind")],
)
def test_a_game_in_line_mode_is_reviewed_counted_and_written_to_a_sheet(use_card, tmp_path, name, never):
    rules = use_card(name)
    played = run(
        "rival", "pixel", "--rules", name, "--no-boosts", "--plain", typed="roll\nhint\nscore\n" * rules.turns
    )
    review = run("review")
    assert (played.returncode, review.returncode) == (0, 0)
    assert not re.search(never, played.stdout + review.stdout)
    assert json.loads(run("stats", "--json").stdout)["rules"] == name
    run("export", "--csv", str(tmp_path / "a.csv"))
    for row in csv.DictReader((tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines()):
        assert {box for box in Box if row[box]} == set(rules.boxes)
        assert sum(int(row[column]) for column in (*rules.boxes, "bonus", "extra")) == int(row["total"])


@pytest.mark.parametrize("call", ["playbook", "simulate playbook"])
def test_the_playbook_is_not_for_every_card(call):
    assert "Yatzy has no playbook" in run(*call.split(), "--rules", "yatzy").stderr


def test_each_family_of_cards_has_its_own_stars(parlor, use_card):
    yacht, nova = use_card("yacht"), Computer(Rival.NOVA, Level.EASY)
    while (
        match := play_like(parlor, parlor.tables.rival("You", nova, yacht, False), Level.HARD)
    ).record.winner(match.game):
        pass
    (past_games := parlor.trainer.past_games).learn_stars(quietly)
    assert [bool(past_games.on(rules).stars()[nova]) for rules in (yacht, PARLOR)] == [True, False]


@in_loop
async def test_fifteen_boxes_and_eight_seats_fit_the_smallest_window(parlor, use_card):
    match = parlor.tables.real_dice([*"ABCDEFGH"], yatzy := use_card("yatzy"), scorepad=True)
    async with opened(parlor, match) as pilot:
        assert pilot.app.size == (80, 24)
        assert [
            box for box in yatzy.boxes if not any(yatzy.label(box)[-6:] in row for row in rows(pilot))
        ] == []
        assert any("Total" in row for row in rows(pilot))
        await pilot.press("question_mark")
        await until_shown(pilot, "Fill 15 boxes")


def test_a_house_card_is_written_listed_shown_and_advised_on():
    path = Path(run("cards", "new", "Gran's [b]", "--like", "yacht").stdout.strip())
    text = path.read_text(encoding="utf-8")
    assert (Rules(text).name, Rules(text).counts_as) == (
        "Gran's [b]",
        "yacht",
    ) and "takes its default" in text
    lines = [
        line
        for line in text.splitlines()
        if not line.startswith(("four-kind", "full-house", "small-", "large-"))
    ]
    path.write_text("\n".join(lines).replace("# two-pairs", "two-pairs"), encoding="utf-8")
    listed = json.loads(run("cards", "--json").stdout)["cards"][-1]
    assert (listed["id"], listed["name"], listed["built_in"]) == ("gran-s-b", "Gran's [b]", False)
    assert listed["boxes"][6:] == ["chance", "five-kind", "two-pairs"]
    assert "Gran's [b]. Your own: 9 boxes" in run("cards", "show", "gran-s-b").stdout
    assert advise("66551", rolls_left=0, rules=path).best.box is Box.TWO_PAIRS
    assert "built-in" in run("invite", "--rules", "gran-s-b", "--address", "localhost").stderr


@in_loop
async def test_each_cards_line_is_shown_whole_in_the_fullest_set_up(parlor):
    async with opened(parlor) as pilot:
        await pilot.press("r", "down", "down")
        for rules in built_in():
            assert card_line(rules) in await shown(pilot)
            await pilot.press("right")
