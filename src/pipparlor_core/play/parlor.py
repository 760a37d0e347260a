"""Defines `Parlor`, the one object that a front end creates in order to use the core."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from pipparlor_core.errors import printable
from pipparlor_core.folders import Folders, other_games_folder
from pipparlor_core.game.rules import Rules
from pipparlor_core.jobs import Jobs
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.household.household import Household
from pipparlor_core.play.household.profile import Profile
from pipparlor_core.play.online.online import Online
from pipparlor_core.play.table.tables import Tables
from pipparlor_core.play.training.reviews import Reviews
from pipparlor_core.play.training.trainer import Trainer
from pipparlor_core.play.unfinished import Unfinished
from pipparlor_core.store.settings import Settings
from pipparlor_core.store.store import Now, local_now
from pipparlor_core.strategy.solver.solutions import Solutions

if TYPE_CHECKING:
    from pipparlor_core.play.household.chats import Chats
    from pipparlor_core.play.household.league import League
    from pipparlor_core.play.household.statistics import Statistics
    from pipparlor_core.play.household.transfers import Transfers


class Parlor:
    """The root object of the core, through which a front end reaches games, settings, the league and
    training.

    When another person takes the keyboard, all of its parts but `household` and `solutions` are replaced.
    """

    def __init__(
        self, folders: Folders | None = None, now: Now = local_now, player: str | None = None
    ) -> None:
        """Open the files of `player`, or else of the person who was last chosen."""
        self.folders, self.now = folders or Folders.of_user(), now
        self.wake: Callable[[], object] = lambda: None
        """A callback, run on another thread, for when the solver, a server or the store has news to show."""
        self.solutions = Solutions(self.folders.cache, lambda failure: self.store.files.tell(failure))
        self.solutions.on_change = self._wake
        self.jobs = Jobs(self._wake)
        """Runs slow commands, such as an export. A front end gives no other command until one has ended."""
        self.household = Household(self.folders, now, player, self._change_person)
        self._seat_person()
        if other := other_games_folder(self.folders.data):
            self.store.files.tell(
                Phrase(
                    "There are games in {other} too. "
                    "To count them, move the files in its games folder to {folder}",
                    other=printable(str(other), 300),
                    folder=printable(str(self.store.finished.folder), 300),
                )
            )

    @property
    def settings(self) -> Settings:
        return self.store.settings.current

    @property
    def transfers(self) -> "Transfers":
        from pipparlor_core.play.household.transfers import Transfers

        return Transfers(self.household)

    @property
    def chats(self) -> "Chats":
        from pipparlor_core.play.household.chats import Chats

        return Chats(self.household, self.tables)

    def statistics(self, rules: Rules | None = None) -> "Statistics":
        from pipparlor_core.play.household.statistics import Statistics

        return Statistics(self.household, self.solutions, self.trainer.past_games, self.now().date(), rules)

    @cached_property
    def league(self) -> "League":
        from pipparlor_core.play.household.league import League

        return League(self.household, self.solutions)

    def close(self) -> None:
        self.jobs.stop()
        self.online.hang_up()
        self.store.close()
        self.solutions.close()

    def _seat_person(self) -> None:
        self.store = store = self.household.store
        store.files.wake = self._wake
        self.profile, self.trainer = Profile(store), Trainer(store, self.solutions)
        seating = self.household.seating()
        self.tables = Tables(store, seating, self.solutions, self.trainer.pause)
        self.online = Online(store, seating, self.solutions, self._wake, self.trainer.pause)
        self.unfinished = Unfinished(store, self.tables, self.online)
        self.reviews = Reviews(store, self.solutions, self.tables, self.trainer.pause)

    def _change_person(self) -> None:
        self.online.hang_up()
        vars(self).pop("league", None)
        self.household.store.counter.counts_in_background = self.store.counter.counts_in_background
        self._seat_person()

    def _wake(self) -> None:
        self.wake()
