"""The Dailies of the people here and of their friends, gathered and graded for the league."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from functools import partial

from msgspec import Struct

from pipparlor_core.career.league import DayCard, Days, monday_of
from pipparlor_core.coach.review import review_seat
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.jobs import Job, Progress, checkpoint
from pipparlor_core.play.household.household import Household
from pipparlor_core.store.files import FileMark
from pipparlor_core.store.index.digests import Digests
from pipparlor_core.store.received_games import SentGame, first_games
from pipparlor_core.store.settings import public_name
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions

_ENDING = "-daily.json"


class _Graded(Struct, frozen=True, array_like=True, gc=False):
    score: int
    skill: float | None = None


class _Counted(Struct, frozen=True, gc=False):
    """Where a Daily of one of the people here is stored."""

    file: str
    mark: FileMark
    store: Store
    game_id: str


_Source = SentGame | _Counted
_Sources = dict[tuple[date, str], _Source]
"""By the day, and whose it is."""


class League:
    """A screen calls `follow`, and reads `days` as news comes. A command calls `gather` and `grade`."""

    def __init__(self, household: Household, solutions: Solutions) -> None:
        self._household, self._store, self._solutions = household, household.store, solutions
        self._grades = Digests(self._store.index, "dailies", _Graded)
        self._sources: _Sources = {}
        self._job: Job[None] | None = None
        self._follower: object = None
        self._looked_at = date.max
        self.days: dict[date, list[DayCard]] | None = None
        """None until they have been gathered."""

    def gather(self) -> Days:
        household, directory = self._household, self._household.names.file.read()
        sent = first_games(self._store.received.summaries(), directory)
        sources: _Sources = {(each.day, sender): each for sender, each in sent if each.day}
        names = {sender: directory.name_of(sender) for sender in {sender for _day, sender in sources}}
        for person in household.everyone():
            names[identity := household.people.identity(person.id)] = person.name
            sources |= _counted(household.store_for(person.id), identity)
        own, days = household.people.identity(household.current.id), defaultdict(list)
        grades = self._known_grades({each.file: each for each in sources.values()})
        for (day, identity), source in sources.items():
            if graded := grades.get(source.file):
                days[day].append(
                    DayCard(identity, names[identity], graded.score, graded.skill, identity == own)
                )
        self._sources, self.days = sources, dict(days)
        return self.days

    def grade(self, days: Iterable[date], on_progress: Progress = lambda share: None) -> None:
        """By the average alone, so that every computer has the same figures."""
        for day in days:
            rows, cards = {}, list((self.days or {}).get(day, ()))
            for at, card in enumerate(cards):
                source = self._sources[day, card.id]
                if card.skill is None and (sent := self._load(source)):
                    checkpoint()
                    played = review_seat(sent.game, self._solutions.wait(SolutionKey(PARLOR), on_progress), 0)
                    cards[at] = card._replace(skill=round(played.expected - played.lost, 4))
                    rows[source.file] = _mark(source), _Graded(card.score, cards[at].skill)
            if rows and self.days:
                self.days[day] = cards
                self._grades.put(rows)
                self._store.jobs.wake()

    def follow(self, follower: object, day: date) -> None:
        """Gathers afresh in the background, and grades that day, its week, and then all others."""
        self.stop(self._follower)
        self._follower, self._looked_at = follower, day
        self._job = self._store.jobs.start(partial(self._work, self._job))

    def look_at(self, day: date) -> None:
        self._looked_at = day

    def stop(self, follower: object) -> None:
        """A screen may close after the next one has begun to follow."""
        if self._job and follower is self._follower:
            self._job.cancel()
            self._follower = None

    def game_of(self, day: date, card: DayCard) -> Challenge:
        """Anybody's card, as if they had sent it."""
        if (game := self._load(self._sources[day, card.id])) is None:
            raise ParlorError("That game's file can't be read.")
        return game.named(public_name(card.name), card.id)

    def _work(self, earlier: Job[None] | None) -> None:
        if earlier:
            earlier.wait()
        left = set(self.gather())
        self._store.jobs.wake()
        left = {day for day in left if any(card.skill is None for card in (self.days or {})[day])}
        while left:
            day = max(left, key=self._urgency)
            self.grade([day])
            left.remove(day)

    def _urgency(self, day: date) -> tuple[bool, bool, date]:
        return day == self._looked_at, monday_of(day) == monday_of(self._looked_at), day

    def _known_grades(self, sources: Mapping[str, _Source]) -> dict[str, _Graded]:
        def ungraded(file: str) -> _Graded | None:
            game = source if isinstance(source := sources[file], SentGame) else self._load(source)
            return _Graded(game.score) if game else None

        return self._grades.of_all({file: _mark(each) for file, each in sources.items()}, ungraded)

    def _load(self, source: _Source) -> Challenge | None:
        if isinstance(source, SentGame):
            stored = self._store.received.load(source.file)
            return stored.challenge if stored else None
        finished = source.store.finished.load(source.game_id)
        return Challenge(finished.game, True) if finished else None


def _mark(source: _Source) -> FileMark:
    """A friend's game is named by its code, so it never changes."""
    return 0 if isinstance(source, SentGame) else source.mark


def _counted(store: Store, identity: str) -> _Sources:
    sources: _Sources = {}
    for game_id, mark in store.files.scan(store.finished.folder, _ENDING)[0].items():
        with suppress(ValueError):
            day = date.fromisoformat(game_id.partition("-")[0])
            sources[day, identity] = _Counted(f"{identity}/{game_id}", mark, store, game_id)
    return sources
