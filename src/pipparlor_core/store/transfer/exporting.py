"""Copies a person's store into an export."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Raw, Struct
from msgspec.structs import replace

from pipparlor_core.career.groups import Groups
from pipparlor_core.game.record import Record
from pipparlor_core.jobs import Progress
from pipparlor_core.store.documents import encode_document
from pipparlor_core.store.formats import CHALLENGE, EXPORT, GROUPS, NAMES, PURCHASE, RECORD, TRAINING, Format
from pipparlor_core.store.store import Store
from pipparlor_core.store.training_file import Training
from pipparlor_core.store.transfer.earlier_export import digest, holds_more
from pipparlor_core.store.transfer.export_file import Contents, Exported, Header, Item, Kind, export_lines
from pipparlor_core.store.transfer.export_owner import Owner
from pipparlor_core.store.transfer.replacing import replace_keeping

_PUZZLES_A_LINE = 1000


def export(store: Store, path: Path, owner: Owner, on_progress: Progress) -> tuple[Exported, list[str]]:
    """Write an export, and return its counts and the ids of its finished games.

    An Online game in play is left out, because it holds a token.
    """
    received, exported = store.received.read(), []
    contents, directory = Contents(challenges=len(received)), owner.directory
    named = directory.group(owner.id)

    def with_ids(record: Record) -> Record:
        record = directory.learn_and_add_ids(record)
        named.update(player.id for player in record.named_players)
        return record

    def items() -> Iterator[Item]:
        waiting, ids = store.unfinished.stored(), sorted(store.finished.ids())
        for number, game_id in enumerate(ids):
            if finished := store.finished.load(game_id):
                exported.append(game_id)
                yield _item("game", RECORD, with_ids(finished.record))
            on_progress(number / len(ids))
        local = [record for record, _ in waiting if not (record.ticket or store.finished.has(record.id))]
        yield from (_item("unfinished", RECORD, with_ids(record)) for record in local)
        receipts = store.wallet.receipts()
        yield from (_item("look", PURCHASE, receipt) for receipt in receipts)
        training = store.training.read()
        standings = list(training.puzzles.items())
        for start in range(0, len(standings) or 1, _PUZZLES_A_LINE):
            part = dict(standings[start : start + _PUZZLES_A_LINE])
            yield _item("training", TRAINING, Training(lesson_done=training.lesson_done, puzzles=part))
        for each in received:
            named.add(sender := each.learn_sender(directory))
            yield _item("challenge", CHALLENGE, replace(each, sender=sender))
        if groups := store.groups.read():
            named.update(groups.everybody())
            contents.groups = len(groups.listed(directory))
            yield _item("groups", GROUPS, Groups(groups=groups.groups))
        yield _item("names", NAMES, directory.known(named))
        contents.games, contents.unfinished = len(exported), len(local)
        contents.looks, contents.puzzles = len(receipts), len(standings)

    # The last Friends set-up may name somebody who is in none of the games.
    settings = {
        key: value for key, value in store.settings.changed().items() if key not in ("friends", "scorepad")
    }
    also = sorted(directory.group(owner.id) - {owner.id})
    header = Header("export", EXPORT.version, owner.name, owner.id, settings, also=also)
    digests: set[bytes] = set()

    def noted(item: Item) -> Item:
        digests.add(digest(item))
        return item

    lines = export_lines(header, map(noted, items()))
    return Exported(
        path, contents, replace_keeping(path, lines, lambda: holds_more(path, store, digests))
    ), exported


def _item(kind: Kind, form: Format, document: Struct) -> Item:
    return Item(kind, Raw(encode_document(form, document).rstrip()))
