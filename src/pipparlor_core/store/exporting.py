"""Copies a person's store into an export, and empties it of what an export holds."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from msgspec import Raw, Struct

from pipparlor_core.errors import ParlorError
from pipparlor_core.jobs import Progress
from pipparlor_core.store.documents import encode_document
from pipparlor_core.store.export_file import Contents, Item, write_export
from pipparlor_core.store.formats import PURCHASE, RECORD, TRAINING, Format
from pipparlor_core.store.settings import Settings
from pipparlor_core.store.store import Store
from pipparlor_core.store.training_file import Training

_PUZZLES_A_LINE = 1000


def export(store: Store, path: Path, name: str, on_progress: Progress) -> tuple[Contents, list[str]]:
    """Also gives the ids of the finished games in it. An Online game in play stays behind with its token."""
    contents, exported = Contents(), []

    def items() -> Iterator[Item]:
        store.counter.totals(on_progress)  # a game that has just ended may be waiting for the count
        waiting, ids = store.unfinished.waiting(), sorted(store.finished.ids())
        for number, game_id in enumerate(ids):
            if finished := store.finished.load(game_id):
                exported.append(game_id)
                yield _item("game", RECORD, finished.record)
            on_progress(number / len(ids))
        local = [record for record, _ in waiting if not record.ticket]
        yield from (_item("unfinished", RECORD, record) for record in local)
        receipts = store.wallet.receipts()
        yield from (_item("look", PURCHASE, receipt) for receipt in receipts)
        training = store.training.read()
        standings = list(training.puzzles.items())
        for start in range(0, len(standings) or 1, _PUZZLES_A_LINE):
            part = dict(standings[start : start + _PUZZLES_A_LINE])
            yield _item("training", TRAINING, Training(lesson_done=training.lesson_done, puzzles=part))
        contents.games, contents.unfinished = len(exported), len(local)
        contents.looks, contents.puzzles = len(receipts), len(standings)

    write_export(path, name, items())
    return contents, exported


def export_and_empty(store: Store, path: Path, name: str, on_progress: Progress) -> Contents:
    """A file that could not be exported is left where it is, and so are the settings."""
    waiting = [record for record, _ in store.unfinished.waiting()]
    if any(record.ticket for record in waiting):
        raise ParlorError("An Online game is still in play. Finish or delete it first.")
    try:
        for record in waiting:
            store.unfinished.open(record.id)  # refuses one that another window has open
        contents, exported = export(store, path, name, on_progress)
        for record in waiting:
            store.unfinished.delete(record.id)
    finally:
        for record in waiting:
            store.unfinished.close(record.id)
    store.wallet.forget()
    store.training.forget()
    store.counter.remove(exported)
    store.findings.write([])
    default = Settings()
    current = store.settings.current
    store.settings.change(
        theme=current.theme if store.wallet.owns(current.theme) else default.theme,
        dice=current.dice if store.wallet.owns(current.dice) else default.dice,
    )
    return contents


def _item(kind: Literal["game", "unfinished", "look", "training"], form: Format, document: Struct) -> Item:
    return Item(kind, Raw(encode_document(form, document).rstrip()))
