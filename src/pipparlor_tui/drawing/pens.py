"""Defines the styles of drawn text, called pens.

A pen uses symbolic colours, such as "gold", which each theme fills in.
"""

from typing import Literal, NamedTuple

# On the felt: `rail` is the bars, `well` a dip in the cloth, `chalk` and `haze` the text, and `dark` the
# text on anything lit. On the card: `band` is a summary row, `faint` a rule, `head` the top and bottom.
# A marked box lies on `glow` if it should be written now, and on `halfglow` if not yet.
Role = Literal[
    "felt", "rail", "well", "chalk", "haze", "dark", "gold", "alert", "good",
    "seat1", "seat2", "seat3", "seat4", "nova", "pixel", "mako", "vega", "beak", "eye", "tooth",
    "paper", "band", "faint", "ink", "pencil", "blue", "red", "green", "amber", "plum",
    "head", "headink", "glow", "halfglow", "pick", "pickink", "die", "shade", "pip",
]  # fmt: skip


class Pen(NamedTuple):
    colour: Role
    on: Role | None = None
    """The background, or None for the widget's own."""
    style: Literal["", "bold", "italic", "strike"] = ""


AnyPen = Pen | Role


def bold(colour: Role, on: Role | None = None) -> Pen:
    return Pen(colour, on, "bold")


def as_pen(pen: AnyPen) -> Pen:
    return pen if isinstance(pen, Pen) else Pen(pen)
