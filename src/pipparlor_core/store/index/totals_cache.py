"""The totals as they are stored, with what shows whether they still hold."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.career.totals import Totals, is_misdated


class TotalsCache(Struct, kw_only=True):
    totals: Totals
    folder_time: int | None = None
    """None if a file could not be read, so that it is tried again."""
    marks: int = 0
    """The sum of the files' marks, which shows a change within one."""
    latest: Annotated[datetime, Meta(tz=True)] | None = None
    first_misdated: Annotated[datetime, Meta(tz=True)] | None = None
    """The totals hold while the clock is between these."""

    def fits_clock(self, now: datetime) -> bool:
        too_early = self.latest and is_misdated(self.latest, now)
        return not too_early and (self.first_misdated is None or is_misdated(self.first_misdated, now))

    def add(self, summary: GameSummary, now: datetime) -> None:
        self.totals.add(summary, now)
        if is_misdated(summary.played, now):
            self.first_misdated = min(summary.played, self.first_misdated or summary.played)
        else:
            self.latest = max(summary.played, self.latest or summary.played)
