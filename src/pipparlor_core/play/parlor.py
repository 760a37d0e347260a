"""The front door: starts, resumes and deletes games for one player."""

import secrets
from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import TYPE_CHECKING

from pipparlor_core.career.daily import daily_id, daily_seed, day_of_seed, streak
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game.names import clean_name
from pipparlor_core.game.record import Record
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer, Mode, Player, Setup
from pipparlor_core.play.match import Clock, Match
from pipparlor_core.store.settings import Settings
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.pool import AdvisorPool

if TYPE_CHECKING:
    from pipparlor_core.play.online_session import OnlineSession

_SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that can be misread


def new_seed() -> str:
    return "-".join("".join(secrets.choice(_SEED_LETTERS) for _ in range(4)) for _ in range(2))


def new_id(now: datetime) -> str:
    return f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


def local_now() -> datetime:
    return datetime.now().astimezone()


class Parlor:
    def __init__(self, folders: Folders | None = None, now: Clock = local_now) -> None:
        self.folders = folders or Folders.of_user()
        self.store = Store(self.folders)
        self.wake: Callable[[], object] = lambda: None
        """Called, on another thread, when the solver or a server has news."""
        self.advisors = AdvisorPool(self.folders.cache)
        self.advisors.on_change = lambda: self.wake()
        self.session: OnlineSession | None = None
        self.now = now

    @property
    def supply(self) -> AdvisorPool:
        """The name that release 1.0 gave `advisors`."""
        return self.advisors

    @property
    def settings(self) -> Settings:
        return self.store.settings.current

    def solo(self, name: str, rules: Rules, boosts: bool, seed: str | None = None) -> Match:
        return self._start(Mode.SOLO, (Player(clean_name(name)),), rules, boosts, seed)

    def rival(
        self, name: str, computer: Computer, rules: Rules, boosts: bool, seed: str | None = None
    ) -> Match:
        players = (Player(clean_name(name)), Player(computer.rival.title(), computer))
        return self._start(Mode.RIVAL, players, rules, boosts, seed)

    def friends(self, names: Sequence[str], rules: Rules, seed: str | None = None) -> Match:
        return self._start(
            Mode.FRIENDS, tuple(Player(clean_name(name)) for name in names), rules, False, seed
        )

    def daily(self, name: str) -> Match:
        """Today's unfinished Daily, or a new one. Only the first attempt counts."""
        now, players = self.now(), (Player(clean_name(name)),)
        seed, game_id = daily_seed(now.date()), daily_id(now.date())
        for record, _ in self.store.unfinished.waiting():
            if record.setup.traits.once_a_day and record.setup.seed == seed:
                return self.resume(record.id)
        if not self.store.finished.has(game_id) and (saved := self.store.unfinished.open(game_id)):
            return self._open(saved.record)
        practice = self.store.finished.has(game_id) or self.store.unfinished.holds(game_id)
        setup = Setup(Mode.DAILY, players, Rules.PARLOR, seed, practice=practice)
        return self._open(
            Record(id=new_id(now) if practice else game_id, day=now.date(), played=now, setup=setup)
        )

    def finished_daily(self) -> Match | None:
        """Today's Daily, if it is done."""
        finished = self.store.finished.load(daily_id(self.now().date()))
        if finished is None:
            return None
        match = self._open(finished.record)
        match.settlement = finished.record.settlement
        return match

    def streak(self) -> int:
        return streak(self.store.finished.totals().daily_runs, self.now().date())

    def play_again(self, setup: Setup) -> Match:
        """The same game on new dice, with the next seat moving first."""
        if setup.traits.once_a_day:
            return self.daily(setup.names[0])
        return self._start(setup.mode, (*setup.players[1:], setup.players[0]), setup.rules, setup.boosts)

    def resume(self, game_id: str | None = None) -> Match:
        """Go on with an unfinished game: the one played last, unless told."""
        if game_id is None:
            waiting = self.store.unfinished.waiting()
            if not waiting:
                raise ParlorError("There is no unfinished game.")
            game_id = waiting[0].record.id
        saved = self.store.unfinished.open(game_id)
        if saved is None or saved.record.ends(saved.game):
            self.store.unfinished.close(game_id)
            raise ParlorError("That game is no longer waiting.")
        if saved.record.ticket:
            from pipparlor_core.play.online_session import OnlineSession

            self.hang_up()
            self.session = OnlineSession.resume(self, saved.record)
            assert self.session.match
            return self.session.match
        return self._open(saved.record)

    def delete(self, record: Record) -> None:
        if record.setup.traits.once_a_day and not record.setup.practice:
            raise ParlorError("A started Daily can't be deleted: its first attempt counts.")
        self.store.unfinished.delete(record.id)

    def hang_up(self) -> None:
        session, self.session = self.session, None
        if session:
            session.close()

    def close(self) -> None:
        self.hang_up()
        self.store.unfinished.flush()
        self.store.settings.flush()
        self.advisors.close()

    def start(self, setup: Setup) -> Match:
        """A new game from any set-up, such as one that begins at a position."""
        now = self.now()
        if day := day_of_seed(setup.seed or ""):
            self._check_no_rehearsal(day, now.date())
        return self._open(Record(id=new_id(now), day=now.date(), played=now, setup=setup))

    def _start(
        self, mode: Mode, players: tuple[Player, ...], rules: Rules, boosts: bool, seed: str | None = None
    ) -> Match:
        return self.start(
            Setup(mode, players, rules, new_seed() if seed is None else seed, boosts, seed is not None)
        )

    def _open(self, record: Record) -> Match:
        return Match(record, self.store, self.advisors, self.now)

    def _check_no_rehearsal(self, day: date, today: date) -> None:
        begun = any(saved.record.id == daily_id(day) for saved in self.store.unfinished.waiting())
        if day > today:
            raise ParlorError(f"That seed is the Daily of {day}, which is still to come.")
        if begun or (day == today and not self.store.finished.has(daily_id(day))):
            raise ParlorError(f"That seed is the Daily of {day}. Finish it before you practise it.")
