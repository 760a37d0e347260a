"""Taking every code out of a pasted or saved chat."""

from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from pipparlor_core.career.daily import daily_day, day_of_seed
from pipparlor_core.errors import ParlorError, printable, unreadable
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.challenge_code import read_code
from pipparlor_core.game.code_search import check_paste, find_codes, why_none
from pipparlor_core.game.copies import after_all
from pipparlor_core.game.setup import Setup
from pipparlor_core.jobs import Progress
from pipparlor_core.play.table.challenges import Challenges
from pipparlor_core.play.table.dailies import Dailies
from pipparlor_core.play.table.seating import Seating
from pipparlor_core.store.chat_file import read_chat
from pipparlor_core.store.received_games import Received, SentGame, code_digest
from pipparlor_core.store.store import Store


class Playable(NamedTuple):
    """A friend's game, on dice that the person has still to play."""

    code: str
    name: str
    is_daily: bool


class TakenChat(NamedTuple):
    new: int
    known: int
    """The person's own are among these."""
    early: int
    """Dailies that are still to come."""
    damaged: list[ParlorError]
    playable: list[Playable]
    latest_day: date | None
    """Of the friends' Dailies."""
    opens: str | None
    """The code to go to at once, where there is nothing to choose."""

    @property
    def is_plural(self) -> bool:
        return self.new + self.known + self.early + len(self.damaged) > 1


class Chats:
    def __init__(self, store: Store, seating: Seating, dailies: Dailies, challenges: Challenges) -> None:
        self._store, self._seating, self._dailies, self._challenges = store, seating, dailies, challenges
        self._senders: dict[tuple[str, str], str] = {}
        self._latest: datetime | None = None

    def take_paste(self, text: str) -> TakenChat:
        """Raises ParlorError if it leads nowhere."""
        check_paste(text)
        taken_chat = self._take(text, lambda share: None)
        if not (taken_chat.opens or taken_chat.playable or taken_chat.latest_day):
            raise taken_chat.damaged[0] if taken_chat.damaged else why_none(text)
        return taken_chat

    def take_file(self, path: Path, on_progress: Progress) -> TakenChat:
        try:
            text = read_chat(path)
        except OSError as error:
            raise ParlorError(unreadable(path, error)) from None
        except ParlorError as error:
            raise ParlorError(
                "{path} was not taken. {error}", path=printable(str(path), 200), error=error
            ) from None
        return self._take(text, on_progress)

    def _take(self, text: str, on_progress: Progress) -> TakenChat:
        self._store.unfinished.settle_ended()
        codes, damaged = find_codes(text)
        known = {each.code_digest: each for each in self._store.received.summaries()}
        games: dict[str, SentGame] = {}
        own, early = list[str](), list[str]()
        for number, code in enumerate(codes):
            on_progress(number / len(codes))
            try:
                if filed := known.get(code_digest(code)):
                    games[code] = filed
                elif self._challenges.is_own(sent := read_code(code)):
                    own.append(code)
                elif self._is_early(sent.game.setup):
                    early.append(code)
                else:
                    games[code] = self._file(code, sent)
            except ParlorError as error:
                damaged.append(error)
        self._store.received.summaries()  # which indexes the new ones
        new = sum(code_digest(code) not in known for code in games)
        played, today = self._challenges.dice_played(), self._store.now().date()
        playable = [
            Playable(code, each.name, each.day is not None)
            for code, each in games.items()
            if each.dice_key not in played and each.day in (None, today)
        ]
        latest_day = max((each.day for each in games.values() if each.day), default=None)
        if len(games) < 2:
            opens = next(iter(games or ([] if damaged else [*early, *own])), None)
        elif len(playable) == 1 and (playable[0].is_daily or not latest_day):
            opens = playable[0].code
        else:
            opens = None if playable or latest_day else list(games)[-1]
        return TakenChat(new, len(games) - new + len(own), len(early), damaged, playable, latest_day, opens)

    def _is_early(self, setup: Setup) -> bool:
        if day := daily_day(setup):
            return day > self._store.now().date()
        if day := day_of_seed(setup.seed or ""):
            self._dailies.check_no_rehearsal(day)
        return False

    def _file(self, code: str, sent: Challenge) -> SentGame:
        """Each a moment after the last, since a friend's first card of a day is the one that counts."""
        if (who := (sent.sender, sent.name)) not in self._senders:
            self._senders[who] = self._seating.sender(sent)
        self._latest = after_all([self._latest], self._store.now())
        arrival = Received(code=code, received=self._latest, sender=self._senders[who])
        with self._store.files.saving("challenge"):
            self._store.received.add(arrival)
        return SentGame.of(arrival)
