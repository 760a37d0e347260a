"""What is said after a Daily."""

from typing import TYPE_CHECKING

from pipparlor_core.career.daily import daily_seed
from pipparlor_core.coach.review import COSTS_UNDER, Grade, review
from pipparlor_core.game.game import TURNS
from pipparlor_core.play.match import Match

if TYPE_CHECKING:
    from pipparlor_core.strategy.advisor import Advisor


def share_text(match: Match, advisor: "Advisor", streak: int) -> str:
    """It spoils no dice: each mark shows only how much a turn's decisions gave away."""
    from pipparlor_core.strategy.simulation import par

    setup, player = match.game.setup, review(match.game, advisor)[0]
    perfect = par(advisor.table, daily_seed(match.record.day))
    costs = [sum(d.cost for d in player.decisions if d.game.turn == turn) for turn in range(1, TURNS + 1)]
    marks = "".join(
        "●" if c < COSTS_UNDER[Grade.FINE] else "○" if c < COSTS_UNDER[Grade.MISTAKE] else "×" for c in costs
    )
    return (
        f"Pip Parlor Daily {match.record.day}\n"
        f"Score {player.score}, par {perfect} ({player.score - perfect:+})\n"
        f"{marks} {'practice' if setup.practice else f'streak {streak}'}"
    )
