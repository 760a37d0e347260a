"""What is stored of everybody's names. Two copies merge entry by entry, and the greater stands."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from pipparlor_core.game.copies import LONG_AGO
from pipparlor_core.game.identity import Identity
from pipparlor_core.game.names import check_name

MergeCause = Literal["asked", "alike", "own"]
"""Somebody asked for it; the two had one name or one seat; a person imported their own games."""


class Label(Struct, frozen=True, order=True):
    is_chosen: bool
    """Whether it was given by a rename, and not merely read off a card."""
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
    """A split is kept, or the next import would bring the merge back."""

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
    """Those who have sent a code with their id in it."""
