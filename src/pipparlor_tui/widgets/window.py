"""The sizes of window at which the layout changes."""

from textual.geometry import Size

MIN_WIDTH, MIN_HEIGHT = 80, 24
WIDE, ROOMY = 104, 40
"""From so many columns a screen has the class `-wide`, and from so many rows `-roomy`."""


def is_too_small(size: Size) -> bool:
    return size.width < MIN_WIDTH or size.height < MIN_HEIGHT


def is_roomy(size: Size) -> bool:
    return size.height >= ROOMY
