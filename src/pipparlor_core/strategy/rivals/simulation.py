"""Figures over many solo games, with the moves of real ones."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import sqrt

import numpy as np

from pipparlor_core.game.boxes import BOX_INDEX, BOXES, Box
from pipparlor_core.game.card import EXTRA_FIVE_BONUS, Card
from pipparlor_core.game.dice import DICE_COUNT, FACES, ROLLS_A_TURN
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.playbook.rules import Playbook, Sight
from pipparlor_core.strategy.rivals.figures import Figures
from pipparlor_core.strategy.rivals.policy import RivalPolicy, own_whims
from pipparlor_core.strategy.solver.lattice import ROLLS, SET_INDEX, Indexes
from pipparlor_core.strategy.solver.outcomes import OUTCOMES, PAID
from pipparlor_core.strategy.solver.playout import Faces, Playout
from pipparlor_core.strategy.solver.policy import WRITE, Games, Policy
from pipparlor_core.strategy.solver.scorer import Scorer, Writes
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.states import state_of

Strategy = Callable[[Sequence[Card], Indexes], Policy]
"""Given every game's card, the policy for some of their states."""
_AT_ONCE = 5000


def rival_strategy(solution: Solution, computer: Computer) -> Strategy:
    return lambda cards, states: RivalPolicy(solution, computer, own_whims(computer.rival, cards), states)


def playbook_strategy(playbook: Playbook, rules: Rules) -> Strategy:
    return partial(_PlaybookPolicy, playbook, rules)


def simulate(strategy: Strategy, games: int, seed: str, on_progress: Callable[[float], None]) -> Figures:
    sums = np.zeros(len(BOXES) + 5, np.int64)
    generator = np.random.PCG64(list(seed.encode()))  # unlike a Generator's, its stream never changes
    for start in range(0, games, _AT_ONCE):
        on_progress(start / games)
        cards = play_games(strategy, _deal(generator, min(_AT_ONCE, games - start)))
        written, totals = np.array([card.written for card in cards]), np.array([card.total for card in cards])
        made = written[:, [BOX_INDEX[Box.FIVE_KIND], BOX_INDEX[Box.LARGE_STRAIGHT]]] > 0
        bonuses = [card.upper_bonus > 0 for card in cards]
        sums += np.column_stack([totals**2, totals, bonuses, made, written]).sum(axis=0)
    squares, total = sums[:2].tolist()
    mean, bonus, five_kind, straight, *boxes = (round(each / games, 4) for each in sums[1:].tolist())
    sd = sqrt((squares - total**2 / games) / max(1, games - 1))
    return Figures(
        games, mean, round(sd, 4), bonus, five_kind, straight, dict(zip(BOXES, boxes, strict=True))
    )


def play_games(strategy: Strategy, dice: Faces) -> list[Card]:
    """The first axis of the dice is the turn."""
    count = dice.shape[-1]
    cards, playout = (
        [Card()] * count,
        Playout(np.full(count, state_of(Card())), *np.zeros((2, count), np.intp)),
    )
    for turn in dice:
        before = playout.totals.copy()
        outcomes = playout.play_turn(partial(strategy, cards), turn)
        extras = EXTRA_FIVE_BONUS * (playout.totals - before - PAID[outcomes] >= EXTRA_FIVE_BONUS)
        cards = [
            card.write(box, paid, extra)
            for card, (box, paid), extra in zip(
                cards, map(OUTCOMES.__getitem__, outcomes.tolist()), extras.tolist(), strict=True
            )
        ]
    return cards


def _deal(generator: np.random.PCG64, games: int) -> Faces:
    faces = generator.random_raw((games, len(BOXES), ROLLS_A_TURN, DICE_COUNT)) % len(FACES)
    return np.ascontiguousarray(np.moveaxis(faces.astype(np.uint8), 0, -1))


class _PlaybookPolicy(Policy):
    def __init__(self, playbook: Playbook, rules: Rules, cards: Sequence[Card], states: Indexes) -> None:
        self.scorer, self._playbook = Scorer(rules, states), playbook
        self._sight = cache(lambda number: Sight(rules, cards[number]))
        self._boxes: dict[int, int] = {}

    def keep(self, games: Games, plane: int, rolls_left: int) -> Indexes:
        sets = []
        for number, roll in zip(games.numbers.tolist(), games.rolls.tolist(), strict=True):
            choice = self._playbook.choose(self._sight(number).see(ROLLS[roll], rolls_left))[1]
            if isinstance(choice, Box):
                self._boxes[number] = BOX_INDEX[choice]
            sets.append(WRITE if isinstance(choice, Box) else SET_INDEX[choice])
        return np.array(sets, np.intp)

    def write(self, games: Games, plane: int) -> Writes:
        boxes = np.array([self._boxes[number] for number in games.numbers.tolist()])
        return self.scorer.writes(games.rolls, games.columns).in_boxes(boxes)
