"""Purchases, one file each. The balance is never stored: it is what was earned, less what was spent."""

from datetime import datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pipparlor_core.career.game_summary import Count
from pipparlor_core.career.looks import LOOKS, PRICES, Look
from pipparlor_core.errors import ParlorError, os_cause
from pipparlor_core.folders import exists, remove_file
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import PURCHASE
from pipparlor_core.store.index.counter import GameCounter


class Purchase(Struct, frozen=True, kw_only=True):
    look: str
    price: Count
    bought: datetime


class Wallet:
    def __init__(self, files: Files, counter: GameCounter) -> None:
        self._files, self._counter = files, counter
        self._folder = files.data / "purchases"

    def spent(self) -> int:
        return sum(self._prices_paid().values())

    def balance(self) -> int:
        return max(0, self._counter.totals().earned - self.spent())

    def known_balance(self) -> int | None:
        totals = self._counter.known_totals()
        return None if totals is None else max(0, totals.earned - self.spent())

    def owns(self, look: Look) -> bool:
        return not PRICES[look] or look in self._prices_paid()

    def check_affordable(self, look: Look) -> None:
        if (balance := self.known_balance()) is None:
            raise ParlorError("Your coins are still being counted.")
        if (short := PRICES[look] - balance) > 0:
            raise ParlorError(
                "That costs {price} coins: {short} more to earn.", price=PRICES[look], short=short
            )

    def buy(self, look: Look, now: datetime) -> None:
        try:
            with self._files.lock("wallet"):
                if not self.owns(look):
                    self._counter.checked_totals()
                    self.check_affordable(look)
                    if self._path(look).exists():
                        raise ParlorError("That has a receipt which this version can't read.")
                    write_document(
                        self._path(look), PURCHASE, Purchase(look=look, price=PRICES[look], bought=now)
                    )
        except OSError as error:
            raise ParlorError(
                "The purchase can't be saved ({cause}), so no coins were spent.", cause=os_cause(error)
            ) from None

    def receipts(self) -> list[Purchase]:
        """Return one receipt for each theme or set of dice that was bought.

        Of duplicate files, the lowest price counts.
        """
        found = filter(None, map(self._read, self._folder.glob("*.json")))
        return list(
            {receipt.look: receipt for receipt in sorted(found, key=lambda each: -each.price)}.values()
        )

    def take_in(self, look: Look, receipt: Purchase) -> bool:
        """Import the purchase of a theme or a set of dice, and return whether it is new.

        If not, the lower price is kept.
        """
        with self._files.lock("wallet"):
            paid = self._prices_paid().get(look)
            is_new = paid is None and not exists(self._path(look))
            if is_new or (paid is not None and receipt.price < paid):
                self._write(look, receipt)
        return is_new

    def forgive_shortfall(self) -> None:
        """Lower the recorded prices of purchases until the coin balance is no longer negative.

        It can be after an import, if two computers spent the same coins. Every computer lowers the same
        prices.
        """
        if self.spent() <= self._counter.totals().earned:
            return
        with self._files.lock("wallet"):
            checked = self._counter.checked_totals()
            owed = self.spent() - checked.earned if checked else 0
            for receipt in sorted(self.receipts(), key=lambda each: each.look):
                if (less := min(owed, receipt.price)) > 0 and (look := LOOKS.get(receipt.look)):
                    self._write(look, replace(receipt, price=receipt.price - less))
                    owed -= less

    def forget(self) -> None:
        for path in [path for path in self._folder.glob("*.json") if self._read(path)]:
            remove_file(path)

    def _prices_paid(self) -> dict[str, int]:
        return {receipt.look: receipt.price for receipt in self.receipts()}

    def _write(self, look: Look, receipt: Purchase) -> None:
        # A file from a newer version is never overwritten.
        if self._read(self._path(look)) or not exists(self._path(look)):
            write_document(self._path(look), PURCHASE, receipt)

    def _path(self, look: Look) -> Path:
        return self._folder / f"{look}.json"

    def _read(self, path: Path) -> Purchase | None:
        return self._files.load(path, lambda path: read_document(path, PURCHASE, Purchase))
