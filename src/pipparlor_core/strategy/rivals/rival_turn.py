"""How a rival decides: the solver's own turn, seen through a few numbers, for many games at once."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipparlor_core.game.boxes import BOX_INDEX, BOXES, UPPER_BOXES, Box, possible_points
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.setup import Computer
from pipparlor_core.jobs import checkpoint
from pipparlor_core.strategy.solver.advice import EQUAL
from pipparlor_core.strategy.solver.endings import first_best_rows
from pipparlor_core.strategy.solver.lattice import (
    HOLD_COUNT,
    MADE_AT,
    POINTS,
    ROLLS,
    SET_INDEX,
    SETS,
    Indexes,
)
from pipparlor_core.strategy.solver.outcomes import (
    BOX_OF_OUTCOME,
    OUTCOME_OF,
    PAID,
    STEP_OF_OUTCOME,
    jokers_of,
    successors,
)
from pipparlor_core.strategy.solver.solution import Solution, Worths
from pipparlor_core.strategy.solver.solution_file import NEEDS
from pipparlor_core.strategy.solver.turn import HOLDS, best_holds, hold_worths, holds_of

Mask = NDArray[np.bool_]
WRITE = -1
"""In place of a hold."""


class Temper(NamedTuple):
    foresight: float
    """How much of the turns to come it weighs: 0 grabs points, 1 is exact."""
    blur: float
    """How far it may misjudge a hold, as a share of what the best hold gains over holding nothing."""
    haste: float
    """Points that it will forgo to write a paying box now and not roll again."""
    taste: float
    """Points that it adds to a favourite box that is made, and takes from one that is not."""


FAVOURITES = {
    Rival.NOVA: (),
    Rival.PIXEL: UPPER_BOXES,
    Rival.MAKO: (Box.FIVE_KIND,),
    Rival.VEGA: (Box.LARGE_STRAIGHT,),
}
TEMPERS = {
    (Rival.NOVA, Level.EASY): Temper(0, 3.5, 6, 0),
    (Rival.NOVA, Level.NORMAL): Temper(0.6, 1.4, 2, 0),
    (Rival.NOVA, Level.HARD): Temper(1, 0, 0, 0),
    (Rival.PIXEL, Level.EASY): Temper(0, 5, 6, 12),
    (Rival.PIXEL, Level.NORMAL): Temper(0.6, 1.45, 2, 6),
    (Rival.PIXEL, Level.HARD): Temper(1, 0, 0, 4.5),
    (Rival.MAKO, Level.EASY): Temper(0, 3.5, 6, 60),
    (Rival.MAKO, Level.NORMAL): Temper(0.6, 1.3, 2, 30),
    (Rival.MAKO, Level.HARD): Temper(1, 0, 0, 12),
    (Rival.VEGA, Level.EASY): Temper(0, 3.5, 6, 25),
    (Rival.VEGA, Level.NORMAL): Temper(0.6, 1.3, 2, 20),
    (Rival.VEGA, Level.HARD): Temper(1, 0, 0, 16),
}

_NEVER_BROKEN = [BOX_INDEX[Box.FIVE_KIND], BOX_INDEX[Box.LARGE_STRAIGHT]]
_WORTH_GRABBING = 12
_ROUNDING = 1e-9
"""A hold that is worth exactly as much as holding nothing must not come out a hair below it."""
_SIZE = np.array([max(possible_points(box)) for box in BOXES])


def _has_a_plan(hold: Dice) -> bool:
    """Whether a person might hold these: dice alike, two pairs, or part of a straight."""
    faces = set(hold)
    if len(faces) == len(hold) > 1:
        return hold[-1] - hold[0] <= len(hold)
    return len(faces) <= 1 or all(hold.count(face) == 2 for face in faces)


_IS_PADDING = np.arange(len(HOLDS))[:, None] >= [len(holds_of(roll)) for roll in ROLLS]
_HAS_A_PLAN = np.array([_has_a_plan(hold) for hold in SETS[:HOLD_COUNT]])[HOLDS] & ~_IS_PADDING

Whims = Callable[[Indexes, int, Indexes], Worths]
"""Given some games, the rolls left and how many each needs: numbers from 0 to 1, one game after another."""


def own_whims(rival: Rival, card_of: Callable[[int], Card], rolls: Indexes) -> Whims:
    """They come from what the rival sees, so the same sight always gives the same choice."""

    def draw(games: Indexes, rolls_left: int, counts: Indexes) -> Worths:
        whims: list[float] = []
        for game, count in zip(games.tolist(), counts.tolist(), strict=True):
            whim = Random(f"{rival} {(card_of(game).written, ROLLS[rolls[game]], rolls_left)}").random
            whims += [whim() for _ in range(count)]
        return np.array(whims)

    return draw


class _Boxes(NamedTuple):
    """A row for each box, and a column for each game."""

    outcomes: Indexes
    gains: Worths
    """What the total grows by; minus infinity where the box may not be written."""
    true: Worths
    felt: Worths


class RivalPolicy:
    """One turn from each of some states. A game is its roll, and the column of its state."""

    def __init__(self, solution: Solution, computer: Computer, states: Indexes) -> None:
        self._temper = temper = TEMPERS[computer.rival, computer.level]
        self._jokers = jokers_of(solution.rules)
        rows, needs = np.divmod(states, NEEDS)
        self._successors, bonus = successors(rows, needs)
        self._is_joker, self._extra = self._jokers.on_rows(rows)
        closed = self._successors >= solution.planes.shape[1]
        self._bonus = np.where(closed, -np.inf, bonus.astype(np.float64))
        self._future = solution.planes[0].take(self._successors, mode="clip").astype(np.float64)
        tastes = np.array([temper.taste * (box in FAVOURITES[computer.rival]) for box in BOXES])
        self._leaning = np.where(MADE_AT[BOX_OF_OUTCOME] <= PAID, 1, -1) * tastes[BOX_OF_OUTCOME]
        self._final = self._best_boxes()
        last_holds = hold_worths(self._final)
        self._rolled_once = np.maximum(self._final, best_holds(last_holds))
        self._holds = {1: last_holds, 2: hold_worths(self._rolled_once)}

    def choose(self, rolls: Indexes, columns: Indexes, rolls_left: int, whims: Whims) -> Indexes:
        """For each game with a roll left, its hold or WRITE."""
        checkpoint()
        holds, boxes, games = HOLDS[:, rolls], self._boxes(rolls, columns), np.arange(len(rolls))
        worths = self._holds[rolls_left].take(holds * self._final.shape[1] + columns)
        most, felt = worths.max(axis=0), boxes.felt.max(axis=0)
        if haste := self._temper.haste:
            felt += haste * (PAID[boxes.outcomes[self._pick_box(boxes), games]] >= _WORTH_GRABBING)
        rolling = (felt < most - EQUAL) & ~self._is_sure(boxes, rolls, columns)
        if blur := self._temper.blur:
            # It overrates holds at random, but only those that have a plan and beat holding nothing.
            nothing_held = self._holds[rolls_left][SET_INDEX[()], columns]
            overrated = _HAS_A_PLAN[:, rolls] & (worths >= nothing_held - _ROUNDING) & rolling
            drawn = np.zeros(worths.shape[::-1])
            drawn[overrated.T] = whims(games[rolling], rolls_left, overrated.sum(axis=0)[rolling])
            worths += blur * (most - nothing_held) * drawn.T
        return np.where(rolling, holds[first_best_rows(worths), games], WRITE)

    def write(self, rolls: Indexes, columns: Indexes) -> tuple[Indexes, Indexes, Indexes]:
        """Each game's outcome, gain and next state."""
        boxes = self._boxes(rolls, columns)
        sure = self._is_sure(boxes, rolls, columns)
        cells = np.where(sure, first_best_rows(boxes.true), self._pick_box(boxes)), np.arange(len(rolls))
        outcomes = boxes.outcomes[cells]
        return (
            outcomes,
            boxes.gains[cells].astype(np.intp),
            self._successors[STEP_OF_OUTCOME[outcomes], columns],
        )

    def luck(self, holds: Indexes, rolls: Indexes, columns: Indexes, rolls_left: int) -> Worths:
        """How much better than usual the dice fell, as the rival sees it. Its true mean is 0."""
        worths = self._rolled_once if rolls_left else self._final
        luck: Worths = worths[rolls, columns] - self._holds[2 if rolls_left else 1][holds, columns]
        return luck

    def _best_boxes(self) -> Worths:
        """What it feels that each roll is worth, if it must be written."""
        checkpoint()
        felt = self._bonus[STEP_OF_OUTCOME] + PAID[:, None]
        felt += (self._temper.foresight * self._future)[STEP_OF_OUTCOME]
        felt += self._leaning[:, None]
        best: Worths = felt[OUTCOME_OF[0]]
        for outcomes in OUTCOME_OF[1:]:
            np.maximum(best, felt[outcomes], out=best)
        if len(jokers := np.flatnonzero(self._is_joker)):
            rolls, columns = (grid.ravel() for grid in np.meshgrid(list(self._jokers.tiers), jokers))
            best[rolls, columns] = self._boxes(rolls, columns).felt.max(axis=0)
        return best

    def _boxes(self, rolls: Indexes, columns: Indexes) -> _Boxes:
        outcomes, tiers = OUTCOME_OF[:, rolls], self._jokers.tier_of_box[:, rolls]
        jokers = np.flatnonzero(self._is_joker[columns] & (tiers[0] >= 0))
        outcomes[:, jokers] = self._jokers.outcome_of[:, rolls[jokers]]
        cells = STEP_OF_OUTCOME[outcomes] * self._bonus.shape[1] + columns
        gains, future = self._bonus.take(cells) + PAID[outcomes], self._future.take(cells)
        if len(jokers):
            tiers = np.where(gains[:, jokers] > -np.inf, tiers[:, jokers], len(BOXES))
            gains[:, jokers] += np.where(tiers == tiers.min(axis=0), self._extra[columns[jokers]], -np.inf)
        felt = gains + self._temper.foresight * future + self._leaning[outcomes]
        return _Boxes(outcomes, gains, gains + future, felt)

    def _is_sure(self, boxes: _Boxes, rolls: Indexes, columns: Indexes) -> Mask:
        """However weak, it writes these at once, and in the box that is truly best."""
        made = (POINTS[_NEVER_BROKEN][:, rolls] > 0) & (boxes.gains[_NEVER_BROKEN] > -np.inf)
        five_alike = POINTS[BOX_INDEX[Box.FIVE_KIND], rolls] > 0
        sure: Mask = made.any(axis=0) | (five_alike & (self._extra[columns] > 0))
        return sure

    def _pick_box(self, boxes: _Boxes) -> Indexes:
        picks = first_best_rows(boxes.felt)
        # However weak, it scratches no big box when a smaller one truly does as well.
        no_bigger = (_SIZE[:, None] < _SIZE[picks]) | (np.arange(len(BOXES))[:, None] == picks)
        scratches = first_best_rows(np.where(no_bigger, boxes.true, -np.inf))
        return np.where(PAID[boxes.outcomes[picks, np.arange(len(picks))]] > 0, picks, scratches)
