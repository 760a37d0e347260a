"""Adds what an export has and a store lacks. Nothing changes until every line has been checked."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from pipparlor_core.career.coins import earnings
from pipparlor_core.career.daily import daily_id, daily_seed
from pipparlor_core.career.groups import Groups
from pipparlor_core.career.known_names import KnownNames
from pipparlor_core.career.looks import LOOKS, Look
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists
from pipparlor_core.game.copies import joined_finished, with_help_of
from pipparlor_core.game.names import same_name
from pipparlor_core.game.record import Record
from pipparlor_core.jobs import Progress
from pipparlor_core.store.documents import NewerFormatError, checked_finished, decode_document
from pipparlor_core.store.finished_games import (
    Finished,
    SettledRecord,
    read_settled,
    write_finished,
)
from pipparlor_core.store.formats import CHALLENGE, GROUPS, NAMES, PURCHASE, RECORD, TRAINING
from pipparlor_core.store.index.index_file import Summarised
from pipparlor_core.store.received_games import Received, SentGame
from pipparlor_core.store.settings import parse_setting
from pipparlor_core.store.store import Store
from pipparlor_core.store.training_file import Training
from pipparlor_core.store.transfer.arriving_names import ArrivingNames
from pipparlor_core.store.transfer.export_file import (
    CoinChanges,
    Header,
    Imported,
    Item,
    count_items,
    read_items,
)
from pipparlor_core.store.transfer.unfinished_merge import (
    UnfinishedChanges,
    as_practice,
    family_of,
    merge_unfinished,
)
from pipparlor_core.store.wallet import Purchase

_NOT_PREFERENCES = {"name", "rival", "level", "friends"}
"""The settings that the game changes by itself, so that a change doesn't show a person's preference."""


def import_file(
    store: Store, path: Path, names: ArrivingNames, on_progress: Progress, on_checked: Callable[[], object]
) -> Imported:
    """Import an export, or raise OSError, or ParlorError with the reason why it is refused.

    `on_checked` is called once every line is known to be good, before anything is added.
    """
    items, lock = count_items(path), store.files.lock("import", wait=0)
    staging = store.files.data / "importing"
    try:
        lock.acquire()
    except TimeoutError:
        raise ParlorError("Another window is importing.") from None
    try:
        shutil.rmtree(staging, ignore_errors=True)  # An import that was killed may have left this behind.
        store.counter.totals(on_progress)
        arrivals = _Arrivals(store, staging, names)
        for done, (number, item) in enumerate(read_items(path, items)):
            try:
                arrivals.check(item)
            except NewerFormatError:
                raise
            except ParlorError as error:
                raise ParlorError(
                    "Line {number} can't be believed. {error}", number=number, error=error
                ) from None
            on_progress(done / items)
        on_checked()
        return arrivals.move_in()
    finally:
        shutil.rmtree(staging, ignore_errors=True)
        lock.release()


class _Arrivals:
    """Collects the checked games, purchases and other entries of an import, and then adds them all.

    Finished games wait in a temporary folder, so that memory doesn't grow with them.
    """

    def __init__(self, store: Store, staging: Path, names: ArrivingNames) -> None:
        self._store, self._names = store, names
        self._new, self._replacing = staging / "new", staging / "replacing"
        self._summaries: list[Summarised] = []
        self._unfinished: list[Record] = []
        self._receipts: list[Purchase] = []
        self._received: list[Received] = []
        self._training = Training()
        self._groups: Groups | None = None
        self._taken_back = 0
        self._added = Imported()
        self._copies: dict[str, set[str]] = {}
        """For each game's id, the ids of the finished copies of it that are kept as practice games."""
        for game_id in store.finished.ids():
            self._note_copy(game_id)

    def check(self, item: Item) -> None:
        text = bytes(item.file).decode()
        if item.kind == "game":
            settled = self._names.with_ids(decode_document(text, RECORD, SettledRecord))
            self._check_game(Finished(*checked_finished(settled)))
        elif item.kind == "unfinished":
            record = self._names.with_ids(decode_document(text, RECORD, Record))
            if record.ticket:
                raise ParlorError("An Online game in play can't be moved.")
            _check_daily(record)
            record.replay()
            self._unfinished.append(record)
        elif item.kind == "challenge":
            self._received.append(self._names.with_sender(decode_document(text, CHALLENGE, Received)))
        elif item.kind == "groups":
            self._groups = decode_document(text, GROUPS, Groups)
        elif item.kind == "names":
            self._names.note_list(decode_document(text, NAMES, KnownNames))
        elif item.kind == "look":
            self._receipts.append(decode_document(text, PURCHASE, Purchase))
            if self._receipts[-1].look not in LOOKS:
                raise NewerFormatError
        else:
            self._training.merge(decode_document(text, TRAINING, Training), self._store.now().date())

    def move_in(self) -> Imported:
        store, added = self._store, self._added
        store.unfinished.settle_ended()  # This takes a claim, so it must come before the claims are frozen.
        earned, balance = store.counter.totals().earned, store.wallet.balance()
        with store.claims.frozen() as taken:
            changes = self._unfinished_changes()
            touched = {record.id for record in changes.to_write} | changes.to_remove
            if any(name in touched or self._staged(name) for name in taken | store.claims.held):
                raise ParlorError(
                    "It has another copy of a game that is open. Leave that game, and try again."
                )
            # Whatever is replaced goes last, when its copy as practice is safely in.
            for record in changes.to_write:
                store.unfinished.write(record)
            store.counter.take_in(chain(_files_in(self._new), _files_in(self._replacing)), self._summaries)
            self._summaries.clear()  # The count that follows needs the memory.
            for game_id in changes.to_remove:
                store.unfinished.remove(game_id)
        added.unfinished = changes.added
        added.groups = self._take_groups()
        added.challenges = sum(map(store.received.add, self._received))
        added.coins = self._take_receipts(earned, balance)
        added.puzzles = len(self._training.puzzles.keys() - store.training.read().puzzles.keys())
        if self._training != Training():
            store.training.add(self._training)
        return added

    def _take_groups(self) -> int:
        """Import the league groups, and return how many were new or changed.

        For an export from before there were groups, one is made of all the friends who sent games.
        """
        arriving = self._groups or Groups()
        if self._groups is None:
            sent = map(SentGame.of, self._received)
            arriving.take_earlier({each.id: each.name for each in sent if each.day})
        with self._store.groups.changing() as groups:
            before = deepcopy(groups.groups)
            groups.merge(arriving)
        return sum(before.get(identity) != group for identity, group in groups.groups.items())

    def _take_receipts(self, earned: int, balance: int) -> CoinChanges:
        """Import the themes and dice that were bought, and return a breakdown of how the import changed the
        coin balance.

        `earned` and `balance` are the figures from before the import.
        """
        wallet, for_looks = self._store.wallet, balance - (earned - self._store.wallet.spent())
        for receipt in self._receipts:
            if wallet.take_in(LOOKS[receipt.look], receipt):
                self._added.looks += 1
                for_looks += receipt.price
        wallet.forgive_shortfall()
        from_games = self._store.counter.totals().earned - earned + self._taken_back
        forgiven = wallet.balance() - (balance + from_games - self._taken_back - for_looks)
        return CoinChanges(balance, from_games, self._taken_back, for_looks, forgiven)

    def _unfinished_changes(self) -> UnfinishedChanges:
        store = self._store
        here = [record for record, _ in store.unfinished.stored()]
        ids = {record.id for record in here}
        # A file that this version can't open keeps its id.
        arrivals = [
            as_practice(record) if record.id not in ids and store.unfinished.holds(record.id) else record
            for record in self._unfinished
        ]
        families = {family_of(record.id) for record in (*here, *arrivals)}
        finished = {each.record.id: each.record for family in families for each in self._family(family)}
        changes = merge_unfinished(here, arrivals, list(finished.values()))
        for record in changes.finished:
            self._update(finished[record.id], record)
        return changes

    def _check_game(self, arrival: Finished) -> None:
        record, game = arrival
        _check_daily(record)
        if record.settlement.paid > sum(line.coins for line in earnings(record, game, new_best=True)):
            raise ParlorError("It claims more coins than its game pays.")
        family = self._family(record.id)
        for here in family:
            if both := joined_finished(here.record, record):
                self._names.note_copies(here.record, record)
                self._update(here.record, both)
                return
        if here_too := next((each for each in family if each.record.id == record.id), None):
            self._keep_both(here_too, arrival)
        elif self._store.finished.has(record.id):  # A file that this version can't open keeps its id.
            self._add_as_practice(arrival)
        else:
            self._stage(self._new, arrival)
        self._added.games += 1

    def _keep_both(self, here: Finished, arrival: Finished) -> None:
        """Keep both of two different games that have the same id, such as one day's Daily played on two
        computers.

        The one that was finished first counts, and the other is kept as a practice game.
        """
        first, later = sorted((here, arrival), key=lambda each: (each.record.played, each.record.fingerprint))
        self._stage(self._replacing, first._replace(record=with_help_of(first.record, later.record)))
        self._add_as_practice(later._replace(record=with_help_of(later.record, first.record)))
        self._taken_back += here.record.settlement.paid if later is here else 0

    def _add_as_practice(self, later: Finished) -> None:
        copy = as_practice(later.record)
        copy = replace(copy, settlement=replace(copy.settlement, new_best=False, earnings=(), paid=0))
        if not self._store.finished.has(copy.id):
            self._stage(self._new, Finished(copy, later.game))

    def _update(self, before: SettledRecord, after: SettledRecord) -> None:
        if after != before:
            self._stage(self._replacing, Finished(after, after.replay()))
            self._added.corrected += 1

    def _family(self, game_id: str) -> list[Finished]:
        """Return the finished game with this id, and the other attempts at it that an import kept as practice
        games.
        """
        family = family_of(game_id)
        names = dict.fromkeys([game_id, family, *sorted(self._copies.get(family, ()))])
        return list(filter(None, (self._staged(name) or self._store.finished.load(name) for name in names)))

    def _note_copy(self, game_id: str) -> None:
        if (family := family_of(game_id)) != game_id:
            self._copies.setdefault(family, set()).add(game_id)

    def _stage(self, folder: Path, finished: Finished) -> None:
        self._summaries.append(write_finished(folder / f"{finished.record.id}.json", *finished))
        self._note_copy(finished.record.id)

    def _staged(self, game_id: str) -> Finished | None:
        paths = (folder / f"{game_id}.json" for folder in (self._replacing, self._new))
        return next((read_settled(path) for path in paths if exists(path)), None)


def take_settings(store: Store, header: Header, other_names: list[str]) -> bool:
    """Apply an export's name if the person has none yet, and its settings if theirs are all still the
    defaults.

    A setting that can't be used here is ignored.
    """
    store.settings.reread()
    own, usable = store.settings.changed(), {}
    arrivals = {"name": header.name} | header.settings
    for key in (arrivals.keys() if own.keys() <= _NOT_PREFERENCES else {"name"}) - own.keys():
        with suppress(ParlorError):
            value = parse_setting(key, arrivals[key])
            is_unowned = isinstance(value, Look) and not store.wallet.owns(value)
            is_taken = key == "name" and any(same_name(str(value), name) for name in other_names)
            if not (is_unowned or is_taken):
                usable[key] = value
    store.settings.change(**usable)
    return store.settings.changed() != own


def _check_daily(record: Record) -> None:
    if record.is_counted_daily and (record.id, record.setup.seed) != (
        daily_id(record.day),
        daily_seed(record.day),
    ):
        raise ParlorError("It is a Daily with another day's dice or name.")


def _files_in(folder: Path) -> Iterator[Path]:
    return folder.iterdir() if exists(folder) else iter(())
