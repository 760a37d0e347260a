"""What all screens share: the two bars, redrawing and the way back."""

from typing import TYPE_CHECKING, cast

from textual._styles_cache import StylesCache
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen

from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.ink import Ink
from pipparlor_tui.widgets.bars import Key, KeyBar, TitleBar
from pipparlor_tui.widgets.painted import Painted
from pipparlor_tui.widgets.size_notice import SizeNotice

if TYPE_CHECKING:
    from pipparlor_tui.app import ParlorApp

ROOMY_HEIGHT = 40
BACK = Key("Esc", "Back", "back")


def bind(keys: str, action: str) -> Binding:
    """Capitals work like small letters. Priority keeps keys in order when they are typed ahead."""
    names = keys.split()
    return Binding(
        ",".join(names + [name.upper() for name in names if len(name) == 1]), action, priority=True
    )


class ParlorScreen(Screen[None], inherit_bindings=False):
    BINDINGS = [bind("escape", "back"), bind("q", "quit")]
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self.bars = (TitleBar(self.titles), KeyBar(self.keys))

    @property
    def parlor_app(self) -> "ParlorApp":
        return cast("ParlorApp", self.app)

    @property
    def parlor(self) -> Parlor:
        return self.parlor_app.parlor

    @property
    def ink(self) -> Ink:
        return self.parlor_app.ink

    @property
    def roomy(self) -> bool:
        return self.app.size.height >= ROOMY_HEIGHT

    def titles(self) -> tuple[str, str]:
        """What the title bar says on its left and on its right."""
        raise NotImplementedError

    def keys(self) -> list[Key]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from self.bars
        yield from self.body()
        yield SizeNotice(None)

    def on_unmount(self) -> None:
        # Textual caches a method by its `self`, which keeps the drawn lines of the last 1,024 widgets alive.
        StylesCache.get_inner_outer.cache_clear()

    def on_screen_resume(self) -> None:
        self.take_news()

    def take_news(self) -> None:
        """Something changed in the background."""
        self.redraw()

    def redraw(self) -> None:
        for widget in self.walk_children(Painted):
            widget.redraw()
        self.parlor_app.show_notices()

    async def action_back(self) -> None:
        await self.app.pop_screen()

    def action_quit(self) -> None:
        self.app.exit()
