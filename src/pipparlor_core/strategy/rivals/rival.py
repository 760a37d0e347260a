"""One rival at the table."""

import numpy as np

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import ROLLS_A_TURN, Dice
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Write
from pipparlor_core.game.parsing import positions_of
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.rivals.rival_turn import WRITE, RivalPolicy, own_whims
from pipparlor_core.strategy.solver.endings import Endings
from pipparlor_core.strategy.solver.lattice import (
    ROLL_INDEX,
    ROLLS,
    SET_INDEX,
    SETS,
    Indexes,
)
from pipparlor_core.strategy.solver.outcomes import (
    BOX_OF_OUTCOME,
    OUTCOMES,
    PAID,
)
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.states import state_of
from pipparlor_core.strategy.solver.turn import ROLL_CHANCES_BY_HOLD, chances_after_rolling


class RivalPlayer:
    """Sees its own card, dice and rolls left, and nothing else."""

    def __init__(self, solution: Solution, computer: Computer) -> None:
        self._solution, self._computer = solution, computer
        self._latest: tuple[Card, RivalPolicy] | None = None

    def choose(self, card: Card, dice: Dice, rolls_left: int) -> Box | Dice:
        """A box to write, or the faces to hold."""
        rolls = np.array([ROLL_INDEX[tuple(sorted(dice))]])
        if rolls_left and (hold := self._holds(card, rolls, rolls_left).item()) != WRITE:
            return SETS[int(hold)]
        return OUTCOMES[self._turn(card).write(rolls, np.zeros_like(rolls))[0].item()][0]

    def endings(self, card: Card, hold: Dice = (), rolls_left: int = ROLLS_A_TURN) -> Endings:
        """Exactly where its turn ends, from the roll of a hold on."""
        chances, ended = ROLL_CHANCES_BY_HOLD[SET_INDEX[hold]], np.zeros(len(ROLLS))
        for left in reversed(range(1, rolls_left)):
            rolls = np.flatnonzero(chances)
            holds = self._holds(card, rolls, left)
            stops = holds == WRITE
            ended[rolls[stops]] += chances[rolls[stops]]
            chances = chances_after_rolling(holds[~stops], chances[rolls[~stops]])
        ended += chances
        rolls = np.flatnonzero(ended)
        outcomes, gains, states = self._turn(card).write(rolls, np.zeros_like(rolls))
        boxes, planes = BOX_OF_OUTCOME[outcomes], np.zeros_like(rolls)
        return Endings(ended[rolls], rolls, boxes, PAID[outcomes], gains, states, planes)

    def _holds(self, card: Card, rolls: Indexes, rolls_left: int) -> Indexes:
        whims = own_whims(self._computer.rival, lambda game: card, rolls)
        return self._turn(card).choose(rolls, np.zeros_like(rolls), rolls_left, whims)

    def _turn(self, card: Card) -> RivalPolicy:
        if self._latest is None or self._latest[0] != card:
            states = np.array([state_of(card)])
            self._latest = card, RivalPolicy(self._solution, self._computer, states)
        return self._latest[1]


def take_step(game: Game, player: RivalPlayer) -> Game:
    """The game after the computer's next move."""
    if not game.dice:
        return game.roll()
    choice = player.choose(game.card, game.dice, game.rolls_left)
    return game.play(Write(choice)) if isinstance(choice, Box) else game.roll(positions_of(choice, game.dice))
