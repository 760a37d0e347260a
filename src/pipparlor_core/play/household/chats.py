"""Imports the games that friends have sent as challenge codes, from a pasted or saved chat."""

import os
import shlex
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from pipparlor_core.career.daily import daily_day, day_of_seed
from pipparlor_core.career.directory import Directory
from pipparlor_core.career.known_names import Label
from pipparlor_core.career.league_cards import Signature, told_apart
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists
from pipparlor_core.game.challenge_code import read_code
from pipparlor_core.game.code_search import CodeSearch, why_none
from pipparlor_core.game.copies import time_after
from pipparlor_core.game.setup import Setup
from pipparlor_core.jobs import Progress
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.household.household import Household
from pipparlor_core.play.household.league_groups import Placement
from pipparlor_core.play.table.tables import Tables
from pipparlor_core.store.received_games import Received, SentGame, code_digest
from pipparlor_core.store.saved_chats import SavedChats, check_size
from pipparlor_core.typed_path import typed_path

_SEARCH_SHARE, _READ_SHARE = 0.2, 0.6
"""How much of the progress stands for the search and for replaying the codes. Saving them is the rest."""
_MOST_DROPPED_CHARACTERS = 20_000


class Playable(NamedTuple):
    """A game that a friend sent as a challenge, and whose dice the person hasn't played yet."""

    code: str
    name: str
    is_daily: bool


class Searched(NamedTuple):
    """A report on the chat files that were searched: their number and size, and any that were skipped."""

    files: int
    size: int
    passed_over: int
    faults: list[Phrase]


class TakenChat(NamedTuple):
    new: int
    known: int
    """The number of codes that were already stored, including the person's own."""
    early: int
    """The number of codes that can't be taken yet, because their Daily is in the future or the person
    must finish it first.
    """
    practice: int
    """The number of new codes that have a Daily's dice but don't count in the league, such as replays."""
    damaged: list[ParlorError]
    playable: list[Playable]
    latest_day: date | None
    """The date of the latest Daily that a friend sent."""
    opens: str | None
    """The code of the game to open at once, if there is only one to choose."""
    placement: Placement | None
    """The group that the senders of Dailies were put in."""
    unplaced: dict[str, str]
    """The strangers whom the caller must ask the player to put in a group, as names by their ids."""
    searched: Searched | None = None

    @property
    def found(self) -> int:
        return self.new + self.known + self.early + len(self.damaged)


class NoCodeError(ParlorError):
    """The pasted text contains no challenge code, not even a damaged one."""


class _Arrival(NamedTuple):
    """A game that was found in a chat, and isn't stored yet. It may be a friend's or the person's own."""

    code: str
    summary: SentGame
    is_own: bool


