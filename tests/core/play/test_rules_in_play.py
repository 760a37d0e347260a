"""Slips that break a rule, drills, and rules that are learnt."""

from random import Random

import pytest

from pipparlor_core.coach.findings import Findings
from pipparlor_core.coach.move_ranking import MoveRanking
from pipparlor_core.coach.puzzles import fresh_puzzle
from pipparlor_core.coach.review import Decision
from pipparlor_core.coach.skill import learnt_rules
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.moves import Roll, Write
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from tests.helpers import BOXES, finish, game_at, quietly, run

ONLY_SIXES = {box: 5 * (box is Box.CHANCE) for box in BOXES if box is not Box.SIXES}


@pytest.mark.parametrize(
    ("filled", "dice", "rolls_left", "move", "rule", "theme"),
    [
        ({}, "25555", 0, Write(Box.FOUR_KIND), "upper-set", "bonus"),
        ({}, "25555", 0, Write(Box.FIVES), None, "bonus"),
        ({}, "34566", 2, Write(Box.CHANCE), None, "bonus"),
        (ONLY_SIXES, "12366", 2, Roll((1, 2, 3, 6, 6), (0, 1)), "open-pair", "sets"),
    ],
)
def test_a_slip_breaks_a_rule_if_the_rule_would_have_avoided_it(
    solutions, filled, dice, rolls_left, move, rule, theme
):
    game = game_at(filled, dice, rolls_left)
    decision = Decision.of(game, move, MoveRanking(solutions["parlor"].advise(game.position)))
    assert (decision.broken_rule, decision.theme) == (rule, theme)


@pytest.mark.parametrize("rule", ["open-pair", "scratch-order", "five-alike", "only-chance"])
def test_a_drills_puzzle_is_answered_by_its_rule(solutions, rule):
    decision = fresh_puzzle(solutions["parlor"], PlaybookRule(rule), Random(1)).decision
    advice = decision.ranking.advice
    assert advice.playbook.rule == rule and advice.cost(advice.playbook.move) < 0.5 and decision.loss >= 1


def test_a_drill_by_number_and_a_rule_that_is_none():
    assert "Puzzle 1 of 10" in run("train", "--rule", "7", "--seed", "a").stdout
    refused = run("train", "--rule", "hunch")
    assert refused.returncode == 2 and "open-pair" in refused.stderr


def test_a_round_has_one_puzzle_from_any_turn(parlor, seeds):
    match = parlor.tables.solo("You", PARLOR, False)
    for _ in range(2):
        for _ in range(3):
            match.roll(())
        match.write(list(match.game.legal_boxes)[-2])
    finish(match)
    dealt = parlor.trainer.round()
    for dealt.index in range(7):
        dealt.wait(quietly)
    turns = [puzzle.turn for puzzle in dealt.puzzles if puzzle.key]
    assert len(turns) == len(set(turns)) > 3


@pytest.mark.parametrize(
    ("games", "learnt"),
    [
        (["h" * 19], False),
        (["h" * 10, "H" + "h" * 9], True),
        (["H" * 5, "Hb" + "h" * 19], True),
        (["HH" + "h" * 18], False),
    ],
)
def test_a_rule_is_learnt_by_its_latest_twenty(games, learnt):
    findings = [Findings("a", "", True, 254.6, 0.0, {}, (), {}, letters) for letters in games]
    assert learnt_rules(findings) == [PlaybookRule.OPEN_PAIR] * learnt
