"""The sizes of window at which the layout changes."""

from textual.geometry import Size

MIN_WIDTH, MIN_HEIGHT = 80, 24
WIDE, ROOMY = 104, 40
"""A screen has the class `-wide` from WIDE columns, and the class `-roomy` from ROOMY rows."""
WIDTH_CLASSES = [(0, "-narrow"), (MIN_WIDTH, "-slim"), (WIDE, "-wide")]
HEIGHT_CLASSES = [(0, "-short"), (MIN_HEIGHT, "-snug"), (ROOMY, "-roomy")]


def size_classes(size: Size) -> list[str]:
    """Return the CSS classes that a screen has in a window of this size."""
    return [
        max(step for step in steps if step[0] <= length)[1]
        for length, steps in zip(size, (WIDTH_CLASSES, HEIGHT_CLASSES), strict=True)
    ]


def is_too_small(size: Size) -> bool:
    return size.width < MIN_WIDTH or size.height < MIN_HEIGHT


def is_roomy(size: Size) -> bool:
    return size.height >= ROOMY
