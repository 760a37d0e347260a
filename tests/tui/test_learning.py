"""The lesson, Train, second tries and the skill, as a player meets them."""

import json
import re

import pytest
from msgspec.structs import replace

from pipparlor_core.api import advise
from pipparlor_core.coach.themes import PuzzleTheme
from pipparlor_core.game.dice import spaced
from pipparlor_core.game.parsing import split_filled
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.play.training.lesson import Lesson
from pipparlor_tui.plain.move_commands import MoveCommands
from pipparlor_tui.screens.common import stray_key
from pipparlor_tui.text.advice import move_words
from pipparlor_tui.text.lesson import line_to_type
from pipparlor_tui.text.skill import accuracy_figure
from tests.helpers import IS_LONG_RUN, finish, make_move, run
from tests.tui.driving import (
    click_on,
    in_loop,
    opened,
    prose,
    screen_name,
    shown,
    until,
    until_shown,
)

LESSON_KEYS = (
    "a space a space enter enter space a space enter enter space a space space enter enter "
    "space h a space a space e n"
)


@pytest.fixture
def no_stray_keys(monkeypatch, quick_rolls):
    monkeypatch.setattr(stray_key, "STRAY_SECONDS", 0)


def solo(parlor):
    return finish(parlor.tables.solo("You", PARLOR, False))


@in_loop
async def test_the_lesson_needs_no_table_and_ends_by_offering_a_game(
    unsolved, parlor, quick_rolls, monkeypatch
):
    monkeypatch.setattr(parlor.solutions, "_prepare", lambda *_: None)
    async with opened(parlor) as pilot:
        await pilot.press("enter", "space", "space")
        assert "has a plan" in await prose(pilot)
        await pilot.press("escape")
        assert "Learn to play" in await shown(pilot)
        await pilot.press("n", "space", "h")
        assert "Best: Hold 5 5 Playbook rule 8" in await prose(pilot)
        await pilot.press(*LESSON_KEYS.split())
        odd = re.search(r"then (\d) for the odd die", await prose(pilot))[1]
        await pilot.press(odd, "6", "enter", "enter", "enter")
        assert "You are ready" in await prose(pilot)
        await click_on(pilot, "Play a game")
        assert screen_name(pilot) == "GameScreen"
        await pilot.press("escape")
        assert "Learn to play" not in await shown(pilot)


def test_a_finished_game_ends_the_offer_too(parlor):
    assert parlor.trainer.offers_lesson()
    solo(parlor)
    assert not parlor.trainer.offers_lesson()


def test_the_lesson_teaches_the_playbooks_moves_which_are_the_best_ones_and_hints_at_any_of_them(solutions):
    lesson, rules = Lesson("You", lambda: None), set()
    while (task := lesson.task).move != "extra":
        if lesson.game.dice:
            lesson.hint()
            advice = solutions[PARLOR].advise(replace(lesson.game.position, boosts=Boosts()))
            assert advice.playbook == (lesson.rule, advice.best) and advice.best[2:] == lesson.move[2:]
            rules.add(lesson.rule)
        if task.move != "hint":
            lesson.write(task.box) if task.box else lesson.roll(lesson.wanted_hold)
    assert rules >= {"take-straight", "four-in-a-row", "three-alike", "open-pair"}


def test_the_lesson_in_line_mode(parlor):
    lesson, typed = Lesson("You", lambda: None), ["roll", "score chance", "hint"]
    commands = MoveCommands(lesson, "", hint=lesson.hint)
    commands.obey("roll")
    while lesson.task:
        typed.append(line_to_type(lesson))
        commands.obey(typed[-1])
    printed = run("learn", typed="\n".join([*typed, "play"])).stdout
    assert "+35 upper bonus" in printed and "wrote 0 in Ones" in printed and "Turn 1 of 13" in printed
    assert "Best: Hold 5 5\nPlaybook rule 8" in printed and "Type: keep 2345" in printed
    assert not parlor.trainer.offers_lesson()


@in_loop
async def test_picking_a_box_says_what_it_needs_and_pays(parlor):
    async with opened(parlor, parlor.tables.daily("You")) as pilot:
        await pilot.press("space")
        await click_on(pilot, "Full house")
        assert "Needs three alike and a pair. Pays 25." in await prose(pilot)


@in_loop
async def test_a_round_from_the_menu_to_its_summary(parlor, launch, seeds, no_stray_keys):
    solo(parlor)
    async with opened(parlor) as pilot:
        await until_shown(pilot, "own mistakes")
        await pilot.press("p")
        for number in range(1, 11):
            await until_shown(pilot, f"Puzzle {number} of 10")
            assert "Best:" not in await prose(pilot)
            attempt = pilot.app.screen.attempt
            if number == 1:
                make_move(attempt, attempt.original.best)
                pilot.app.wake()
            else:
                await pilot.press("enter", "enter")
            assert ("Right" if attempt.is_right else "Wrong") in await prose(pilot)
            assert f"Best: {move_words(attempt.original.best)}" in await prose(pilot)
            await until_shown(pilot, "Space Roll / Next")
            await pilot.press("space")
        await until_shown(pilot, "of 10 right")
        own = sum(bool(puzzle.key) for puzzle in pilot.app.screen.puzzles.puzzles)
        await pilot.press("escape")
        await until_shown(pilot, "Ten puzzles" if own == 7 else f"puzzles: {7 - own} from")
        assert own >= 5


