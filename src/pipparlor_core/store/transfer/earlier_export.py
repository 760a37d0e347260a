"""Checks whether overwriting an old export file would lose anything."""

from collections import defaultdict
from collections.abc import Container
from copy import deepcopy
from functools import cache
from hashlib import sha256
from pathlib import Path

from pipparlor_core.career.groups import Groups
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.copies import joined, joined_finished
from pipparlor_core.game.record import Record
from pipparlor_core.store.documents import decode_document
from pipparlor_core.store.formats import CHALLENGE, GROUPS, PURCHASE, RECORD, TRAINING
from pipparlor_core.store.received_games import Received
from pipparlor_core.store.store import Store
from pipparlor_core.store.training_file import Training
from pipparlor_core.store.transfer.export_file import Item, count_items, read_items
from pipparlor_core.store.transfer.unfinished_merge import family_of
from pipparlor_core.store.wallet import Purchase


def digest(item: Item) -> bytes:
    return sha256(item.file).digest()[:12]


def holds_more(path: Path, store: Store, exported: Container[bytes]) -> bool:
    """Return whether an old export file has anything that the person's files lack, so that it mustn't be
    overwritten.

    `exported` has the hashes of the lines that were just exported. A damaged file counts as having more.
    """

    @cache
    def families() -> dict[str, list[str]]:
        found = defaultdict(list)
        for game_id in store.finished.ids():
            found[family_of(game_id)].append(game_id)
        return found

    def has_game(record: Record, *, is_finished: bool) -> bool:
        family = family_of(record.id)
        copies: list[Record] = [
            each.record for each in map(store.finished.load, families().get(family, ())) if each
        ]
        copies += (each for each in waiting if family_of(each.id) == family and not is_finished)
        return any(each == (joined_finished if is_finished else joined)(each, record) for each in copies)

    def is_here(item: Item) -> bool:
        text = bytes(item.file).decode()
        match item.kind:
            case "game" | "unfinished":
                return has_game(decode_document(text, RECORD, Record), is_finished=item.kind == "game")
            case "look":
                return decode_document(text, PURCHASE, Purchase).look in {
                    each.look for each in store.wallet.receipts()
                }
            case "challenge":
                return store.received.has(decode_document(text, CHALLENGE, Received).code)
            case "groups":
                here_now = (store.groups.read() or Groups()).groups
                both = Groups(groups=deepcopy(here_now))
                both.merge(decode_document(text, GROUPS, Groups))
                return both.groups == here_now
            case "training":
                there, here = decode_document(text, TRAINING, Training), store.training.read()
                return there.puzzles.keys() <= here.puzzles.keys() and there.lesson_done <= here.lesson_done
        return True  # An export has only the names in its games.

    waiting = [record for record, _ in store.unfinished.stored()]
    try:
        return not all(
            digest(item) in exported or is_here(item) for _, item in read_items(path, count_items(path))
        )
    except ParlorError:
        return True
