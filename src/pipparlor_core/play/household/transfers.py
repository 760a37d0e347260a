"""Exports the current person's games to a file or a spreadsheet, and imports them from an export."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from pipparlor_core.errors import OthersExportError, ParlorError, printable
from pipparlor_core.game.game import Game
from pipparlor_core.game.names import file_stem, same_name
from pipparlor_core.game.record import Record
from pipparlor_core.jobs import Progress
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.household.failing import failing_as
from pipparlor_core.play.household.household import Household
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_core.store.transfer.arriving_names import ArrivingNames
from pipparlor_core.store.transfer.export_file import Contents as Contents
from pipparlor_core.store.transfer.export_file import Exported as Exported
from pipparlor_core.store.transfer.export_file import Header, count_items, read_header
from pipparlor_core.store.transfer.export_file import Imported as Imported
from pipparlor_core.store.transfer.export_owner import Owner, check_replaceable
from pipparlor_core.store.transfer.exporting import export
from pipparlor_core.store.transfer.importing import import_file, take_settings
from pipparlor_core.store.transfer.spreadsheet import SheetKind, check_is_spreadsheet, write_spreadsheet


class Transfers:
    def __init__(self, household: Household) -> None:
        self._household = household

    def export_path(self, folder: Path, sheet: SheetKind | None = None) -> Path:
        """Return the path to suggest for an export.

        It has the person's name and today's date, and isn't somebody else's file.
        """
        name = file_stem(self._household.current.name)
        stem = "-".join(filter(None, ("pipparlor", name, str(self._household.store.now().date()))))
        for number in count(1):
            numbered = f"{stem}-{number}" if number > 1 else stem
            path = folder / f"{numbered}.{sheet or 'jsonl'}"
            with suppress(ParlorError):
                with suppress(OSError):  # The export itself will report what is wrong with the folder.
                    check_is_spreadsheet(path, sheet) if sheet else self._check_replaceable(path)
                break
        return path

    def export(self, path: Path, on_progress: Progress) -> Exported:
        """Write the person's export. If `path` is a folder, the file gets the suggested name."""
        path = self.export_path(path) if os.path.isdir(path) else path  # noqa: PTH112
        with (
            failing_as(Phrase("{path} was not written.", path=printable(str(path), 200))),
            ExitStack() as turn,
        ):
            try:
                turn.enter_context(self._household.people.files.lock("gates/export"))
            except TimeoutError:
                raise ParlorError("Another window is exporting.") from None
            except OSError:
                pass  # A store that is read-only can still be exported.
            self._check_replaceable(path)
            self._household.names.file.save()
            self._household.groups_of(self._household.current).save_first_group()
            owner = self._household.owner(self._household.current)
            return export(self._household.store, path, owner, on_progress)[0]

    def export_spreadsheet(self, path: Path, sheet: SheetKind, on_progress: Progress) -> Exported:
        path = self.export_path(path, sheet) if os.path.isdir(path) else path  # noqa: PTH112
        store = self._household.store
        ids = list(store.counter.summaries())

        def games() -> Iterator[tuple[Record, Game]]:
            for number, game_id in enumerate(ids):
                yield from filter(None, [store.finished.load(game_id)])
                on_progress(number / len(ids))
            yield from (each for each in store.unfinished.ended() if each.record.id not in ids)

        with failing_as(Phrase("{path} was not written.", path=printable(str(path), 200))):
            return write_spreadsheet(path, sheet, games())

    def import_file(
        self, path: Path, on_progress: Progress, *, is_agreed: bool = False, is_own: bool = False
    ) -> Imported:
        """Add the games and other items of an export that this person doesn't have yet.

        If the export isn't known to be theirs, raise OthersExportError so that the caller can ask. Pass
        `is_agreed` to import it anyway, or `is_own` to also treat its owner as this person from now on.
        """
        household = self._household
        refused = Phrase("{path} was not imported.", path=printable(str(path), 200))
        with failing_as(refused):
            count_items(path)
            header, importer = read_header(path), household.owner(household.current)
            owner_here = importer.directory.person_among(header.ids)
            if is_own and owner_here not in (None, importer.id):
                name = importer.directory.name_of(owner_here or "")
                raise ParlorError("These are {name}'s games.", name=name)
        is_unasked = owner_here == importer.id if owner_here else self._may_adopt(header)
        if not (is_unasked or is_agreed or is_own):
            raise OthersExportError(_question(header, importer), may_be_own=owner_here is None)
        is_own = is_own or is_unasked
        with failing_as(refused):
            backup = None if is_unasked else self.export(household.backup_path(), on_progress).path
            names = ArrivingNames(header, importer, is_own=is_own)
            added = import_file(household.store, path, names, on_progress, lambda: self._prepare_for(names))
        with household.names.file.changing() as directory:
            added.names, added.merged = names.move_into(directory)
        added.settings = is_own and take_settings(household.store, header, self._other_names())
        added.backup = backup
        household.names.kept.release(household.store)
        return added

    def _prepare_for(self, names: ArrivingNames) -> None:
        """Save two things before an import begins to add games.

        The person's first league group is saved, so that imported friends don't land in it. And the export's
        owner is recorded as being this person, so that an interrupted import needn't ask again.
        """
        self._household.groups_of(self._household.current).save_first_group()
        if names.own_merge:
            with self._household.names.file.changing() as directory:
                directory.offer_merge(names.own_merge)

    def _may_adopt(self, header: Header) -> bool:
        """Return whether an export may be imported without asking, as after a reinstall.

        That is so if the person has no games yet, unless the export has another person's name.
        """
        household, store = self._household, self._household.store
        return not (
            any(same_name(header.name, name) for name in self._other_names())
            or store.finished.ids()
            or store.unfinished.stored()
            or household.names.games_elsewhere(household.current)
        )

    def _check_replaceable(self, path: Path) -> None:
        household, person = self._household, self._household.current
        owner = Owner(person.name, household.people.identity(person.id), household.names.file.read())
        check_replaceable(path, household.store, owner, self._other_names())

    def _other_names(self) -> list[str]:
        return [person.name for person in self._household.everyone() if person != self._household.current]


def _question(header: Header, importer: Owner) -> Phrase:
    sender = printable(header.name)
    if not sender or sender == DEFAULT_NAME or same_name(header.name, importer.name):
        whose = Phrase("These games may be somebody else's.")
    else:
        whose = Phrase("These are {name}'s games.", name=sender)
    if importer.name == DEFAULT_NAME:
        effect = Phrase("Importing them makes them yours for good, with their bests and Dailies.")
    else:
        effect = Phrase(
            "Importing them makes them {name}'s for good, with their bests and Dailies.", name=importer.name
        )
    return Phrase.joined([whose, effect])