class Chats:
    def __init__(self, household: Household, tables: Tables) -> None:
        self._household, self._store, self._tables = household, household.store, tables
        self._seating = household.seating()

    def take_paste(
        self,
        text: str,
        on_progress: Progress = lambda share: None,
        group: str | None = None,
        *,
        may_ask: bool = False,
    ) -> TakenChat:
        """Import every challenge code in a text, or in the files whose paths it gives.

        Raise ParlorError if there is none. With `may_ask`, a new sender who could belong in several league
        groups is put in none, so that the caller can ask.
        """
        check_size(len(text))
        content = text.encode(errors="ignore")
        search = _searched([content], len(content), on_progress)
        if not (search.codes or search.damaged):
            if paths := _dropped_paths(text):
                return self.take_files(paths, on_progress, group, may_ask=may_ask)
            raise NoCodeError(why_none(content).phrase)
        taken = self._take(search, on_progress, group, may_ask)
        if taken.damaged and not (taken.opens or taken.playable or taken.latest_day):
            raise taken.damaged[0]
        return taken

    def take_files(
        self, paths: Sequence[Path], on_progress: Progress, group: str | None = None, *, may_ask: bool = False
    ) -> TakenChat:
        """Import every challenge code in these files, folders and archives.

        With `group`, the senders join the league group of that name.
        """
        chats = SavedChats(paths)
        search = _searched(chats.contents(), chats.size, on_progress)
        if chats.faults and not chats.searched:
            raise ParlorError(chats.faults[0])
        searched = Searched(chats.searched, chats.size, chats.passed_over, chats.faults)
        return self._take(search, on_progress, group, may_ask)._replace(searched=searched)

    def _take(self, search: CodeSearch, on_progress: Progress, group: str | None, may_ask: bool) -> TakenChat:
        self._store.unfinished.settle_ended()
        directory, codes, damaged = self._seating.names.read(), search.codes, search.damaged
        stored = {each.code_digest: each for each in self._store.received.summaries()}
        games = {code: stored[code_digest(code)] for code in codes if code_digest(code) in stored}
        unknown = [code for code in codes if code not in games]
        arrivals, early = list[_Arrival](), list[str]()
        for number, code in enumerate(unknown):
            on_progress(_SEARCH_SHARE + _READ_SHARE * number / len(unknown))
            try:
                arrival = self._arrival(code, directory)
            except ParlorError as error:
                damaged.append(error)
            else:
                arrivals.append(arrival) if arrival else early.append(code)
        arrivals = self._with_senders(arrivals)
        new = [each.summary for each in arrivals if not each.is_own]
        games |= {each.code: each.summary for each in arrivals}
        directory = self._seating.names.read()
        senders = {
            code: directory.root(games[code].learn_sender(directory)) for code in codes if code in games
        }
        own_id = self._household.people.identity(self._household.current.id)
        friends = {code: games[code] for code, sender in senders.items() if sender != own_id}
        by_day = sorted(
            (code for code in friends if friends[code].day), key=lambda code: (friends[code].day, code)
        )
        # The groups are saved first, or a kill would leave a store that seems older than groups.
        placement, unplaced = self._place(
            {senders[code]: friends[code].name for code in by_day}, group, may_ask
        )
        self._save(arrivals, on_progress)
        playable = self._playable(friends)
        latest_day = friends[by_day[-1]].day if by_day else None
        others = [] if damaged else [*early, *(code for code in games if code not in friends)]
        return TakenChat(
            new=len(new),
            known=len(games) - len(new),
            early=len(early),
            practice=sum(each.day is not None and each.claim is None for each in new),
            damaged=damaged,
            playable=playable,
            latest_day=latest_day,
            opens=_code_to_open(list(friends), others, playable, has_dailies=bool(by_day)),
            placement=placement,
            unplaced=unplaced,
        )

    def _arrival(self, code: str, directory: Directory) -> _Arrival | None:
        """Decode a challenge code and check its moves, or raise ParlorError if it isn't a legal game.

        Return None for the Daily of a day that hasn't come yet.
        """
        sent = read_code(code)
        if sent.sender:
            is_own = self._seating.is_own(sent.sender, directory)
        else:
            is_own = self._tables.challenges.is_own_without_id(sent, directory)
        if not is_own and self._is_early(sent.game.setup):
            return None
        sender = sent.sender or (self._seating.own(sent.name).id if is_own else "")
        return _Arrival(
            code, SentGame.of(Received(code=code, received=self._store.now(), sender=sender)), is_own
        )

    def _is_early(self, setup: Setup) -> bool:
        if day := daily_day(setup):
            return day > self._store.now().date()
        try:
            if day := day_of_seed(setup.seed or ""):
                self._tables.dailies.check_no_rehearsal(day)
        except ParlorError:
            return True
        return False

    def _with_senders(self, arrivals: list[_Arrival]) -> list[_Arrival]:
        """Return the games from a chat with their senders' ids filled in, and remember the senders' names.

        A game from an old release has no id, so its sender is looked up by name.
        """
        friends, labels = [each.summary for each in arrivals if not each.is_own], dict[str, Label]()
        for sent in (each for each in friends if each.id):
            # A Daily's name is as old as its day, so the order of pasting can't change a friend's name.
            label = Label(
                False, datetime.combine(sent.day, time(), UTC) if sent.day else sent.received, sent.name
            )
            labels[sent.id] = max(label, labels.get(sent.id, label))
        ids = self._seating.senders(labels, {each.name for each in friends if not each.id}) if friends else {}
        return [
            each._replace(summary=replace(each.summary, id=each.summary.id or ids[each.summary.name]))
            for each in arrivals
        ]

    def _place(
        self, senders: dict[str, str], group: str | None, may_ask: bool
    ) -> tuple[Placement | None, dict[str, str]]:
        groups = self._household.groups_of(self._household.current)
        if not senders or (may_ask and group is None and groups.is_unclear(senders)):
            groups.save_first_group()
            return None, senders
        try:
            return groups.place(senders, group), {}
        except ParlorError as error:
            self._store.files.tell(error.phrase)
            return None, {}

    def _save(self, arrivals: list[_Arrival], on_progress: Progress) -> None:
        """Store the games from a chat, each with a slightly later time than the one before.

        The order matters, because if a friend played the same dice twice, only their first game counts.
        """
        received, latest = self._store.received, None
        for number, (code, summary, _) in enumerate(filter(self._is_worth_saving, arrivals)):
            on_progress(
                _SEARCH_SHARE + _READ_SHARE + (1 - _SEARCH_SHARE - _READ_SHARE) * number / len(arrivals)
            )
            latest = time_after([latest], self._store.now())
            with self._store.files.saving("challenge"):
                received.add(
                    Received(code=code, received=latest, sender=summary.id), replace(summary, received=latest)
                )
        received.summaries()  # This adds the new codes to the index.

    def _is_worth_saving(self, arrival: _Arrival) -> bool:
        """Return whether to store a game that was found in a chat.

        A friend's game is always stored. The person's own is stored only if it counts in the league and
        differs from the Daily that they already have.
        """
        if not arrival.is_own:
            return True
        if arrival.summary.day is None or arrival.summary.claim is None:
            return False
        here = self._tables.dailies.played(arrival.summary.day)
        return here is None or here.game.moves != read_code(arrival.code).game.moves

    def _playable(self, friends: dict[str, SentGame]) -> list[Playable]:
        played, today = self._tables.challenges.dice_played(), self._store.now().date()
        games = {
            code: each
            for code, each in friends.items()
            if each.dice_key not in played and each.day in (None, today)
        }
        names = told_apart({each.id: Signature(each.name, each.id) for each in games.values() if each.id})
        return [
            Playable(code, names.get(each.id, each.name), each.day is not None)
            for code, each in games.items()
        ]


