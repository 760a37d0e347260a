"""What is said after a Daily."""

from datetime import timedelta
from math import ceil
from typing import TYPE_CHECKING

from pipparlor_core.play.table.dailies import DailyStatus

if TYPE_CHECKING:
    from pipparlor_core.coach.daily_summary import Mark
    from pipparlor_core.play.training.game_review import GameReview

_MARKS: dict["Mark", str] = {"clean": "●", "slip": "○", "blunder": "×"}


LEGEND = "Turns: ● clean, ○ a slip, × a blunder"
PAR_NOTE = "Par is perfect play on these dice."


def share_text(review: "GameReview", streak: int) -> str:
    """Once the review is ready."""
    day, score, par, _ = review.daily_summary
    standing = "practice" if review.game.setup.practice else f"streak {streak}"
    return (
        f"Pip Parlor Daily {day}\n"
        f"Played like a {max(0, review.rating):.0f} player. Score {score}, par {par}\n"
        f"{turn_signs(review)} {standing}"
    )


def turn_signs(review: "GameReview") -> str:
    return "".join(_MARKS[mark] for mark in review.daily_summary.marks)


def daily_status_words(status: DailyStatus) -> str:
    if status.score is not None:
        today = f"Done today: {status.score}."
    else:
        today = "Today's is under way." if status.under_way else "The same dice for all. Not played yet."
    return today if status.streak is None else f"{today} Streak {status.streak}"


def next_daily_words(wait: timedelta) -> str:
    hours, minutes = divmod(ceil(wait.total_seconds() / 60), 60)
    return f"Next Daily in {f'{hours} h ' * bool(hours)}{minutes} min."
