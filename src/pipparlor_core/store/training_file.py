"""Reads and writes training.json, which says whether the lesson is done and when each puzzle is next due."""

import threading
from collections.abc import Callable
from datetime import date, datetime

from msgspec import Struct

from pipparlor_core.career.spacing import Standing, after_answer
from pipparlor_core.folders import exists, remove_file
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import TRAINING


class Training(Struct, kw_only=True):
    lesson_done: bool = False
    puzzles: dict[str, Standing] = {}
    """The progress on each puzzle. The key is a game's fingerprint and the index of the move."""

    def merge(self, other: "Training", today: date) -> None:
        """Add another file's progress.

        Of two answers to one puzzle, the newer is kept, unless it is dated in the future.
        """

        def rank(standing: Standing) -> tuple[bool, datetime]:
            return not standing.is_misdated(today), standing.answered

        self.lesson_done |= other.lesson_done
        for key, standing in other.puzzles.items():
            if key not in self.puzzles or rank(self.puzzles[key]) <= rank(standing):
                self.puzzles[key] = standing


class TrainingFile:
    def __init__(self, files: Files, now: Callable[[], datetime]) -> None:
        self._now = now
        self._files, self.path = files, files.data / "training.json"
        self._unsaved: Training | None = None
        self._adding = threading.Lock()

    def read(self) -> Training:
        training = self._stored() or Training()
        if unsaved := self._unsaved:
            training.merge(unsaved, self._now().date())
        return training

    def add(self, news: Training) -> None:
        with self._adding:
            self._unsaved = self._unsaved or Training()
            self._unsaved.merge(news, self._now().date())
            self.flush()

    def answer(self, key: str, right: bool) -> None:
        """Record a right or wrong answer to a puzzle, which sets when it is next shown.

        It is ignored if the puzzle was not due yet, so that answering in two windows doesn't count twice.
        """
        now, standing = self._now(), self.read().puzzles.get(key)
        if standing is None or standing.is_due(now.date()):
            self.add(Training(puzzles={key: after_answer(standing, right, now)}))

    def forget(self) -> None:
        self._unsaved = None
        if self._stored():
            remove_file(self.path)

    def flush(self) -> None:
        if self._unsaved is None:
            return
        with self._files.saving("training"), self._files.lock("training"):
            # A file from a newer version is never overwritten.
            if (stored := self._stored()) or not exists(self.path):
                training = stored or Training()
                training.merge(self._unsaved, self._now().date())
                write_document(self.path, TRAINING, training)
                self._unsaved = None

    def _stored(self) -> Training | None:
        return self._files.load(self.path, lambda path: read_document(path, TRAINING, Training))
