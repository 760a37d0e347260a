"""Purchases, one file each. The balance is never stored: it is what was earned, less what was spent."""

from datetime import datetime
from pathlib import Path

from msgspec import Struct

from pipparlor_core.career.game_summary import Count
from pipparlor_core.career.looks import PRICES, Look
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import file_lock
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.finished_games import FinishedGames
from pipparlor_core.store.formats import PURCHASE


class Purchase(Struct, frozen=True, kw_only=True):
    version: int = 1
    look: str
    price: Count
    bought: datetime


class Wallet:
    def __init__(self, files: Files, finished_games: FinishedGames) -> None:
        self._files, self._finished_games = files, finished_games
        self._folder = files.data / "purchases"

    def spent(self) -> int:
        return sum(self._prices_paid().values())

    def balance(self) -> int:
        return max(0, self._finished_games.totals().earned - self.spent())

    def owns(self, look: Look) -> bool:
        return not PRICES[look] or look in self._prices_paid()

    def check_affordable(self, look: Look) -> None:
        if (short := PRICES[look] - self.balance()) > 0:
            raise ParlorError(f"{look.title()} costs {PRICES[look]} coins: {short} more to earn.")

    def buy(self, look: Look, now: datetime) -> None:
        try:
            with file_lock(self._files.data / "locks" / "wallet.lock"):
                if not self.owns(look):
                    self.check_affordable(look)
                    if self._path(look).exists():
                        raise ParlorError(f"{look.title()} has a receipt that this version can't read.")
                    write_document(
                        self._path(look), PURCHASE, Purchase(look=look, price=PRICES[look], bought=now)
                    )
        except OSError as error:
            raise ParlorError(
                f"The purchase can't be saved ({error.strerror}), so no coins were spent."
            ) from None

    def _prices_paid(self) -> dict[str, int]:
        """A look is paid for once, however many copies of its receipt a sync tool has left."""
        receipts = filter(None, map(self._read, self._folder.glob("*.json")))
        return {receipt.look: receipt.price for receipt in sorted(receipts, key=lambda each: -each.price)}

    def _path(self, look: Look) -> Path:
        return self._folder / f"{look}.json"

    def _read(self, path: Path) -> Purchase | None:
        return self._files.load(path, lambda path: read_document(path, PURCHASE, Purchase))
