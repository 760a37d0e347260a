"""Starts and finds one person's Daily games.

Only the first attempt on the day counts, and others are practice.
"""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from pipparlor_core.career.daily import daily_id, daily_seed, daily_setup, streak
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.names import same_name
from pipparlor_core.game.record import Record
from pipparlor_core.game.setup import Player
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.table.ids import new_id
from pipparlor_core.store.finished_games import Finished
from pipparlor_core.store.store import Store
from pipparlor_core.store.unfinished_games import Saved


class DailyStatus(NamedTuple):
    score: int | None
    """Today's score, or None until today's Daily is finished."""
    under_way: bool
    streak: int | None
    """The length of the streak, or None while the games are being counted."""


class Dailies:
    def __init__(self, store: Store) -> None:
        self._store = store

    def claim_record(self, player: Player, day: date) -> Record:
        """Return this day's unfinished Daily or else a new one, locked so that no other running copy can open
        it.
        """
        now, store, seed, counted_id = self._store.now(), self._store, daily_seed(day), daily_id(day)
        if day > now.date():
            raise ParlorError("The Daily of {day} is still to come.", day=day)
        store.unfinished.settle_ended()
        waiting = (record for record, _ in store.unfinished.waiting() if record.setup.traits.once_a_day)
        begun_id = next((record.id for record in waiting if record.setup.seed == seed), None)
        may_count = day == now.date() and not store.finished.has(counted_id)
        if (begun_id or may_count) and (saved := store.unfinished.open(begun_id or counted_id)):
            if not same_name(saved.game.name, player.name):
                store.files.tell(
                    Phrase(
                        "This Daily is under way as {name}. "
                        "Someone else gets their own under People, or with --player.",
                        name=saved.game.name,
                    )
                )
            return saved.record
        counts = may_count and not store.unfinished.holds(counted_id)
        setup = daily_setup(player, day, practice=not counts)
        return Record(id=counted_id if counts else new_id(now), day=now.date(), played=now, setup=setup)

    def would_count(self, day: date) -> bool:
        """Whether playing this day's Daily now would count in the league, or would only be practice."""
        is_begun = self._store.unfinished.holds(daily_id(day))
        return (is_begun or day == self._store.now().date()) and not self._store.finished.has(daily_id(day))

    def check_no_rehearsal(self, day: date) -> None:
        today, store = self._store.now().date(), self._store
        begun = any(saved.record.id == daily_id(day) for saved in store.unfinished.waiting())
        if day > today:
            raise ParlorError("Those dice are the Daily of {day}, which is still to come.", day=day)
        if begun or (day == today and not store.finished.has(daily_id(day))):
            raise ParlorError("Those dice are the Daily of {day}. Finish your own first.", day=day)

    def played(self, day: date) -> Finished | None:
        """Return the person's first attempt at this day's Daily, if they finished it."""
        return self._store.finished.load(daily_id(day))

    def status(self, waiting: list[Saved]) -> DailyStatus:
        today = self._store.now().date()
        done, under_way = self.played(today), any(saved.record.id == daily_id(today) for saved in waiting)
        return DailyStatus(done.game.card.total if done else None, under_way, self.known_streak())

    def streak(self) -> int:
        return streak(self._store.counter.totals().daily_runs, self._store.now().date())

    def known_streak(self) -> int | None:
        totals = self._store.counter.known_totals()
        return None if totals is None else streak(totals.daily_runs, self._store.now().date())

    def until_next(self) -> timedelta:
        now = self._store.now()
        midnight = datetime.combine(now.date() + timedelta(days=1), time())
        # In the machine's own time zone, the clocks may change before midnight.
        is_local = now.utcoffset() == now.astimezone().utcoffset()
        return (midnight.astimezone() if is_local else midnight.replace(tzinfo=now.tzinfo)) - now
