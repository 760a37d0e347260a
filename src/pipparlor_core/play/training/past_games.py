"""Looks through a person's finished games, once each, for their skill and their mistakes."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from heapq import merge
from itertools import islice, repeat

from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.career.spacing import MOST_OWN
from pipparlor_core.career.stars import GIVES_AWAY_UNDER, is_unaided_win, is_win
from pipparlor_core.coach.findings import Findings, Mistake
from pipparlor_core.coach.review import Decision, graded_for_goal, review_seat
from pipparlor_core.coach.situation import Situation
from pipparlor_core.coach.skill import (
    FEWEST_GAMES,
    SKILL_GAMES,
    Accuracy,
    learnt_rules,
    mean_accuracy,
)
from pipparlor_core.game.modes import MODES
from pipparlor_core.game.rules import Rules
from pipparlor_core.jobs import Job, Progress, checkpoint, may_start_after
from pipparlor_core.play.training.card_progress import CardProgress
from pipparlor_core.store.files import FileMark
from pipparlor_core.store.finished_games import score_to_beat
from pipparlor_core.store.index.index_file import Summaries
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions


def puzzle_key(findings: Findings, mistake: Mistake) -> str:
    return f"{findings.fingerprint}/{mistake.move}"


def drill_key(rule: PlaybookRule) -> str:
    """Return the key under which progress is stored for a round of puzzles on one rule of thumb.

    The whole round is recorded as one right or wrong answer.
    """
    return f"drill/{rule}"


def _in_trend(games: list[GameSummary]) -> list[GameSummary]:
    """Return the latest games, from which the trend of a person's skill is worked out.

    The trend needs twice as many games as the skill itself. Games with help are left out if enough recent
    ones had none.
    """
    latest = games[-2 * SKILL_GAMES :]
    if sum(game.is_unaided for game in latest) < FEWEST_GAMES:
        return latest
    return [game for game in games if game.is_unaided][-2 * SKILL_GAMES :]


def _may_win_third_star(game: GameSummary, decisions: list[Decision], situations: list[Situation]) -> bool:
    """Return whether a game could earn a rival's third star, which is for a win with no help and few
    mistakes.

    Only the decisions before the last turns are added up, since a later loss of points may prove to be the
    right risk for the win.
    """
    if not (game.computer and is_unaided_win(game)):
        return False
    early = (each for each, situation in zip(decisions, situations, strict=True) if not situation.near_goal)
    return sum(decision.given_away for decision in early) < GIVES_AWAY_UNDER[game.computer.level]


class PastGames:
    """Grades a person's finished games, starting with those that their awards and skill depend on.

    Most are judged only by average score, because judging by the chance of winning is slow.
    """

    def __init__(self, store: Store, solutions: Solutions) -> None:
        self._store, self._solutions = store, solutions
        self._lock = threading.Lock()
        self._planned_for: Summaries | None = None
        self._index: dict[str, tuple[FileMark, Findings]] | None = None
        self._rated: list[GameSummary] = []
        self._for_accuracy: list[GameSummary] = []
        self._unaided: list[GameSummary] = []
        self._wins: list[GameSummary] = []
        self._for_stars = 0
        """The number of games at the start of `_order` that the stars depend on."""
        self._order: list[str] = []
        self._waiting: list[int] = []
        """The places in `_order` of the games still to be graded, with the next one last."""
        self._for_skill = 0
        """The number of games at the start of `_order` that the stars or the skill depend on."""
        self._recent: set[str] = set()
        """The ids of the latest games, and of those in the skill's trend."""
        self._job: Job[None] | None = None

    @property
    def is_planned(self) -> bool:
        return self._planned_for is not None and self._store.counter.still_holds(self._planned_for)

    def latest(self, count: int) -> list[GameSummary]:
        """Return the latest games, newest first. It is empty until the finished games have been listed."""
        return [game for _, game in islice(reversed((self._planned_for or {}).values()), count)]

    @property
    def knows_skill(self) -> bool:
        return self._has_done(self._for_skill)

    @property
    def knows_stars(self) -> bool:
        return self._has_done(self._for_stars)

    @property
    def percent(self) -> int | None:
        """The percentage of the person's finished games that have been graded, or None once all are."""
        if not self.is_planned:
            return 0
        goal = len(self._order) if self.knows_skill else self._for_skill
        return next((100 * place // goal for place in self._waiting[-1:]), None)

    def resume(self) -> None:
        """Go on grading in the background, if there is anything to do and it has not failed."""
        if may_start_after(self._job) and self.percent is not None and self._store.counter.percent is None:
            self._job = self._store.jobs.start(self._work_in_background)

    def pause(self) -> None:
        if self._job:
            self._job.cancel()

    def catch_up(self, on_progress: Progress, games: int | None = None) -> None:
        """Grade the finished games that aren't graded yet, and wait for that.

        `games` limits it to the most urgent.
        """
        while not self._has_done(games):
            self._step(on_progress)
            if (percent := self.percent) is not None:
                on_progress(percent / 100)

    def learn_skill(self, on_progress: Progress) -> None:
        self.catch_up(on_progress, 0)
        self.catch_up(on_progress, self._for_skill)

    def learn_stars(self, on_progress: Progress) -> None:
        self.catch_up(on_progress, 0)
        self.catch_up(on_progress, self._for_stars)

    def on(self, rules: Rules) -> CardProgress:
        return CardProgress(rules, self._rated, self._wins, self._findings_of)

    def accuracy(self) -> Accuracy | None:
        """Return how well the person has played lately on all scorecards, or None until three games can be
        rated.
        """
        games = self._for_accuracy
        return mean_accuracy(self._findings_of(games), unaided=all(game.is_unaided for game in games))

    def games_until_accuracy(self) -> int:
        return max(0, FEWEST_GAMES - len(self._for_accuracy))

    def learnt_rules(self) -> list[PlaybookRule]:
        return learnt_rules(self._findings_of(self._unaided))

    def drilled_rules(self) -> list[PlaybookRule]:
        """Return the rules of thumb that the person has practised successfully, and hasn't broken in a game
        since.
        """
        standings, games = self._store.training.read().puzzles, self.latest(SKILL_GAMES)
        return [
            rule
            for rule in PlaybookRule
            if (drill := standings.get(drill_key(rule))) and drill.rights
            if not any(
                rule in each.by_rule
                for each in self._findings_of([g for g in games if g.played > drill.answered])
            )
        ]

    def todays_count(self, today: date) -> int:
        """Return how many of the person's own mistakes to offer today.

        It is only a few, however many are due.
        """
        standings = self._store.training.read().puzzles.items()
        drills = set(map(drill_key, PlaybookRule))
        done = sum(each.answered.date() == today and key not in drills for key, each in standings)
        return min(self.due_count(today), max(0, MOST_OWN - done))

    def due_count(self, today: date) -> int:
        games = {findings.fingerprint: findings for findings in self._all()}
        resting = 0
        for key, standing in self._store.training.read().puzzles.items():
            findings = None if standing.is_due(today) else games.get(key.partition("/")[0])
            if findings and any(puzzle_key(findings, mistake) == key for mistake in findings.mistakes):
                resting += 1
        return sum(len(findings.mistakes) for findings in games.values()) - resting

    def due(self, today: date) -> Iterator[tuple[Findings, Mistake]]:
        """Yield the person's mistakes that are due as puzzles, with the costliest first."""
        standings = self._store.training.read().puzzles
        by_game = (zip(repeat(findings), findings.mistakes) for findings in self._all())
        for findings, mistake in merge(*by_game, key=lambda pair: -pair[1].loss):
            if (standing := standings.get(puzzle_key(findings, mistake))) is None or standing.is_due(today):
                yield findings, mistake

    def _all(self) -> list[Findings]:
        return [findings for _, findings in list((self._index or {}).values())]

    def _findings_of(self, games: list[GameSummary]) -> list[Findings]:
        index = self._index or {}
        return [index[game.id][1] for game in games if game.id in index]

    def _has_done(self, games: int | None) -> bool:
        return self.is_planned and all(games is not None and place >= games for place in self._waiting[-1:])

    def _work_in_background(self) -> None:
        told = None
        while not self._has_done(None):
            self._step(lambda share: None)
            if (news := (self.percent, self.knows_skill)) != told:
                told = news
                self._store.jobs.wake()

    def _step(self, on_progress: Progress) -> None:
        checkpoint()
        with self._lock:
            if not self.is_planned:
                self._plan(self._store.counter.summaries())
            elif self._waiting:
                self._look_through(self._order[self._waiting[-1]], on_progress)
                self._waiting.pop()

    def _plan(self, summaries: Summaries) -> None:
        stored = self._store.index.findings() if self._index is None else self._index
        index = {name: line for name, line in stored.items() if summaries.get(name, (None,))[0] == line[0]}
        own = [game for _, game in summaries.values() if MODES[game.mode].one_person]
        rated = [game for game in own if game.boxes and not (game.practice or game.had_hints)]
        kinds = defaultdict(list)
        for game in rated:
            kinds[game.rules.family, game.boosts].append(game)
        in_trend = {game.id for kind in kinds.values() for game in _in_trend(kind)}
        for_stars = {game.id for game in own if is_unaided_win(game)}
        self._for_accuracy = _in_trend(rated)
        self._recent = in_trend | {game.id for game in (*own[-SKILL_GAMES:], *self._for_accuracy)}
        first = for_stars | self._recent
        order = sorted(
            (game.id for game in reversed(own)), key=lambda name: (name not in for_stars, name not in first)
        )
        self._waiting = [
            place
            for place, name in enumerate(order)
            if name not in index or (name in self._recent and not index[name][1].with_goal)
        ][::-1]
        self._unaided = [game for game in own if game.is_unaided]
        self._wins, self._for_stars = list(filter(is_win, own)), len(for_stars)
        self._index, self._order, self._for_skill = index, order, len(first)
        self._rated, self._planned_for = [game for game in rated if game.id in in_trend], summaries

    def _look_through(self, game_id: str, on_progress: Progress) -> None:
        if (finished := self._store.finished.load(game_id)) is None:
            return
        record, game = finished
        solution = self._solutions.wait(SolutionKey.of(game.setup), on_progress)
        player = review_seat(game, solution, record.own_seats[0])
        assert self._index is not None and self._planned_for
        mark, summary = self._planned_for[game_id]
        situations = [
            Situation.in_game(solution, each.game, score_to_beat(record)) for each in player.decisions
        ]
        if with_goal := game_id in self._recent or _may_win_third_star(summary, player.decisions, situations):
            player.decisions[:] = map(graded_for_goal, player.decisions, situations)
        line = (mark, Findings.of(record, player, with_goal=with_goal))
        self._index[game_id] = line
        self._store.index.add_findings(*line)
