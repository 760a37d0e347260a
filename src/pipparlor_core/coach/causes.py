"""The causes that a reason can name for why the advised move beats another. Each holds the figures to quote.

The lead is the number of points by which the advised move beats the other on average.
"""

from typing import Literal, NamedTuple

from pipparlor_core.coach.aims import Aim
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.goal import Goal


class Later(NamedTuple):
    """How a box does in the rest of the game if it is left open now."""

    mean: float
    made: float | None
    """The probability that it is made. It is None for a box whose points depend on the dice."""


class TossUp(NamedTuple):
    """The lead is too small to learn anything from."""

    lead: float


class NoSingleCause(NamedTuple):
    """No cause accounts for half of the lead, so the reason gives only each move's average final score."""

    final_score: float
    other_final_score: float


class ForGoal(NamedTuple):
    """The advised move is more likely to win the game, or to reach the score to beat."""

    goal: Goal
    chance: float
    other_chance: float
    is_certain: bool
    points_needed: int
    """The points that the player must still score. It is an estimate while another card has open boxes."""


class LastChance(NamedTuple):
    """Only Chance is open, so each die is worth keeping or not by itself."""

    rolls_left: int


class ForBonus(NamedTuple):
    """The upper bonus is more likely after the advised move."""

    chance: float
    other_chance: float


class BoostTrade(NamedTuple):
    """One of the two moves spends a boost."""

    gain_now: float
    worth_later: float
    then_nudge: bool = False
    """Whether the Extra roll's gain counts on a nudge after it."""


class FewerPoints(NamedTuple):
    """The other hold averages this many points less in this turn."""

    points: float


class BoxFilled(NamedTuple):
    """The other hold goes for a face whose upper box is already filled."""

    box: Box


class ComesLater(NamedTuple):
    """The other hold goes for a box that is usually made later anyway."""

    box: Box
    made: float
    is_broken_up: bool
    """Whether the dice already make the box, so that the advised hold gives it up."""


class EndsIn(NamedTuple):
    """One hold ends the turn in this box more often than the other does."""

    box: Box
    chance: float
    other_chance: float


class LessLikely(NamedTuple):
    """The other hold has the same aim, but only this chance of it."""

    chance: float


Drawback = FewerPoints | BoxFilled | ComesLater | EndsIn | LessLikely | Literal["bonus", "boosts"]


class BetterHold(NamedTuple):
    """Both moves roll again. At least one of the two fields is set."""

    aim: Aim | None
    drawback: Drawback | None
    """What is wrong with the other hold."""


class RollingOn(NamedTuple):
    """The advised move rolls again, and the other writes a box."""

    aim: Aim | None
    never_worse: bool
    made_later: float | None
    """The probability that the other move's straight or Full house is still made after the advised move."""


class Stopping(NamedTuple):
    """The advised move writes a box, and the other rolls for an aim that it too often misses."""

    other_aim: Aim


class BoxWasted(NamedTuple):
    """The other move's box scores more if it is left open."""

    later: Later


class BoxSeized(NamedTuple):
    """The advised box scores less if it is left open."""

    later: Later


class BoxTrade(NamedTuple):
    """The advised box gains this much now, and this much in later turns. Either figure may be negative."""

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
