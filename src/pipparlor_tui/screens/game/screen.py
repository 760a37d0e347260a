from collections.abc import Callable, Iterable
from functools import partial

from textual import on
from textual.widget import Widget

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import TURNS
from pipparlor_core.game.moves import Roll, Write
from pipparlor_core.play.match import Match
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.portraits import seat_colour
from pipparlor_tui.drawing.spans import Span
from pipparlor_tui.routes import Help, Play
from pipparlor_tui.screens.common.card_screen import CardScreen
from pipparlor_tui.screens.game.notes import notes
from pipparlor_tui.screens.game.outlook import Outlook
from pipparlor_tui.screens.game.rival_turn import RivalTurn
from pipparlor_tui.screens.game.turn_input import TurnInput
from pipparlor_tui.screens.game.views import controls_view, dice_view
from pipparlor_tui.screens.table.controls import TurnControls
from pipparlor_tui.screens.table.effects import Effects
from pipparlor_tui.screens.table.roll_key import RollKey
from pipparlor_tui.text.game import best_words, counted, game_title, written
from pipparlor_tui.widgets.banner import Banner
from pipparlor_tui.widgets.chance_gauge import ChanceGauge
from pipparlor_tui.widgets.dice import DiceTray, DiceView
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.layout import Layout
from pipparlor_tui.widgets.notepad import Note, Notepad
from pipparlor_tui.widgets.rival_corner import RivalCorner, Speech
from pipparlor_tui.widgets.scorecard import CardView, Scorecard
from pipparlor_tui.widgets.title_bar import Titles


