"""The public Python API."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game.parsing import parse_choice, parse_position
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rules import Rules
from pipparlor_core.strategy.advice import Advice, Option
from pipparlor_core.strategy.pool import AdvisorPool
from pipparlor_core.strategy.table_file import TableKey

__all__ = ["Advice", "Option", "ParlorError", "advise"]


@cache
def _advisors(folder: Path) -> AdvisorPool:
    return AdvisorPool(folder)


def advise(
    dice: str | Iterable[int],
    *,
    rolls_left: int = 0,
    filled: Mapping[str, int] | None = None,
    rules: str = "parlor",
    extra_roll: bool = False,
    nudge: bool = False,
) -> Advice:
    """The exact worth of every move. Raises ParlorError for a position that can't occur.

    The first call for a rule set solves its table, which takes a few seconds, and caches it.
    """
    text = dice if isinstance(dice, str) else " ".join(map(str, dice))
    position = parse_position(text, rolls_left, (filled or {}).items(), Boosts(bool(extra_roll), bool(nudge)))
    key = TableKey(parse_choice(Rules, rules), bool(position.boosts))
    return _advisors(Folders.of_user().cache).wait(key).advise(position)
