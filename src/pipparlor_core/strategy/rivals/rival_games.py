"""Many games of one rival, played side by side a turn at a time."""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from pipparlor_core.game.dice import ROLLS_A_TURN
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.rivals.rival_turn import WRITE, RivalPolicy, Whims
from pipparlor_core.strategy.solver.lattice import SET_INDEX, Indexes, rolled
from pipparlor_core.strategy.solver.solution import Solution, Worths
from pipparlor_core.strategy.solver.states import merge_lost_bonuses

_WIDTH = 192
"""So many states at a time stay in the processor's cache."""


class Dealer(Protocol):
    """Where the dice and the whims of one turn come from."""

    def dice(self, games: Indexes, holds: Indexes, rolls_used: int) -> NDArray[np.uint8]: ...

    def whims(self, games: Indexes, rolls: Indexes) -> Whims: ...


class PlayedTurn(NamedTuple):
    """An entry in each array for each game."""

    outcomes: Indexes
    gains: Indexes
    states: Indexes
    luck: Worths


def play_turn(solution: Solution, computer: Computer, states: Indexes, dealer: Dealer) -> PlayedTurn:
    distinct, columns = np.unique(merge_lost_bonuses(states), return_inverse=True)
    outcomes, gains, states, luck = *np.empty((3, len(states)), np.intp), np.zeros(len(states))
    for start in range(0, len(distinct), _WIDTH):
        turn = RivalPolicy(solution, computer, distinct[start : start + _WIDTH])
        games = np.flatnonzero((columns >= start) & (columns < start + _WIDTH))
        rolls, luck[games] = _roll_out(turn, games, columns[games] - start, dealer)
        outcomes[games], gains[games], states[games] = turn.write(rolls, columns[games] - start)
    return PlayedTurn(outcomes, gains, states, luck)


def _roll_out(turn: RivalPolicy, games: Indexes, columns: Indexes, dealer: Dealer) -> tuple[Indexes, Worths]:
    """The dice that each game's turn ends on, and its luck."""
    rolls, luck = np.empty_like(games), np.zeros(len(games))
    rolling, holds = np.arange(len(games)), np.full(len(games), SET_INDEX[()])
    for rolls_left in reversed(range(ROLLS_A_TURN)):
        rolls[rolling] = fallen = rolled(
            holds, dealer.dice(games[rolling], holds, ROLLS_A_TURN - 1 - rolls_left)
        )
        luck[rolling] += turn.luck(holds, fallen, columns[rolling], rolls_left)
        if rolls_left:
            holds = turn.choose(fallen, columns[rolling], rolls_left, dealer.whims(games[rolling], fallen))
            rolling, holds = rolling[holds != WRITE], holds[holds != WRITE]
    return rolls, luck