class GameScreen(CardScreen):
    """The table. Keys and clicks become commands of a TurnInput, and its state becomes the widgets' views."""

    BINDINGS = [
        bind("space r", "roll", "Roll"),
        bind("1", "digit(1)", "Hold", "1-5"),
        *(bind(str(number), f"digit({number})") for number in range(2, 7)),
        bind("down j", "move_pick(1)", "Pick", "↑↓"),
        bind("up k", "move_pick(-1)"),
        bind("home pageup", "pick_end(0)"),
        bind("end pagedown", "pick_end(-1)"),
        bind("enter", "enter", "Lock"),
        bind("e", "extra_roll"),
        bind("n", "nudge"),
        bind("h", "hint", "Hint"),
        bind("h", "refuse_hint"),
        bind("u", "take_back"),
        bind("s", "toggle_scores", "Scores"),
        bind("question_mark", "help", "Help", "?"),
        bind("escape", "back", "Menu", "Esc"),
    ]
    AUTO_FOCUS = ""

    def __init__(self, parlor: Parlor, match: Match) -> None:
        super().__init__(parlor, CardView(match.game))
        self.match = match
        self.turn = TurnInput(match, parlor)
        self.effects = Effects(self, self.show_turn)
        self.refusal = ""
        self._coins = parlor.coins()
        self._roll_key = RollKey(self._roll, self.set_timer)
        self._fresh: tuple[int, Box] | None = None
        self._banner, self._dice = Banner(Span("")), DiceTray(DiceView())
        self._controls, self._notepad = TurnControls(), Notepad([])
        self._outlook, self._gauge = Outlook(self.turn), ChanceGauge(None)
        self._gauge.display = match.coach.goal(match.game) is not None
        self._rival: RivalTurn | None = None
        self._corner: RivalCorner | None = None
        if opponent := match.opponent:
            self._rival = RivalTurn(self, match, opponent, parlor.settings.pace, self.take_news)
            self._corner = RivalCorner(Speech(opponent.computer, ""))

    def felt(self) -> Iterable[Widget]:
        self.show_turn()
        return (
            self._banner,
            self._dice,
            self._controls,
            self._notepad,
            self._gauge,
            *filter(None, [self._corner]),
        )

    def fit_felt(self, sizes: Layout) -> None:
        self._banner.styles.margin = (1 + sizes.air, 0, sizes.air, 0)
        self._dice.die_size, self._controls.styles.margin = sizes.die_size, (sizes.air, 0, 0, 0)
        self._gauge.styles.margin = (0, 0, 1 if sizes.air or not self._corner else 0, 0)
        if self._corner:
            self._corner.scale = min(4, sizes.pitch)

    def whose_turn(self) -> str:
        name = self.match.game.name
        return "Your turn" if name == DEFAULT_NAME and self.match.is_my_move else f"{name}'s turn"

    def notes(self) -> list[Note]:
        return [] if self.effects.tumbling else notes(self.turn, self.refusal)

    def take_news(self) -> None:
        for step in self.match.take_steps():
            move = step.after.moves[-1]
            self._fresh = (step.before.seat, move.box) if isinstance(move, Write) else None
            self.turn.news = written(step) or ""
            self.turn.drop()
            if isinstance(move, Roll):
                self.refusal = ""
            self.effects.play(step)
            if self._rival:
                self._rival.hear(step)
        self.show_turn()
        if self.match.is_over:
            self.go(Play(self.match))
        elif self._rival and self.is_active:
            self._rival.keep_going()

    def show_turn(self) -> None:
        match, game, turn, landed = self.match, self.match.game, self.turn, not self.effects.tumbling
        status = best_words(match.tally) if len(game.cards) == 1 else f"Turn {game.turn} of {TURNS}"
        self.title_bar.view = Titles(game_title(game.setup), f"{status}   {counted(self._coins, 'coin')}")
        self._banner.view = self._headline()
        self._dice.view = self.effects.dress(dice_view(turn))
        self._controls.view = controls_view(turn, landed)
        self._notepad.view = self.notes()
        self._outlook.update(dice_landed=landed)
        self._gauge.view = self._outlook.reading
        previews = turn.shows_scores and landed and match.is_my_move
        self.card.view = CardView(
            game,
            game.seat,
            previews,
            turn.mark if landed else None,
            turn.pick,
            self._fresh,
            self._outlook.bonus_chance,
        )
        if self._corner and self._rival:
            self._corner.view = self._corner.view._replace(words=self._rival.words)
            self._corner.display = bool(self.sizes.air) or not turn.wants_hint  # a small felt can't hold both

    def on_mount(self) -> None:
        self.match.coach.prepare()

    def on_unmount(self) -> None:
        self.match.close()

    def on_key(self) -> None:
        if not self._skipped():
            self._interrupt()
            self.show_turn()

    def on_click(self) -> None:
        self._skipped()

    def on_mouse_scroll_down(self) -> None:
        if self.match.is_my_move and self.match.game.dice:
            self.action_move_pick(1)

    def on_mouse_scroll_up(self) -> None:
        if self.match.is_my_move and self.match.game.dice:
            self.action_move_pick(-1)

    def on_dice_tray_clicked(self, event: DiceTray.Clicked) -> None:
        self.obey(partial(self.turn.click_die, event.position))

    def on_scorecard_clicked(self, event: Scorecard.Clicked) -> None:
        self.obey(partial(self.turn.click_box, event.box))

    def on_turn_controls_face_pressed(self, event: TurnControls.FacePressed) -> None:
        self.action_digit(event.face)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "hint" or self.match.coach.allowed

    @on(TurnControls.RollPressed)
    def action_roll(self) -> None:
        if not self._skipped():
            self._roll_key.press()

    @on(TurnControls.ExtraRollPressed)
    def action_extra_roll(self) -> None:
        self.obey(self.turn.extra_roll)

    @on(TurnControls.NudgePressed)
    def action_nudge(self) -> None:
        self.obey(self.turn.nudge)

    @on(TurnControls.TakeBackPressed)
    def action_take_back(self) -> None:
        self.obey(self.turn.take_back)

    def action_digit(self, number: int) -> None:
        self.obey(partial(self.turn.digit, number))

    def action_move_pick(self, step: int) -> None:
        self.obey(partial(self.turn.move_pick, step))

    def action_pick_end(self, index: int) -> None:
        self.obey(partial(self.turn.pick_end, index))

    def action_enter(self) -> None:
        self.obey(self.turn.enter)

    def action_hint(self) -> None:
        self.obey(self.turn.hint)

    action_refuse_hint = action_hint  # out of the footer, H still says why there is no hint

    def action_toggle_scores(self) -> None:
        self.obey(self.turn.toggle_scores)

    def action_help(self) -> None:
        if not self._skipped():
            self._interrupt()
            self.go(Help(self.match.game.setup.rules))

    def action_back(self) -> None:
        self._interrupt()
        if self.turn.drop():
            self.show_turn()
        else:
            self.leave()

    def leave(self) -> None:
        if self._rival:
            self._rival.stop()
        self.back()

    def obey(self, command: Callable[[], object]) -> None:
        if not self._skipped():
            self._interrupt()
            self._run(command)

    def _roll(self) -> None:
        if not self.effects.tumbling:
            self.effects.finish()
            self._run(self.turn.roll)

    def _run(self, command: Callable[[], object]) -> None:
        self.refusal = ""
        try:
            command()
        except ParlorError as error:
            self.refusal = str(error)
        self.take_news()

    def _interrupt(self) -> None:
        """Any key but Roll ends an animation, and shows that Roll is not being held down."""
        self._roll_key.other_key()
        self.effects.finish()

    def _skipped(self) -> bool:
        """During the rival's turn, a key skips it and does nothing more."""
        if self._rival is None or not self.match.game.computer_to_move:
            return False
        self._rival.skip()
        self.effects.finish()
        self.show_turn()
        return True

    def _headline(self) -> Span:
        game = self.match.game
        if cheer := self.effects.cheer():
            return Span(cheer, bold("dark", "gold"))
        if len(game.cards) > 1:
            return Span(f"▶ {self.whose_turn()} ◀", bold("dark", seat_colour(game.setup, game.seat)))
        return Span(f"Turn {game.turn} of {TURNS}", bold("chalk", "well"))
