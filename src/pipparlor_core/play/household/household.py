"""The people on this computer, and moving one's games in and out."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pipparlor_core.career.daily import daily_id, daily_setup
from pipparlor_core.career.friends import friends_of
from pipparlor_core.errors import HalfDoneError, ParlorError, printable
from pipparlor_core.folders import Folders, make_folder
from pipparlor_core.game.names import folded
from pipparlor_core.jobs import Progress
from pipparlor_core.play.household.names import Names
from pipparlor_core.play.table.ids import new_id
from pipparlor_core.store.finished_games import Finished
from pipparlor_core.store.people.roster import People
from pipparlor_core.store.people.roster import Person as Person
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_core.store.store import Now, Store
from pipparlor_core.store.transfer.export_file import Contents as Contents
from pipparlor_core.store.transfer.export_file import Imported as Imported
from pipparlor_core.store.transfer.export_file import read_header


class Exported(NamedTuple):
    path: Path
    contents: Contents
    is_spreadsheet: bool = False


class Household:
    def __init__(
        self, folders: Folders, now: Now, player: str | None, on_change: Callable[[], object]
    ) -> None:
        """`on_change` is called when `store` has become another."""
        self._has_window = False
        self.people, self._now, self._on_change = People(folders), now, on_change
        self.names = Names(self.people, self._store_for, now)
        self._id = self.people.chosen_id() if player is None else self.people.find(player).id
        self.store = self._store_of(self._id)

    @property
    def current(self) -> Person:
        found = (person for person in self.people.all() if person.id == self._id)
        return next(found, Person(self._id, self.store.settings.current.name))

    def take_notices(self) -> list[str]:
        return self.people.files.take_notices() + self.store.files.take_notices()

    def everyone(self) -> list[Person]:
        return self.people.all()

    def find(self, name: str) -> Person:
        return self.people.find(name)

    def known_names(self) -> list[str]:
        """Those that have been used at this keyboard, the most used first."""
        people = (person.name for person in self.everyone() if person.name != DEFAULT_NAME)
        summaries = self.store.counter.known_summaries() or {}
        games, changes = (game for _, game in summaries.values()), self.names.file.read()
        played = (friend.name for friend in friends_of(games, changes))
        return list(
            {folded(name): name for name in (*played, *self.store.settings.current.friends, *people)}.values()
        )

    def keep_open(self) -> None:
        """From now on no other window can reset or remove the current person, even between games."""
        self._has_window = True
        self.store.claims.take_for_window()

    def switch_to(self, person: Person) -> None:
        """And remember them for the next launch."""
        self.people.choose(person)
        self._open(person.id)

    def add(self, name: str) -> Person:
        return self._write_name(self.people.add(name))

    def rename(self, person: Person, name: str) -> Person:
        renamed = self._write_name(self.people.rename(person, name))
        self.names.note_rename(person.name, renamed.name)
        return renamed

    def check_removable(self) -> None:
        if self.people.count() == 1:
            raise ParlorError("The only person here can't be removed. Reset starts them afresh.")

    def remove(self, person: Person, on_progress: Progress) -> Exported:
        self.check_removable()
        store = self._store_for(person)

        def drop() -> None:
            store.close()
            self.people.drop(person)

        exported = self._export_and_empty(store, person, on_progress, drop)
        if person.id == self._id:
            self._open(self.people.chosen_id())
        return exported

    def reset(self, on_progress: Progress) -> Exported:
        exported = self._export_and_empty(self.store, self.current, on_progress, lambda: None)
        self._open(self._id)
        return exported

    def export_path(self, folder: Path, *, spreadsheet: bool = False) -> Path:
        """The name to offer there: this person's and today's, and nobody else's file."""
        from pipparlor_core.store.transfer.spreadsheet import check_is_spreadsheet

        name = "-".join(re.findall(r"\w+", folded(self.current.name)))
        stem = "-".join(filter(None, ("pipparlor", name, str(self._now().date()))))
        for number in count(1):
            path = folder / f"{stem}{f'-{number}' * (number > 1)}.{'csv' if spreadsheet else 'jsonl'}"
            with suppress(ParlorError):
                with suppress(OSError):  # exporting will say what is wrong with the folder
                    check_is_spreadsheet(path) if spreadsheet else self._check_replaceable(path)
                break
        return path

    def export(self, path: Path, on_progress: Progress) -> Exported:
        """Into a folder, it goes under the name that would be offered."""
        from pipparlor_core.store.transfer.exporting import export

        path = self.export_path(path) if os.path.isdir(path) else path  # noqa: PTH112
        with _failing_as(f"{printable(str(path), 200)} was not written."), ExitStack() as turn:
            try:
                turn.enter_context(self.people.files.lock("gates/export"))
            except TimeoutError:
                raise ParlorError("Another window is exporting.") from None
            except OSError:
                pass  # a read-only store can still be exported
            self._check_replaceable(path)
            names = self.names.file.read()
            return Exported(path, export(self.store, path, self.current.name, names, on_progress)[0])

    def export_spreadsheet(self, path: Path, on_progress: Progress) -> Exported:
        from pipparlor_core.store.transfer.spreadsheet import write_spreadsheet

        path = self.export_path(path, spreadsheet=True) if os.path.isdir(path) else path  # noqa: PTH112
        self.store.unfinished.settle_ended()
        ids = list(self.store.counter.summaries())

        def games() -> Iterator[Finished]:
            for number, game_id in enumerate(ids):
                yield from filter(None, [self.store.finished.load(game_id)])
                on_progress(number / len(ids))

        with _failing_as(f"{printable(str(path), 200)} was not written."):
            return Exported(path, Contents(write_spreadsheet(path, games())), is_spreadsheet=True)

    def _check_replaceable(self, path: Path) -> None:
        from pipparlor_core.store.transfer.export_owner import check_replaceable

        check_replaceable(path, self.store, self.current.name, self._other_names())

    def _other_names(self) -> list[str]:
        return [person.name for person in self.everyone() if person.id != self._id]

    def import_file(self, path: Path, on_progress: Progress) -> Imported:
        from pipparlor_core.store.transfer.importing import import_file

        with _failing_as(f"{printable(str(path), 200)} was not imported."):
            added = import_file(self.store, path, on_progress, self._other_names())
        if names := read_header(path).names:
            added.names = self.names.file.add(names)
        return added

    def daily_ranking(self, day: date) -> list[tuple[str, int]]:
        """Names and scores, the highest first: of the people here, and of friends whose codes were pasted."""
        played = (
            (each.name, self._store_for(each).finished.load(daily_id(day))) for each in self.people.all()
        )
        here = [(name, each.game.card.total) for name, each in played if each]
        pasted = [pair for pair in self.pasted_dailies(day) if pair not in here]
        return sorted(here + pasted, key=lambda pair: -pair[1])

    def pasted_dailies(self, day: date) -> list[tuple[str, int]]:
        received = self.store.received.read(daily_setup(self.store.settings.current.name, day).dice_key)
        return [(sent.name, sent.score) for sent, _ in self.names.first_games(received)] if received else []

    def _export_and_empty(
        self, store: Store, person: Person, on_progress: Progress, afterwards: Callable[[], object]
    ) -> Exported:
        from pipparlor_core.store.transfer.emptying import export_and_empty

        path = self.people.files.data / "exports" / f"{new_id(self._now())}.jsonl"
        try:
            with _failing_as("Nothing was removed."):
                make_folder(path.parent)
                names = self.names.file.read()
                return Exported(
                    path, export_and_empty(store, path, person.name, names, on_progress, afterwards)
                )
        finally:
            self._pass_on_notices(store)

    def _pass_on_notices(self, store: Store) -> None:
        for notice in store.files.take_notices():
            self.people.files.tell(notice)

    def _write_name(self, person: Person) -> Person:
        self._store_for(person).settings.change(name=person.name)
        return person

    def _open(self, person_id: str) -> None:
        store = self._store_of(person_id)
        if self._has_window:
            store.claims.take_for_window()
        self.store.close()
        self._pass_on_notices(self.store)
        self._id, self.store = person_id, store
        self._on_change()

    def _store_for(self, person: Person) -> Store:
        return self.store if person.id == self._id else self._store_of(person.id)

    def _store_of(self, person_id: str) -> Store:
        return Store(self.people.folders_of(person_id), self.people.claims_of(person_id), self._now)


@contextmanager
def _failing_as(outcome: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ParlorError(f"{outcome} {error.strerror or 'Another window is using the files'}.") from None
    except HalfDoneError:
        raise
    except ParlorError as error:
        raise ParlorError(f"{outcome} {error}") from None
