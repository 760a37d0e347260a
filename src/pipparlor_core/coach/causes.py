"""The causes that a reason can name for why the advised move beats another. Each holds the figures to quote.

The lead is the number of points by which the advised move beats the other on average.
"""

from typing import Literal, NamedTuple

from pipparlor_core.coach.aims import Aim
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.goal import Goal


class Later(NamedTuple):
    """What a box can be expected to score in the rest of the game, if it is left open now."""

    mean: float
    made: float | None
    """The probability that the box's pattern, such as a straight, is scored later in the game.

    It is None for a box whose points depend on the dice.
    """


class TossUp(NamedTuple):
    """A reason which says that the two moves are too close to learn anything from."""

    lead: float


class NoSingleCause(NamedTuple):
    """A reason that gives only each move's average final score.

    It is used when no one cause accounts for half of the advised move's advantage.
    """

    final_score: float
    other_final_score: float


class ForGoal(NamedTuple):
    """A reason which says that the advised move is more likely to win, or to reach the score to beat."""

    goal: Goal
    chance: float
    other_chance: float
    is_certain: bool
    points_needed: int
    """The points that the player must still score. It is an estimate while another card has open boxes."""


class LastChance(NamedTuple):
    """A reason for advice: only the Chance box is open, so each die is kept or rolled on its own merit."""

    rolls_left: int


class ForBonus(NamedTuple):
    """A reason which says that the upper bonus is more likely after the advised move."""

    chance: float
    other_chance: float


class BoostTrade(NamedTuple):
    """A reason that weighs what a boost gains now against what it is worth if it is saved."""

    gain_now: float
    worth_later: float
    then_nudge: bool = False
    """Whether the gain from the Extra roll often relies on using the nudge after it too."""


class FewerPoints(NamedTuple):
    """A drawback of the worse hold: it averages this many points less in this turn."""

    points: float


class BoxFilled(NamedTuple):
    """A drawback of the worse hold: it collects a face whose upper box is already filled."""

    box: Box


class ComesLater(NamedTuple):
    """A drawback of the worse hold: it tries for a box that is usually scored in a later turn anyway."""

    box: Box
    made: float
    is_broken_up: bool
    """Whether the dice already make the box, so that the advised hold gives it up."""


class EndsIn(NamedTuple):
    """A reason that compares how often the advised hold and the worse hold end the turn in one box."""

    box: Box
    chance: float
    other_chance: float


class LessLikely(NamedTuple):
    """A drawback of the worse hold: it tries for the same thing as the advised one, with a lower chance."""

    chance: float


Drawback = FewerPoints | BoxFilled | ComesLater | EndsIn | LessLikely | Literal["bonus", "boosts"]


class BetterHold(NamedTuple):
    """A reason why one hold beats another: what the advised hold tries for, or the other's drawback.

    At least one of the two fields is set.
    """

    aim: Aim | None
    drawback: Drawback | None
    """What is wrong with the other hold."""


class RollingOn(NamedTuple):
    """A reason to roll again, where the worse move writes a box now."""

    aim: Aim | None
    never_worse: bool
    made_later: float | None
    """The probability that the other move's straight or Full house is still made after the advised move."""


class Stopping(NamedTuple):
    """A reason to write a box now: the worse move rolls again for something that it too often misses."""

    other_aim: Aim


class BoxWasted(NamedTuple):
    """A drawback of the worse move: the box that it writes would score more if it were left for later."""

    later: Later


class BoxSeized(NamedTuple):
    """A reason to write the advised box now: it would score less if it were left for later."""

    later: Later


class BoxTrade(NamedTuple):
    """A reason why one box beats another: the points that it gains now, and those in later turns.

    Either figure may be negative.
    """

    now: int
    later: float


Cause = (
    TossUp
    | NoSingleCause
    | ForGoal
    | LastChance
    | ForBonus
    | Literal["bonus"]
    | BoostTrade
    | BetterHold
    | RollingOn
    | Stopping
    | BoxWasted
    | BoxSeized
    | BoxTrade
)
