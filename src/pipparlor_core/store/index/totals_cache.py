"""The cached form of a person's running statistics, with the checksums that show whether they
are up to date.
"""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.career.totals import Totals, is_misdated


class TotalsCache(Struct, kw_only=True):
    totals: Totals
    folder_time: int | None = None
    """The games folder's modification time.

    It is None if a file couldn't be read, so that the file is tried again.
    """
    marks: int = 0
    """The sum of the checksums of each game file's name, size and time. It changes if any file does."""
    latest: Annotated[datetime, Meta(tz=True)] | None = None
    first_misdated: Annotated[datetime, Meta(tz=True)] | None = None
    """The time of the earliest game that was dated too far in the future when it was added, if any.

    The totals are valid only while that game is still too far ahead of the clock, and `latest` is not.
    """

    def fits_clock(self, now: datetime) -> bool:
        too_early = self.latest and is_misdated(self.latest, now)
        return not too_early and (self.first_misdated is None or is_misdated(self.first_misdated, now))

    def add(self, summary: GameSummary, now: datetime) -> None:
        self.totals.add(summary, now)
        if is_misdated(summary.played, now):
            self.first_misdated = min(summary.played, self.first_misdated or summary.played)
        else:
            self.latest = max(summary.played, self.latest or summary.played)
