"""Renames players, merges two names that are one player, and splits them again."""

from collections.abc import Callable

from pipparlor_core.career.directory import Directory
from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.errors import GuestsNameError, ParlorError, printable
from pipparlor_core.game.identity import new_identity
from pipparlor_core.game.names import clean_name, folded, same_name
from pipparlor_core.game.parsing import parse_seat
from pipparlor_core.game.setup import Computer
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.people.kept_games import KeptGames
from pipparlor_core.store.people.names_file import NamesFile
from pipparlor_core.store.people.roster import People, Person
from pipparlor_core.store.store import Now, Store


class Names:
    def __init__(self, people: People, store_of: Callable[[str], Store], now: Now) -> None:
        self._people, self._store_of, self._now = people, store_of, now
        self.file, self.kept = NamesFile(people, store_of, now), KeptGames(people, now)

    def rename(self, old: str, new: str) -> tuple[str, str]:
        """Rename a person or a guest, and return the old and new names as they are really spelt."""
        new = clean_name(new)
        with self.file.changing() as directory:
            person = self._person_with(identity := self._id_of(old, directory))
            old, root = person.name if person else directory.name_of(identity), directory.root(identity)
            holder = directory.holder(new)
            if holder and directory.root(holder) != root and self._is_somebody(holder, directory):
                taken = Phrase("Someone here is called {name} already.", name=directory.labels[holder].name)
                if directory.root(holder) in directory.people:
                    raise ParlorError(taken)
                raise GuestsNameError(
                    Phrase.joined([taken, Phrase("If that is {name} too, merge the two first.", name=old)])
                )
            if person:
                self._people.rename(person, new)
                self._store_of(person.id).settings.change(name=new)
            directory.rename(identity, new, self._now())
        self._offer_at_set_up(old, new)
        return old, new

    def merge(self, old: str, new: str) -> tuple[str, str]:
        """Declare that two names are one player, and return both names in their stored spelling."""
        with self.file.changing() as directory:
            tables = self.file.learn_seats(directory)
            old_id, new_id = (directory.root(self._id_of(name, directory)) for name in (old, new))
            old, new = directory.name_of(old_id), directory.name_of(new_id)
            if old_id == new_id:
                raise ParlorError("Both are one name already: {new}.", new=new)
            if old_id in directory.people:
                raise ParlorError(
                    "{old} is one of the people here. Rename them, or merge {new} into {old}.",
                    old=old,
                    new=new,
                )
            if any({old_id, new_id} <= set(map(directory.root, table)) for table in tables):
                raise ParlorError(
                    "{old} and {new} have sat at one table, so they are two people.", old=old, new=new
                )
            directory.merge(old_id, new_id, self._now())
        self._offer_at_set_up(old, new)
        return old, new

    def split(self, name: str) -> list[str]:
        """Undo the merging of this player with others, and return the names that are separate
        players again.
        """
        with self.file.changing() as directory:
            identity = self._id_of(name, directory)
            if not (parted := directory.split(identity, self._now())):
                raise ParlorError("Nobody has been merged with {name}.", name=directory.name_of(identity))
            roots = set(map(directory.root, parted)) & directory.labels.keys()
            return sorted(map(directory.name_of, roots))

    def give_new_id(self, person: Person) -> None:
        """Give a person a new id that is linked to none of their earlier ids.

        This may raise OSError or ParlorError.
        """
        new_id = new_identity()
        with self.file.changing() as directory:
            directory.disown(self._people.identity(person.id))
            # The name is saved before the id, or they would inherit their old id as a guest of that name.
            directory.rename(new_id, person.name, self._now())
        self._people.replace_identity(person.id, new_id)

    def forget_unneeded(self) -> None:
        """Delete from names.json every name that no user of this computer, stored game or
        league group needs.
        """
        with self.file.changing() as directory:
            directory.keep_only(self._in_use(directory))
        for settings in (self._store_of(person.id).settings for person in self._people.all()):
            seats = settings.current.friends
            if not all(directory.holder(seat) or isinstance(parse_seat(seat), Computer) for seat in seats):
                settings.change(friends=())

    def ids_in_use(self) -> set[str]:
        """Return the main id of each user of this computer, and of everybody in their games and league
        groups.
        """
        directory = self.file.read()
        return set(map(directory.root, self._in_use(directory)))

    def _in_use(self, directory: Directory) -> set[str]:
        groups = (self._store_of(person.id).groups.read() for person in self._people.all())
        members = (each.everybody() for each in groups if each)
        return set(directory.people).union(*self.file.learn_seats(directory), *members)

    def games_elsewhere(self, person: Person) -> dict[str, tuple[GameSummary, Store]]:
        """Return the Friends games that this person played in, but that are stored with another user of this
        computer.

        They are keyed by their ids.
        """
        others = [self._store_of(each.id) for each in self._people.all() if each.id != person.id]
        if not ((kept := self.kept.stores()) or others):
            return {}
        directory, identity = self.file.read(), self._people.identity(person.id)
        return {
            game.id: (game, store)
            for store in (
                *(store for whose, store in kept.items() if directory.root(whose) == identity),
                *others,
            )
            for game in store.games_with_others()
            if identity in directory.learn_roots(game.friends, game.played)
        }

    def _id_of(self, name: str, directory: Directory) -> str:
        if person := self._people.called(name):
            return self._people.identity(person.id)
        if identity := directory.holder(name.strip()) or directory.marked(name.strip()):
            return identity
        raise ParlorError(
            "No record is kept under '{name}'. Stats lists the names that have one.", name=printable(name)
        )

    def _person_with(self, identity: str) -> Person | None:
        return next((each for each in self._people.all() if self._people.identity(each.id) == identity), None)

    def _is_somebody(self, identity: str, directory: Directory) -> bool:
        """Return whether an id belongs to a user of this computer, or to somebody who appears in a stored
        game.

        It doesn't if a name was only typed for a game that never began.
        """
        group = directory.group(identity)
        return any(group.intersection(ids) for ids in (directory.people, *self.file.learn_seats(directory)))

    def _offer_at_set_up(self, old: str, new: str) -> None:
        """After a rename, update the names that the Friends set-up screen fills in from the last game."""
        for settings in (self._store_of(person.id).settings for person in self._people.all()):
            seats = tuple(new if same_name(name, old) else name for name in settings.current.friends)
            if len(set(map(folded, seats))) == len(seats):
                settings.change(friends=seats)
