"""Starts a new game in any mode for the current person, or reopens one that they have finished."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING

from msgspec import UNSET
from msgspec.structs import replace

from pipparlor_core.career.daily import day_of_seed
from pipparlor_core.career.stars import Star
from pipparlor_core.errors import ParlorError, os_cause
from pipparlor_core.game.branching import branch
from pipparlor_core.game.modes import DiceSource, Mode
from pipparlor_core.game.record import Record
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.series import Series
from pipparlor_core.game.setup import Computer, Player, Setup
from pipparlor_core.play.table.dailies import Dailies
from pipparlor_core.play.table.ids import new_id, new_seed
from pipparlor_core.play.table.match import Match
from pipparlor_core.play.table.seating import Seating
from pipparlor_core.store.finished_games import SettledRecord
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions

if TYPE_CHECKING:
    from pipparlor_core.coach.review import Decision
    from pipparlor_core.play.table.challenges import Challenges


class Tables:
    def __init__(
        self, store: Store, seating: Seating, solutions: Solutions, on_open: Callable[[], object]
    ) -> None:
        self._store, self._seating, self._solutions, self._on_open = store, seating, solutions, on_open
        self.dailies = Dailies(store)

    @property
    def challenges(self) -> "Challenges":
        from pipparlor_core.play.table.challenges import Challenges

        return Challenges(self._store, self._seating, self.dailies)

    def warm_solver(self) -> None:
        """Start the solver in the background for the scorecard that the next game is likely to use."""
        settings = self._store.settings.current
        self._solutions.warm(SolutionKey(settings.rules, settings.boosts))

    def solo(self, name: str, rules: Rules, boosts: bool, seed: str | None = None) -> Match:
        return self._start(Mode.SOLO, (self._seating.own(name),), rules, boosts, seed)

    def rival(
        self, name: str, computer: Computer, rules: Rules, boosts: bool, seed: str | None = None
    ) -> Match:
        players = (self._seating.own(name), Player.of(computer))
        match = self._start(Mode.RIVAL, players, rules, boosts, seed)
        self._store.settings.change(rival=computer.rival, level=computer.level)
        return match

    def play_for(self, star: Star, name: str, rules: Rules, boosts: bool) -> Match:
        """Start a game against a rival with help turned off as far as this award requires.

        No setting is changed.
        """
        match = self.rival(name, star.computer, rules, boosts and not star.is_unaided)
        match.play_for(star)
        return match

    def friends(self, names: Sequence[str | Computer], rules: Rules, seed: str | None = None) -> Match:
        """Start a Friends game. Each entry of `names` is a person's name or a rival."""
        return self._remembering_seats(
            self._start(Mode.FRIENDS, self._seating.friends(names), rules, False, seed)
        )

    def real_dice(
        self, names: Sequence[str | Computer], rules: Rules, *, scorepad: bool, day: date | None = None
    ) -> Match:
        """Start a game with real dice: Solo for one name, and Friends for more.

        `day` dates a card that was played earlier on paper.
        """
        if day and not scorepad:
            raise ParlorError("Only a scorepad can be given an earlier day.")
        if day and day > self._store.now().date():
            raise ParlorError("{day} has not come yet.", day=day)
        match names:
            case [str(name)]:
                mode, players = Mode.SOLO, [self._seating.own(name)]
            case _:
                mode, players = Mode.FRIENDS, list(self._seating.friends(names))
        setup = Setup(mode, tuple(players), rules, None, False, True, DiceSource.TYPED, scorepad=scorepad)
        return self._remembering_seats(self.start(setup, day))

    def daily(self, name: str) -> Match:
        """Open today's unfinished Daily, or start a new one. Only the first attempt counts."""
        return self.daily_of(name, self._store.now().date())

    def daily_of(self, name: str, day: date) -> Match:
        """Open the Daily of any day.

        A past day's is played as practice, unless it was begun on that day and is unfinished.
        """
        return self.open(self.dailies.claim_record(self._seating.own(name), day))

    def finished_daily(self) -> Match | None:
        """Open today's Daily for its results, if it is finished."""
        finished = self.dailies.played(self._store.now().date())
        return self.reopen(finished.record) if finished else None

    def take_challenge(self, code: str, name: str) -> Match:
        """Open the person's game on the same dice as a friend's challenge code.

        It may be one that they have finished.
        """
        record, sent = self.challenges.take(code, name)
        match = self.reopen(record) if isinstance(record, SettledRecord) else self.open(record)
        match.stand_beside(sent)
        if match.game.moves and not match.is_over:
            match.save()
        return match

    def play_again(self, setup: Setup, series: Series | None = None) -> Match:
        """Start the same kind of game on new dice, with the next seat moving first.

        `series` is the score after the last game.
        """
        if setup.traits.once_a_day:
            return self.daily_of(setup.names[0], day_of_seed(setup.seed or "") or self._store.now().date())
        real, players = setup.has_real_dice, (*setup.players[1:], setup.players[0])
        again = replace(
            setup, players=players, start=None, series=series and series.turned(), challenge=UNSET
        )
        return self.start(again if real else replace(again, seed=new_seed(), practice=False))

    def play_after(self, match: Match) -> Match:
        """Start a rematch of a finished game. Players who left it are dropped, if enough players remain."""
        setup, series, seats = self._seating.again(match.record), match.series, match.game.seats_in
        if series and len(seats) > 1 and not match.game.is_abandoned:
            setup = replace(
                setup, players=tuple(setup.players[seat] for seat in seats), series=None, start=None
            )
            series = series.of_seats(seats)
        following = self.play_again(setup, series)
        if match.record.keeps_name:
            following.keep_name()
        if match.record.no_coach:
            following.dismiss_coach()
        if match.record.star and setup.computer and match.outcome.kind != "won":
            following.play_for(Star(setup.computer, match.record.star))
        return following

    def play_on(self, decision: "Decision", *, with_its_move: bool) -> Match:
        """Start a practice game on new dice from a position in a review."""
        game, move = decision.game, decision.move
        match = self.start(branch(game, new_seed()))
        if with_its_move and match.is_my_move:
            match.make(move)
        return match

    def start(self, setup: Setup, day: date | None = None) -> Match:
        """Start a new game from any set-up, such as one that begins at a given position."""
        now = self._store.now()
        if daily := day_of_seed(setup.seed or ""):
            self.dailies.check_no_rehearsal(daily)
        return self.open(Record(id=new_id(now), day=day or now.date(), played=now, setup=setup))

    def open(self, record: Record) -> Match:
        self._on_open()
        return Match(record, self._store, self._solutions)

    def reopen(self, record: SettledRecord) -> Match:
        """Open one of the person's finished games, to see its results or to correct it."""
        self._check_own(record)
        match = self.open(record)
        match.settlement, match.is_reopened = record.settlement, True
        return match

    def check_deletable(self, record: Record) -> None:
        self._check_own(record)
        if not record.setup.practice:
            raise ParlorError("Only a practice game can be deleted. This one counts.")
        if self.challenges.is_met_by(record):
            raise ParlorError("This game counts in your record against a friend, so it can't be deleted.")

    def delete_finished(self, record: Record) -> None:
        self.check_deletable(record)
        try:
            self._store.counter.remove([record.id])
        except OSError as error:
            raise ParlorError("It can't be deleted ({cause}).", cause=os_cause(error)) from None

    def _check_own(self, record: Record) -> None:
        if not self._store.finished.has(record.id):
            raise ParlorError("That game is kept by the person whose keyboard it was.")

    def _start(
        self, mode: Mode, players: tuple[Player, ...], rules: Rules, boosts: bool, seed: str | None = None
    ) -> Match:
        return self.start(
            Setup(mode, players, rules, new_seed() if seed is None else seed, boosts, seed is not None)
        )

    def _remembering_seats(self, match: Match) -> Match:
        players = match.game.setup.players
        if len(players) > 1:
            self._store.settings.change(
                friends=tuple(each.computer.title if each.computer else each.name for each in players),
                scorepad=match.game.setup.scorepad,
            )
        return match
