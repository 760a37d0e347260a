"""Handles the keys of a game with real dice, where the player types the faces or the points of each turn."""

from collections.abc import Callable, Sequence

from textual.binding import Binding

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.dice import FACES, POSITIONS, Dice
from pipparlor_core.game.entries import cannot_hold
from pipparlor_core.game.moves import Points, Roll
from pipparlor_core.play.table.match import Match
from pipparlor_core.play.table.mover import Mover
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.screens.table.controls import ControlsView
from pipparlor_tui.screens.table.dice_entry import TURN_KEYS, DiceEntry
from pipparlor_tui.text.game import box_and_points
from pipparlor_tui.text.language import labelled, tr
from pipparlor_tui.widgets.dice import DiceView
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.notepad import Note
from pipparlor_tui.widgets.scorecard import CardView

_BOX_KEYS = dict(zip(Box, "123456TFOMLYCPWG", strict=True))
_KEYS = tuple(bind(digit, f"digit({digit})") for digit in "7890")
_KEYS_WHILE_TYPING = (
    bind("1", "digit(1)", "Dice", "1-6"),
    bind("space r", "roll"),
    bind("enter", "enter"),
    bind("backspace", "erase", "Undo", "Bksp"),
    bind("x", "correct", "Correct"),
)
"""The keys while faces are being typed. Those without a label still act, but aren't in the footer."""


