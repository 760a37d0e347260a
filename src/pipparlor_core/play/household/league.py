"""The Dailies of the people here and of their friends, gathered and graded for the league."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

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


class _Source(NamedTuple):
    """Where a card's game is stored."""

    key: str
    mark: FileMark
    load: Callable[[], Challenge | None]


class League:
    """A screen calls `follow`, and reads `days` as news comes. A command calls `gather` and `grade`."""

    def __init__(self, household: Household, solutions: Solutions) -> None:
        self._household, self._store, self._solutions = household, household.store, solutions
        self._grades = Digests(self._store.index, "dailies", _Graded)
        self._sources: dict[tuple[date, str], _Source] = {}
        self._sent: dict[tuple[date, str], SentGame] = {}
        self._job: Job[None] | None = None
        self._looked_at = date.max
        self.days: dict[date, list[DayCard]] | None = None
        """None until they have been gathered."""

    def gather(self) -> Days:
        household, directory = self._household, self._household.names.file.read()
        self._sent = {
            (each.day, sender): each
            for sender, each in first_games(self._store.received.summaries(), directory)
            if each.day
        }
        self._sources = {
            place: _Source(each.file, 0, partial(self._sent_game, each)) for place, each in self._sent.items()
        }
        names = {sender: directory.name_of(sender) for _day, sender in self._sent}
        for person in household.everyone():
            names[identity := household.people.identity(person.id)] = person.name
            self._sources |= {
                (day, identity): each for day, each in _counted(household.store_for(person.id), identity)
            }
        own, days = household.people.identity(household.current.id), defaultdict(list)
        grades = self._known_grades()
        for (day, identity), source in self._sources.items():
            if graded := grades.get(source.key):
                days[day].append(
                    DayCard(identity, names[identity], graded.score, graded.skill, identity == own)
                )
        self.days = dict(days)
        return self.days

    def grade(self, days: Iterable[date], on_progress: Progress = lambda share: None) -> None:
        """By the average alone, so that every computer has the same figures."""
        for day in days:
            rows, cards = {}, list((self.days or {}).get(day, ()))
            for at, card in enumerate(cards):
                source = self._sources[day, card.id]
                if card.skill is None and (sent := source.load()):
                    checkpoint()
                    played = review_seat(sent.game, self._solutions.wait(SolutionKey(PARLOR), on_progress), 0)
                    cards[at] = card._replace(skill=round(played.expected - played.lost, 4))
                    rows[source.key] = source.mark, _Graded(card.score, cards[at].skill)
            if rows and self.days:
                self.days[day] = cards
                self._grades.put(rows)
                self._store.jobs.wake()

    def follow(self, day: date) -> None:
        """Gathers afresh in the background, and grades that day, its week, and then all others."""
        self.stop()
        self._looked_at = day
        self._job = self._store.jobs.start(partial(self._work, self._job))

    def look_at(self, day: date) -> None:
        self._looked_at = day

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def game_of(self, day: date, card: DayCard) -> Challenge:
        """Anybody's card, as if they had sent it."""
        if (game := self._sources[day, card.id].load()) is None:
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

    def _known_grades(self) -> dict[str, _Graded]:
        sources = {each.key: each for each in self._sources.values()}
        scores = {each.file: each.score for each in self._sent.values()}

        def ungraded(key: str) -> _Graded | None:
            if key in scores:
                return _Graded(scores[key])
            game = sources[key].load()
            return _Graded(game.score) if game else None

        return self._grades.of_all({key: each.mark for key, each in sources.items()}, ungraded)

    def _sent_game(self, sent: SentGame) -> Challenge | None:
        stored = self._store.received.load(sent.file)
        return stored.challenge if stored else None


def _counted(store: Store, identity: str) -> Iterator[tuple[date, _Source]]:
    def load(game_id: str) -> Challenge | None:
        finished = store.finished.load(game_id)
        return Challenge(finished.game, True) if finished else None

    for game_id, mark in store.files.scan(store.finished.folder, _ENDING)[0].items():
        with suppress(ValueError):
            day = date.fromisoformat(game_id.partition("-")[0])
            yield day, _Source(f"{identity}/{game_id}", mark, partial(load, game_id))