@in_loop
async def test_a_key_too_many_leaves_the_answer_up(parlor, monkeypatch):
    monkeypatch.setattr(stray_key, "STRAY_SECONDS", 600)
    async with opened(parlor) as pilot:
        await pilot.press("p")
        await until_shown(pilot, "Puzzle 1 of 10")
        await pilot.press("enter", "enter", "enter", "space")
        assert "Puzzle 1 of 10" in await shown(pilot) and "Best:" in await prose(pilot)


@in_loop
async def test_train_shows_progress_on_a_first_launch(unsolved, parlor):
    async with opened(parlor) as pilot:
        await pilot.press("p")
        await until_shown(pilot, "works out the game, once")
        await until_shown(pilot, "Puzzle 1 of 10")


@in_loop
async def test_a_slip_is_tried_before_its_answer_shows_and_can_be_played_on(parlor, seeds, no_stray_keys):
    async with opened(parlor, solo(parlor)) as pilot:
        await pilot.press("r")
        await until(pilot, lambda: pilot.app.screen._review.is_complete)
        slip = pilot.app.screen._review.own.costliest[0]
        assert spaced(slip.game.dice) in await shown(pilot) and "Better" not in await shown(pilot)
        await pilot.press("1", "t", "escape")
        assert "Better" not in await prose(pilot) and "▲" not in await prose(pilot)
        await pilot.press("t", "enter", "enter")
        await until(pilot, pilot.app.screen.attempt.reason_if_ready)
        assert "gives away" in await prose(pilot) and "Working" not in await prose(pilot)
        await pilot.press("escape")
        assert f"Better {move_words(slip.best)}" in await prose(pilot)
        await pilot.press("t", "1", "space", "p")
        match = pilot.app.screen.match
        assert (match.game.setup.practice, match.game.card, match.held) == (True, slip.game.card, (0,))


@in_loop
async def test_the_results_and_stats_give_the_skill_and_a_leak_opens_its_drill(parlor, seeds):
    async with opened(parlor, [solo(parlor) for _ in range(3)][-1]) as pilot:
        await until_shown(pilot, "Your accuracy: ")
        await pilot.press("escape", "t")
        await until_shown(pilot, "Over your last")
        past_games = parlor.trainer.past_games
        assert f"Your accuracy: {accuracy_figure(past_games.accuracy().percent)}" in await shown(pilot)
        await pilot.press("down", "enter")
        await until_shown(pilot, "Puzzle 1 of 10")
        assert pilot.app.screen.poser.puzzles.options.theme is past_games.on(PARLOR).rule_leaks()[1].rule


@pytest.mark.parametrize("theme", ["boosts", "endgame", "full-house"][: 3 if IS_LONG_RUN else 2])
def test_a_script_can_answer_a_puzzle_with_advise(theme):
    posed = run("train", "--seed", "c", "--theme", theme).stdout
    fields = dict(re.findall(r"^([A-Z][a-z ]+): ?(.*)$", posed.split("Score:")[0], re.M))
    assert list(fields)[-2:] == ["Rolls left", "Dice"]
    advice = advise(
        fields["Dice"],
        rolls_left=int(fields["Rolls left"]),
        filled=dict(split_filled(fields["Card"])),
        extra_roll="extra" in fields.get("Boosts", ""),
        nudge="nudge" in fields.get("Boosts", ""),
        against=dict(split_filled(fields["Against"])) if "Against" in fields else None,
    )
    best = (advice.goal or advice).best
    printed = run(
        "train",
        "--seed",
        "c",
        "--theme",
        theme,
        typed=f"score\n{best.move} {best.box or spaced(best.dice)}\n",
    ).stdout
    assert re.findall("^(Error|Right|Wrong)", printed, re.M) == ["Error", "Right"]


def test_a_review_in_line_mode_takes_a_second_try_and_plays_on(parlor, seeds):
    solo(parlor)
    printed = run("review", "--try", "1", typed="keep\nscore chance\nplay\n").stdout
    assert len(re.findall("^(Right|Wrong)", printed, re.M)) == 2 and "Turn 2 of 13" in printed
    assert run("review", "--try", "14").stderr == "pipparlor: There is no move 14: You made 13.\n"


def test_the_json_has_themes_skill_and_leaks(parlor, seeds):
    for _ in range(3):
        solo(parlor)
    stats, review = (json.loads(run(command, "--json").stdout) for command in ("stats", "review"))
    lost = sum(leak["points"] for leak in stats["leaks"])
    assert stats["skill"] == {"no_boosts": pytest.approx(254.6 - lost, abs=0.5), "boosts": None}
    assert stats["accuracy"] == pytest.approx(100 * stats["skill"]["no_boosts"] / 254.5953, abs=0.05)
    assert {move["theme"] for move in review["players"][0]["moves"]} <= set(PuzzleTheme)
