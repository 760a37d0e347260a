"""Stores a person's league groups, such as the family and the office, and who is in each.

When two computers' copies are combined, the later of two entries is kept, so the order makes no difference.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from itertools import chain, count
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from pipparlor_core.career.directory import Directory
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.copies import LONG_AGO, time_after
from pipparlor_core.game.identity import Identity, derived_identity
from pipparlor_core.game.names import folded, has_control

GROUP_NAME_LIMIT = 30
EARLIER_GROUP = "0" * 10
"""The id of the one group that a store or an export from before there were groups is given."""
_Time = Annotated[datetime, Meta(tz=True)]


class Membership(Struct, frozen=True, order=True):
    changed: _Time
    is_in: bool
    """Whether the member is still in the group.

    A removed member's entry is kept, or the next pasted chat would bring them back.
    """


_CAME_IN_A_CHAT = Membership(LONG_AGO, is_in=True)
"""The membership given to somebody who joins a group because their code was in a pasted chat.

It is dated before any removal, so it never undoes one.
"""


class StoredGroup(Struct):
    name: str
    named: _Time
    members: dict[Identity, Membership]

    def __post_init__(self) -> None:
        clean_group_name(self.name)


class Group(NamedTuple):
    """A league group as it is shown. Its owner always belongs to it, and so isn't listed in `members`."""

    name: str
    ids: tuple[str, ...]
    """The group's ids. It has several if two computers each made a group of this name."""
    members: frozenset[str]
    removed: frozenset[str]


class Groups(Struct, kw_only=True):
    groups: dict[Identity, StoredGroup] = {}

    def listed(self, directory: Directory) -> list[Group]:
        """Return the league groups, sorted by name. Members who were merged appear once, under one id."""
        namesakes = defaultdict(list)
        for identity, stored in sorted(self.groups.items()):
            namesakes[folded(stored.name)].append(identity)
        return [self._shown(ids, directory) for _name, ids in sorted(namesakes.items())]

    def everybody(self) -> set[str]:
        """Return the id of each member, those who were removed included."""
        return {member for stored in self.groups.values() for member in stored.members}

    def create(self, name: str, now: datetime) -> str:
        """Add an empty group, and return its id."""
        ids = (derived_identity("group", folded(name), str(number)) for number in count())
        identity = next(each for each in ids if each not in self.groups)
        self.groups[identity] = StoredGroup(clean_group_name(name), now, {})
        return identity

    def take_earlier(self, names: dict[str, str]) -> None:
        """Put these players in a first league group, for a person whose files are older than groups.

        `names` maps ids to names.
        """
        if names:
            members = dict.fromkeys(names, _CAME_IN_A_CHAT)
            self.merge(
                Groups(groups={EARLIER_GROUP: StoredGroup(name_from(names.values()), LONG_AGO, members)})
            )

    def join(self, group: Group, senders: Iterable[str]) -> None:
        """Add these players to a league group, except any whom its owner has removed from it before."""
        for sender in set(senders) - group.members - group.removed:
            self.groups[group.ids[0]].members[sender] = _CAME_IN_A_CHAT

    def set_member(self, group: Group, member: str, now: datetime, *, is_in: bool) -> None:
        earlier = (each.changed for identity in group.ids for each in self.groups[identity].members.values())
        self.groups[group.ids[0]].members[member] = Membership(time_after(earlier, now), is_in)

    def rename(self, group: Group, name: str, now: datetime) -> None:
        name = clean_group_name(name)
        for stored in (self.groups[identity] for identity in group.ids):
            stored.name, stored.named = name, time_after([stored.named], now)

    def delete(self, group: Group) -> None:
        for identity in group.ids:
            del self.groups[identity]

    def merge(self, other: "Groups") -> None:
        for identity, theirs in other.groups.items():
            ours = self.groups.setdefault(identity, StoredGroup(theirs.name, theirs.named, {}))
            ours.named, ours.name = max((ours.named, ours.name), (theirs.named, theirs.name))
            for member, membership in theirs.members.items():
                ours.members[member] = max(membership, ours.members.get(member, membership))

    def _shown(self, ids: list[str], directory: Directory) -> Group:
        entries = (entry for identity in ids for entry in self.groups[identity].members.items())
        in_order = sorted(entries, key=lambda entry: entry[1])
        is_in = {directory.root(member): membership.is_in for member, membership in in_order}
        members = frozenset(member for member in is_in if is_in[member])
        return Group(self.groups[ids[0]].name, tuple(ids), members, frozenset(is_in) - members)


def group_with_most(senders: Collection[str], groups: Iterable[Group]) -> Group | None:
    """Return the league group that has the most of these players as members, or None if none knows any.

    In a tie, the group wins that has more of them as former members, and then the first group.
    """

    def overlap(group: Group) -> tuple[int, int]:
        return len(group.members.intersection(senders)), len(group.removed.intersection(senders))

    return max((group for group in groups if any(overlap(group))), key=overlap, default=None)


def name_from(members: Iterable[str], taken: Iterable[str] = ()) -> str:
    """Make up a name for a new league group from its members' names, such as "Ann & Bob" or "Ann, Bob +2"."""
    names, in_use = sorted(members, key=folded), set(map(folded, taken))
    name = " & ".join(names) if len(names) <= 2 else f"{names[0]}, {names[1]} +{len(names) - 2}"
    numbered = (f"{name[: GROUP_NAME_LIMIT - 4].strip()} {number}" for number in count(2))
    candidates = chain([name[:GROUP_NAME_LIMIT].strip()], numbered)
    return next(each for each in candidates if folded(each) not in in_use)


def clean_group_name(typed: str) -> str:
    if not 0 < len(name := typed.strip()) <= GROUP_NAME_LIMIT or has_control(name):
        raise ParlorError(
            "A group's name has 1 to {limit} characters, and no control characters.", limit=GROUP_NAME_LIMIT
        )
    return name
