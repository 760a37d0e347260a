"""Chooses what the menu suggests that the player should play or practise next."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.career.stars import GIVES_AWAY_UNDER, LADDER, Star, Stars, next_star
from pipparlor_core.coach.skill import RuleLeak, Skill
from pipparlor_core.game.modes import MODES
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.table.dailies import DailyStatus
from pipparlor_core.play.training.card_progress import CardProgress
from pipparlor_core.play.training.past_games import PastGames
from pipparlor_core.store.settings import Glow, Settings
from pipparlor_core.strategy.rivals.figures import PERFECT, measured

_WORTH_A_DRILL = 1.0
"""A drill is suggested for a rule that costs at least this many points a game."""
GAMES_BEFORE_SUGGESTING = 3
_UNKNOWN_SHARE = 0.707
"""A player of unknown skill is taken to score this share of perfect play, which is a little over an
Easy rival's.
"""


class TodaysDaily(NamedTuple):
    streak: int


class DuePuzzles(NamedTuple):
    puzzles: int


class ThinkFirst(NamedTuple):
    """The menu's suggestion to play with advice hidden until after a mistake."""

    computer: Computer


class LevelGame(NamedTuple):
    """The menu's suggestion to play a rival on level terms, without the player's extra roll and nudge."""

    computer: Computer


NextStep = TodaysDaily | DuePuzzles | RuleLeak | Star | ThinkFirst | LevelGame


def next_step(
    past_games: PastGames, settings: Settings, games: Sequence[GameSummary], daily: DailyStatus, today: date
) -> NextStep | None:
    """Choose what the menu suggests playing or practising next.

    The past games must already be graded. The choice changes with each game of the day, so that the same one
    isn't repeated.
    """
    rules, due = settings.rules, past_games.todays_count(today)
    progress, settled = past_games.on(rules), {*past_games.learnt_rules(), *past_games.drilled_rules()}
    leaks = (
        leak for leak in progress.rule_leaks() if leak.points >= _WORTH_A_DRILL and leak.rule not in settled
    )
    skill = progress.skill(False) or progress.skill(True)
    rival = Computer(settings.rival, suited_level(progress) or settings.level)
    coached = [game for game in games if MODES[game.mode].help and MODES[game.mode].one_person]
    has_settled_in = len(coached) >= GAMES_BEFORE_SUGGESTING
    is_led = settings.glow is Glow.SOLVER and not any(game.is_unaided for game in coached)
    offers: list[NextStep | None] = [
        TodaysDaily(daily.streak or 0) if daily.score is None else None,
        ThinkFirst(rival) if has_settled_in and is_led else None,
        LevelGame(rival)
        if has_settled_in and not any(game.computer and not game.boosts for game in coached)
        else None,
        DuePuzzles(due) if due else None,
        next(leaks, None),
        star_in_reach(rules, progress.stars(), skill) if rules.is_built_in else None,
    ]
    steps = [step for step in offers if step is not None]
    played = sum(game.played.date() == today and not MODES[game.mode].once_a_day for game in games)
    return steps[played % len(steps)] if steps else None


def suited_level(progress: CardProgress) -> Level | None:
    """Return the rivals' level whose mistakes cost about as much as the person's, or None before their first
    game.
    """
    early = progress.early_skill()
    if (skill := early.get(False) or early.get(True)) is None:
        return None
    share, perfect = skill.figure / skill.perfect, measured(PARLOR, PERFECT).mean
    return min(
        Level, key=lambda level: abs(measured(PARLOR, Computer(Rival.NOVA, level)).mean / perfect - share)
    )


def star_in_reach(rules: Rules, stars: Stars, skill: Skill | None) -> Star | None:
    """Return the hardest award for beating a rival that a player of this skill has a fair chance of winning.

    It is never against an easier level than one at which they already have an award.
    """
    perfect = measured(rules, PERFECT).mean
    figure = perfect - (skill.perfect - skill.figure) if skill else _UNKNOWN_SHARE * perfect

    def skill_needed(star: Star) -> float:
        level = star.computer.level
        average = measured(rules, Computer(Rival.NOVA, level)).mean
        return (average - 30, average - 10, max(average - 9, perfect - 1.5 * GIVES_AWAY_UNDER[level]))[
            star.number - 1
        ]

    levels = list(Level)
    reached = max((levels.index(computer.level) for computer, won in stars.items() if won), default=0)
    ladder = (computer for computer in LADDER if computer.level in levels[reached:])
    open_stars = list(filter(None, (next_star(stars, computer) for computer in ladder)))
    easiest = min(open_stars, key=skill_needed, default=None) if any(stars.values()) else None
    return max(
        (star for star in open_stars if skill_needed(star) <= figure), key=skill_needed, default=easiest
    )
