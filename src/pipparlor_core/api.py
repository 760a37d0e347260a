"""The public Python API."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from pipparlor_core.coach.situation import Situation
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game.parsing import parse_goal, parse_position
from pipparlor_core.game.position import Boosts
from pipparlor_core.store.cards import Cards
from pipparlor_core.strategy.solver.advice import Advice, GoalAdvice, Option, PlaybookAdvice
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions

__all__ = ["Advice", "GoalAdvice", "Option", "ParlorError", "PlaybookAdvice", "advise"]


@cache
def _solutions(folder: Path) -> Solutions:
    return Solutions(folder)


def advise(
    dice: str | Iterable[int],
    *,
    rolls_left: int = 0,
    filled: Mapping[str, int] | None = None,
    rules: str | Path = "parlor",
    extra_roll: bool = False,
    nudge: bool = False,
    target: int | None = None,
    against: Mapping[str, int] | Iterable[Mapping[str, int]] | None = None,
) -> Advice:
    """Return the exact worth of every move, or raise ParlorError for a position that can't occur.

    If you give a `target`, or one to three cards to play `against`, the result's `goal` has the chance of
    success. The first call for a scorecard solves it, which takes a few seconds, and caches the solution.
    """
    text = dice if isinstance(dice, str) else " ".join(map(str, dice))
    card = Cards(Folders.of_user().cards).find(str(rules))
    position = parse_position(
        card, text, rolls_left, (filled or {}).items(), Boosts(bool(extra_roll), bool(nudge))
    )
    key = SolutionKey(card, bool(position.boosts))
    cards = [against] if isinstance(against, Mapping) else list(against or ())
    goal = parse_goal(card, target, [each.items() for each in cards])
    return Situation(_solutions(Folders.of_user().cache).wait(key), position, goal).advice()
