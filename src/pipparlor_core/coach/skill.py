"""How well a person plays, apart from the dice. Games are given oldest first."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from pipparlor_core.coach.findings import Findings
from pipparlor_core.coach.themes import PuzzleTheme

SKILL_GAMES = 20
FEWEST_GAMES = 3


class Skill(NamedTuple):
    figure: float
    perfect: float
    games: int
    trend: list[float]
    """The figure as it stood after each of the latest games, this one last."""


class Leak(NamedTuple):
    theme: PuzzleTheme
    points: float
    """Given away per game."""


def skill(games: Sequence[Findings]) -> Skill | None:
    if len(games) < FEWEST_GAMES:
        return None
    ends = range(FEWEST_GAMES, len(games) + 1)[-SKILL_GAMES:]
    trend = [fmean([game.rating for game in games[:end][-SKILL_GAMES:]]) for end in ends]
    latest = games[-SKILL_GAMES:]
    return Skill(trend[-1], fmean([game.perfect for game in latest]), len(latest), trend)


def leaks(games: Sequence[Findings]) -> list[Leak]:
    """The costliest first."""
    latest = games[-SKILL_GAMES:]
    themes = [theme for theme in PuzzleTheme if any(theme in game.given_away for game in latest)]
    found = (Leak(theme, fmean([game.given_away.get(theme, 0) for game in latest])) for theme in themes)
    return sorted(found, key=lambda leak: -leak.points)
