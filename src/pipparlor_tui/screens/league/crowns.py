"""The screen that shows a finished league week's winners, for points and accuracy, and its highlights."""

from textual.app import ComposeResult
from textual.containers import Center

from pipparlor_core.career.crowns import Recap
from pipparlor_core.career.league import Entrant
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.pens import Role, bold
from pipparlor_tui.drawing.pixels import sprite
from pipparlor_tui.drawing.spans import Span, Spans, beside, centred, wrapped
from pipparlor_tui.screens.common.stray_key import StrayKey
from pipparlor_tui.screens.league.following import LeagueScreen, copy_week
from pipparlor_tui.text.language import tr, tr_in
from pipparlor_tui.text.league import names_of, points_words, story_lines, week_title
from pipparlor_tui.text.skill import accuracy_figure
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.celebration import Celebration, Moment
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.window import is_roomy

_CROWN = [
    "o.......o.......o",
    "#.......#.......#",
    "##.....###.....##",
    "###...#####...###",
    "####.#######.####",
    "#################",
    "##*####***####*##",
    "#################",
    ".===============.",
]
_OUTLINED_CROWN = ["o   o   o", "|\\ / \\ /|", "| V   V |", "|_o_o_o_|"]
_COLUMN = 36
_MOST_NAME_LINES = 2


class Podium(Artwork[Recap]):
    def paint(self, width: int) -> list[Spans]:
        points, accuracy = self.view.point_crown, self.view.accuracy_crown
        blocks = [
            self._block(
                points, tr_in("crown", "Most points"), points_words(points[0].points), "gold", "alert"
            )
        ]
        if accuracy:
            figure = accuracy_figure(accuracy[0].accuracy)
            blocks.append(self._block(accuracy, tr("Best accuracy"), figure, "chalk", "seat2"))
        return [[], *(centred(line, width) for line in beside(blocks, 2))]

    def _block(
        self, holders: list[Entrant], title: str, figure: str, metal: Role, jewel: Role
    ) -> list[Spans]:
        if self.ink.solid:
            colours: dict[str, Role] = {"#": metal, "o": jewel, "*": jewel, "=": "amber"}
            crown = sprite(_CROWN, colours, 2 if is_roomy(self.app.size) else 1)
        else:
            crown = [[Span(line, bold(metal))] for line in _OUTLINED_CROWN]
        names = wrapped(names_of(holders), _COLUMN, bold(metal))
        if len(names) > _MOST_NAME_LINES:
            names = wrapped(tr("Shared by {players}", players=len(holders)), _COLUMN, bold(metal))
        lines = [*crown, *names, [Span(f"{title}  ", "haze"), Span(figure, bold("chalk"))]]
        return [centred(line, _COLUMN) for line in lines]


class CrownsScreen(LeagueScreen):
    BINDINGS = [bind("c", "copy", "Copy"), bind("enter", "press"), bind("escape", "back", "Back", "Esc")]

    def __init__(self, parlor: Parlor, recap: Recap) -> None:
        super().__init__(parlor)
        self._recap, self._celebration, self._enter = recap, Celebration(), StrayKey()

    def body(self) -> ComposeResult:
        yield self._celebration
        yield Center(Prose(week_title(self._recap.monday, self.today), "headline close"))
        yield Podium(self._recap)
        yield Center(Prose("\n".join(story_lines(self._recap))))
        yield ButtonRow(
            ParlorButton(tr("See the table"), self.action_back),
            ParlorButton(tr("Copy for the chat"), self.action_copy),
        )

    def on_mount(self) -> None:
        self.show_group()
        self.focus_next()
        if any(each.is_own for each in (*self._recap.point_crown, *self._recap.accuracy_crown)):
            self._celebration.play(
                Moment(tr_in("fireworks", "YOUR CROWN"), week_title(self._recap.monday, self.today))
            )

    def on_key(self) -> None:
        self._celebration.stop()

    def action_press(self) -> None:
        if not self._enter.is_stray() and isinstance(self.focused, ParlorButton):
            self.focused.press()

    def action_copy(self) -> None:
        copy_week(self, self._recap.monday)
