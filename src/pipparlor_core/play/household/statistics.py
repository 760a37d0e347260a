"""A player's statistics, read from the totals and the latest games alone."""

from collections import Counter
from datetime import date
from functools import cache, cached_property
from heapq import nlargest
from itertools import islice
from typing import Any

from msgspec import to_builtins

from pipparlor_core.career.daily import longest_streak, streak
from pipparlor_core.career.directory import Directory
from pipparlor_core.career.friends import (
    Friend,
    HeadToHead,
    Meeting,
    NameRecord,
    duel_of,
    friends_of,
    met_at_tables,
    opponents_of,
)
from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.career.totals import Totals
from pipparlor_core.coach.review import review_seat
from pipparlor_core.coach.skill import SKILL_GAMES
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.modes import MODES
from pipparlor_core.game.rules import Rules
from pipparlor_core.jobs import Progress
from pipparlor_core.play.household.household import Household
from pipparlor_core.play.training.card_progress import CardProgress
from pipparlor_core.play.training.past_games import PastGames
from pipparlor_core.store.finished_games import Finished
from pipparlor_core.store.received_games import first_games
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.rivals.figures import PERFECT, measured
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions

_CHI_SQUARE_95 = 11.07
"""The chi-square value (five degrees of freedom) that fair dice stay under in 19 samples out of 20."""


