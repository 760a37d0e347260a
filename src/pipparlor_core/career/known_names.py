"""The format in which players' names are stored, with the records of which ids are one person.

Entries can be ordered, so that when two computers' files are combined, both keep the same one of two
conflicting entries.
"""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from pipparlor_core.game.copies import LONG_AGO
from pipparlor_core.game.identity import Identity
from pipparlor_core.game.names import check_name

MergeCause = Literal["asked", "alike", "own"]
"""Why two ids were merged.

With "asked", somebody asked for it. With "alike", they had the same name or seat. With "own", a person
imported their own games.
"""


class Label(Struct, frozen=True, order=True):
    is_chosen: bool
    """Whether the name was given by a rename, and not just read from a game."""
    made: Annotated[datetime, Meta(tz=True)]
    name: str

    def __post_init__(self) -> None:
        check_name(self.name)


class Merge(Struct, frozen=True):
    old: Identity
    new: Identity
    cause: MergeCause
    made: Annotated[datetime, Meta(tz=True)] = LONG_AGO
    holds: bool = True
    """Whether the merge is still in force, which it isn't after a split.

    A split merge's entry is kept, or the next import would bring the merge back.
    """

    @property
    def pair(self) -> frozenset[str]:
        return frozenset((self.old, self.new))

    @property
    def rank(self) -> tuple[bool, datetime, bool, str, str]:
        return self.cause == "own", self.made, self.holds, self.cause, self.old


class KnownNames(Struct, kw_only=True):
    labels: dict[Identity, Label] = {}
    merges: list[Merge] = []
    senders: list[Identity] = []
    """The ids that have come in a challenge's code."""
