"""The printed playbook, and where the game names its rules."""

import json

import pytest

from pipparlor_core.api import advise
from pipparlor_core.coach.situation import Situation
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.play.training.past_games import PastGames
from pipparlor_core.strategy.chances.dice_odds import odds_of_alike, odds_of_box
from pipparlor_core.strategy.playbook.rules import PLAYBOOK, PlaybookRule
from pipparlor_core.strategy.rivals.figures import playbook_figures
from pipparlor_core.strategy.rivals.simulation import playbook_strategy, simulate
from pipparlor_tui.text.playbook import LAST_WORD, example, odds
from pipparlor_tui.text.ruling import ruling_words
from tests.helpers import BOTH, BOXES, ROOT, finish, game_at, quietly, run
from tests.tui.driving import in_loop, opened, prose, rows, shown, until_shown
from tools.figures import playbook_markdown

ONLY_CHANCE = {box: 0 for box in BOXES if box != "chance"}


def test_the_command_gives_twenty_short_rules_each_worth_something():
    found, page = json.loads(run("playbook", "--json").stdout), " ".join(run("playbook").stdout.split())
    assert [rule["id"] for rule in found["rules"]] == list(PlaybookRule) and len(PlaybookRule) <= 20
    for rule in found["rules"]:
        assert (
            len(rule["text"].split()) <= 30 and rule["text"] in page and rule["worth"] > 0 and rule["theme"]
        )


@pytest.mark.parametrize("rules", BOTH)
def test_a_sample_agrees_with_the_measured_average(rules):
    average = playbook_figures().averages[rules]
    sample = simulate(rules, playbook_strategy(PLAYBOOK), 1500, "sample", quietly)
    assert average >= 245 and sample.mean == pytest.approx(average, abs=3 * sample.sd / sample.games**0.5)


def test_the_manual_has_the_same_page():
    assert playbook_markdown() in (ROOT / "docs/playbook.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("rule", PlaybookRule)
def test_an_example_comes_under_its_rule_and_its_move_is_the_best(solutions, rule):
    advice = solutions["parlor"].advise(example(rule))
    assert advice.playbook.rule is rule and not advice.cost(advice.playbook.move)


def test_the_odds():
    rows = [
        lambda rolls: odds_of_alike(4, 3, (4, 4), rolls),
        lambda rolls: odds_of_alike(4, 4, (4, 4, 4), rolls),
        *(
            lambda rolls, box=box, hold=hold: odds_of_box(PARLOR, Box(box), tuple(map(int, hold)), rolls)
            for box, hold in [
                ("five-kind", "444"),
                ("five-kind", "4444"),
                ("full-house", "2244"),
                ("small-straight", "345"),
                ("large-straight", "2345"),
                ("large-straight", "1234"),
            ]
        ),
    ]
    assert [row[2:] for row in odds(PARLOR).rows] == [(f"{each(1):.0%}", f"{each(2):.0%}") for each in rows]


def test_the_last_word_on_counting():
    advice = advise("44556", rolls_left=1, filled=ONLY_CHANCE, target=27)
    assert (advice.best.points, advice.goal.boxes["chance"], advice.goal.best.dice) == (24, 0, (5, 5, 6))
    assert f"{advice.goal.chance:.0%} of the time" in LAST_WORD


@pytest.mark.parametrize(
    ("game", "goal", "words"),
    [
        (game_at({}, "33356", 2), None, "Playbook rule 6: Hold three or more alike."),
        (
            game_at({}, "11122", 2),
            None,
            'An exception to rule 4, which says "Full house for 25".',
        ),
        (
            game_at({"ones": 3, "twos": 6, "threes": 9, "fours": 12}, "45666"),
            None,
            'which says "Three of a kind for 27".',
        ),
        (
            game_at({"five-kind": 50}, "16666", boosts=Boosts(nudge=True)),
            None,
            'Sixes for 24", but knows nothing of boosts.',
        ),
        (game_at(ONLY_CHANCE, "35566", 1), Goal(25), 'Hold 5 5 6 6", but plays only for points.'),
    ],
)
def test_a_move_names_its_rule_or_what_makes_the_exception(solutions, game, goal, words):
    assert ruling_words(Situation(solutions["parlor"], game.position, goal).reason()).endswith(words)


@in_loop
async def test_a_hint_names_its_rule_and_lights_no_box_for_a_hold(parlor):
    async with opened(parlor, parlor.tables.solo("You", PARLOR, False, "demo")) as pilot:
        await pilot.press("space", "1", "2", "space")
        assert "☆" in await shown(pilot)
        await pilot.press("h")
        await until_shown(pilot, "rule")
        assert "Best: Hold" in await prose(pilot) and not {"☆", "★"} & set(await shown(pilot))


@in_loop
async def test_the_review_lists_every_move_with_the_rule_that_a_slip_broke(parlor, seeds):
    finish(parlor.tables.solo("You", PARLOR, False))
    moves = json.loads(run("review", "--json").stdout)["players"][0]["moves"]
    number, first = next((number, move) for number, move in enumerate(moves) if move["rule"])
    rule = f"rule {1 + list(PlaybookRule).index(first['rule'])}"
    async with opened(parlor) as pilot:
        await pilot.press("t", "left", "enter", "m")
        await until_shown(pilot, "Turn 13")
        assert rule in await shown(pilot)
        await pilot.press(*["down"] * number, "enter", "a")
        await until_shown(pilot, f"Breaks {rule}")


@in_loop
async def test_stats_opens_the_drill_of_the_costliest_rule(parlor, seeds):
    for _ in range(3):
        finish(parlor.tables.solo("You", PARLOR, False))
    costliest = json.loads(run("stats", "--json").stdout)["rule_leaks"][0]["rule"]
    async with opened(parlor) as pilot:
        await pilot.press("t")
        await until_shown(pilot, "Rules learnt: 0 of 20")
        await pilot.press("enter")
        await until_shown(pilot, "Puzzle 1 of 10")
        assert pilot.app.screen.attempt.original.broken_rule == costliest


@in_loop
async def test_the_page_marks_what_is_learnt_and_goes_to_a_rule_by_its_number(parlor, monkeypatch):
    monkeypatch.setattr(PastGames, "learnt_rules", lambda self: [PlaybookRule.OPEN_PAIR])
    async with opened(parlor) as pilot:
        await pilot.press("question_mark", "right")
        text = await shown(pilot)
        assert " 8●Hold a pair" in text and "learnt: 1 of 20" in text
        await pilot.press("1", "6")
        assert "16  Put three alike" in rows(pilot)[3] and "against" not in await shown(pilot)
    assert run("playbook", "--rule", "16").stdout.startswith("16. Put three alike")
