from textual.widget import Widget

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import TURNS
from pipparlor_core.game.moves import Roll, Write
from pipparlor_core.play.match import Match
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_tui.drawing.portraits import seat_colour
from pipparlor_tui.drawing.spans import Span, Spans, centred, middle
from pipparlor_tui.screens.base import bind
from pipparlor_tui.screens.card_screen import CardScreen
from pipparlor_tui.screens.game.controls import controls
from pipparlor_tui.screens.game.effects import Effects
from pipparlor_tui.screens.game.notes import dice_marks, notes
from pipparlor_tui.screens.game.rival_seat import RivalSeat
from pipparlor_tui.screens.game.roll_key import RollKey
from pipparlor_tui.screens.game.turn_input import TurnInput
from pipparlor_tui.text.game import best_words, counted, game_title, written
from pipparlor_tui.widgets.bars import Key
from pipparlor_tui.widgets.dice import DiceTray, DiceView
from pipparlor_tui.widgets.notepad import Note, Notepad
from pipparlor_tui.widgets.painted import Picture
from pipparlor_tui.widgets.scorecard import CardView


class GameScreen(CardScreen):
    """Draws a match. Keys and clicks become `do(command)`, where the command is a method of TurnInput."""

    BINDINGS = [
        bind("space r", "do('roll')"),
        *(bind(str(number), f"do('digit', {number})") for number in range(1, 7)),
        bind("up k", "do('move_pick', -1)"),
        bind("down j", "do('move_pick', 1)"),
        bind("enter", "do('enter')"),
        bind("e", "do('extra_roll')"),
        bind("n", "do('nudge')"),
        bind("h", "do('hint')"),
        bind("u", "do('take_back')"),
        bind("s", "do('toggle_scores')"),
        bind("question_mark", "help"),
    ]

    def __init__(self, match: Match) -> None:
        super().__init__(CardView(match.game))
        self.match = match
        self.turn_input = TurnInput(match, self.parlor.store.settings)
        self.effects = Effects(self, self.redraw)
        self.refusal = ""
        self._coins = self.parlor.coins()
        self._roll_key = RollKey(self._roll, self.set_timer)
        self._fresh: tuple[int, Box] | None = None
        self._dice = DiceTray()
        self._panels = [Picture(self._banner), Picture(self._controls), Notepad(self.notes)]
        self._rival: RivalSeat | None = None
        if match.opponent:
            self._rival = rival = RivalSeat(
                self, match, match.opponent, self.parlor.settings.pace, self.show_steps
            )
            self._panels.append(
                Picture(lambda width: rival.lines(width, min(4, self.sizes.pitch), self.ink.solid))
            )

    def titles(self) -> tuple[str, str]:
        game = self.match.game
        status = best_words(self.match.tally) if len(game.cards) == 1 else f"Turn {game.turn} of {TURNS}"
        return game_title(game.setup), f"{status}   {counted(self._coins, 'coin')}"

    def keys(self) -> list[Key]:
        return [
            Key("Space", "Roll", "do('roll')"),
            Key("1-5", "Hold"),
            Key("↑↓", "Pick", "do('move_pick', 1)"),
            Key("Enter", "Lock", "do('enter')"),
            *([Key("H", "Hint", "do('hint')")] if self.match.coach.allowed else []),
            Key("S", "Scores", "do('toggle_scores')"),
            Key("?", "Help", "help"),
            Key("Esc", "Menu", "back"),
        ]

    def felt(self) -> list[Widget]:
        self._show_game()
        return [self._panels[0], self._dice, *self._panels[1:]]

    def whose_turn(self) -> str:
        name = self.match.game.name
        return "Your turn" if name == DEFAULT_NAME and self.match.is_my_move else f"{name}'s turn"

    def controls(self, width: int) -> list[Spans]:
        return controls(self.turn_input, width)

    def notes(self) -> list[Note]:
        return [] if self.effects.tumbling else notes(self.turn_input, self.refusal)

    def take_news(self) -> None:
        self.show_steps()

    def show_steps(self) -> None:
        for step in self.match.take_steps():
            move = step.after.moves[-1]
            self._fresh = (step.before.seat, move.box) if isinstance(move, Write) else None
            self.turn_input.news = written(step) or ""
            self.turn_input.drop()
            if isinstance(move, Roll):
                self.refusal = ""
            self.effects.play(step)
            if self._rival:
                self._rival.hear(step)
        self.redraw()
        if self.match.is_over:
            self.parlor_app.act(self, "results")
        elif self._rival and self.is_active:
            self._rival.keep_going()

    def redraw(self) -> None:
        self._show_game()
        for panel in (*self._panels, *self.bars):
            panel.redraw()
        self.parlor_app.show_notices()

    def on_mount(self) -> None:
        self.match.coach.prepare()

    def on_unmount(self) -> None:
        self.match.close()

    def on_key(self) -> None:
        if not self._skipped():
            self._interrupt()
            self.redraw()

    def on_click(self) -> None:
        self._skipped()

    async def action_do(self, command: str, *arguments: object) -> None:
        if self._skipped():
            return
        if command == "roll":
            self._roll_key.press()
        else:
            self._interrupt()
            self._run(command, *arguments)
        await self.action_results()

    async def action_results(self) -> None:
        if self.match.is_over:
            await self.parlor_app.show_results(self.match)

    async def action_help(self) -> None:
        if not self._skipped():
            self._interrupt()
            await self.parlor_app.action_help(self.match.game.setup.rules)

    async def action_back(self) -> None:
        self._interrupt()
        if self.turn_input.drop():
            self.redraw()
            return
        if self._rival:
            self._rival.stop()
        await super().action_back()

    def _roll(self) -> None:
        if not self.effects.tumbling:
            self.effects.finish()
            self._run("roll")

    def _run(self, command: str, *arguments: object) -> None:
        self.refusal = ""
        try:
            getattr(self.turn_input, command)(*arguments)
        except ParlorError as error:
            self.refusal = str(error)
        self.show_steps()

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
        self.redraw()
        return True

    def _show_game(self) -> None:
        game, turn_input, landed = self.match.game, self.turn_input, not self.effects.tumbling
        nudged = () if turn_input.nudged_die is None else (turn_input.nudged_die,)
        dice = DiceView(game.dice, self.match.held, golden=nudged, marks=dice_marks(turn_input))
        self._dice.show(self.effects.dress(dice), self.sizes.die_size)
        previews = turn_input.shows_scores and landed and self.match.is_my_move
        self.card.show(
            CardView(
                game, game.seat, previews, turn_input.glow if landed else None, turn_input.pick, self._fresh
            )
        )

    def _banner(self, width: int) -> list[Spans]:
        game = self.match.game
        if cheer := self.effects.cheer():
            text, pen = cheer, "bold dark on gold"
        elif len(game.cards) > 1:
            text, pen = f"▶ {self.whose_turn()} ◀", f"bold dark on {seat_colour(game.setup, game.seat)}"
        else:
            text, pen = f"Turn {game.turn} of {TURNS}", "bold chalk on well"
        air: list[Spans] = [[]] * self.sizes.air
        return [[], *air, centred([Span(middle(text, min(width - 2, 64)), pen)], width), *air]

    def _controls(self, width: int) -> list[Spans]:
        return [[]] * self.sizes.air + self.controls(width)
