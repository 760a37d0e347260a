"""Measures how well a person plays, apart from their luck. Every list of games here has the oldest first."""

from collections.abc import Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from pipparlor_core.coach.findings import Findings
from pipparlor_core.coach.themes import PuzzleTheme
from pipparlor_core.strategy.playbook.rules import PlaybookRule

SKILL_GAMES = 20
FEWEST_GAMES = 3
LEARNT_OVER = 20
"""A rule is learnt when it was broken at most once in this many of the latest unaided decisions under it."""


class Skill(NamedTuple):
    """A player's skill on one scorecard, as the score that they would average with ordinary luck.

    It is the average of perfect play, minus the points that their mistakes cost in a game.
    """

    figure: float
    perfect: float


class Accuracy(NamedTuple):
    """How well a person has played lately, as a percentage of perfect play.

    It is comparable across scorecards.
    """

    percent: float
    games: int
    trend: list[float]
    """The accuracy as it stood after each of the latest games, ending with the present figure."""
    unaided: bool
    """Whether only unaided games were used. If not, the figure includes games with the glow on."""


class Leak(NamedTuple):
    theme: PuzzleTheme
    points: float
    """The points that are given away on this theme in an average game."""


class RuleLeak(NamedTuple):
    rule: PlaybookRule
    points: float
    """The points that are given away by breaking this rule in an average game."""


def skill(games: Sequence[Findings], *, fewest: int = FEWEST_GAMES) -> Skill | None:
    if len(latest := games[-SKILL_GAMES:]) < fewest:
        return None
    return Skill(fmean([game.rating for game in latest]), fmean([game.perfect for game in latest]))


def mean_accuracy(games: Sequence[Findings], *, unaided: bool) -> Accuracy | None:
    if len(games) < FEWEST_GAMES:
        return None
    ends = range(FEWEST_GAMES, len(games) + 1)[-SKILL_GAMES:]
    trend = [fmean([game.accuracy for game in games[:end][-SKILL_GAMES:]]) for end in ends]
    return Accuracy(trend[-1], len(games[-SKILL_GAMES:]), trend, unaided)


def leaks(games: Sequence[Findings]) -> list[Leak]:
    """Return the points that the latest games lost to each kind of mistake, the costliest first."""
    latest = games[-SKILL_GAMES:]
    themes = [theme for theme in PuzzleTheme if any(theme in game.given_away for game in latest)]
    found = (Leak(theme, fmean([game.given_away.get(theme, 0) for game in latest])) for theme in themes)
    return sorted(found, key=lambda leak: -leak.points)


def rule_leaks(games: Sequence[Findings]) -> list[RuleLeak]:
    """Return the points that the latest games lost by breaking each rule of thumb, the costliest first."""
    latest = games[-SKILL_GAMES:]
    rules = [rule for rule in PlaybookRule if any(rule in game.by_rule for game in latest)]
    found = (RuleLeak(rule, fmean([game.by_rule.get(rule, 0) for game in latest])) for rule in rules)
    return sorted(found, key=lambda leak: -leak.points)


def learnt_rules(unaided: Sequence[Findings]) -> list[PlaybookRule]:
    def is_learnt(rule: PlaybookRule) -> bool:
        backwards = (broke for game in reversed(unaided) for broke in reversed(game.breaks(rule)))
        latest = list(islice(backwards, LEARNT_OVER))
        return len(latest) == LEARNT_OVER and sum(latest) <= 1

    return list(filter(is_learnt, PlaybookRule))
