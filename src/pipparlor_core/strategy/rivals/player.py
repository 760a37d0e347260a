"""Chooses a computer rival's moves in one game."""

from collections.abc import Sequence

import numpy as np

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import ROLLS_A_TURN, Dice
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.moves import Write
from pipparlor_core.game.parsing import positions_of
from pipparlor_core.game.setup import Computer, Player, Setup
from pipparlor_core.jobs import checkpoint
from pipparlor_core.strategy.rivals.policy import RivalPolicy, own_random_errors
from pipparlor_core.strategy.solver.endings import Endings, endings_of
from pipparlor_core.strategy.solver.lattice import ROLL_INDEX, SETS
from pipparlor_core.strategy.solver.outcomes import outcomes_of
from pipparlor_core.strategy.solver.policy import WRITE, Games
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.states import state_of


class RivalPlayer:
    """Chooses a rival's moves. It sees its own card, its dice and its rolls left, and nothing else."""

    def __init__(self, solution: Solution, computer: Computer) -> None:
        self._solution, self._computer = solution, computer
        self._latest: tuple[Card, RivalPolicy] | None = None

    def choose(self, card: Card, dice: Dice, rolls_left: int) -> Box | Dice:
        """Return the box that the rival writes, or the faces that it holds."""
        is_first_roll = card.rules.pays_first_roll and rolls_left == ROLLS_A_TURN - 1
        policy, games = (
            self._policy(card),
            Games.of_one_card(np.array([ROLL_INDEX[tuple(sorted(dice))]]), is_first_roll),
        )
        if (hold := policy.keep(games, 0, rolls_left).item()) != WRITE:
            return SETS[int(hold)]
        return outcomes_of(card.rules).all[int(policy.write(games, 0).outcomes.item())][0]

    def step(self, game: Game) -> Game:
        """Return the game after the rival's next move."""
        if not game.dice:
            return game.roll()
        choice = self.choose(game.card, game.dice, game.rolls_left)
        return (
            game.play(Write(choice))
            if isinstance(choice, Box)
            else game.roll(positions_of(choice, game.dice))
        )

    def endings(self, card: Card, hold: Dice = (), rolls_left: int = ROLLS_A_TURN) -> Endings:
        """Return each box and score in which the rival's turn can end after this hold, with its exact
        probability.
        """
        return endings_of(self._policy(card), hold, 0, rolls_left - 1)

    def _policy(self, card: Card) -> RivalPolicy:
        if (latest := self._latest) is None or latest[0] != card:
            whims, states = own_random_errors(self._computer.rival, [card]), np.array([state_of(card)])
            self._latest = latest = card, RivalPolicy(self._solution, self._computer, whims, states)
        return latest[1]


def played_by(computers: Sequence[Computer], solution: Solution, seed: str) -> Game:
    """Play a whole game in which a rival decides for each seat."""
    seats = tuple(Player(computer.rival.title()) for computer in computers)
    game = Game.start(Setup(Mode.SOLO if len(seats) == 1 else Mode.FRIENDS, seats, solution.rules, seed))
    players = [RivalPlayer(solution, computer) for computer in computers]
    while not game.is_over:
        checkpoint()
        game = players[game.seat].step(game)
    return game
