"""Unfinished games: saved after every move, and open in one copy of the program at a time."""

import errno
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pipparlor_core.career.settlement import Settlement, settle
from pipparlor_core.career.totals import is_misdated
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists, remove_file
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.claims import Claims
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.finished_games import FinishedGames
from pipparlor_core.store.formats import RECORD
from pipparlor_core.store.index.counter import GameCounter
from pipparlor_core.store.wallet import Wallet


class Saved(NamedTuple):
    record: Record
    game: Game


def _read_saved(path: Path) -> Saved:
    record = read_document(path, RECORD, Record)
    if record.id != path.stem:
        raise ParlorError("Its name is not its game's id.")
    return Saved(record, record.replay())


class UnfinishedGames:
    def __init__(
        self,
        files: Files,
        claims: Claims,
        finished_games: FinishedGames,
        counter: GameCounter,
        wallet: Wallet,
        now: Callable[[], datetime],
    ) -> None:
        self._files, self._claims, self._now = files, claims, now
        self._finished_games, self._counter, self._wallet = finished_games, counter, wallet
        self._folder = files.data / "unfinished"
        self._unsaved: dict[str, Saved] = {}

    def waiting(self) -> list[Saved]:
        """Return the games that can be resumed, with the latest first."""
        now, is_finished = self._now(), self._finished_games.has
        waiting = (each for each in reversed(self.stored()) if not each.record.ends(each.game))
        waiting = (each for each in waiting if not is_finished(each.record.id))
        return sorted(waiting, key=lambda saved: is_misdated(saved.record.played, now))

    def ended(self) -> list[Saved]:
        """Return the games that are over but whose coins haven't been paid yet, as after a crash."""
        return [each for each in self.stored() if each.record.ends(each.game)]

    def settle_ended(self) -> None:
        """Pay the coins for each game here that is over, and move it to the finished games."""
        for record, game in self.ended():
            self.settle(record, game)

    def stored(self) -> list[Saved]:
        """Return every game in the folder that can be read, with the earliest first."""
        ids = {path.stem for path in self._folder.glob("*.json")} | set(self._unsaved)
        return sorted(
            filter(None, map(self._load, ids)), key=lambda each: (each.record.played, each.record.id)
        )

    def holds(self, game_id: str) -> bool:
        """Whether a file has this id, even one that can't be opened."""
        return exists(self._path(game_id))

    def claim(self, game_id: str) -> None:
        """Claim a game for this window, even before it has a file.

        Raise ParlorError if another window has it.
        """
        with suppress(OSError):  # If the folder is read-only, the first save warns of that.
            self._claims.take(game_id)

    def open(self, game_id: str) -> Saved | None:
        """Lock an unfinished game against other windows and read it, or return None if there is
        no such game.
        """
        self.claim(game_id)
        return None if self._finished_games.has(game_id) else self._load(game_id)

    def save(self, record: Record, game: Game) -> Settlement | None:
        """Save a game.

        If it is over, also move it to the finished games and return the coins that it paid. Any save that
        failed earlier is tried again.
        """
        self._unsaved[record.id] = Saved(record, game)
        settlement = self.flush().get(record.id)
        if settlement or not record.ends(game):
            return settlement
        if counted := self._finished_games.load(record.id):
            return counted.record.settlement
        totals = None if self.is_saved(record.id) else self._counter.known_totals()
        return None if totals is None else settle(record, game, totals)

    def settle(self, record: Record, game: Game) -> Settlement | None:
        """Pay the coins for a game that has ended, and move it to the finished games.

        While the statistics are being rebuilt, nothing happens yet, and the result is None.
        """
        if self._counter.known_totals() is None:
            return None
        try:
            self.claim(record.id)
        except ParlorError:
            return None  # The window that has the game open will pay for it.
        return self.save(record, game)

    def flush(self) -> dict[str, Settlement]:
        settlements = {}
        for game_id, (record, game) in list(self._unsaved.items()):
            with self._files.saving(game_id):
                try:
                    self._claims.take(game_id)
                except ParlorError:
                    raise OSError(errno.EBUSY, Phrase("it is open in another window")) from None
                self.write(record)
                if record.ends(game) and (settlement := self._pay(record, game)):
                    settlements[game_id] = settlement
                    self.remove(game_id)
                self._unsaved.pop(game_id, None)
        return settlements

    def write(self, record: Record) -> None:
        """Write an unfinished game's file, or raise OSError.

        The caller must hold a lock that keeps other windows out.
        """
        write_document(self._path(record.id), RECORD, record)

    def remove(self, game_id: str) -> None:
        """Delete an unfinished game's file, or raise OSError.

        The caller must hold a lock that keeps other windows out.
        """
        remove_file(self._path(game_id))
        self._unsaved.pop(game_id, None)
        self._claims.release(game_id, for_good=True)

    def is_saved(self, game_id: str) -> bool:
        return game_id not in self._unsaved

    def last_flush(self) -> None:
        """Try to save once more before quitting, and tell the player about anything that is lost."""
        self.flush()
        over = sum(record.ends(game) for record, game in self._unsaved.values())
        if over:
            self._files.tell(
                Phrase.plural(
                    "{count} finished game and its coins could not be saved ({cause}).",
                    "{count} finished games and their coins could not be saved ({cause}).",
                    over,
                    cause=self._files.refusal,
                )
            )
        if len(self._unsaved) > over:
            self._files.tell(
                Phrase("Your latest moves could not be saved ({cause}).", cause=self._files.refusal)
            )

    def close(self, game_id: str) -> None:
        self.flush()
        if game_id not in self._unsaved:
            self._claims.release(game_id, for_good=not self.holds(game_id))

    def delete(self, game_id: str) -> None:
        self.claim(game_id)
        self._unsaved.pop(game_id, None)
        with self._files.saving(game_id):
            self.remove(game_id)

    def _pay(self, record: Record, game: Game) -> Settlement | None:
        if self._counter.known_totals() is None:
            return None
        if not record.setup.practice:
            # Otherwise this game's coins would go to paying off the shortfall.
            self._wallet.forgive_shortfall()
        return self._counter.add(record, game)

    def _load(self, game_id: str) -> Saved | None:
        return self._unsaved.get(game_id) or self._files.load(self._path(game_id), _read_saved)

    def _path(self, game_id: str) -> Path:
        return self._folder / f"{game_id}.json"
