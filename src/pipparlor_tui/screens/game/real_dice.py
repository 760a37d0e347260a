"""The table for real dice, and for a scorepad, where each box has a key of its own."""

from functools import partial

from pipparlor_core.game.boxes import BOXES, LOWER_BOXES, Box
from pipparlor_core.game.dice import POSITIONS
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.screens.game.screen import GameScreen
from pipparlor_tui.screens.game.typed_input import TypedInput
from pipparlor_tui.screens.table.controls import ControlsView
from pipparlor_tui.widgets.dice import DiceView
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.notepad import Note
from pipparlor_tui.widgets.scorecard import CardView

BOX_KEYS = dict(zip(BOXES, "123456TFOMLYC", strict=True))


class RealDiceScreen(GameScreen):
    INPUT = TypedInput
    BINDINGS = [
        bind("1", "digit(1)", "Faces, holds", "1-6"),
        bind("7 8 9 0", "refuse_face"),
        bind("backspace", "erase", "Correct", "Bksp"),
        bind("s", "toggle_scores"),
        bind("enter", "enter"),
    ]
    turn: TypedInput

    def dice(self) -> DiceView:
        turn, match = self.turn, self.match
        if not turn.awaits_faces:
            return super().dice()._replace(keyed=not match.game.setup.scorepad)
        typed = dict(zip(turn.loose, turn.typed, strict=False))
        faces = tuple(match.game.dice[p] if p in match.held else typed.get(p, 0) for p in POSITIONS)
        return DiceView(
            faces, match.held, marks=tuple((p, "▼") for p in turn.loose[len(typed) :][:1]), keyed=False
        )

    def controls(self) -> ControlsView:
        return super().controls()._replace(choosing_face=self.turn.awaits_faces)

    def card_view(self) -> CardView:
        view = super().card_view()
        return view._replace(previews=False) if self.turn.awaits_faces else view

    def notes(self) -> list[Note]:
        if not self.turn.awaits_faces:
            return super().notes()
        if self.match.game.setup.scorepad:
            ask = "Play your turn, and type the five faces that it ends on, like 33356."
        else:
            ask = f"Roll {len(self.turn.loose)} of your dice, and type the faces that fall."
        return [
            Note(ask, bold("gold"), "▶"),
            Note(self.turn.news),
            Note("Backspace corrects a digit or a box.", "haze"),
        ]

    def action_refuse_face(self) -> None:
        self.refusal = "A die shows 1 to 6."
        self.show_turn()

    def action_erase(self) -> None:
        self.obey(self.turn.erase)


class ScorepadScreen(RealDiceScreen):
    BINDINGS = [
        bind("1", "digit(1)", "Faces, then a box", "1-6"),
        bind("space r", "roll"),
        *(bind(BOX_KEYS[box].lower(), f"write('{box}')") for box in LOWER_BOXES),
    ]

    def controls(self) -> ControlsView:
        return super().controls()._replace(label="Choose a box")

    def card_view(self) -> CardView:
        return super().card_view()._replace(keys=None if self.turn.awaits_faces else BOX_KEYS)

    def notes(self) -> list[Note]:
        prompt = "" if self.turn.awaits_faces or self.turn.pick else "Press a box's key to write it."
        return [Note(prompt, bold("gold"), "▶"), *super().notes()]

    def action_write(self, box: str) -> None:
        self.obey(partial(self.turn.write, Box(box)))
