"""One person's settings, looks, coins and totals."""

from collections.abc import Callable

from pipparlor_core.career.looks import DiceSet, Look, Theme
from pipparlor_core.career.totals import Totals
from pipparlor_core.play.household.card_shelf import CardShelf
from pipparlor_core.store.store import Store


class Profile:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.cards = CardShelf(store)

    def change_settings(self, **changes: object) -> None:
        self._store.settings.change(**changes)

    def reread_settings(self) -> bool:
        """Read the settings again, and return whether another window had changed them."""
        before = self._store.settings.current
        self._store.settings.reread()
        return self._store.settings.current != before

    def totals(self) -> Totals:
        return self._store.counter.totals()

    def known_totals(self) -> Totals | None:
        return self._store.counter.known_totals()

    def count_games(self, on_progress: Callable[[float], None]) -> None:
        """Update the person's statistics for any game files that were added or removed."""
        self._store.counter.totals(on_progress)

    def keep_counting_in_background(self) -> None:
        """From now on, when many finished games must be read for the statistics, do that in the background.

        Meanwhile the methods that are named `known_...` return None.
        """
        self._store.counter.counts_in_background = True

    @property
    def counting_percent(self) -> int | None:
        return self._store.counter.percent

    def coins(self) -> int:
        return self._store.wallet.balance()

    def known_coins(self) -> int | None:
        return self._store.wallet.known_balance()

    def looks(self) -> tuple[Theme, DiceSet]:
        return self._store.looks()

    def owns(self, look: Look) -> bool:
        return self._store.wallet.owns(look)

    def check_affordable(self, look: Look) -> None:
        self._store.wallet.check_affordable(look)

    def use_look(self, look: Look) -> None:
        """Switch to a table theme or a set of dice, buying it first if the person doesn't own it."""
        if not self.owns(look):
            self._store.wallet.buy(look, self._store.now())
        self.change_settings(**{"theme" if isinstance(look, Theme) else "dice": look})
