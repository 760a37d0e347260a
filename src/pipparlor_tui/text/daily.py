"""What is said after a Daily."""

from typing import TYPE_CHECKING

from pipparlor_core.play.parlor import DailyStatus

if TYPE_CHECKING:
    from pipparlor_core.coach.daily_summary import Mark
    from pipparlor_core.play.game_review import GameReview

_MARKS: dict["Mark", str] = {"clean": "●", "slip": "○", "blunder": "×"}


def share_text(review: "GameReview", streak: int) -> str:
    score, par, marks = review.daily_summary
    standing = "practice" if review.game.setup.practice else f"streak {streak}"
    return (
        f"Pip Parlor Daily {review.record.day}\n"
        f"Score {score}, par {par} ({score - par:+})\n"
        f"{''.join(_MARKS[mark] for mark in marks)} {standing}"
    )


def daily_status_words(status: DailyStatus) -> str:
    if status.score is not None:
        today = f"Done today: {status.score}."
    else:
        today = "Today's is under way." if status.under_way else "The same dice for all. Not played yet."
    return f"{today} Streak {status.streak}"
