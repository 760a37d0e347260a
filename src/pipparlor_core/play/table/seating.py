"""Finds the id of the person or guest whom each name means when a game is set up."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from pipparlor_core.career.directory import Directory
from pipparlor_core.career.known_names import Label, Merge
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.names import clean_name, folded
from pipparlor_core.game.record import Record
from pipparlor_core.game.setup import Computer, Player, Setup
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.people.names_file import NamesFile
from pipparlor_core.store.people.roster import People
from pipparlor_core.store.store import Now

Value = TypeVar("Value")


class Seating:
    def __init__(self, people: People, names: NamesFile, person_id: str, now: Now) -> None:
        self.names, self._people, self._person_id, self._now = names, people, person_id, now

    def own(self, name: str) -> Player:
        """Return the current person as a player in a new game, with their id and under `name`."""
        return Player(clean_name(name), id=self._people.ensure_identity(self._person_id))

    def friends(self, seats: Sequence[str | Computer]) -> tuple[Player, ...]:
        def player(who: str | Computer, directory: Directory) -> Player:
            if isinstance(who, Computer):
                return Player.of(who)
            name = clean_name(who)
            return Player(name, id=directory.holder(name) or directory.add_guest(name, self._now()))

        return self._saving_names(lambda directory: tuple(player(who, directory) for who in seats))

    def opponent(self, name: str) -> str:
        """Return the id for an Online opponent, who is known only by name."""
        return self._saving_names(lambda directory: self._ids_of_names([name], directory)[name])

    def senders(self, labels: Mapping[str, Label], names: Collection[str]) -> dict[str, str]:
        """Remember the friends who posted games in a chat, and return an id for each of `names`.

        `labels` has the names of those whose games carry an id, and `names` has those whose games are too old
        to. A new friend is merged with a guest of the same name who has never sent a game.
        """

        def note(directory: Directory) -> dict[str, str]:
            guests = directory.guests_by_name()
            unclaimed = {
                name: [each for each in ids if not directory.is_sender(each)] for name, ids in guests.items()
            }
            for sender, label in sorted(labels.items()):
                if sender not in directory.labels and (namesakes := unclaimed.get(folded(label.name))):
                    directory.offer_merge(Merge(namesakes.pop(0), sender, "alike"))
                    self._people.files.tell(
                        Phrase(
                            "This is taken for the {name} whom you know. Splitting undoes that.",
                            name=label.name,
                        )
                    )
                directory.offer_label(sender, label)
            directory.senders.update(labels)
            return self._ids_of_names(names, directory)

        return self._saving_names(note)

    def _ids_of_names(self, names: Collection[str], directory: Directory) -> dict[str, str]:
        """Return a player id for each sender of a challenge code that is too old to carry one, by their name.

        A sender with the person's own name is taken to be somebody else, since nobody challenges themselves.
        """
        guests, ids = directory.guests_by_name(), {}
        for name in names:
            holder = directory.holder(name)
            if holder and not self.is_own(holder, directory):
                ids[folded(name)] = holder
            elif folded(name) in guests:
                ids[folded(name)] = guests[folded(name)][0]
        for name in sorted(names):
            if folded(name) not in ids:
                ids[folded(name)] = directory.add_guest(name, self._now())
        return {name: ids[folded(name)] for name in names}

    def is_own(self, identity: str, directory: Directory) -> bool:
        return directory.root(identity) == self._people.identity(self._person_id)

    def again(self, record: Record) -> Setup:
        """Return the set-up for a rematch of a finished game.

        Players who were renamed since get their new names.
        """
        if record.setup.traits.one_person:
            return record.setup.with_ids({record.own_seats[0]: self._people.ensure_identity(self._person_id)})

        def rename(directory: Directory) -> Setup:
            setup, roots = (
                directory.learn_and_add_ids(record).setup,
                directory.learn_roots(record.named_players, record.played),
            )
            names = map(directory.name_of, roots)
            players = tuple(
                each if each.computer else replace(each, name=next(names)) for each in setup.players
            )
            # This fails if somebody has since taken the name of a rival at the table.
            with suppress(ParlorError):
                return replace(setup, players=players)
            return setup

        return self._saving_names(rename)

    def _saving_names(self, find: Callable[[Directory], Value]) -> Value:
        """Call `find` with the directory, and save any names that it adds.

        If they can't be saved, the game still begins.
        """
        try:
            with self.names.changing() as directory:
                return find(directory)
        except ParlorError:
            return find(self.names.read())
