"""What is said after a Daily."""

from datetime import timedelta
from math import ceil
from typing import TYPE_CHECKING

from pipparlor_core.phrase import Phrase
from pipparlor_core.play.table.dailies import DailyStatus
from pipparlor_tui.text.language import sentences, tr

if TYPE_CHECKING:
    from pipparlor_core.coach.daily_summary import Mark
    from pipparlor_core.play.training.game_review import GameReview

_MARKS: dict["Mark", str] = {"clean": "●", "slip": "○", "blunder": "×"}


LEGEND = Phrase("Turns: ● clean, ○ a slip, × a blunder")


def share_text(review: "GameReview", name: str, streak: int) -> str:
    """Once the review is ready."""
    day, score, par, _ = review.daily_summary
    standing = tr("practice") if review.game.setup.practice else tr("streak {days}", days=streak)
    rating = max(0, round(review.rating))
    played = tr(
        "Played like a {rating} player. Score {score}, par {par}", rating=rating, score=score, par=par
    )
    title = tr("Pip Parlor Daily {day}", day=day)
    return "\n".join((f"{title} · {name}", played, f"{turn_signs(review)} {standing}"))


def turn_signs(review: "GameReview") -> str:
    return "".join(_MARKS[mark] for mark in review.daily_summary.marks)


def daily_status_words(status: DailyStatus) -> str:
    if status.score is not None:
        today = tr("Done today: {score}.", score=status.score)
    else:
        today = tr("Today's is under way.") if status.under_way else tr("Same dice for all. Not played yet.")
    return today if status.streak is None else sentences(today, tr("Streak {days}", days=status.streak))


def next_daily_words(wait: timedelta) -> str:
    hours, minutes = divmod(ceil(wait.total_seconds() / 60), 60)
    return (
        tr("Next Daily in {hours} h {minutes} min.", hours=hours, minutes=minutes)
        if hours
        else tr("Next Daily in {minutes} min.", minutes=minutes)
    )
