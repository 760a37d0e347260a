"""The five dice on the felt."""

from typing import NamedTuple

from pipparlor_core.game.dice import POSITIONS, Dice
from pipparlor_tui.drawing.die import SMALLEST, die, die_height
from pipparlor_tui.drawing.spans import Span, Spans, centred, gap, middle
from pipparlor_tui.widgets.painted import Painted


class DiceView(NamedTuple):
    faces: Dice = ()
    held: tuple[int, ...] = ()
    hopping: tuple[int, ...] = ()
    golden: tuple[int, ...] = ()
    marks: tuple[tuple[int, str], ...] = ()
    """Words under some dice, beside their key."""


def dice_gap(size: int) -> int:
    return 1 if size == SMALLEST else 2 if size < 28 else 4


def dice_width(size: int) -> int:
    return 5 * size + 4 * dice_gap(size)


def dice_height(size: int) -> int:
    return die_height(size) + 2


def dice_lines(view: DiceView, size: int, width: int, solid: bool) -> list[Spans]:
    space = gap(max(dice_gap(size), min(size // 3, (width - 5 * size) // 6)))
    columns = [_column(view, position, size, solid) for position in POSITIONS]
    rows = zip(*columns, strict=True)
    return [centred([span for part in row for span in (space, *part)][1:], width) for row in rows]


def _column(view: DiceView, position: int, size: int, solid: bool) -> list[Spans]:
    if view.faces:
        body = die(view.faces[position], size, solid, "golden" if position in view.golden else "rolled")
    else:
        body = die(position + 1, size, solid, "unrolled")
    if position in view.held:
        lines = [*body, [Span(middle("HOLD", size), "bold gold")]]
    else:
        lines = [*body, [gap(size)]] if position in view.hopping else [[gap(size)], *body]
    mark = dict(view.marks).get(position)
    key = Span(middle(mark, size), "bold good") if mark else Span(middle(f"[{position + 1}]", size), "haze")
    action = f"do('click_die', {position})"
    return [[span._replace(action=action) for span in line] for line in (*lines, [key])]


class DiceTray(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.die_size = SMALLEST
        self.view = DiceView()

    def show(self, view: DiceView, die_size: int) -> None:
        if (view, die_size) != (self.view, self.die_size):
            self.view, self.die_size = view, die_size
            self.redraw()

    def paint(self, width: int) -> list[Spans]:
        return dice_lines(self.view, self.die_size, width, self.parlor_app.ink.solid)
