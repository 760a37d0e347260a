"""Opens the review of one of a person's own games, or of a game file that a friend sent."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pipparlor_core.career.daily import day_of_seed
from pipparlor_core.errors import ParlorError, printable, unreadable
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.play.table.tables import Tables
from pipparlor_core.store.documents import read_finished
from pipparlor_core.store.finished_games import SharedRecord, score_to_beat
from pipparlor_core.store.settings import public_name
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.solver.solutions import Solutions

if TYPE_CHECKING:
    from pipparlor_core.game.challenge import Challenge
    from pipparlor_core.play.training.game_review import GameReview


class Reviews:
    def __init__(
        self, store: Store, solutions: Solutions, tables: Tables, on_open: Callable[[], object]
    ) -> None:
        self._store, self._solutions, self._tables, self._on_open = store, solutions, tables, on_open

    def of_game(
        self, record: Record, game: Game, path: Path | None = None, sent: "Challenge | None" = None
    ) -> "GameReview":
        """Open the review of a game. `sent` is a friend's game on the same dice, to compare it with."""
        from pipparlor_core.play.training.game_review import GameReview

        finished = self._store.finished
        stored = None if path else finished.load(record.id)
        best, path = (
            score_to_beat(stored.record if stored else record),
            finished.path(record.id) if stored else path,
        )
        sent = sent or record.challenge()
        self._on_open()
        return GameReview(record, game, best, path, self._solutions, sent and sent.apart_from(game))

    def beside(self, sent: "Challenge") -> "GameReview":
        """Open a review that compares a friend's game with the person's first game on the same dice."""
        if (own := self._tables.challenges.first_on(sent.game.setup)) is None:
            raise ParlorError("Play those dice yourself first. Then you can step through both games.")
        return self.of_game(*own, sent=sent)

    def of_last_game(self) -> "GameReview":
        self._store.counter.check_files()
        latest = (
            self._store.finished.load(game_id) for _, game_id in reversed(self._store.counter.totals().recent)
        )
        if not (last := next(filter(None, latest), None)):
            raise ParlorError("There is no finished game to review yet.")
        return self.of_game(*last)

    def of_file(self, path: Path) -> "GameReview":
        name = printable(str(path), 200)
        try:
            record, game = read_finished(path, SharedRecord)
        except OSError as error:
            raise ParlorError(unreadable(path, error)) from None
        except ParlorError as error:
            raise ParlorError(
                "{path} is no record of a finished game. {error}", path=name, error=error
            ) from None
        if day := day_of_seed(record.setup.seed or ""):
            self._tables.dailies.check_no_rehearsal(day)
        own = self._tables.challenges.first_on(record.setup)
        if own is None or own.record.fingerprint == record.fingerprint:
            return self.of_game(record, game, path)
        from pipparlor_core.game.challenge import Challenge

        theirs = Challenge(game, record.is_unaided).named(public_name(game.name)).apart_from(own.game)
        return self.of_game(record, theirs.game, path, Challenge(own.game, own.record.is_unaided))
