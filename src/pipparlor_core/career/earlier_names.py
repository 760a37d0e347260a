"""Matches the names in files from release 1.2 or before, which have no player ids, to today's players."""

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
    """The history of renamed and merged players, as it stood when this computer first gave players ids.

    It is needed to tell which of today's players a name in an older game means.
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
        """Return a copy that has only the players in `ids`, and the history of their earlier names."""
        changes = [
            change
            for change in self.changes
            if self.id_of(self.follow([change.old], change.made)[0][0]) in ids
        ]
        people = {name: identity for name, identity in self.people.items() if identity in ids}
        return EarlierNames(self.salt, changes, people)

    def follow(self, names: Sequence[str], played: datetime) -> list[tuple[str, str | None]]:
        """Work out what the players of a game from before there were ids are called today.

        For each name, return today's name, and the name that it had when it was first merged into another
        player's, or None if it never was.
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
