"""The front door: all that a front end asks of one player's games and files."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import UNSET
from msgspec.structs import replace

from pipparlor_core.career.daily import day_of_seed
from pipparlor_core.career.friends import friends_of
from pipparlor_core.career.looks import DiceSet, Look, Theme
from pipparlor_core.career.stars import Star
from pipparlor_core.career.totals import Totals
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.folders import Folders
from pipparlor_core.game.branching import branch
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import DiceSource, Mode
from pipparlor_core.game.names import clean_name, folded
from pipparlor_core.game.record import Record
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.series import Series
from pipparlor_core.game.setup import Computer, Player, Setup
from pipparlor_core.jobs import Jobs
from pipparlor_core.play.household.household import Household
from pipparlor_core.play.table.dailies import Dailies, DailyStatus
from pipparlor_core.play.table.ids import new_id, new_seed
from pipparlor_core.play.table.match import Clock, Match
from pipparlor_core.play.training.trainer import Trainer
from pipparlor_core.store.documents import read_finished
from pipparlor_core.store.finished_games import SettledRecord, SharedRecord, score_to_beat
from pipparlor_core.store.settings import DEFAULT_NAME, Settings, public_name
from pipparlor_core.store.store import local_now
from pipparlor_core.store.unfinished_games import Saved
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions

if TYPE_CHECKING:
    from pipparlor_core.coach.review import Decision
    from pipparlor_core.game.challenge import Challenge
    from pipparlor_core.play.household.statistics import Statistics
    from pipparlor_core.play.online.session import OnlineSession, Sessions
    from pipparlor_core.play.table.challenges import Challenges
    from pipparlor_core.play.training.game_review import GameReview

_SERVER_FORGETS = timedelta(days=1)


class Parlor:
    def __init__(
        self, folders: Folders | None = None, now: Clock = local_now, player: str | None = None
    ) -> None:
        """Without a `player`, it is the one who was last chosen."""
        self.folders, self.now = folders or Folders.of_user(), now
        self.wake: Callable[[], object] = lambda: None
        """Called, on another thread, when the solver, a server or the store has news."""
        self.solutions = Solutions(self.folders.cache, lambda failure: self.store.files.tell(failure))
        self.solutions.on_change = lambda: self.wake()
        self.jobs = Jobs(lambda: self.wake())
        """For slow commands, such as an export. Until one ends, its front end gives no other."""
        self.session: OnlineSession | None = None
        self.household = Household(self.folders, now, player, self._change_person)
        self._seat_person()

    def _seat_person(self) -> None:
        self.store = self.household.store
        self.store.files.wake = lambda: self.wake()
        self.dailies = Dailies(self.store, self.now)
        self.trainer = Trainer(self.store, self.solutions, self.now)

    def _change_person(self) -> None:
        self.household.store.counter.counts_in_background = self.store.counter.counts_in_background
        self._seat_person()

    @property
    def settings(self) -> Settings:
        return self.store.settings.current

    def change_settings(self, **changes: object) -> None:
        self.store.settings.change(**changes)

    def reread_settings(self) -> bool:
        """Whether another window has changed them."""
        before = self.settings
        self.store.settings.reread()
        return self.settings != before

    def take_notices(self) -> list[str]:
        """What the player should be told about their files, once."""
        return self.household.take_notices()

    def totals(self) -> Totals:
        return self.store.counter.totals()

    def known_totals(self) -> Totals | None:
        return self.store.counter.known_totals()

    def count_games(self, on_progress: Callable[[float], None]) -> None:
        """Bring the totals up to date with any files that have come or gone."""
        self.store.counter.totals(on_progress)

    def keep_counting_in_background(self) -> None:
        """From now on no game waits for a long count. Until it ends, each `known_` answer is None."""
        self.store.counter.counts_in_background = True

    @property
    def counting_percent(self) -> int | None:
        return self.store.counter.percent

    def coins(self) -> int:
        return self.store.wallet.balance()

    def known_coins(self) -> int | None:
        return self.store.wallet.known_balance()

    def looks(self) -> tuple[Theme, DiceSet]:
        return self.store.looks()

    def owns(self, look: Look) -> bool:
        return self.store.wallet.owns(look)

    def check_affordable(self, look: Look) -> None:
        self.store.wallet.check_affordable(look)

    def use_look(self, look: Look) -> None:
        """Put a look on the table, buying it first if need be."""
        if not self.owns(look):
            self.store.wallet.buy(look, self.now())
        self.change_settings(**{"theme" if isinstance(look, Theme) else "dice": look})

    def warm_solver(self) -> None:
        """Have the table that the next game is likely to need solved ahead of it."""
        self.solutions.warm(SolutionKey(self.settings.rules, self.settings.boosts))

    def solo(self, name: str, rules: Rules, boosts: bool, seed: str | None = None) -> Match:
        return self._start(Mode.SOLO, (Player(clean_name(name)),), rules, boosts, seed)

    def rival(
        self, name: str, computer: Computer, rules: Rules, boosts: bool, seed: str | None = None
    ) -> Match:
        players = (Player.of(name), Player.of(computer))
        match = self._start(Mode.RIVAL, players, rules, boosts, seed)
        self.change_settings(rival=computer.rival, level=computer.level)
        return match

    def play_for(self, star: Star, name: str, rules: Rules, boosts: bool) -> Match:
        """The game that can win it. The settings for boosts and the glow stay as they are."""
        match = self.rival(name, star.computer, rules, boosts and not star.is_unaided)
        if star.is_unaided:
            match.dismiss_coach()
        return match

    def friends(self, names: Sequence[str | Computer], rules: Rules, seed: str | None = None) -> Match:
        """In the place of any name, a rival may sit."""
        return self._remembering_seats(
            self._start(Mode.FRIENDS, tuple(map(Player.of, names)), rules, False, seed)
        )

    def _remembering_seats(self, match: Match) -> Match:
        players = match.game.setup.players
        if len(players) > 1:
            self.change_settings(
                friends=tuple(each.computer.title if each.computer else each.name for each in players)
            )
        return match

    def known_names(self) -> list[str]:
        """Those that have been used at this keyboard, the most used first."""
        people = (person.name for person in self.household.everyone() if person.name != DEFAULT_NAME)
        summaries = self.store.counter.known_summaries() or {}
        games, changes = (game for _, game in summaries.values()), self.household.names.file.read()
        played = (friend.name for friend in friends_of(games, changes))
        return list({folded(name): name for name in (*played, *self.settings.friends, *people)}.values())

    def real_dice(self, names: Sequence[str | Computer], rules: Rules, *, scorepad: bool) -> Match:
        """Solo for one name, and Friends for more."""
        players = tuple(map(Player.of, names))
        mode = Mode.SOLO if len(players) == 1 else Mode.FRIENDS
        setup = Setup(mode, players, rules, None, False, True, DiceSource.TYPED, scorepad=scorepad)
        return self._remembering_seats(self.start(setup))

    def daily(self, name: str) -> Match:
        """Today's unfinished Daily, or a new one. Only the first attempt counts."""
        return self.daily_of(name, self.now().date())

    def daily_of(self, name: str, day: date) -> Match:
        """An earlier day's is practice, unless its first attempt is still under way."""
        return self._open(self.dailies.claim_record(clean_name(name), day))

    def finished_daily(self) -> Match | None:
        """Today's Daily, if it is done."""
        finished = self.dailies.played(self.now().date())
        return self.reopen(finished.record) if finished else None

    def reopen(self, record: SettledRecord) -> Match:
        """A finished game of this person's, for its results or a correction."""
        self._check_own(record)
        match = self._open(record)
        match.settlement, match.is_reopened = record.settlement, True
        return match

    def check_deletable(self, record: Record) -> None:
        self._check_own(record)
        if not record.setup.practice:
            raise ParlorError("Only a practice game can be deleted. This one counts.")

    def delete_finished(self, record: Record) -> None:
        self.check_deletable(record)
        try:
            self.store.counter.remove([record.id])
        except OSError as error:
            raise ParlorError(f"It can't be deleted ({error.strerror or 'the files are in use'}).") from None

    def _check_own(self, record: Record) -> None:
        if not self.store.finished.has(record.id):
            raise ParlorError("That game is kept by the person whose keyboard it was.")

    def daily_status(self, waiting: list[Saved]) -> DailyStatus:
        return self.dailies.status(waiting)

    def streak(self) -> int:
        return self.dailies.streak()

    def play_again(self, setup: Setup, series: Series | None = None) -> Match:
        """The same game on new dice, with the next seat moving first. `series` is as the last one left it."""
        if setup.traits.once_a_day:
            return self.daily_of(setup.names[0], day_of_seed(setup.seed or "") or self.now().date())
        real, players = setup.has_real_dice, (*setup.players[1:], setup.players[0])
        again = replace(
            setup, players=players, start=None, series=series and series.turned(), challenge=UNSET
        )
        return self.start(again if real else replace(again, seed=new_seed(), practice=False))

    def play_after(self, match: Match) -> Match:
        """The next game of its series. Those who left are not seated, if the rest can play without them."""
        setup, series, seats = match.game.setup, match.series, match.game.seats_in
        if series and len(seats) > 1 and not match.game.is_abandoned:
            setup = replace(
                setup, players=tuple(setup.players[seat] for seat in seats), series=None, start=None
            )
            series = series.of_seats(seats)
        following = self.play_again(setup, series)
        if match.record.no_coach:
            following.dismiss_coach()
        return following

    @property
    def challenges(self) -> "Challenges":
        from pipparlor_core.play.table.challenges import Challenges

        return Challenges(self.store, self.dailies, self.now)

    def take_challenge(self, message: str, name: str) -> Match:
        """Over already, for someone who has played those dice."""
        record, sent = self.challenges.take(message, name)
        match = self.reopen(record) if isinstance(record, SettledRecord) else self._open(record)
        match.stand_beside(sent)
        if match.game.moves and not match.is_over:
            match.save()
        return match

    def unfinished(self) -> list[Saved]:
        """The games that wait, latest first."""
        return self.store.unfinished.waiting()

    def settle_ended(self) -> None:
        self.store.unfinished.settle_ended()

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
            self.session = self._sessions().resume(saved.record)
            assert self.session.match
            return self.session.match
        return self._open(saved.record)

    def delete(self, record: Record) -> None:
        """Deleting an Online game is resigning it, which waits for its server."""
        if record.ticket and (saved := self.store.unfinished.open(record.id)):
            if self._sessions().resign(saved.record):
                return
            if self.now() - record.played < _SERVER_FORGETS:
                raise ParlorError(
                    "Deleting an Online game resigns it, and its server can't be reached. Try again later: "
                    "a day after the last move, it is deleted even so."
                )
        if record.setup.traits.once_a_day and not record.setup.practice:
            raise ParlorError("A started Daily can't be deleted: its first attempt counts.")
        self.store.unfinished.delete(record.id)

    def find_match(self, name: str, rules: Rules, server: str) -> "OnlineSession":
        self.session = self._sessions().find(name, rules, server)
        return self.session

    def invite(
        self,
        name: str,
        rules: Rules,
        server: str,
        address: str | None = None,
        move_seconds: float | None = None,
    ) -> "OnlineSession":
        """With no server, the game hosts the room itself, and its link gives `address` or this machine's."""
        self.session = self._sessions().invite(name, rules, server, address, move_seconds)
        return self.session

    def join(self, name: str, link: str) -> "OnlineSession":
        self.session = self._sessions().join(name, link)
        return self.session

    def statistics(self) -> "Statistics":
        from pipparlor_core.play.household.statistics import Statistics

        return Statistics(self.household, self.solutions, self.trainer.past_games, self.now().date())

    def review(
        self, record: Record, game: Game, path: Path | None = None, sent: "Challenge | None" = None
    ) -> "GameReview":
        """`sent` is a game on the same dice, to compare it with."""
        from pipparlor_core.play.training.game_review import GameReview

        finished = self.store.finished
        stored = None if path else finished.load(record.id)
        best, path = (
            score_to_beat(stored.record if stored else record),
            finished.path(record.id) if stored else path,
        )
        sent = sent or record.challenge()
        self.trainer.pause()
        return GameReview(record, game, best, path, self.solutions, sent and sent.apart_from(game))

    def play_on(self, decision: "Decision", *, with_its_move: bool) -> Match:
        """Practice on new dice, from a move in a review."""
        game, move = decision.game, decision.move
        match = self.start(branch(game, new_seed()))
        if with_its_move and match.is_my_move:
            match.make(move)
        return match

    def review_last(self) -> "GameReview":
        if not (latest := self.statistics().latest):
            raise ParlorError("There is no finished game to review yet.")
        return self.review(*latest[-1])

    def review_file(self, path: Path) -> "GameReview":
        name = printable(str(path), 200)
        try:
            record, game = read_finished(path, SharedRecord)
        except OSError as error:
            raise ParlorError(f"{name} can't be read: {error.strerror}.") from None
        except ParlorError as error:
            raise ParlorError(f"{name} is no record of a finished game. {error}") from None
        own = self.challenges.first_on(record.setup)
        if own is None or own.record.fingerprint == record.fingerprint:
            return self.review(record, game, path)
        from pipparlor_core.game.challenge import Challenge

        theirs = Challenge(game, record.is_unaided).named(public_name(game.name)).apart_from(own.game)
        return self.review(record, theirs.game, path, Challenge(own.game, own.record.is_unaided))

    def hang_up(self) -> None:
        session, self.session = self.session, None
        if session:
            session.close()

    def close(self) -> None:
        self.jobs.stop()
        self.hang_up()
        self.store.close()
        self.solutions.close()

    def start(self, setup: Setup) -> Match:
        """A new game from any set-up, such as one that begins at a position."""
        now = self.now()
        if day := day_of_seed(setup.seed or ""):
            self.dailies.check_no_rehearsal(day)
        return self._open(Record(id=new_id(now), day=now.date(), played=now, setup=setup))

    def _start(
        self, mode: Mode, players: tuple[Player, ...], rules: Rules, boosts: bool, seed: str | None = None
    ) -> Match:
        return self.start(
            Setup(mode, players, rules, new_seed() if seed is None else seed, boosts, seed is not None)
        )

    def _sessions(self) -> "Sessions":
        from pipparlor_core.play.online.session import Sessions

        self.hang_up()
        self.trainer.pause()
        return Sessions(self.store, self.solutions, self.now, lambda: self.wake())

    def _open(self, record: Record) -> Match:
        self.trainer.pause()
        return Match(record, self.store, self.solutions, self.now)