def _searched(contents: Iterable[bytes], size: int, on_progress: Progress) -> CodeSearch:
    search, done = CodeSearch(), 0

    def note(window_size: int) -> None:
        nonlocal done
        done += window_size
        on_progress(_SEARCH_SHARE * done / max(done, size))

    check_size(size)
    for content in contents:
        search.search(content, note)
    return search


def _code_to_open(
    friends: list[str], others: list[str], playable: list[Playable], *, has_dailies: bool
) -> str | None:
    if len(friends) < 2:
        return next(iter(friends or others), None)
    if len(playable) == 1 and (playable[0].is_daily or not has_dailies):
        return playable[0].code
    return None if playable or has_dailies else friends[-1]


def _dropped_paths(text: str) -> list[Path]:
    """Return the files or folders that were dragged onto the terminal, which types their whole paths."""
    if len(text) > _MOST_DROPPED_CHARACTERS:
        return []
    readings = [[text.strip()], text.strip().splitlines()]
    with suppress(ValueError):
        readings.append(shlex.split(text, posix=os.name != "nt"))
    for words in readings:
        with suppress(ParlorError):
            paths = list(map(typed_path, words))
            if paths and all(path.is_absolute() and len(path.parts) > 1 and exists(path) for path in paths):
                return paths
    return []
