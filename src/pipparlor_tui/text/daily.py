"""What is said after a Daily."""

from pipparlor_core.coach.daily_summary import Mark
from pipparlor_core.play.game_review import GameReview

_MARKS = {Mark.CLEAN: "●", Mark.SLIP: "○", Mark.BLUNDER: "×"}


def share_text(review: GameReview, streak: int) -> str:
    score, par, marks = review.daily_summary
    standing = "practice" if review.game.setup.practice else f"streak {streak}"
    return (
        f"Pip Parlor Daily {review.record.day}\n"
        f"Score {score}, par {par} ({score - par:+})\n"
        f"{''.join(_MARKS[mark] for mark in marks)} {standing}"
    )
