"""What settled a game between its top two cards."""

from typing import Literal, NamedTuple

from pipparlor_core.coach.review import PlayerReview
from pipparlor_core.game.record import Record


class Verdict(NamedTuple):
    """The three leads are in points, and add up to the leader's margin."""

    cause: Literal["forfeit", "draw", "head start", "dice", "decisions"]
    leader: str
    decisions: float
    dice: float
    head_start: float
    """From the boosts, or from the position that the game began at."""


def verdict(record: Record, players: list[PlayerReview]) -> Verdict | None:
    """Among the players who stayed. None if there are not two."""
    if len(players) < 2:
        return None
    first, second = sorted(players, key=lambda player: -player.score)[:2]
    decisions, dice = second.lost - first.lost, first.luck - second.luck
    leads = (first.name, decisions, dice, first.expected - second.expected)
    if record.forfeit:
        return Verdict("forfeit", *leads)
    if first.score == second.score:
        return Verdict("draw", *leads)
    if round(dice + decisions) <= 0:  # without the head start there would be no lead
        return Verdict("head start", *leads)
    return Verdict("dice" if dice > decisions else "decisions", *leads)
