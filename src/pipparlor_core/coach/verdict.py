"""Says whether luck or decisions settled a game between its two highest cards."""

from typing import Literal, NamedTuple

from pipparlor_core.coach.review import PlayerReview
from pipparlor_core.game.record import Record


class Verdict(NamedTuple):
    """Why the leader won.

    `decisions`, `dice` and `head_start` are in points, and add up to the winning margin.
    """

    cause: Literal["forfeit", "draw", "head start", "dice", "decisions", "either"]
    """What decided the game.

    "either" means that the leader would still have won with equal luck, and also with equal play.
    """
    leader: str
    decisions: float
    dice: float
    head_start: float
    """The lead that came from boosts, or from the position at which the game began."""


def verdict(record: Record, players: list[PlayerReview]) -> Verdict | None:
    """Compare the top two of the players who stayed.

    Return None if there aren't two, or for a scorepad, which doesn't show how they played.
    """
    if len(players) < 2 or record.setup.scorepad:
        return None
    first, second = sorted(players, key=lambda player: -player.score)[:2]
    decisions, dice = second.lost - first.lost, first.luck - second.luck
    leads = (first.name, decisions, dice, head_start := first.expected - second.expected)
    if record.forfeit:
        return Verdict("forfeit", *leads)
    if first.score == second.score:
        return Verdict("draw", *leads)
    if round(dice + decisions) <= 0:  # Without the head start there would be no lead.
        return Verdict("head start", *leads)
    if round(decisions + head_start) <= 0:  # With equal luck there would be no lead.
        return Verdict("dice", *leads)
    return Verdict("decisions" if round(dice + head_start) <= 0 < decisions else "either", *leads)
