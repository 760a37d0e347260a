from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_core.folders import Folders, keep_private
from pipparlor_core.jobs import Jobs
from pipparlor_core.store.claims import Claims
from pipparlor_core.store.files import Files
from pipparlor_core.store.finished_games import FinishedGames
from pipparlor_core.store.formats import FINDINGS
from pipparlor_core.store.index.counter import GameCounter
from pipparlor_core.store.index.game_index import GameIndex
from pipparlor_core.store.settings import Settings
from pipparlor_core.store.settings_file import SettingsFile
from pipparlor_core.store.training_file import TrainingFile
from pipparlor_core.store.unfinished_games import UnfinishedGames
from pipparlor_core.store.wallet import Wallet

if TYPE_CHECKING:
    from pipparlor_core.coach.findings import Findings
    from pipparlor_core.store.received_games import ReceivedGames

AnyLook = TypeVar("AnyLook", Theme, DiceSet)


def local_now() -> datetime:
    return datetime.now().astimezone()


class Store:
    """Everything that one player has stored."""

    def __init__(self, folders: Folders, claims: Claims, now: Callable[[], datetime]) -> None:
        self.now = now
        keep_private(folders.data)
        self.files, self.claims = Files(folders.data), claims
        self.jobs = Jobs(lambda: self.files.wake(), self.files.tell)
        """Those that read or write this person's files."""
        self.settings = SettingsFile(self.files, folders.config)
        self.finished = FinishedGames(self.files)
        self.counter = GameCounter(self.files, self.finished, self.jobs, now)
        self.wallet = Wallet(self.files, self.counter)
        self.unfinished = UnfinishedGames(self.files, claims, self.finished, self.counter, self.wallet, now)
        self.training = TrainingFile(self.files, now)

    @cached_property
    def findings(self) -> "GameIndex[Findings]":
        from pipparlor_core.coach.findings import Findings  # the menu opens sooner without it

        return GameIndex(self.files, "findings", FINDINGS, Findings)

    @cached_property
    def received(self) -> "ReceivedGames":
        from pipparlor_core.store.received_games import ReceivedGames

        return ReceivedGames(self.files)

    def close(self) -> None:
        """Its jobs end, and what the disk has refused is tried once more."""
        self.jobs.stop()
        self.flush()
        self.claims.release_all()

    def flush(self) -> None:
        self.unfinished.last_flush()
        self.settings.flush()
        self.training.flush()

    def looks(self) -> tuple[Theme, DiceSet]:
        """Those in the settings, if they have been bought."""
        chosen, default = self.settings.current, Settings()
        return self._owned(chosen.theme, default.theme), self._owned(chosen.dice, default.dice)

    def _owned(self, look: AnyLook, default: AnyLook) -> AnyLook:
        if self.wallet.owns(look):
            return look
        self.files.tell(f"settings.toml: {look} is not yours yet. It is sold under Looks.")
        return default
