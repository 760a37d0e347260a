"""Selects, creates, renames and deletes one person's league groups, and changes their members."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from typing import NamedTuple

from pipparlor_core.career.directory import Directory
from pipparlor_core.career.groups import Group, clean_group_name, group_with_most, name_from
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game.names import same_name
from pipparlor_core.store.groups_file import StoredGroups
from pipparlor_core.store.store import Store


class Placement(NamedTuple):
    """The league group that a chat's senders were put in, and which of them joined or were kept out."""

    group: str
    is_new: bool
    joined: list[str]
    """The names of the senders who weren't in the group before."""
    kept_out: list[str]
    """The names of the senders who stay out because they had been removed from the group."""


class LeagueGroups:
    """Reads and changes one person's league groups, such as the family and the office.

    A change that is refused or can't be saved raises ParlorError.
    """

    def __init__(
        self,
        store: Store,
        own_id: str,
        directory: Callable[[], Directory],
        people_with_cards: Callable[[], dict[str, str]],
    ) -> None:
        """Set up one person's league groups.

        `people_with_cards` returns the names, by id, of this computer's users who have played a Daily.
        """
        self._store, self._own_id = store, own_id
        self._directory, self._people_with_cards = directory, people_with_cards

    def all(self) -> list[Group]:
        return self._listed(self._read())

    def current(self) -> Group | None:
        """Return the selected league group. If there is none, the league shows this computer's users."""
        return self._current(self._read())

    def choose(self, name: str) -> None:
        """Select the league group of this name, creating it if it is new."""
        with self._changing() as groups:
            groups.chosen = self._called(name, groups).ids[0]

    def place(self, senders: Mapping[str, str], name: str | None = None) -> Placement:
        """Add the friends who posted games in a chat to the league group `name`, or else to the one that fits
        best.

        `senders` maps their ids to their names.
        """
        with self._changing() as groups:
            before = set(groups.groups)
            group = self._called(name, groups) if name else self._suited(senders, groups)
            groups.join(group, senders)
            groups.chosen = group.ids[0]
        joined = sorted(senders[each] for each in senders.keys() - group.members - group.removed)
        kept_out = sorted(senders[each] for each in senders.keys() & group.removed)
        return Placement(group.name, group.ids[0] not in before, joined, kept_out)

    def is_unclear(self, senders: Mapping[str, str]) -> bool:
        """Return whether to ask which league group a chat is for, because its only sender is new and there
        are several.
        """
        groups = self.all()
        return len(senders) == 1 and len(groups) > 1 and group_with_most(senders, groups) is None

    def set_member(self, member: str, *, is_in: bool) -> None:
        """Add a player to the selected league group, or remove them.

        If there is no group yet, one is first made of this computer's users.
        """
        if member == self._own_id:
            raise ParlorError("You are in each of your own groups.")
        with self._changing() as groups:
            if not groups.groups:
                groups.take_earlier({member: self._directory().name_of(member)} | self._others_here())
            group = self._current(groups)
            assert group
            groups.set_member(group, member, self._store.now(), is_in=is_in)

    def rename(self, old: str, new: str) -> None:
        with self._changing() as groups:
            group, new = self._existing(old, groups), clean_group_name(new)
            if any(same_name(each.name, new) for each in self._listed(groups) if each != group):
                raise ParlorError("There is a group called {name} already.", name=new)
            groups.rename(group, new, self._store.now())

    def delete(self, name: str) -> None:
        """Delete a group. Its members' games are kept."""
        with self._changing() as groups:
            groups.delete(self._existing(name, groups))

    def has_seen_crowns(self, crowns: str) -> bool:
        groups = self._read()
        return groups.crowns_seen.get(self._key(groups)) == crowns

    def note_crowns_seen(self, crowns: str) -> None:
        with suppress(ParlorError), self._changing() as groups:
            groups.crowns_seen[self._key(groups)] = crowns

    def save_first_group(self) -> None:
        """Create the first league group for a person whose files are older than groups.

        A full disk is ignored.
        """
        with suppress(ParlorError), self._changing():
            pass

    def _key(self, groups: StoredGroups) -> str:
        return group.ids[0] if (group := self._current(groups)) else ""

    def _suited(self, senders: Mapping[str, str], groups: StoredGroups) -> Group:
        listed, current = self._listed(groups), self._current(groups)
        current_first = sorted(listed, key=lambda each: each != current)
        if known := group_with_most(senders, current_first):
            return known
        if current and len(senders) == 1:
            return current
        return self._called(name_from(senders.values(), (each.name for each in listed)), groups)

    def _called(self, name: str, groups: StoredGroups) -> Group:
        """Return the group of this name, which is made if there is none."""
        if not any(same_name(each.name, name.strip()) for each in groups.groups.values()):
            groups.create(name, self._store.now())
        return self._existing(name, groups)

    def _existing(self, name: str, groups: StoredGroups) -> Group:
        if found := next((each for each in self._listed(groups) if same_name(each.name, name.strip())), None):
            return found
        raise ParlorError("There is no group called '{name}'.", name=printable(name))

    def _current(self, groups: StoredGroups) -> Group | None:
        listed = self._listed(groups)
        return next((each for each in listed if groups.chosen in each.ids), listed[0] if listed else None)

    def _listed(self, groups: StoredGroups) -> list[Group]:
        own = {self._own_id}
        return (
            [each._replace(members=each.members - own) for each in groups.listed(self._directory())]
            if groups.groups
            else []
        )

    def _read(self) -> StoredGroups:
        return self._store.groups.read() or self._from_before_groups()

    def _changing(self) -> AbstractContextManager[StoredGroups]:
        return self._store.groups.changing(self._from_before_groups)

    def _from_before_groups(self) -> StoredGroups:
        """Return the first league groups for a person who has no groups file yet.

        If they have received friends' Dailies, everybody goes in one group.
        """
        groups, directory = StoredGroups(), self._directory()
        senders = {each.learn_sender(directory) for each in self._store.received.summaries() if each.day}
        names = {
            root: directory.name_of(root) for root in map(directory.root, senders) if root != self._own_id
        }
        if names:
            groups.take_earlier(names | self._others_here())
        return groups

    def _others_here(self) -> dict[str, str]:
        return {each: name for each, name in self._people_with_cards().items() if each != self._own_id}
