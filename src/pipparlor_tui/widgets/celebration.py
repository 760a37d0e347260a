"""The animation that celebrates a big moment across the game's table. It never uses up a key press."""

from typing import NamedTuple

from textual import events, on

from pipparlor_core.game.dice import Dice
from pipparlor_tui.drawing.die import SMALLEST, die
from pipparlor_tui.drawing.fireworks import FRAMES, fireworks
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, Spans, beside, centred
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.dice import dice_gap
from pipparlor_tui.widgets.flipbook import Flipbook


class Moment(NamedTuple):
    words: str
    """The words to show, in the capitals A to Z. Each word gets its own line."""
    caption: str
    dice: Dice = ()


class Celebration(Artwork[tuple[Moment, int] | None]):
    def __init__(self) -> None:
        super().__init__(None)
        self.die_size = SMALLEST
        self._book = Flipbook(self, self._turn_page)
        self.display = False

    def play(self, moment: Moment) -> None:
        """Play the celebration, unless animation is off."""
        self._book.start(FRAMES)
        self.view = (moment, 0)
        self._turn_page()

    @on(events.Click)
    def stop(self) -> None:
        if self.view:
            self._book.stop()
            self._turn_page()

    def _turn_page(self) -> None:
        frame = self._book.frame
        self.view = (self.view[0], frame) if self.view and frame is not None else None
        self.display = self.view is not None

    def paint(self, width: int) -> list[Spans]:
        if self.view is None or not self.size.height:
            return []
        (words, caption, dice), frame = self.view
        foot = [*self._dice(dice, frame), [Span(f"  {caption}  ", bold("dark", "gold"))], []]
        sky = fireworks(words.split(), frame, width, self.size.height - len(foot), self.ink.solid)
        return [*sky, *(centred(line, width) for line in foot)]

    def _dice(self, dice: Dice, frame: int) -> list[Spans]:
        """Draw the dice with a wave running along them."""
        blocks = []
        for position, face in enumerate(dice):
            up = (frame // 2 - position) % len(dice) == 0
            body = die(face, self.die_size, self.ink.solid, "golden" if up else "rolled")
            blocks.append([*body, []] if up else [[], *body])
        return beside(blocks, dice_gap(self.die_size)) if dice else []
