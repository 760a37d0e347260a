"""Builds the text that is shown after a Daily, and the summary that can be shared in a chat."""

from datetime import timedelta
from math import ceil
from typing import TYPE_CHECKING

from pipparlor_core.phrase import Phrase
from pipparlor_core.play.table.dailies import DailyStatus
from pipparlor_tui.text.language import sentences, tr, worded
from pipparlor_tui.text.skill import accuracy_figure

if TYPE_CHECKING:
    from pipparlor_core.coach.daily_summary import Mark
    from pipparlor_core.play.training.game_review import GameReview

_MARKS: dict["Mark", str] = {"clean": "●", "costly": "○", "blunder": "×"}


_SQUARES: dict["Mark", str] = {"clean": "🟩", "costly": "🟨", "blunder": "🟥"}
PRACTICE = Phrase("Practice: it earns no points in the league.")
LEGEND = Phrase("Turns: ● clean, ○ costly, × a blunder")


def share_text(review: "GameReview", name: str, streak: int) -> str:
    """Return the lines that tell a chat how the Daily went, once the review is ready."""
    day, score, _par, marks = review.daily_summary
    standing = tr("Streak {days}", days=streak) if review.record.is_counted_daily else worded(PRACTICE)
    accuracy = accuracy_figure(review.own_accuracy)
    return "\n".join(
        (
            tr("Pip Parlor Daily {day}", day=day),
            tr("{name}: score {score}, accuracy {accuracy}", name=name, score=score, accuracy=accuracy),
            "".join(_SQUARES[mark] for mark in marks),
            standing,
        )
    )


def par_words(review: "GameReview") -> str:
    return tr("Par {par}: perfect play on these dice", par=review.daily_summary.par)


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
