from pipparlor_core.folders import Folders
from pipparlor_core.store.files import Files
from pipparlor_core.store.ledger import Ledger
from pipparlor_core.store.settings_file import SettingsFile
from pipparlor_core.store.shelf import Shelf
from pipparlor_core.store.wallet import Wallet


class Store:
    """Everything that one player has stored."""

    def __init__(self, folders: Folders) -> None:
        self.files = Files(folders.data)
        self.settings = SettingsFile(self.files, folders.config)
        self.ledger = Ledger(self.files)
        self.shelf = Shelf(self.files, self.ledger)
        self.wallet = Wallet(self.files, self.ledger)
