"""The kinds of explanation that the coach can give for why its advised move beats another move.

Each class holds the figures to quote. The lead is the number of points by which the advised move is better on
average.
"""

from typing import Literal, NamedTuple

from pipparlor_core.coach.aims import Aim
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.goal import Goal


class Later(NamedTuple):
    """The forecast for a box that is left open now: its average points by the end of the game."""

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
    """Explains why the advised move is better: the upper bonus is more likely after it."""

    chance: float
    other_chance: float


class BoostTrade(NamedTuple):
    """Explains advice about an extra roll or a changed die: what using it gains now, against saving it."""

    gain_now: float
    worth_later: float
    then_nudge: bool = False
    """Whether the gain from the Extra roll often relies on using the nudge after it too."""


class FewerPoints(NamedTuple):
    """Explains why a hold is a mistake: it scores this many points less in this turn, on average."""

    points: float


class BoxFilled(NamedTuple):
    """Explains why a hold is a mistake: it keeps dice of a face whose upper box is already filled."""

    box: Box


class ComesLater(NamedTuple):
    """A drawback of the worse hold: it tries for a box that is usually scored in a later turn anyway."""

    box: Box
    made: float
    is_broken_up: bool
    """Whether the dice already make the box, so that the advised hold gives it up."""


class EndsIn(NamedTuple):
    """Explains why one hold is better than another, by how often each ends the turn in a certain box."""

    box: Box
    chance: float
    other_chance: float


class LessLikely(NamedTuple):
    """Explains why a hold is a mistake: the advised hold is more likely to get the same thing."""

    chance: float


Drawback = FewerPoints | BoxFilled | ComesLater | EndsIn | LessLikely | Literal["bonus", "boosts"]


class BetterHold(NamedTuple):
    """Explains why the advised hold beats another, by what it tries for, by the other's drawback, or both."""

    aim: Aim | None
    drawback: Drawback | None
    """What is wrong with the other hold."""


class RollingOn(NamedTuple):
    """Explains why rolling again is better than writing a box now."""

    aim: Aim | None
    never_worse: bool
    made_later: float | None
    """The probability that the other move's straight or Full house is still made after the advised move."""


class Stopping(NamedTuple):
    """Explains why writing a box now is better than rolling again: the roll would miss too often."""

    other_aim: Aim


class BoxWasted(NamedTuple):
    """A drawback of the worse move: the box that it writes would score more if it were left for later."""

    later: Later


class BoxSeized(NamedTuple):
    """A reason to write the advised box now: it would score less if it were left for later."""

    later: Later


class BoxTrade(NamedTuple):
    """Explains why one box is better to write than another, by the points gained now and in later turns.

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
