from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from pipparlor_core.career.game_summary import GameSummary, summarise
from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders, keep_private
from pipparlor_core.game.record import Record
from pipparlor_core.jobs import Jobs
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.claims import Claims
from pipparlor_core.store.documents import checked_finished, read_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.finished_games import FinishedGames
from pipparlor_core.store.formats import RECORD
from pipparlor_core.store.index.counter import GameCounter
from pipparlor_core.store.index.index_file import IndexFile
from pipparlor_core.store.online_notes import OnlineNotes
from pipparlor_core.store.settings import Settings
from pipparlor_core.store.settings_file import SettingsFile
from pipparlor_core.store.training_file import TrainingFile
from pipparlor_core.store.unfinished_games import UnfinishedGames
from pipparlor_core.store.wallet import Wallet

if TYPE_CHECKING:
    from pipparlor_core.store.groups_file import GroupsFile
    from pipparlor_core.store.received_games import ReceivedGames

AnyLook = TypeVar("AnyLook", Theme, DiceSet)
Now = Callable[[], datetime]
"""A function that returns the present time, with its time zone."""


def local_now() -> datetime:
    return datetime.now().astimezone()


class Store:
    """Everything that one player has stored."""

    def __init__(self, folders: Folders, claims: Claims, now: Now) -> None:
        self.now = now
        keep_private(folders.data)
        self.files, self.claims = Files(folders.data), claims
        self.jobs = Jobs(lambda: self.files.wake(), self.files.tell)
        """The background jobs that read or write this person's files."""
        self.settings = SettingsFile(self.files, folders)
        self.finished = FinishedGames(self.files)
        self.index = IndexFile(self.files)
        self.counter = GameCounter(self.files, self.finished, self.index, self.jobs, now)
        self.wallet = Wallet(self.files, self.counter)
        self.unfinished = UnfinishedGames(self.files, claims, self.finished, self.counter, self.wallet, now)
        self.training = TrainingFile(self.files, now)
        self.online_notes = OnlineNotes(self.files)

    @cached_property
    def received(self) -> "ReceivedGames":
        from pipparlor_core.store.received_games import ReceivedGames

        return ReceivedGames(self.files, self.index)

    @cached_property
    def groups(self) -> "GroupsFile":
        from pipparlor_core.store.groups_file import GroupsFile

        return GroupsFile(self.files)

    def close(self) -> None:
        """Stop the background jobs, retry any saves that failed, and release the locks on open games."""
        self.jobs.stop()
        self.flush()
        self.claims.release_all()

    def flush(self) -> None:
        self.unfinished.last_flush()
        self.settings.flush()
        self.training.flush()

    def games_with_others(self) -> Iterator[GameSummary]:
        """Yield the summaries of this person's Friends and Online games.

        It writes nothing, because it is also called while another user of the computer is playing.
        """
        indexed = self.index.with_others()
        for name, mark in self.finished.scan()[0].items():
            with suppress(OSError, ParlorError):
                if name in indexed and indexed[name][0] == mark:
                    yield from filter(None, [indexed[name][1]])
                elif (record := read_document(self.finished.path(name), RECORD, Record)).named_seats:
                    yield summarise(*checked_finished(record), paid=0)

    def looks(self) -> tuple[Theme, DiceSet]:
        """Return the chosen table theme and style of dice.

        The default replaces one that hasn't been bought.
        """
        chosen, default = self.settings.current, Settings()
        return self._owned(chosen.theme, default.theme), self._owned(chosen.dice, default.dice)

    def _owned(self, look: AnyLook, default: AnyLook) -> AnyLook:
        if self.wallet.owns(look):
            return look
        self.files.tell(Phrase("settings.toml: {look} is not yours yet. It is sold under Looks.", look=look))
        return default
