"""The line under the menu that suggests what to play or practise next, and the screen that it leads to."""

from pipparlor_core.career.stars import Star
from pipparlor_core.coach.skill import RuleLeak
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.training.next_step import DuePuzzles, LevelGame, NextStep, ThinkFirst, TodaysDaily
from pipparlor_core.store.settings import Glow
from pipparlor_tui.routes import Play, Route, Train
from pipparlor_tui.text.language import tr, tr_n
from pipparlor_tui.text.playbook import number_of


def step_words(step: NextStep) -> str:
    match step:
        case TodaysDaily(0):
            return tr("today's Daily")
        case TodaysDaily(streak):
            return tr("today's Daily, for a streak of {days}", days=streak + 1)
        case ThinkFirst():
            return tr("think first: the coach speaks only after a slip")
        case LevelGame(computer):
            return tr("{rival} on level terms, with no boosts", rival=computer.label)
        case DuePuzzles(puzzles):
            return tr_n(
                "put right {count} mistake of your own", "put right {count} mistakes of your own", puzzles
            )
        case RuleLeak(rule, points):
            return tr_n(
                "train rule {number}, which costs you {count} point a game",
                "train rule {number}, which costs you {count} points a game",
                round(points),
                number=number_of(rule),
            )
        case Star(computer, star):
            return tr("play for star {number} against {rival}", number=star, rival=computer.label)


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