class Statistics:
    def __init__(
        self,
        household: Household,
        solutions: Solutions,
        past_games: PastGames,
        today: date,
        rules: Rules | None,
    ) -> None:
        self._household, store = household, household.store
        self._finished_games, self._counter = store.finished, store.counter
        self._solutions, self._check_files = solutions, cache(store.counter.check_files)
        self.past_games = past_games
        self.load = cache(self._load)
        """Loads a game of the history by its id. It returns None if the file can't be read."""
        self._wallet, self._today = store.wallet, today
        self.rules = rules or self._usual_card(store.settings.current.rules)
        """The scorecard whose scores, skill and stars are shown."""

    def _usual_card(self, chosen: Rules) -> Rules:
        """Return the scorecard that was used most in the latest games.

        A tie goes to `chosen`, from the settings.
        """
        summaries = (self._counter.known_summaries() or {}).values()
        latest = Counter(game.rules.family for _, game in islice(reversed(summaries), SKILL_GAMES))
        cards = [chosen if each.family == chosen.family else each for each in self.cards]
        return max(cards, key=lambda rules: (latest[rules.family], rules == chosen), default=chosen)

    @property
    def cards(self) -> list[Rules]:
        """The scorecards on which the person or a friend has a score.

        Those that are counted together appear once.
        """
        totals, families = self._counter.known_totals(), dict[str, Rules]()
        if totals is None:
            return []
        played = [tally.rules for tally in totals.tallies]
        if totals.practice_games:  # games with real dice are practice, and have no tally
            played += (
                game.rules for _, game in (self._counter.known_summaries() or {}).values() if game.friends
            )
        played += (game.rules for game, _ in self._elsewhere.values())
        for rules in played:
            families.setdefault(rules.family, rules)
        return list(families.values())

    @property
    def progress(self) -> CardProgress:
        return self.past_games.on(self.rules)

    @property
    def perfect_boxes(self) -> dict[Box, float]:
        return measured(self.rules, PERFECT).boxes if self.rules.is_built_in else {}

    def _load(self, game_id: str) -> Finished | None:
        is_own = self._finished_games.has(game_id) or game_id not in self._elsewhere
        return (self._finished_games if is_own else self._elsewhere[game_id][1].finished).load(game_id)

    @cached_property
    def _elsewhere(self) -> dict[str, tuple[GameSummary, Store]]:
        found = self._household.names.games_elsewhere(self._household.current)
        return {name: each for name, each in found.items() if not self._finished_games.has(name)}

    @cached_property
    def _with_elsewhere(self) -> list[GameSummary]:
        games = (*self.games, *(game for game, _ in self._elsewhere.values()))
        return sorted(games, key=lambda game: game.played)

    @property
    def has_games(self) -> bool:
        totals = self._counter.known_totals()
        return bool(totals is None or totals.recent or self._elsewhere)

    def is_counted(self) -> bool:
        """Return whether the statistics are up to date with every game file, so that reading them will be
        quick.
        """
        self._check_files()
        return self._counter.percent is None and self._counter.known_summaries() is not None

    @cached_property
    def totals(self) -> Totals:
        self._check_files()
        return self._counter.totals()

    @property
    def coins(self) -> int:
        return max(0, self.totals.earned - self._wallet.spent())

    @property
    def streak(self) -> int:
        return streak(self.totals.daily_runs, self._today)

    @property
    def longest_streak(self) -> int:
        return longest_streak(self.totals.daily_runs)

    @cached_property
    def latest(self) -> list[Finished]:
        return list(filter(None, (self.load(game_id) for _, game_id in self.totals.recent)))

    @cached_property
    def counted(self) -> list[Finished]:
        return [
            each
            for each in self.latest
            if not each.record.setup.practice and each.record.own_card(each.game).is_full
        ]

    @cached_property
    def games(self) -> list[GameSummary]:
        """The summaries of all finished games, oldest first."""
        return [summary for _, summary in self._counter.summaries().values()]

    def scored(self, boosts: bool) -> list[GameSummary]:
        """Return the person's scored games on the selected scorecard, oldest first.

        `boosts` chooses the games that were played with the extra roll and the nudge, or those without.
        """
        return [
            g
            for g in self.games
            if (g.boosts, g.rules.family) == (boosts, self.rules.family)
            and g.boxes
            and not g.practice
            and MODES[g.mode].one_person
        ]

    def ten_best(self, boosts: bool) -> list[GameSummary]:
        """Return the ten highest scores. Of equal scores, the earlier game comes first."""
        return nlargest(10, self.scored(boosts), key=lambda game: game.total)

    @cached_property
    def _directory(self) -> Directory:
        return self._household.names.file.read()

    @cached_property
    def _own_id(self) -> str:
        return self._household.people.identity(self._household.current.id)

    @cached_property
    def friends(self) -> dict[str, Friend]:
        return friends_of(self._with_elsewhere, self._directory, self.rules)

    @cached_property
    def _meetings(self) -> list[Meeting]:
        """The person's head-to-head games: those played Online, and friends' challenges.

        A challenge is compared with the person's first game on the same seed.
        """
        directory, firsts = self._directory, {game.dice_key: game for game in reversed(self.games)}
        meetings = [
            Meeting(
                directory.learn_roots([other], game.played)[0],
                game.played,
                game.duel,
                game,
                (game.total, other.score or 0),
            )
            for game in self.games
            if (other := game.opponent) and game.duel
        ]
        for sender, each in first_games(self._household.store.received.summaries(), directory):
            if sender != self._own_id and (own := firsts.get(each.dice_key)):
                scores = own.total, each.score
                meetings.append(Meeting(sender, each.received, duel_of(*scores), own, scores, each.file))
        return meetings

    @cached_property
    def opponents(self) -> dict[str, HeadToHead]:
        return opponents_of(self._meetings, self._directory)

    def meetings_with(self, name: str) -> list[Meeting]:
        """Return all games against one opponent, including Friends games, with the latest first."""
        directory, own = self._directory, self._own_id
        meetings = (*self._meetings, *met_at_tables(self._with_elsewhere, own, directory))
        theirs = (each for each in meetings if directory.name_of(each.id) == name)
        return sorted(theirs, key=lambda each: each.game.played, reverse=True)

    def sent_in(self, meeting: Meeting) -> Challenge | None:
        stored = self._household.store.received.load(meeting.sent) if meeting.sent else None
        return stored.challenge if stored else None

    @property
    def names(self) -> list[NameRecord]:
        names = self.friends | self.opponents
        return [NameRecord(name, self.friends.get(name), self.opponents.get(name)) for name in names]

    @cached_property
    def history(self) -> list[str]:
        """The ids of all finished games, the latest first.

        Recent ones are ordered by their end, and older ones by their start.
        """
        if self._elsewhere:
            return [game.id for game in reversed(self._with_elsewhere)]
        latest = [game_id for _, game_id in reversed(self.totals.recent)]
        return latest + sorted(set(self._finished_games.ids()) - set(latest), reverse=True)

    @property
    def scores(self) -> list[int]:
        return [record.own_card(game).total for record, game in self.counted]

    @property
    def dice_look_fair(self) -> bool:
        counts = self.totals.faces
        expected = sum(counts) / len(counts)
        return sum((count - expected) ** 2 for count in counts) <= _CHI_SQUARE_95 * expected

    def given_away(self, on_progress: Progress = lambda share: None) -> list[float]:
        """Return the points that the player's mistakes cost in each of the latest games, oldest first."""
        return [
            review_seat(
                game, self._solutions.wait(SolutionKey.of(game.setup), on_progress), record.own_seats[0]
            ).lost
            for record, game in self._own_games()
        ]

    def learn_skill(self, on_progress: Progress) -> None:
        """Review the latest games, from which the person's skill is measured, and wait until that is done."""
        self.past_games.learn_skill(on_progress)

    def box_averages(self, boosts: bool) -> dict[Box, float]:
        tallies = [
            t
            for t in self.totals.tallies
            if (t.boosts, t.rules.family) == (boosts, self.rules.family) and MODES[t.mode].one_person
        ]
        games = sum(tally.games for tally in tallies)
        return {
            box: sum(t.boxes[index] for t in tallies) / games
            for index, box in enumerate(self.rules.boxes)
            if games
        }

    def as_json(self, given_away: list[float]) -> dict[str, Any]:
        totals = self.totals
        return {
            "rules": str(self.rules),
            "games": totals.games,
            "practice_games": totals.practice_games,
            "coins": self.coins,
            "coins_earned": totals.earned,
            "coins_spent": self._wallet.spent(),
            "daily_streak": self.streak,
            "longest_daily_streak": self.longest_streak,
            "bests": [
                {
                    key: getattr(tally, key)
                    for key in ("mode", "rules", "boosts", "games", "best", "best_had_hints")
                }
                | {"rules": str(tally.rules), "average": round(tally.average, 2)}
                for tally in totals.tallies
            ],
            "records": to_builtins(totals.duels),
            "recent_scores": self.scores,
            "given_away": [round(lost, 2) for lost in given_away],
            "boxes": {
                "no_boosts": self.box_averages(False),
                "boosts": self.box_averages(True),
                "perfect": self.perfect_boxes,
            },
            "faces": dict(enumerate(totals.faces, start=1)),
            "friends": [
                {
                    "name": name,
                    "games": each.games,
                    "wins": each.wins,
                    "average": each.average and round(each.average, 2),
                    "best": each.best,
                }
                for name, each in self.friends.items()
            ],
            "opponents": [{"name": name} | to_builtins(each) for name, each in self.opponents.items()],
            "accuracy": accuracy.percent if (accuracy := self.past_games.accuracy()) else None,
            "skill": {
                name: round(skill.figure, 1) if (skill := self.progress.skill(boosts)) else None
                for name, boosts in (("no_boosts", False), ("boosts", True))
            },
            "leaks": [
                {"theme": theme, "points": round(points, 1)} for theme, points in self.progress.leaks()
            ],
            "rule_leaks": [
                {"rule": rule, "points": round(points, 1)} for rule, points in self.progress.rule_leaks()
            ],
            "stars": [
                {"rival": computer.rival, "level": computer.level, "stars": stars}
                for computer, stars in self.progress.stars().items()
            ],
            "rules_learnt": self.past_games.learnt_rules(),
        }

    def _own_games(self) -> list[Finished]:
        return [finished for finished in self.counted if finished.record.setup.traits.one_person]
