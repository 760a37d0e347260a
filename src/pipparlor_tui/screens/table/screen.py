from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual import on
from textual.binding import Binding
from textual.widget import Widget

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.moves import Points, Roll, Write
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.mover import Step
from pipparlor_tui.drawing.die import SMALLEST
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span
from pipparlor_tui.routes import Help
from pipparlor_tui.screens.common.card_screen import CardScreen
from pipparlor_tui.screens.table.controls import ControlsView, TurnControls
from pipparlor_tui.screens.table.dice_entry import TURN_KEYS
from pipparlor_tui.screens.table.effects import Effects
from pipparlor_tui.screens.table.move_input import MoveInput
from pipparlor_tui.screens.table.roll_key import RollKey
from pipparlor_tui.screens.table.views import controls_view, dice_view
from pipparlor_tui.text.game import written
from pipparlor_tui.text.language import worded
from pipparlor_tui.widgets.banner import Banner
from pipparlor_tui.widgets.dice import STRIP, DiceTray, DiceView
from pipparlor_tui.widgets.keys import add_keys, bind
from pipparlor_tui.widgets.layout import Layout
from pipparlor_tui.widgets.notepad import Note, Notepad
from pipparlor_tui.widgets.scorecard import CardView, Scorecard
from pipparlor_tui.widgets.title_bar import Titles