class TypedDice(DiceEntry):
    def __init__(
        self, match: Match, ask_points: Callable[[Box], None], ask_which_roll: Callable[[Box], None]
    ) -> None:
        self._ask_points, self._ask_which_roll = ask_points, ask_which_roll
        self._rules = match.game.setup.rules
        self._match, self._is_scorepad = match, match.game.setup.scorepad
        self._typed: Dice = ()
        self._rolling = False

    @property
    def keys(self) -> Sequence[Binding]:
        if self._is_scorepad:
            lower = (bind(_BOX_KEYS[box].lower(), f"write('{box}')") for box in self._rules.lower_boxes)
            return (*_KEYS, *_KEYS_WHILE_TYPING, *lower)
        if self.awaits_faces:
            return (*_KEYS, *_KEYS_WHILE_TYPING, bind("down j", "move_pick(1)"))
        return (*_KEYS, bind("backspace", "erase"), bind("x", "correct"), *TURN_KEYS)

    @property
    def awaits_faces(self) -> bool:
        return not self._match.is_over and (self._rolling or not self._match.game.dice)

    @property
    def _loose(self) -> list[int]:
        return [position for position in POSITIONS if position not in self._match.held]

    def roll(self, mover: Mover) -> None:
        if self.awaits_faces:
            raise IllegalMoveError("Roll your own dice, then type their faces.")
        mover.game.check_roll(mover.held, extra=False)
        self._rolling = True

    def write(self, mover: Mover, box: Box) -> None:
        if self._is_scorepad and box in mover.game.first_roll_points:
            self._ask_which_roll(box)
        else:
            mover.write(box)

    def take_digit(self, number: int) -> bool:
        typed = (*self._typed, number)
        if number not in FACES and not self._could_be_points(typed):
            if self.picks_without_dice and len(self._typed) in (1, 2):
                raise IllegalMoveError(cannot_hold(self._rules, self._typed_box, _points_in(typed)))
            raise IllegalMoveError("A die shows 1 to 6.")
        if self.awaits_faces:
            self._typed = typed
            if len(typed) == len(self._loose):
                self._match.typed_roll(self._match.held, typed)
        elif self._is_scorepad:
            self._match.write(UPPER_BOXES[number - 1])
        else:
            return False
        return True

    @property
    def _typed_box(self) -> Box:
        return UPPER_BOXES[self._typed[0] - 1]

    def _could_be_points(self, digits: Dice) -> bool:
        """Whether the typed digits could be an entry such as "412": an upper box's number, and the start of
        its points.
        """
        if not (self.picks_without_dice and digits and digits[0] in FACES):
            return False
        scores = self._rules.possible_points(UPPER_BOXES[digits[0] - 1])
        return any(str(score).startswith(_points_in(digits)) for score in scores)

    @property
    def has_whole_points(self) -> bool:
        """Whether an upper box's points have been typed in full, as in "510" for 10 in Fives.

        That is certain once the last digit is 0, 7, 8 or 9, since it then can't be the face of a die.
        """
        return not set(self._typed) <= set(FACES)

    @property
    def _shows_points(self) -> bool:
        """Whether the digits so far are shown as a box and its points, and not as dice."""
        is_open = bool(self._typed) and self._typed_box in self._match.game.card.writable_boxes
        return self.has_whole_points or (is_open and self._could_be_points(self._typed))

    @property
    def picks_without_dice(self) -> bool:
        return self._is_scorepad and self.awaits_faces

    def take_box(self, box: Box | None) -> bool:
        """Handle a chosen box when only scores are kept and no dice were typed, and return whether it was
        handled.

        The player is asked for the box's points, or with Enter, the points that they already typed are
        written.
        """
        if not self.picks_without_dice:
            return False
        if box is None and len(self._typed) in (2, 3):
            self._enter_typed_points()
            return True
        if box is None and not self._typed and self._rules.terms.in_order:
            box = self._match.game.card.writable_boxes[0]
        if box is None and not self._typed:
            return True  # Enter was pressed out of habit, after an entry that needed none.
        if box is None and len(self._typed) != 1:
            raise IllegalMoveError("Choose a box first, or type all five faces.")
        box = box or self._typed_box
        self.drop()
        if self._match.game.card[box] is not None:
            raise IllegalMoveError("{box} is already filled. X corrects it.", box=self._rules.label(box))
        self._match.game.card.check_open(box)
        self._ask_points(box)
        return True

    def _enter_typed_points(self) -> None:
        """Write the typed points. If they are refused, the digits stay so that Backspace can mend them."""
        self._match.enter_points(Points(self._typed_box, int(_points_in(self._typed))))
        self.drop()

    def drop(self) -> bool:
        busy, self._typed, self._rolling = self._rolling or bool(self._typed), (), False
        return busy

    @property
    def would_erase_anothers_box(self) -> bool:
        game = self._match.game
        return (
            not (self._typed or self._rolling or game.dice)
            and len(game.cards) > 1
            and self._match.can_take_back
        )

    def erase(self, take_back: Callable[[], None]) -> None:
        """Erase the last digit, even of a roll that is complete.

        If there is no digit, take back the last box.
        """
        moves = self._match.game.moves
        if self._typed:
            self._typed = self._typed[:-1]
        elif not self.drop():
            take_back()
            if isinstance(moves[-1], Roll):
                self._typed, self._rolling = moves[-1].fallen_faces[:-1], True

    def dice(self, usual: DiceView) -> DiceView:
        if not self.awaits_faces:
            return usual._replace(keyed=not self._is_scorepad)
        dice, held, typed = (
            self._match.game.dice,
            self._match.held,
            {} if self._shows_points else dict(zip(self._loose, self._typed, strict=False)),
        )
        faces = tuple(dice[p] if p in held else typed.get(p, 0) for p in POSITIONS)
        return DiceView(
            faces, held, marks=tuple((p, "▼") for p in self._loose[len(typed) :][:1]), keyed=False
        )

    def controls(self, usual: ControlsView) -> ControlsView:
        return usual._replace(
            choosing_face=self.awaits_faces, label=tr("Choose a box") if self._is_scorepad else ""
        )

    def card(self, usual: CardView) -> CardView:
        usual = usual._replace(previews=False) if self.awaits_faces else usual
        usual = usual._replace(pick=self._typed_box) if self._shows_points else usual
        return usual._replace(keys=_BOX_KEYS) if self._is_scorepad else usual

    def notes(self, usual: Callable[[], list[Note]], news: str, *, has_pick: bool) -> list[Note]:
        if not self.awaits_faces:
            prompt = self._how_to_write() if self._is_scorepad and not has_pick else ""
            return [Note(prompt, bold("gold"), "▶"), *usual()]
        if self._is_scorepad:
            return [
                Note(self._scorepad_step(has_pick), bold("gold"), "▶"),
                Note(news),
                Note(tr("Or type the five faces, like 33356, and the game adds them up."), "haze"),
            ]
        return [
            Note(
                tr("Roll {count} of your dice, and type the faces that fall.", count=len(self._loose)),
                bold("gold"),
                "▶",
            ),
            Note("" if self._rolling else news),
            Note(tr("Backspace takes back a digit or a box."), "haze"),
        ]

    def _how_to_write(self) -> str:
        game = self._match.game
        if self._rules.terms.in_order:
            return tr("Enter locks in {move}.", move=box_and_points(game, game.richest_box))
        return tr("Press a box's key to write it.")

    def _scorepad_step(self, has_pick: bool) -> str:
        if self._shows_points:
            label, points = self._rules.label(self._typed_box), _points_in(self._typed)
            if points and int(points) in self._rules.possible_points(self._typed_box):
                return tr("Enter writes {points} in {box}.", points=points, box=label)
            if points:
                return labelled(label, f"{points}_")
            return tr("Type the points for {box}, or Enter to list them.", box=label)
        if self._typed:
            return tr("Type the rest of the five faces.")
        return (
            tr("Enter asks for its points.")
            if has_pick or self._rules.terms.in_order
            else tr("Choose a box by its key, and give its points.")
        )


def _points_in(digits: Dice) -> str:
    """Return the points from an entry such as "412", in which the first digit chooses the upper box."""
    return "".join(map(str, digits[1:]))
