"""The chance of each final total for a card that a rival plays, as it really does."""

import numpy as np
from numpy.typing import NDArray

from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.chances.playouts import playout_dice, shared_out, weights_for_mean
from pipparlor_core.strategy.chances.spreads import TOTALS, Spreads
from pipparlor_core.strategy.rivals.rival import RivalPlayer
from pipparlor_core.strategy.rivals.rival_games import play_turn
from pipparlor_core.strategy.rivals.rival_turn import Whims
from pipparlor_core.strategy.solver.lattice import Indexes
from pipparlor_core.strategy.solver.solution import Solution, Worths


class RivalSpreads:
    def __init__(self, solution: Solution, computer: Computer) -> None:
        self._solution, self._computer = solution, computer
        self._player = RivalPlayer(solution, computer)
        self.exact = Spreads(self._player.endings).of_final_total

    def played_out(self, card: Card, hold: Dice, rolls_left: int, games: int) -> Worths:
        """From the roll of a hold on. That turn is exact, and so is all of it if that turn is the last."""
        first_turn = self._player.endings(card, hold, rolls_left)
        if not len(later_dice := playout_dice()[card.turns_played + 1 :]):
            return np.bincount(card.total + first_turn.gains, first_turn.chances, TOTALS).astype(np.float64)
        picks, luck, whims = shared_out(first_turn, games), np.zeros(games), np.random.default_rng(0)
        states, totals = first_turn.states[picks], card.total + first_turn.gains[picks]
        for dice in later_dice:
            turn = play_turn(self._solution, self._computer, states, _Drawn(dice, whims))
            states, totals, luck = turn.states, totals + turn.gains, luck + turn.luck
        return np.bincount(totals, weights_for_mean(luck, 0), TOTALS).astype(np.float64)


class _Drawn:
    """Whims with the same spread as the rival's own, which take far longer to work out."""

    def __init__(self, dice: NDArray[np.uint8], whims: np.random.Generator) -> None:
        self._dice, self._whims = dice, whims

    def dice(self, games: Indexes, holds: Indexes, rolls_used: int) -> NDArray[np.uint8]:
        return self._dice[rolls_used, :, :].take(games, axis=1)

    def whims(self, games: Indexes, rolls: Indexes) -> Whims:
        return lambda games, rolls_left, counts: self._whims.random(counts.sum())
