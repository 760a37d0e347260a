"""Renames and merges, by which one person's record is kept under one name."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from pipparlor_core.game.names import check_name, same_name


class NameChange(Struct, frozen=True):
    old: str
    new: str
    made: Annotated[datetime, Meta(tz=True)]
    lasts: bool
    """A merge covers later games too. After a rename, the old name is free for somebody else."""

    def __post_init__(self) -> None:
        check_name(self.old)
        check_name(self.new)


def todays_names(names: Sequence[str], played: datetime, changes: Iterable[NameChange]) -> list[str]:
    """For the names at one game. Two who sat at it together stay two."""
    today = list(names)
    for change in changes:
        others = (name for name in today if not same_name(name, change.old))
        if (change.lasts or played <= change.made) and not any(same_name(n, change.new) for n in others):
            today = [change.new if same_name(name, change.old) else name for name in today]
    return today
