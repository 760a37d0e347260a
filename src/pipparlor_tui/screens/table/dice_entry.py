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
    """Decides how the game screen gets its dice.

    In this base class, the game rolls them. A subclass lets the player type real dice instead, and can add
    keys and change what the widgets show.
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
        """Let a subclass use a digit key for typing real dice.

        Return False to give the key its usual meaning.
        """
        return False

    def take_box(self, box: Box | None) -> bool:
        """Let a subclass take over the choice of a box, or Enter if `box` is None.

        Return False for the usual behaviour.
        """
        return False

    @property
    def picks_without_dice(self) -> bool:
        return False

    @property
    def has_whole_points(self) -> bool:
        """Whether the player has typed a complete score for a box, which can be written without waiting for
        more digits.
        """
        return False

    def drop(self) -> bool:
        """Discard any dice or points that are partly typed, and return whether there were any."""
        return False

    def dice(self, usual: DiceView) -> DiceView:
        return usual

    def controls(self, usual: ControlsView) -> ControlsView:
        return usual

    def card(self, usual: CardView) -> CardView:
        return usual

    def notes(self, usual: Callable[[], list[Note]], news: str, *, has_pick: bool) -> list[Note]:
        return usual()
