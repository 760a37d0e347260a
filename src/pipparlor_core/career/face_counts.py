"""Whether the faces that a player has rolled look like those of fair dice."""

from collections.abc import Sequence

_CHI_SQUARE_95 = 11.07
"""Fair dice stay under this in 19 samples out of 20, with five degrees of freedom."""


def look_fair(counts: Sequence[int]) -> bool:
    expected = sum(counts) / len(counts)
    return sum((count - expected) ** 2 for count in counts) <= _CHI_SQUARE_95 * expected
