"""Works out who is meant by a name in a file from release 1.2 or before, where players have no ids."""

from collections.abc import Container, Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from pipparlor_core.game.identity import Identity, derived_identity
from pipparlor_core.game.names import check_name, folded, same_name


class NameChange(Struct, frozen=True):
    old: str
    new: str
    made: Annotated[datetime, Meta(tz=True)]
    lasts: bool
    """Whether the change also applies to later games, as a merge does. A rename frees the old name."""

    def __post_init__(self) -> None:
        check_name(self.old)
        check_name(self.new)


class EarlierNames(Struct, frozen=True):
    """The names and merges that a computer had when it first gave out ids.

    They say who is meant in older games.
    """

    salt: str
    """Text that is hashed with a guest's name to make their id.

    It keeps a guest apart from a namesake on another computer.
    """
    changes: list[NameChange] = []
    people: dict[str, Identity] = {}
    """The id of each person at this computer, by their name without letter case."""

    def id_of(self, name: str) -> str:
        return self.people.get(folded(name)) or self.guest_id(name)

    def guest_id(self, *names: str) -> str:
        return derived_identity(self.salt, *map(folded, names))

    def leading_to(self, ids: Container[str]) -> "EarlierNames":
        """Return a copy with only the people in `ids`, and the renames and merges that lead to them."""
        changes = [
            change
            for change in self.changes
            if self.id_of(self.follow([change.old], change.made)[0][0]) in ids
        ]
        people = {name: identity for name, identity in self.people.items() if identity in ids}
        return EarlierNames(self.salt, changes, people)

    def follow(self, names: Sequence[str], played: datetime) -> list[tuple[str, str | None]]:
        """Apply the renames and merges to the names of one old game.

        For each name, return what it is today, and what it was when it was first merged, or None if it never
        was.
        """
        today: list[str] = list(names)
        merged: dict[int, str] = {}
        for change in (change for change in self.changes if change.lasts or played <= change.made):
            at = next((at for at, name in enumerate(today) if same_name(name, change.old)), None)
            if at is not None and not any(
                same_name(name, change.new) for name in today[:at] + today[at + 1 :]
            ):
                if change.lasts:
                    merged.setdefault(at, today[at])
                today[at] = change.new
        return [(name, merged.get(at)) for at, name in enumerate(today)]
