from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.stylesheets import stylesheets


class MessageScreen(ParlorScreen):
    """A screen with a few lines in the middle of the felt, above any buttons."""

    CSS_PATH = stylesheets("buttons", "message")
    BINDINGS = [
        bind("left", "app.focus_previous"),
        bind("right", "app.focus_next"),
        bind("escape", "back", "Menu", "Esc"),
    ]
    AUTO_FOCUS = ""
