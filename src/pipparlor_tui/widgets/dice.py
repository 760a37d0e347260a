"""The widget that draws the five dice, and reports clicks on them."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message
from textual.reactive import var

from pipparlor_core.game.dice import POSITIONS, Dice
from pipparlor_tui.drawing.die import SMALLEST, die, die_height
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, Spans, centred, gap, middle
from pipparlor_tui.text.advice import keep_mark
from pipparlor_tui.text.language import tr_in
from pipparlor_tui.widgets.artwork import Artwork

STRIP = 3
"""The die size that means a plain row of digits, for when the card needs the room."""


class DiceView(NamedTuple):
    faces: Dice = ()
    """The faces to show. A die that has not been rolled yet is 0."""
    held: tuple[int, ...] = ()
    hopping: tuple[int, ...] = ()
    golden: tuple[int, ...] = ()
    marks: tuple[tuple[int, str], ...] = ()
    """Words to write over some dice, each with the die's position. Those dice's keys are highlighted."""
    keyed: bool = True
    """Whether each die shows its key."""


def dice_gap(size: int) -> int:
    return 1 if size == SMALLEST else 2 if size < 28 else 4


def dice_width(size: int) -> int:
    return 5 * size + 4 * dice_gap(size)


def dice_height(size: int) -> int:
    return die_height(size) + 2


def _space(size: int, width: int) -> int:
    return max(dice_gap(size), min(size // 3, (width - 5 * size) // 6))


def _column(view: DiceView, position: int, size: int, solid: bool) -> list[Spans]:
    face = view.faces[position] if view.faces else 0
    body = die(
        face, size, solid, "unrolled" if not face else "golden" if position in view.golden else "rolled"
    )
    mark = dict(view.marks).get(position)
    word = [Span(middle(mark or "", size), bold("good"))]
    if position in view.held:
        lines = [
            *body,
            word
            if mark and mark != keep_mark()
            else [Span(middle(tr_in("under a die", "HOLD"), size), bold("gold"))],
        ]
    else:
        lines = [*body, word] if position in view.hopping else [word, *body]
    key = f"[{position + 1}]" if view.keyed else ""
    return [
        *lines,
        [Span(middle(f"▲{key}▲", size), bold("good")) if mark and key else Span(middle(key, size), "haze")],
    ]


def _strip(view: DiceView, width: int) -> list[Spans]:
    row: Spans = []
    for position, face in enumerate(view.faces or (0,) * len(POSITIONS)):
        text = f" {face} " if face else " _ " if position in dict(view.marks) else " · "
        row += [gap(1), Span(text, bold("pip", "die") if face else bold("gold", "well"))]
    return [[], centred(row[1:], width), []]


class DiceTray(Artwork[DiceView]):
    @dataclass
    class Clicked(Message):
        position: int

    die_size = var(SMALLEST, init=False)

    def watch_die_size(self) -> None:
        self.watch_view()

    def paint(self, width: int) -> list[Spans]:
        if self.die_size == STRIP:
            return _strip(self.view, width)
        space = gap(_space(self.die_size, width))
        columns = [_column(self.view, position, self.die_size, self.ink.solid) for position in POSITIONS]
        rows = zip(*columns, strict=True)
        return [centred([span for part in row for span in (space, *part)][1:], width) for row in rows]

    def on_click(self, event: events.Click) -> None:
        space = _space(self.die_size, self.size.width)
        start = (self.size.width - 5 * self.die_size - 4 * space) // 2
        position, within = divmod(event.x - start, self.die_size + space)
        if position in POSITIONS and within < self.die_size:
            event.stop()
            self.post_message(self.Clicked(position))
