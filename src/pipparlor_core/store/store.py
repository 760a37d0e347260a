from typing import TypeVar

from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_core.folders import Folders
from pipparlor_core.store.files import Files
from pipparlor_core.store.ledger import Ledger
from pipparlor_core.store.settings import Settings
from pipparlor_core.store.settings_file import SettingsFile
from pipparlor_core.store.shelf import Shelf
from pipparlor_core.store.wallet import Wallet

AnyLook = TypeVar("AnyLook", Theme, DiceSet)


class Store:
    """Everything that one player has stored."""

    def __init__(self, folders: Folders) -> None:
        self.files = Files(folders.data)
        self.settings = SettingsFile(self.files, folders.config)
        self.ledger = Ledger(self.files)
        self.shelf = Shelf(self.files, self.ledger)
        self.wallet = Wallet(self.files, self.ledger)

    def looks(self) -> tuple[Theme, DiceSet]:
        """Those in the settings, if they have been bought."""
        chosen, default = self.settings.current, Settings()
        return self._owned(chosen.theme, default.theme), self._owned(chosen.dice, default.dice)

    def _owned(self, look: AnyLook, default: AnyLook) -> AnyLook:
        if self.wallet.owns(look):
            return look
        self.files.tell(f"settings.toml: {look} is not yours yet. It is sold under Looks.")
        return default
