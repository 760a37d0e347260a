from datetime import date

from pipparlor_core.game.parsing import parse_day
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.fields import TextField


class DayField(TextField):
    """The field for a game's date, so that an earlier game can be entered from a paper scorecard."""

    def __init__(self) -> None:
        super().__init__(
            tr("Played on"),
            "",
            tr("For an earlier day's paper card: its date, like 2026-12-24."),
            tr("today"),
        )

    @property
    def day(self) -> date | None:
        """The typed date, or None if there is none. A bad date raises ParlorError."""
        return parse_day(self.value) if self.display and self.value.strip() else None
