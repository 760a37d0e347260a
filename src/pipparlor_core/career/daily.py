"""The Daily dice and the streak. Everything goes by calendar dates, so clock changes don't matter."""

from datetime import date, timedelta

from pipparlor_core.game.modes import Mode
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Player, Setup

Run = tuple[date, date]
"""The first and last date of an unbroken run of Dailies."""

_DAY = timedelta(days=1)


def daily_seed(day: date) -> str:
    return f"daily-{day.isoformat()}"


def daily_setup(player: Player, day: date, *, practice: bool = False) -> Setup:
    return Setup(Mode.DAILY, (player,), PARLOR, daily_seed(day), practice=practice)


def daily_id(day: date) -> str:
    """Return the game id for the first attempt at a date's Daily.

    The id depends only on the date, so that no date can have two attempts that count.
    """
    return f"{day:%Y%m%d}-daily"


def day_of_seed(seed: str) -> date | None:
    try:
        day = date.fromisoformat(seed.removeprefix("daily-"))
    except ValueError:
        return None
    return day if daily_seed(day) == seed else None


def daily_day(setup: Setup) -> date | None:
    """Return the date of the Daily whose dice and rules this game has, whatever its mode, or None."""
    return day_of_seed(setup.seed or "") if setup.rules.counts_as == PARLOR and not setup.boosts else None


def with_day(runs: list[Run], day: date) -> list[Run]:
    touching = [run for run in runs if run[0] - day <= _DAY and day - run[1] <= _DAY]
    days = [day, *(end for run in touching for end in run)]
    return sorted([*(run for run in runs if run not in touching), (min(days), max(days))])


def streak(runs: list[Run], today: date) -> int:
    """Return the length of the current streak. It isn't broken by today's Daily being still unplayed."""
    current = [run for run in runs if run[0] <= today and today - run[1] <= _DAY]
    return longest_streak(current)


def longest_streak(runs: list[Run]) -> int:
    return max(((last - first).days + 1 for first, last in runs), default=0)
