"""Builds the chart of a player's scores over time, for the Stats screen."""

from collections.abc import Sequence
from itertools import accumulate

from pipparlor_tui.drawing.line_chart import Curve, Marker, Plot
from pipparlor_tui.drawing.pens import Role
from pipparlor_tui.text.language import number, tr

_MOST_MARKED = 60
_AVERAGES = 120
"""The running average has at most about this many points, which is more than a chart has columns."""


def averaged_over(games: int) -> int:
    return max(5, games // 20)


def score_plot(scores: Sequence[float], colour: Role) -> Plot:
    """Return a chart of the running average. Each game is marked too, if there are few enough."""
    count, window, sums = len(scores), averaged_over(len(scores)), [0, *accumulate(scores)]
    marked = count <= _MOST_MARKED
    ends = sorted({*range(1 if marked else window, count, max(1, count // _AVERAGES)), count})
    line = [(end, (sums[end] - sums[max(0, end - window)]) / min(end, window)) for end in ends]
    ticks = [
        (ends[0], tr("game {number:,}", number=ends[0])),
        *((n, number(n, ",")) for n in (ends[len(ends) // 2], count)),
    ]
    markers = [Marker((number, score), "●", "pencil") for number, score in enumerate(scores, 1) if marked]
    return Plot([Curve(line, colour)], ticks, markers)
