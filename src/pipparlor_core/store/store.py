from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_core.folders import Folders, keep_private
from pipparlor_core.store.files import Files
from pipparlor_core.store.finished_games import FinishedGames
from pipparlor_core.store.settings import Settings
from pipparlor_core.store.settings_file import SettingsFile
from pipparlor_core.store.unfinished_games import UnfinishedGames
from pipparlor_core.store.wallet import Wallet

AnyLook = TypeVar("AnyLook", Theme, DiceSet)


def local_now() -> datetime:
    return datetime.now().astimezone()


class Store:
    """Everything that one player has stored."""

    def __init__(self, folders: Folders, now: Callable[[], datetime] = local_now) -> None:
        keep_private(folders.data)
        self.files = Files(folders.data)
        self.settings = SettingsFile(self.files, folders.config)
        self.finished = FinishedGames(self.files, now)
        self.unfinished = UnfinishedGames(self.files, self.finished, now)
        self.wallet = Wallet(self.files, self.finished)

    @property
    def ledger(self) -> FinishedGames:
        """The name that release 1.0 gave `finished`."""
        return self.finished

    @property
    def shelf(self) -> UnfinishedGames:
        """The name that release 1.0 gave `unfinished`."""
        return self.unfinished

    def looks(self) -> tuple[Theme, DiceSet]:
        """Those in the settings, if they have been bought."""
        chosen, default = self.settings.current, Settings()
        return self._owned(chosen.theme, default.theme), self._owned(chosen.dice, default.dice)

    def _owned(self, look: AnyLook, default: AnyLook) -> AnyLook:
        if self.wallet.owns(look):
            return look
        self.files.tell(f"settings.toml: {look} is not yours yet. It is sold under Looks.")
        return default
