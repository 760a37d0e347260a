"""The one thing that the menu suggests."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.career.stars import GIVES_AWAY_UNDER, LADDER, Star, Stars, next_star
from pipparlor_core.coach.skill import RuleLeak, Skill
from pipparlor_core.game.modes import MODES
from pipparlor_core.game.rivals import Rival
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.table.dailies import DailyStatus
from pipparlor_core.play.training.past_games import PastGames
from pipparlor_core.strategy.rivals.figures import PERFECT, measured

_WORTH_A_DRILL = 1.0
"""Points a game."""
_UNKNOWN_SHARE = 0.707
"""Of perfect play: a little over a rival's at Easy."""


class TodaysDaily(NamedTuple):
    streak: int


class DuePuzzles(NamedTuple):
    puzzles: int


NextStep = TodaysDaily | DuePuzzles | RuleLeak | Star


def next_step(
    past_games: PastGames, rules: Rules, games: Iterable[GameSummary], daily: DailyStatus, today: date
) -> NextStep | None:
    """Once it `knows_skill`. Each game of the day moves on to another, so that none nags."""
    learnt, due = past_games.learnt_rules(), past_games.due_count(today)
    progress = past_games.on(rules)
    leaks = (
        leak for leak in progress.rule_leaks() if leak.points >= _WORTH_A_DRILL and leak.rule not in learnt
    )
    offers: list[NextStep | None] = [
        TodaysDaily(daily.streak or 0) if daily.score is None else None,
        DuePuzzles(due) if due else None,
        next(leaks, None),
        star_in_reach(rules, progress.stars(), progress.skill(False) or progress.skill(True))
        if rules.is_built_in
        else None,
    ]
    steps = [step for step in offers if step is not None]
    played = sum(game.played.date() == today and not MODES[game.mode].once_a_day for game in games)
    return steps[played % len(steps)] if steps else None


def star_in_reach(rules: Rules, stars: Stars, skill: Skill | None) -> Star | None:
    """The hardest that a player of this skill has a fair chance of."""
    perfect = measured(rules, PERFECT).mean
    figure = perfect - (skill.perfect - skill.figure) if skill else _UNKNOWN_SHARE * perfect

    def skill_needed(star: Star) -> float:
        level = star.computer.level
        average = measured(rules, Computer(Rival.NOVA, level)).mean
        return (average - 30, average - 10, max(average - 9, perfect - 1.5 * GIVES_AWAY_UNDER[level]))[
            star.number - 1
        ]

    open_stars = filter(None, (next_star(stars, computer) for computer in LADDER))
    return max((star for star in open_stars if skill_needed(star) <= figure), key=skill_needed, default=None)
