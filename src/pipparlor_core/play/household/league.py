"""Loads and grades the Daily games of the selected league group.

A Daily that counts is called a card here.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import partial
from itertools import combinations
from typing import NamedTuple

from pipparlor_core.career.crowns import Recap, finished_mondays, recap_of
from pipparlor_core.career.groups import Group
from pipparlor_core.career.league import CardGrade, DayCard, Days, monday_of, week_from
from pipparlor_core.career.league_cards import Signature, told_apart
from pipparlor_core.career.race import Runner
from pipparlor_core.coach.review import accuracy, review_seat
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.identity import derived_identity
from pipparlor_core.game.names import folded, same_name
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.jobs import Job, Progress, checkpoint
from pipparlor_core.play.household.household import Household
from pipparlor_core.play.household.league_gathering import LeagueCards, Source
from pipparlor_core.play.household.league_groups import LeagueGroups
from pipparlor_core.play.table.match import Match
from pipparlor_core.store.settings import public_name
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions


class Member(NamedTuple):
    """A player who is in the selected league group, or could be added to it."""

    id: str
    name: str
    is_in: bool


class League:
    """The current person's league, which compares friends' Daily games by day and by week.

    A screen calls `follow`, and reads `days` as results arrive. A command calls `gather` and `grade`.
    """

    def __init__(self, household: Household, solutions: Solutions) -> None:
        self._household, self._store, self._solutions = household, household.store, solutions
        self._cards = LeagueCards(household)
        self._sources: dict[tuple[date, str], Source] = {}
        self._signatures: dict[str, Signature] = {}
        self._names: dict[str, str] = {}
        self._job: Job[None] | None = None
        self._follower: object = None
        self._looked_at = date.max
        self.days: dict[date, list[DayCard]] | None = None
        """The Dailies of the current group by their dates, or None until `gather` has run."""
        self.group: Group | None = None
        """The group whose Dailies are in `days`."""
        self.has_several_groups = False

    @property
    def groups(self) -> LeagueGroups:
        return self._household.groups_of(self._household.current)

    def gather(self) -> Days:
        sources, grades, self._signatures = self._cards.gather(self._household.names.file.read())
        group, own, days = self.groups.current(), self._own_id, defaultdict(list)
        names = self.names_in(group)
        for (day, member), source in sources.items():
            if member in names:
                grade = grades.get(source.place.file)
                days[day].append(DayCard(member, names[member], source.claim.score, grade, member == own))
        self.has_several_groups = group is not None and len(self.groups.all()) > 1
        self._sources, self._names, self.group, self.days = sources, names, group, dict(days)
        return self.days

    def names_in(self, group: Group | None) -> dict[str, str]:
        """Return the names of a group's members by their ids, including the person's own.

        Call `gather` first.
        """
        people = (self._household.people.identity(person.id) for person in self._household.everyone())
        members = {self._own_id, *(group.members if group else people)}
        return told_apart({each: self._signatures[each] for each in members & self._signatures.keys()})

    def members(self) -> list[Member]:
        """Return the selected league group's members, and the other known players who could join it.

        Call `gather` first.
        """
        inside, everybody = self._names, told_apart(self._signatures)
        known = self._household.names.ids_in_use()
        found = (
            Member(each, everybody[each], each in inside)
            for each in (known | inside.keys()) & everybody.keys() - {self._own_id}
        )
        return sorted(found, key=lambda each: folded(each.name))

    def member_called(self, name: str) -> Member:
        """Return the member whom a typed name means, or raise ParlorError. Call `gather` first."""
        own = Member(self._own_id, self._signatures[self._own_id].name, is_in=True)
        members = [*self.members(), own]
        in_table = (Member(each, shown, is_in=True) for each, shown in self._names.items())
        if found := next(
            (each for each in (*in_table, *members) if same_name(each.name, name.strip())), None
        ):
            return found
        raise ParlorError(
            "The league knows nobody called '{name}'. It knows: {names}.",
            name=printable(name),
            names=printable(", ".join(each.name for each in members), 400),
        )

    def namesakes(self, chosen: str | None) -> tuple[Member, Member] | None:
        """Return two league members of the same name who may be one person, or None.

        A phone that has lost its storage comes back with its old name and a new id. Two who both played on
        several of the same days are taken to be two people. A pair with the id `chosen` is preferred, and the
        member who began first comes first.
        """
        by_name = defaultdict(list)
        for member in sorted(self._names.keys() - {self._own_id}, key=lambda each: (each != chosen, each)):
            by_name[folded(self._signatures[member].name)].append(member)
        for pair in (pair for members in by_name.values() for pair in combinations(members, 2)):
            days = {each: {day for day, member in self._sources if member == each} for each in pair}
            if len(days[pair[0]] & days[pair[1]]) <= 1:
                (_, earlier), (_, later) = sorted((min(days[each], default=date.max), each) for each in pair)
                return Member(earlier, self._names[earlier], is_in=True), Member(
                    later, self._names[later], is_in=True
                )
        return None

    @property
    def own_name(self) -> str:
        """The name that the person has in the league. Call `gather` first."""
        return self._signatures[self._own_id].name

    def grade(self, days: Iterable[date], on_progress: Progress = lambda share: None) -> None:
        """Work out the accuracy of these days' Dailies.

        Moves are judged only by their average score, so that every computer gets the same figures.
        """
        all_days, sources, chosen = self.days or {}, self._sources, list(days)
        for number, day in enumerate(chosen):
            graded, cards = [], list(all_days.get(day, ()))
            for at, card in enumerate(cards):
                if card.grade is None and (sent := self._cards.load(source := sources[day, card.id])):
                    checkpoint()
                    cards[at] = card._replace(grade=(grade := self._grade_of(sent, on_progress)))
                    graded.append((source, grade))
            if graded:
                all_days[day] = cards
                self._cards.store_grades(graded)
                self._store.jobs.wake()
                on_progress((number + 1) / len(chosen))

    def follow(self, follower: object, day: date) -> None:
        """Load and grade the league's Daily games in the background, starting with this day and its week.

        `follower` is the screen that asks, and that may later stop the work.
        """
        self.stop(self._follower)
        self._follower, self._looked_at = follower, day
        self._job = self._store.jobs.start(partial(self._work, self._job))

    def forget_cards(self) -> None:
        """Drop the loaded Daily games, so that they are loaded again after the group or its members have
        changed.
        """
        self.stop(self._follower)
        if self._job:
            self._job.wait()
        self.days = None

    def look_at(self, day: date) -> None:
        self._looked_at = day

    def stop(self, follower: object) -> None:
        """Stop loading and grading the league in the background, unless another screen has
        taken that over.
        """
        if self._job and follower is self._follower:
            self._job.cancel()
            self._follower = None

    def latest_crowned_week(self) -> list[date]:
        """Return the dates of the latest finished week whose winners were crowned, or an empty list."""
        return next(map(week_from, finished_mondays(self.days or {}, self._today)), [])

    def is_graded(self, days: Iterable[date]) -> bool:
        cards = self.days
        return cards is not None and all(card.grade for day in days for card in cards.get(day, ()))

    def unseen_recap(self) -> Recap | None:
        """Return the winners and highlights of the last league week, if they are ready and haven't been shown
        yet.
        """
        week = self.latest_crowned_week()
        recap = recap_of(self.days or {}, week[0], self._today) if week else None
        return recap if recap and not self.groups.has_seen_crowns(_crowns_in(recap)) else None

    def note_seen(self, recap: Recap) -> None:
        self.groups.note_crowns_seen(_crowns_in(recap))

    def runners(self, day: date) -> list[Runner]:
        """Return each other member's running total after every turn of this day's Daily."""
        others = [card for card in self.gather().get(day, ()) if not card.is_own]
        games = ((card.name, self._cards.load(self._sources[day, card.id])) for card in others)
        return [Runner.of(name, sent.game) for name, sent in games if sent]

    def find_runners(self, match: Match) -> None:
        """In the background, load the league friends' games of this Daily, to show how `match` compares each
        turn.
        """

        def find(earlier: Job[None] | None) -> None:
            if earlier:
                earlier.wait()
            match.runners = self.runners(match.record.day)

        self.stop(self._follower)
        self._job = self._store.jobs.start(partial(find, self._job))

    def game_of(self, day: date, card: DayCard) -> Challenge:
        """Load the full game behind one score in the league's table, so that it can be played against or
        reviewed.
        """
        if (game := self._cards.load(self._sources[day, card.id])) is None:
            raise ParlorError("That game's file can't be read.")
        return game.named(public_name(card.name), card.id)

    @property
    def _own_id(self) -> str:
        return self._household.people.identity(self._household.current.id)

    @property
    def _today(self) -> date:
        return self._store.now().date()

    def _grade_of(self, sent: Challenge, on_progress: Progress) -> CardGrade:
        played = review_seat(sent.game, self._solutions.wait(SolutionKey(PARLOR), on_progress), 0)
        return CardGrade(accuracy(played.lost, played.expected), played.expected - played.lost)

    def _work(self, earlier: Job[None] | None) -> None:
        if earlier:
            earlier.wait()
        days = self.gather()
        self._store.jobs.wake()
        left = {day for day, cards in days.items() if any(card.grade is None for card in cards)}
        while left:
            day = max(left, key=self._urgency)
            self.grade([day])
            left.remove(day)

    def _urgency(self, day: date) -> tuple[bool, bool, date]:
        return day == self._looked_at, monday_of(day) == monday_of(self._looked_at), day


def _crowns_in(recap: Recap) -> str:
    """Return a hash of a league week and its winners, to remember that they have been announced.

    If a game that arrives late changes a winner, the hash changes, and they are announced again.
    """
    holders = (",".join(each.id for each in crown) for crown in (recap.point_crown, recap.accuracy_crown))
    return derived_identity(str(recap.monday), *holders)
