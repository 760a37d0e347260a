"""What settled a game between its top two cards."""

from typing import Literal, NamedTuple

from pipparlor_core.coach.review import PlayerReview
from pipparlor_core.game.record import Record


class Verdict(NamedTuple):
    """The three leads are in points, and add up to the leader's margin."""

    cause: Literal["forfeit", "draw", "head start", "dice", "decisions", "either"]
    """With "either", the leader would have won on level luck, and on level play too."""
    leader: str
    decisions: float
    dice: float
    head_start: float
    """From the boosts, or from the position that the game began at."""


def verdict(record: Record, players: list[PlayerReview]) -> Verdict | None:
    """Among the players who stayed. None if there are not two, or a scorepad hides how they played."""
    if len(players) < 2 or record.setup.scorepad:
        return None
    first, second = sorted(players, key=lambda player: -player.score)[:2]
    decisions, dice = second.lost - first.lost, first.luck - second.luck
    leads = (first.name, decisions, dice, head_start := first.expected - second.expected)
    if record.forfeit:
        return Verdict("forfeit", *leads)
    if first.score == second.score:
        return Verdict("draw", *leads)
    if round(dice + decisions) <= 0:  # without the head start there would be no lead
        return Verdict("head start", *leads)
    if round(decisions + head_start) <= 0:  # and so with level luck, there would be no lead
        return Verdict("dice", *leads)
    return Verdict("decisions" if round(dice + head_start) <= 0 < decisions else "either", *leads)
