"""The next step, as a line under the menu."""

from pipparlor_core.career.stars import STARS_EACH, Star
from pipparlor_core.coach.skill import RuleLeak
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.training.next_step import DuePuzzles, LevelGame, NextStep, ThinkFirst, TodaysDaily
from pipparlor_core.store.settings import Glow
from pipparlor_tui.routes import Play, Route, Train
from pipparlor_tui.text.game import counted
from pipparlor_tui.text.playbook import number_of
from pipparlor_tui.text.stars import star_asks


def step_words(step: NextStep) -> str:
    match step:
        case TodaysDaily(streak):
            return f"today's Daily{f', for a streak of {streak + 1}' * bool(streak)}"
        case ThinkFirst():
            return "think first: the coach speaks only after a slip"
        case LevelGame(computer):
            return f"{computer.title} on level terms, with no boosts"
        case DuePuzzles(puzzles):
            return f"put right {counted(puzzles, 'mistake')} of your own"
        case RuleLeak(rule, points):
            worth = counted(round(points), "point")
            return f"train rule {number_of(rule)}, which costs you {worth} a game"
        case Star():
            return (
                f"{star_asks(step)}, for a star"
                if step.number < STARS_EACH
                else f"the third star of {step.computer.title}"
            )


def step_route(step: NextStep, parlor: Parlor) -> Route:
    settings = parlor.settings
    match step:
        case TodaysDaily():
            return Play(parlor.tables.finished_daily() or parlor.tables.daily(settings.name))
        case ThinkFirst(computer):
            parlor.profile.change_settings(glow=Glow.AFTER)
            return Play(parlor.tables.rival(settings.name, computer, settings.rules, settings.boosts))
        case LevelGame(computer):
            return Play(parlor.tables.rival(settings.name, computer, settings.rules, boosts=False))
        case DuePuzzles():
            return Train(parlor.trainer.round())
        case RuleLeak(rule):
            return Train(parlor.trainer.round(rule))
        case Star():
            return Play(parlor.tables.play_for(step, settings.name, settings.rules, settings.boosts))
