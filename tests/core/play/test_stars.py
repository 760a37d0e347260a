"""The ladder, and the menu's next step."""

import json
from datetime import timedelta

import pytest
from msgspec.structs import replace

from pipparlor_core.career.game_summary import summarise
from pipparlor_core.career.stars import LADDER, Star, stars_of
from pipparlor_core.coach.skill import Skill
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.table.dailies import DailyStatus
from pipparlor_core.play.training import past_games
from pipparlor_core.play.training.next_step import LevelGame, ThinkFirst, next_step, star_in_reach
from tests.helpers import finish, play_like, quietly, run

EASY, HARD = Computer(Rival.MAKO, Level.EASY), Computer(Rival.MAKO, Level.HARD)


def win(parlor, number, level=Level.HARD):
    """A game for that star of Mako at Easy, played as well as a rival at `level`."""
    while True:
        match = play_like(parlor, parlor.tables.play_for(Star(EASY, number), "You", PARLOR, True), level)
        if match.winner == 0:
            return match


def new_star(parlor, match):
    parlor.trainer.past_games.learn_stars(quietly)
    return parlor.trainer.past_games.on(PARLOR).new_star(match.record)


def test_each_star_is_new_once_and_pays_nothing_extra(parlor, seeds):
    assert new_star(parlor, win(parlor, 1)) == (EASY, 1)
    assert new_star(parlor, win(parlor, 1)) is None
    assert new_star(parlor, win(parlor, 2, Level.EASY)) == (EASY, 2)
    assert new_star(parlor, match := win(parlor, 3)) == (EASY, 3)
    assert not any("tar" in earning.reason for earning in match.settlement.earnings)
    stars = json.loads(run("stats", "--json").stdout)["stars"]
    assert len(stars) == 12 and [each for each in stars if each["stars"]] == [
        {"rival": "mako", "level": "easy", "stars": 3}
    ]
    assert (parlor.settings.boosts, parlor.settings.glow) == (True, "solver")


def test_an_old_win_is_graded_for_the_goal_only_if_that_could_win_the_third_star(parlor, seeds, monkeypatch):
    monkeypatch.setattr(past_games, "SKILL_GAMES", 1)
    monkeypatch.setattr(past_games, "FEWEST_GAMES", 1)
    sloppy, clean = win(parlor, 2, Level.EASY), win(parlor, 3)
    for _ in range(2):
        play_like(parlor, parlor.tables.play_for(Star(HARD, 2), "You", PARLOR, False), Level.EASY)
    assert new_star(parlor, clean) == (EASY, 3)
    findings = parlor.store.index.findings()
    assert [findings[match.record.id][1].with_goal for match in (sloppy, clean)] == [False, True]


@pytest.mark.parametrize(
    ("changes", "lost", "stars"),
    [
        ({}, 34.9, 3),
        ({}, 35, 2),
        ({"computer": HARD}, 5, 2),
        ({"boosts": True}, 0, 1),
        ({"is_unaided": False}, 0, 1),
        ({"practice": True}, 0, 0),
        ({"duel": "drawn"}, 0, 0),
    ],
)
def test_what_each_star_takes(parlor, seeds, changes, lost, stars):
    match = win(parlor, 2)
    game = replace(summarise(match.record, match.game, 0), **changes)
    assert sum(stars_of([game], {game.id: lost}).values()) == stars


@pytest.mark.parametrize(
    ("figure", "level", "number"), [(160, "easy", 1), (200, "normal", 1), (250, "hard", 1)]
)
def test_the_star_in_reach_goes_by_skill(figure, level, number):
    skill = Skill(figure + 79, 333.6)
    star = star_in_reach(PARLOR, dict.fromkeys(LADDER, 0), skill)
    assert (star.computer.level, star.number) == (level, number)
    assert star_in_reach(PARLOR, dict.fromkeys(LADDER, 3), skill) is None


def test_the_next_step_moves_on_with_each_game_and_begins_each_day_with_the_daily(parlor, seeds, clock):
    def step():
        parlor.trainer.past_games.learn_skill(quietly)
        return type(parlor.trainer.next_step(parlor.tables.dailies.status([]))).__name__

    steps = [step()]
    for _ in range(3):
        play_like(parlor, parlor.tables.solo("You", PARLOR, False))
        steps.append(step())
    clock.time += timedelta(days=1)
    assert [*steps, step()] == ["NoneType", "DuePuzzles", "RuleLeak", "RuleLeak", "TodaysDaily"]
    finish(parlor.tables.daily("You"))
    assert step() == "LevelGame"


def test_no_star_is_suggested_below_a_level_that_has_one():
    stars = dict.fromkeys(LADDER, 0) | {Computer(Rival.NOVA, Level.NORMAL): 2}
    assert star_in_reach(PARLOR, stars, None) == Star(Computer(Rival.PIXEL, Level.NORMAL), 1)


def test_after_a_few_games_the_next_step_offers_to_think_first_and_level_terms(parlor, seeds):
    def offers():
        parlor.trainer.past_games.catch_up(quietly)
        games, done = parlor.trainer.past_games.latest(9), DailyStatus(1, False, 1)
        days = (game.played.date() for game in games)
        today, past_games = next(days), parlor.trainer.past_games
        spare = replace(games[0], mode=Mode.FRIENDS)
        return {
            type(next_step(past_games, parlor.settings, games + [spare] * n, done, today)) for n in range(6)
        }

    for expected in (set(), set(), {ThinkFirst, LevelGame}):
        match = parlor.tables.solo("You", PARLOR, True)
        match.coach.wait()
        match.coach.outlook(match.game)
        finish(match)
        assert offers() & {ThinkFirst, LevelGame} == expected
    finish(parlor.tables.rival("You", EASY, PARLOR, False))
    assert not offers() & {ThinkFirst, LevelGame}


@pytest.mark.parametrize("level", Level)
def test_the_first_rival_suits_the_persons_skill(parlor, seeds, level):
    assert parlor.trainer.opening_level() is Level.NORMAL
    for _ in range(2):
        play_like(parlor, parlor.tables.solo("You", PARLOR, False), level)
    parlor.trainer.past_games.catch_up(quietly)
    assert parlor.trainer.opening_level() is level
