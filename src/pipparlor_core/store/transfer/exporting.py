"""Copies a person's store into an export."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Raw, Struct

from pipparlor_core.career.name_changes import NameChange
from pipparlor_core.jobs import Progress
from pipparlor_core.store.documents import encode_document
from pipparlor_core.store.formats import CHALLENGE, EXPORT, PURCHASE, RECORD, TRAINING, Format
from pipparlor_core.store.store import Store
from pipparlor_core.store.training_file import Training
from pipparlor_core.store.transfer.export_file import Contents, Header, Item, Kind, write_export
from pipparlor_core.store.transfer.export_owner import ensure_owner_id

_PUZZLES_A_LINE = 1000


def export(
    store: Store, path: Path, name: str, names: list[NameChange], on_progress: Progress
) -> tuple[Contents, list[str]]:
    """Also gives the ids of the finished games in it. An Online game in play stays behind with its token."""
    received, exported = store.received.read(), []
    contents = Contents(challenges=len(received))

    def items() -> Iterator[Item]:
        waiting, ids = store.unfinished.stored(), sorted(store.finished.ids())
        for number, game_id in enumerate(ids):
            if finished := store.finished.load(game_id):
                exported.append(game_id)
                yield _item("game", RECORD, finished.record)
            on_progress(number / len(ids))
        local = [record for record, _ in waiting if not (record.ticket or store.finished.has(record.id))]
        yield from (_item("unfinished", RECORD, record) for record in local)
        receipts = store.wallet.receipts()
        yield from (_item("look", PURCHASE, receipt) for receipt in receipts)
        training = store.training.read()
        standings = list(training.puzzles.items())
        for start in range(0, len(standings) or 1, _PUZZLES_A_LINE):
            part = dict(standings[start : start + _PUZZLES_A_LINE])
            yield _item("training", TRAINING, Training(lesson_done=training.lesson_done, puzzles=part))
        yield from (_item("challenge", CHALLENGE, each) for each in received)
        contents.games, contents.unfinished = len(exported), len(local)
        contents.looks, contents.puzzles = len(receipts), len(standings)

    header = Header("export", EXPORT.version, name, ensure_owner_id(store), store.settings.changed(), names)
    write_export(path, header, items())
    return contents, exported


def _item(kind: Kind, form: Format, document: Struct) -> Item:
    return Item(kind, Raw(encode_document(form, document).rstrip()))