class TableScreen(CardScreen):
    """The base of the screens on which moves are made with dice and a scorecard.

    It passes keys and clicks to a `MoveInput`, and draws the widgets from that object's state.
    """

    BINDINGS = [
        *TURN_KEYS,
        *(bind(str(number), f"digit({number})") for number in range(2, 7)),
        bind("up k", "move_pick(-1)"),
        bind("right", "jump_pick(1)"),
        bind("left", "jump_pick(-1)"),
        bind("home pageup", "pick_end(0)"),
        bind("end pagedown", "pick_end(-1)"),
        bind("e", "extra_roll"),
        bind("n", "nudge"),
        bind("question_mark", "help", "Help", "?"),
        bind("escape", "back", "Menu", "Esc"),
    ]
    AUTO_FOCUS = ""

    def __init__(self, parlor: Parlor, turn: MoveInput) -> None:
        super().__init__(parlor, CardView(turn.mover.scoreboard))
        self.turn, turn.sorts_dice = turn, parlor.settings.sort_dice
        self._footer_state: tuple[Sequence[Binding], bool] = ((), False)
        self.effects = Effects(self, self.show_turn)
        self.refusal = ""
        self._roll_key = RollKey(self._roll, self.set_timer)
        self._fresh: tuple[int, Box] | None = None
        self._banner, self._dice = Banner(Span("")), DiceTray(DiceView())
        self._controls, self._notepad = TurnControls(), Notepad([])

    def titles(self) -> Titles:
        raise NotImplementedError

    def headline(self) -> Span:
        raise NotImplementedError

    def notes(self) -> list[Note]:
        """Return the notes to show under the dice, with the most urgent first, since the last may not fit."""
        raise NotImplementedError

    def controls(self) -> ControlsView:
        return controls_view(self.turn, not self.effects.tumbling)

    def card_view(self) -> CardView:
        turn, board, landed = self.turn, self.turn.mover.scoreboard, not self.effects.tumbling
        previews = turn.highlights.shows_scores and landed and turn.mover.is_my_move
        return CardView(
            board, board.game.seat, previews, turn.mark if landed else None, turn.pick, self._fresh
        )

    def felt(self) -> Iterable[Widget]:
        self.show_turn()
        return self.effects.celebration, self._banner, self._dice, self._controls, self._notepad

    def fit_felt(self, sizes: Layout) -> None:
        self._banner.styles.margin = (1 + sizes.air, 0, sizes.air, 0)
        self.effects.celebration.die_size = max(SMALLEST, sizes.die_size)
        self._dice.die_size, self._controls.styles.margin = sizes.die_size, (sizes.air, 0, 0, 0)

    def take_news(self) -> None:
        for step in self.turn.mover.take_steps():
            self.show_step(step)
        self.show_turn()

    def show_step(self, step: Step) -> None:
        move = step.after.moves[-1]
        self._fresh = (step.before.seat, move.box) if isinstance(move, Write | Points) else None
        self.turn.news = written(step) or ""
        self.turn.drop()
        if isinstance(move, Roll):
            self.refusal = ""
        self.effects.play(
            step, celebrate=self.turn.mover.is_mine(step.before.seat) and self.sizes.die_size != STRIP
        )

    def show_turn(self) -> None:
        cheer, turn, entry = self.effects.cheer(), self.turn, self.turn.entry
        cheer = f"★  {cheer}  ★" if cheer and self.sizes.die_size != STRIP else cheer
        self.title_bar.view = self.titles()
        self._banner.view = Span(cheer, bold("dark", "gold")) if cheer else self.headline()
        self._dice.view = self.effects.dress(entry.dice(dice_view(turn)))
        self._controls.view = entry.controls(self.controls())
        self._notepad.view = (
            []
            if self.effects.tumbling
            else [
                Note(self.refusal, bold("alert"), "!"),
                *entry.notes(self.notes, turn.news, has_pick=bool(turn.pick)),
            ]
        )
        self.card.view = entry.card(self.card_view())
        if (keys := (entry.keys, entry.awaits_faces)) != self._footer_state:
            self._footer_state = keys
            add_keys(self, entry.keys)
            self.refresh_bindings()

    def roll(self) -> None:
        """Roll the dice that aren't held, when the player presses the Roll key or button."""
        self.turn.roll()

    def swallows_input(self) -> bool:
        """Return whether the screen has used this key or click for something else, such as skipping a rival's
        turn.
        """
        return False

    def on_key(self) -> None:
        if not self.swallows_input():
            self._interrupt()
            self.show_turn()

    def on_click(self) -> None:
        self.swallows_input()

    def on_mouse_scroll_down(self) -> None:
        if self.turn.mover.is_my_move and self.turn.mover.game.dice:
            self.action_move_pick(1)

    def on_mouse_scroll_up(self) -> None:
        if self.turn.mover.is_my_move and self.turn.mover.game.dice:
            self.action_move_pick(-1)

    def on_dice_tray_clicked(self, event: DiceTray.Clicked) -> None:
        self.obey(partial(self.turn.click_die, event.position))

    def on_scorecard_clicked(self, event: Scorecard.Clicked) -> None:
        self.obey(partial(self.turn.click_box, event.box))

    def on_turn_controls_face_pressed(self, event: TurnControls.FacePressed) -> None:
        self.action_digit(event.face)

    def on_turn_controls_roll_pressed(self) -> None:
        self.action_roll()

    def action_roll(self) -> None:
        if not self.swallows_input():
            self._roll_key.press()

    @on(TurnControls.ExtraRollPressed)
    def action_extra_roll(self) -> None:
        self.obey(self.turn.extra_roll)

    @on(TurnControls.NudgePressed)
    def action_nudge(self) -> None:
        self.obey(self.turn.nudge)

    def action_digit(self, number: int) -> None:
        self._begin_entry(partial(self.turn.digit, number))

    def action_write(self, box: str) -> None:
        self._begin_entry(partial(self.turn.write, Box(box)))

    def _begin_entry(self, command: Callable[[], object]) -> None:
        """Run the command for a digit or a box's letter.

        If a complete score was typed just before without Enter, write it first.
        """
        if self.turn.entry.has_whole_points:
            self.action_enter()
        if not self.turn.entry.has_whole_points:
            self.obey(command)

    def action_refuse(self, reason: str) -> None:
        self.refusal = reason
        self.show_turn()

    def action_move_pick(self, step: int) -> None:
        self.obey(partial(self.turn.move_pick, step))

    def action_jump_pick(self, step: int) -> None:
        self.obey(partial(self.turn.jump_pick, step))

    def action_follow_hint(self) -> None:
        self.obey(self.turn.follow_hint)

    def action_pick_end(self, index: int) -> None:
        self.obey(partial(self.turn.pick_end, index))

    def action_enter(self) -> None:
        self.obey(self.turn.enter)

    def action_help(self) -> None:
        if not self.swallows_input():
            self._interrupt()
            self.go(Help(self.turn.mover.game.setup.rules))

    def action_back(self) -> None:
        self._interrupt()
        if self.turn.drop():
            self.show_turn()
        else:
            self.leave()

    def leave(self) -> None:
        self.back()

    def obey(self, command: Callable[[], object]) -> None:
        if not self.swallows_input():
            self._interrupt()
            self._run(command)

    def _roll(self) -> None:
        if not self.effects.tumbling:
            self.effects.finish()
            self._run(self.roll)

    def _run(self, command: Callable[[], object]) -> None:
        self.refusal = ""
        try:
            command()
        except ParlorError as error:
            self.refusal = worded(error)
        self.take_news()

    def _interrupt(self) -> None:
        """End any animation, and note that the Roll key isn't being held down.

        This runs for every key but Roll.
        """
        self._roll_key.other_key()
        self.effects.finish()
