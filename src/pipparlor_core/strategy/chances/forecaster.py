"""Works out the chance of winning, or of reaching a target score.

It is exact in the last turns, and comes from simulated games before then.
"""

import threading
from functools import cache, cached_property, lru_cache

import numpy as np

from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import ROLLS_A_TURN, Dice
from pipparlor_core.game.goal import EXACT_BOXES, Goal, has_exact_spread
from pipparlor_core.game.modes import MODES, Mode
from pipparlor_core.game.position import Position
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.chances import bounds
from pipparlor_core.strategy.chances.goal_solver import GoalSolver
from pipparlor_core.strategy.chances.playouts import MOST_GAMES, Playouts, best_playouts, rival_playouts
from pipparlor_core.strategy.chances.prospect import Prospect
from pipparlor_core.strategy.chances.spreads import Spreads
from pipparlor_core.strategy.rivals.player import RivalPlayer
from pipparlor_core.strategy.solver.advice import Option, card_after
from pipparlor_core.strategy.solver.endings import best_endings
from pipparlor_core.strategy.solver.lattice import Worths
from pipparlor_core.strategy.solver.rolling import mean_of
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.states import plane_of
from pipparlor_core.strategy.solver.turn import CardTurn

_KEPT = 256
_SOLUTIONS_KEPT = 4
_TURNS_KEPT = EXACT_BOXES * MODES[Mode.FRIENDS].scorepad_seats
"""This many solved turns are cached, since a review goes twice through the last turns of every seat."""
_GAMES_FOR_A_RIVALS_HOLD = 300
"""The number of games that are simulated to estimate the chance of winning after a rival's hold.

It is small, since a review needs about thirty such estimates and no advice rests on them.
"""


class Forecaster:
    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self._spreads = Spreads(lambda card: best_endings(solution, Position(card, (), 0), None))
        self._rival_spreads = cache(lambda rival: Spreads(RivalPlayer(solution, rival).endings))
        self._buffers = threading.RLock()
        self._turns: dict[tuple[Card, Goal], tuple[int, CardTurn]] = {}
        self._playouts = lru_cache(_KEPT)(self._play_out)
        self._rival_spread = lru_cache(_KEPT)(self._play_rival_out)

    def playouts(self, position: Position, option: Option | None, goal: Goal | None) -> Playouts:
        """Simulate the rest of the game many times, and return the spread of final scores and the boxes'
        averages.

        It starts after the move `option`, or between turns if that is None. `goal` decides how many games are
        needed.
        """
        # Beating a spread of scores is a smoother test than reaching one score, so half the games are as
        # precise.
        return self._playouts(position, option, MOST_GAMES // 2 if goal and goal.others else MOST_GAMES)

    def prospect(self, position: Position, option: Option) -> Prospect:
        return Prospect(self.solution, position, option)

    def chance(self, position: Position, goal: Goal) -> float:
        """In the last turns, return the chance of winning or reaching the target score, with best play for
        that.
        """
        if position.dice:
            return max(self.move_chances(position, goal))
        return _as_chance(self._turn(position, goal).before_rolling(plane_of(position.boosts)))

    def move_chances(self, position: Position, goal: Goal) -> list[float]:
        """In the last turns, return the chance of winning or reaching the target after each legal move.

        They are in the same order as `Advice.options`.
        """
        return [_as_chance(option.to_come) for option in self._turn(position, goal).options(position)]

    def has_solved(self, position: Position, goal: Goal) -> bool:
        """Return whether this turn's chances are cached, so that asking for them is quick."""
        return self._turns.get((position.card, goal), (0, None))[0] > plane_of(position.boosts)

    def estimate(self, position: Position, option: Option | None, goal: Goal) -> float:
        """Estimate the chance of winning or reaching the target after a move, by simulating the rest of the
        game.

        A person is assumed to play for the best average, and a rival in its own way.
        """
        card, rival = card_after(position, option), goal.own_computer
        if rival is None:
            totals = self.playouts(position, option, goal).totals
        elif option and not option.box:
            totals = self._rival_spread(
                rival, card, option.dice, position.rolls_left, _GAMES_FOR_A_RIVALS_HOLD
            )
        else:
            totals = self._spread(card, rival, goal, goal.is_near_for(card))
        return _as_chance(mean_of(self._payoff(goal, goal.is_near_for(card)), totals))

    def total_to_reach(self, goal: Goal) -> int:
        """In the last turns, return the lowest final score that is more likely than not to win, or to meet
        the target.
        """
        return int((self._payoff(goal, near=True) > 0.5).argmax())

    def settled(self, position: Position, option: Option | None, goal: Goal) -> bool | None:
        return bounds.settled(position, option, goal)

    def _turn(self, position: Position, goal: Goal) -> CardTurn:
        key = (position.card, goal)
        if (solved := self._turns.get(key)) is None or solved[0] <= plane_of(position.boosts):
            planes = {0: 1, 1: 2}.get(plane_of(position.boosts), 4)
            with self._buffers:
                solved = planes, self._solver.solve(position.card, planes, self._payoff(goal, near=True))
                self._turns = dict([*self._turns.items(), (key, solved)][-_TURNS_KEPT:])
        return solved[1]

    def _payoff(self, goal: Goal, near: bool) -> Worths:
        """Return, for each final score that the player could get, the chance that it wins or meets the
        target.

        `near` says that the last turns have come, so the opponents' chances can be worked out exactly.
        """
        if goal.target is not None:
            return (np.arange(self.solution.rules.highest_total + 1) >= goal.target).astype(np.float64)
        at_most = np.prod([np.cumsum(self._spread(*seat, goal, near)) for seat in goal.seats], axis=0)
        payoff: Worths = (at_most + np.append(0, at_most[:-1])) / 2
        return payoff

    def _spread(self, card: Card, rival: Computer | None, goal: Goal, near: bool) -> Worths:
        if card.is_full or (near and has_exact_spread(card, rival)):
            with self._buffers:
                return (self._rival_spreads(rival) if rival else self._spreads).of_final_total(card)
        if rival:
            return self._rival_spread(rival, card, (), ROLLS_A_TURN, MOST_GAMES)
        return self.playouts(Position(card, (), ROLLS_A_TURN), None, goal).totals

    def _play_rival_out(self, rival: Computer, card: Card, hold: Dice, rolls_left: int, games: int) -> Worths:
        first_turn = RivalPlayer(self.solution, rival).endings(card, hold, rolls_left)
        return rival_playouts(self.solution, rival, card, first_turn, games)

    def _play_out(self, position: Position, option: Option | None, games: int) -> Playouts:
        return best_playouts(
            self.solution, position.card, best_endings(self.solution, position, option), games
        )

    @cached_property
    def _solver(self) -> GoalSolver:
        return GoalSolver(self.solution)


def _as_chance(worth: float) -> float:
    return min(1.0, max(0.0, worth))


forecaster_of = lru_cache(_SOLUTIONS_KEPT)(Forecaster)
