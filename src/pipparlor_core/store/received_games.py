"""Stores the games that friends have sent as challenge codes, in one file each."""

from collections.abc import Iterable
from datetime import date, datetime
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from pipparlor_core.career.daily import daily_day
from pipparlor_core.career.directory import Directory
from pipparlor_core.career.league_cards import CardClaim
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists, remove_file
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.challenge_code import read_code
from pipparlor_core.game.identity import Identity
from pipparlor_core.game.setup import Player
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import CHALLENGE
from pipparlor_core.store.index.digests import Digests
from pipparlor_core.store.index.index_file import IndexFile


class Received(Struct, frozen=True, kw_only=True):
    code: str
    received: Annotated[datetime, Meta(tz=True)]
    sender: Identity = ""

    @property
    def challenge(self) -> Challenge:
        return read_code(self.code)

    def learn_sender(self, directory: Directory) -> str:
        return directory.learn_ids([Player(self.challenge.name, id=self.sender)], self.received)[0]


class SentGame(Struct, frozen=True, array_like=True, gc=False):
    """A cached summary of a game that a friend sent, so that its moves need replaying only once."""

    file: str
    name: str
    id: str
    """The sender's id."""
    received: datetime
    score: int
    day: date | None
    """The date of the Daily, or None for any other game."""
    claim: CardClaim | None
    """The sort key that decides which of the sender's games of one day counts in the league.

    It is None if this game can't count.
    """

    @classmethod
    def of(cls, stored: Received) -> "SentGame":
        sent, file = stored.challenge, _file_of(stored.code)
        day, claim = daily_day(sent.game.setup), CardClaim.of(sent)
        return cls(file, sent.name, stored.sender, stored.received, sent.score, day, claim)

    @property
    def dice_key(self) -> str:
        return self.file.partition("-")[0]

    @property
    def code_digest(self) -> str:
        return self.file.partition("-")[2]

    def learn_sender(self, directory: Directory) -> str:
        return self.id if self.id in directory.labels else directory.learn_ids([self], self.received)[0]


class ReceivedGames:
    def __init__(self, files: Files, index: IndexFile) -> None:
        self._files, self._folder = files, files.data / "challenges"
        self._digests = Digests(index, "sent", SentGame)
        self._at_hand: dict[str, SentGame] = {}
        """The summaries of the games that were just added, which would otherwise be replayed again."""

    def add(self, arrival: Received, summary: SentGame | None = None) -> bool:
        """Store a friend's challenge code and return True, or return False if it was already stored.

        Passing its `summary` saves replaying the game. This may raise OSError.
        """
        summary = summary or SentGame.of(arrival)
        path = self._folder / f"{summary.file}.json"
        with self._files.lock("challenges"):
            here, is_new = self._files.load(path, self._read), not exists(path)
            if is_new or (here and arrival.received < here.received):
                write_document(path, CHALLENGE, arrival)
                self._at_hand[path.stem] = summary
        return is_new

    def has(self, code: str) -> bool:
        return exists(self._path(code))

    def remove_all(self, stored: Iterable[Received]) -> None:
        for each in stored:
            remove_file(self._path(each.code))
        self.summaries()  # This takes their names out of the index.

    def load(self, file: str) -> Received | None:
        return self._files.load(self._folder / f"{file}.json", self._read)

    def read(self) -> list[Received]:
        """Return every challenge code that friends have sent, in the order in which they were received."""
        found = map(self.load, self._files.scan(self._folder)[0])
        return sorted(filter(None, found), key=lambda each: (each.received, each.code))

    def summaries(self) -> list[SentGame]:
        """Return a summary of every game that friends have sent, in the order in which they were received."""
        found = self._digests.of_all(self._files.scan(self._folder)[0], self._summary)
        return sorted(found.values(), key=lambda each: (each.received, each.file))

    def _summary(self, file: str) -> SentGame | None:
        if summary := self._at_hand.pop(file, None):
            return summary
        return SentGame.of(stored) if (stored := self.load(file)) else None

    def _read(self, path: Path) -> Received:
        stored = read_document(path, CHALLENGE, Received)
        if self._path(stored.code) != path:
            raise ParlorError("Its name is not that of its code.")
        return stored

    def _path(self, code: str) -> Path:
        return self._folder / f"{_file_of(code)}.json"


def code_digest(code: str) -> str:
    """Return a short hash of a code, which is the end of its file's name."""
    return sha256(code.encode()).hexdigest()[:12]


def _file_of(code: str) -> str:
    return f"{read_code(code).game.setup.dice_key}-{code_digest(code)}"


def first_games(games: Iterable[SentGame], directory: Directory) -> list[tuple[str, SentGame]]:
    """Drop repeats, where a friend sent several games on the same dice, and return the rest with their
    senders' ids.

    Of the repeats, the one that counts in the league is kept, or else the first that was received.
    """
    firsts: dict[tuple[str, str], SentGame] = {}
    in_order = sorted(games, key=lambda each: (each.claim is None, each.claim or 0))
    for sender, each in [(each.learn_sender(directory), each) for each in in_order]:
        firsts.setdefault((directory.root(sender), each.dice_key), each)
    return [(sender, each) for (sender, _dice), each in firsts.items()]
