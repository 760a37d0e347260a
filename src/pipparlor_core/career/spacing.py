"""Decides when a mistake from a person's own game is next shown as a puzzle."""

from datetime import date, datetime, timedelta
from typing import Annotated

from msgspec import Meta, Struct

from pipparlor_core.career.totals import CLOCK_SLACK

_DAYS_AFTER_RIGHT = (1, 3, 7, 21)

MOST_OWN = 7
"""The most puzzles from the person's own games that come in one round, and in one day."""


class Standing(Struct, frozen=True, array_like=True, gc=False):
    """A person's progress on one puzzle that they have answered, which decides when it is shown again."""

    answered: Annotated[datetime, Meta(tz=True)]
    rights: Annotated[int, Meta(ge=0)]
    """The number of right answers in a row."""

    def is_due(self, today: date) -> bool:
        if self.is_retired:
            return False
        days = _DAYS_AFTER_RIGHT[max(0, self.rights - 1)]
        return self.is_misdated(today) or today - self.answered.date() >= timedelta(days)

    def is_misdated(self, today: date) -> bool:
        """Return whether the puzzle's last answer is dated too far in the future, as by a wrong clock."""
        return self.answered.date() - today > CLOCK_SLACK

    @property
    def is_retired(self) -> bool:
        return self.rights > len(_DAYS_AFTER_RIGHT)


def after_answer(standing: Standing | None, right: bool, now: datetime) -> Standing:
    return Standing(now, 1 + (standing.rights if standing else 0) if right else 0)


def retired(now: datetime) -> Standing:
    return Standing(now, len(_DAYS_AFTER_RIGHT) + 1)
