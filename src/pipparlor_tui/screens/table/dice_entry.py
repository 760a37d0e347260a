"""The base class for how a game screen gets its dice: rolled by the game or, in a subclass, typed in."""

from collections.abc import Callable, Sequence

from textual.binding import Binding

from pipparlor_core.game.boxes import Box
from pipparlor_core.play.table.mover import Mover
from pipparlor_tui.screens.table.controls import ControlsView
from pipparlor_tui.widgets.dice import DiceView
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.notepad import Note
from pipparlor_tui.widgets.scorecard import CardView

TURN_KEYS = (
    bind("space r", "roll", "Roll"),
    bind("1", "digit(1)", "Hold", "1-5"),
    bind("down j", "move_pick(1)", "Pick", "↑↓"),
    bind("enter", "enter", "Lock"),
)
"""The keys that the footer shows while there are dice to hold."""


class DiceEntry:
    """The usual way of getting dice, in which the game rolls them.

    A subclass can add keys, and change what each widget shows.
    """

    @property
    def keys(self) -> Sequence[Binding]:
        """The key bindings that replace the game screen's usual ones at the moment.

        By default there are none.
        """
        return ()

    @property
    def awaits_faces(self) -> bool:
        return False

    def roll(self, mover: Mover) -> None:
        mover.roll(mover.held)

    def write(self, mover: Mover, box: Box) -> None:
        mover.write(box)

    def take_digit(self, number: int) -> bool:
        """Handle a digit and return True, or return False to let it hold or nudge a die."""
        return False

    def take_box(self, box: Box | None) -> bool:
        """Handle a chosen box, or Enter if `box` is None.

        Return False to let the box be picked or written as usual.
        """
        return False

    @property
    def picks_without_dice(self) -> bool:
        return False

    @property
    def has_whole_points(self) -> bool:
        """Whether points have been typed that no further digit could belong to."""
        return False

    def drop(self) -> bool:
        """Drop anything that is half entered, and return whether there was any."""
        return False

    def dice(self, usual: DiceView) -> DiceView:
        return usual

    def controls(self, usual: ControlsView) -> ControlsView:
        return usual

    def card(self, usual: CardView) -> CardView:
        return usual

    def notes(self, usual: Callable[[], list[Note]], news: str, *, has_pick: bool) -> list[Note]:
        return usual()
